"""What lies on the felt: only what has been played back so far, so it cannot give a card away."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from game.rules import CHIP, Card, Outcome
from game.view.drawing import theme
from game.view.drawing.bake import Plate
from game.view.drawing.canvas import Canvas, Point, box_at
from game.view.drawing.motion import Rolling, approach
from game.view.table import layout, shown_hand, switch_marks
from game.view.table.row import Row
from game.view.table.shown_hand import Labels, ShownHand, badge
from game.view.table.sleeve import Sleeve
from game.view.table.sprites import CardSprite, Flight, draw_stack
from game.words import _, chips, pgettext

_player_fans = lru_cache(maxsize=8)(layout.player_fans)
_CUFF_APART = 16  # between a split hand and its sleeve
_GLIMPSE = 116  # the height of a card that a trick has shown


@dataclass
class Tag:
    """A side bet or insurance, shown by its seat."""

    seat_x: float
    name: str
    stake: int
    hit: bool = False
    net: int | None = None

    @property
    def text(self) -> str:
        if self.net is not None:
            return f"{self.name}: {chips(self.net, signed=True)}"
        return _("{name} wins!").format(name=self.name) if self.hit else f"{self.name}: {chips(self.stake)}"


class Tableau:
    def __init__(self, canvas: Canvas, bankroll: int) -> None:
        self.canvas = canvas
        self.bankroll = Rolling(bankroll)  # the chips in the rack
        self.stakes_shown = True
        self.has_tray = True  # if not, used cards go to the dealer
        self.rivals = False  # Each seat is another player's, as in Versus.
        self.calm = False  # reduced motion
        self.pointer: Point | None = None
        self.gilding: Mapping[str, int] = {}  # layers, by rank
        self.flights: list[Flight] = []
        self.leaving: list[CardSprite] = []
        self.in_shoe = 1.0  # shares of the whole shoe
        self.in_tray = 0.0
        self.shuffling = 0.0  # the seconds left of the shuffle
        self.clear()

    def clear(self) -> None:
        self.dealer = ShownHand()
        self.hands: list[ShownHand] = []
        self.tags: dict[tuple[float, str], Tag] = {}
        self.active: int | None = None
        self.switching = False  # The player is asked whether to switch.
        self.dealer_drawing = False
        self.celebrating = False  # the round as a whole was won
        self.hole: Card | None = None  # This and `next_card` are set once a trick has shown them.
        self.next_card: Card | None = None
        self.aside: list[CardSprite] = []  # burned or swapped away
        self.sleeve: Sleeve | None = None  # Set only in a round that deals a sleeve card.
        self.row: Row | None = None  # This and `picked`, the sleeves by their seat's x, are only for Versus.
        self.picked: dict[float, Sleeve] = {}

    @property
    def sleeves(self) -> list[Sleeve]:
        return [self.sleeve] if self.sleeve else list(self.picked.values())

    @property
    def cards(self) -> list[CardSprite]:
        held = [sleeve.card for sleeve in self.sleeves if sleeve.card]
        held += self.row.cards.values() if self.row else ()
        return [*(card for hand in (self.dealer, *self.hands) for card in hand.cards), *self.aside, *held]

    @property
    def moving(self) -> bool:
        sprites = any(card.moving or card.stirring for card in self.cards)
        others = (
            self.flights or self.leaving or self.shuffling or any(sleeve.moving for sleeve in self.sleeves)
        )
        return sprites or bool(others) or self.bankroll.moving

    @property
    def tray(self) -> Point:
        x, y = layout.shoe(self.canvas.right)
        return (-x, y) if self.has_tray else layout.DEALER_RACK

    @property
    def tags_y(self) -> float:
        narrow = any(hand.labels is Labels.UNDER for hand in self.hands)
        return layout.HIGH_TAGS_Y if narrow else layout.TAGS_Y

    def arrange(self) -> None:
        """Send every card to its place for the window's current size."""
        right = self.canvas.right
        self.dealer.fan = layout.dealer_fan(max(2, len(self.dealer.cards)), right)
        split = len(self.hands) == 2 and self.hands[0].seat_x == self.hands[1].seat_x
        sizes = tuple((hand.seat_x, max(2, len(hand.cards))) for hand in self.hands)
        fans = _player_fans(sizes, right, bool(self.tags))
        if self.rivals and len(dict(sizes)) == len(sizes) > 1:
            fans = layout.rival_fans(fans, right)
        if self.sleeve and not self.sleeve.used:
            fans = layout.open_to_sleeve(fans)
            if split:
                self.sleeve.stand_beside(fans[0].box.inflate(2 * _CUFF_APART, 0), 1, -0.1, right)
        large = len(fans) == 2 and (split or not self.rivals)  # The rivals' names lie under their hands.
        labels = self._labels(fans) if fans else Labels.BESIDE
        for hand, fan in zip(self.hands, fans, strict=True):
            hand.fan, hand.labels = fan, labels
            hand.foot_y = layout.LOW_TOTAL_Y if large and not self.tags else layout.TOTAL_Y
            hand.beside_sleeve = bool(self.sleeve) and hand.labels is Labels.BESIDE
        self._arrange_draft()
        for hand in (self.dealer, *self.hands):
            for card, point in zip(hand.cards, hand.fan.cards, strict=False):
                card.move_to(point)
                card.height = hand.fan.card_height

    def _arrange_draft(self) -> None:
        """Place the row, and each picked card beside its hand. The hand that may swap opens out."""
        if self.row:
            self.row.arrange(self.canvas.right)
        pair = len({hand.seat_x for hand in self.hands}) == 2
        if len({hand.seat_x for hand in self.hands}) > 2 and layout.is_tall(self.canvas.right):
            self._make_room_for_sleeves()
        for number, hand in enumerate(self.hands):
            if (sleeve := self.picked.get(hand.seat_x)) and not sleeve.used:
                if number == self.active and not self.row:
                    hand.fan = layout.side_by_side(hand.fan)
                side = -1 if pair and not number else 1
                drop = -0.12 if pair else 0.25  # Between two hands, it keeps below the next one's index.
                sleeve.stand_beside(hand.fan.box, side, drop, self.canvas.right)

    def _make_room_for_sleeves(self) -> None:
        sleeves = (self.picked.get(hand.seat_x) for hand in self.hands)
        widths = [sleeve.width if sleeve and not sleeve.used else 0 for sleeve in sleeves]
        if any(widths):
            opened = next((n for n, width in enumerate(widths) if width and n == self.active), None)
            fans = [hand.fan for hand in self.hands]
            fans = layout.beside_sleeves(fans, widths, None if self.row else opened, self.canvas.right)
            for hand, fan in zip(self.hands, fans, strict=True):
                hand.fan = fan

    def _labels(self, fans: list[layout.Fan]) -> Labels:
        """Choose one place for the labels of all the hands, so that they read alike."""
        fan = min(fans, key=lambda each: each.width)
        if len(fans) == 1 and abs(fan.x) + fan.box.width / 2 + shown_hand.BESIDE_WIDTH <= self.canvas.right:
            return Labels.BESIDE
        if self.rivals and len(fans) > 2 and layout.is_tall(self.canvas.right):
            return Labels.UNDER  # The sleeves push the hands too close together for a row of labels.
        return Labels.AT_THE_FOOT if fan.width >= shown_hand.FOOT_WIDTH else Labels.UNDER

    def settle(self) -> None:
        """Finish every animation at once."""
        self.update(10)
        for sleeve in self.sleeves:  # Its arm starts to go only once its card has gone.
            sleeve.update(10)

    def sweep(self) -> None:
        self.leaving = self.cards
        for card in self.leaving:
            card.discard(self.tray)
        self.clear()

    def update(self, dt: float) -> None:
        self.arrange()
        cards, pointer = self.cards, None if self.calm else self.pointer
        pointed = next((card for card in reversed(cards) if pointer and card.box.collidepoint(pointer)), None)
        for sprite in (*cards, *self.leaving):
            sprite.calm, sprite.pointed_at = self.calm, sprite is pointed
            sprite.gilding = self.gilding.get(sprite.card.rank, 0) if sprite.card else 0
            sprite.update(dt)
        for sleeve in self.sleeves:
            sleeve.update(dt)
        for hand in (self.dealer, *self.hands):
            hand.half_width = approach(hand.half_width, hand.fan.box.width / 2, dt)
            hand.pile = approach(hand.pile[0], hand.spot[0], dt), approach(hand.pile[1], hand.spot[1], dt)
        for flight in self.flights:
            flight.update(dt)
        self.flights = [flight for flight in self.flights if flight.moving]
        self.leaving = [card for card in self.leaving if card.moving]
        self.bankroll.update(dt)
        self.shuffling = max(0, self.shuffling - dt)

    def draw(self) -> None:
        canvas = self.canvas
        lit = [n == self.active and hand.outcome is not Outcome.BUST for n, hand in enumerate(self.hands)]
        alone = len(self.hands) == len({hand.seat_x for hand in self.hands})
        for hand, active in zip(self.hands, lit, strict=True):
            self._draw_under(hand, active)
        for left, right in pairwise(() if alone else self.hands):
            if left.seat_x != right.seat_x:  # after splits, show where one spot ends and the next begins
                x = (left.fan.x + left.fan.width / 2 + right.fan.x - right.fan.width / 2) / 2
                canvas.fill(box_at(x, layout.HANDS_Y + 20, 1.5, 190), theme.BRASS)
        if self.row:
            self.row.draw(canvas)
        for card in sorted(self.cards, key=lambda card: card.airborne):
            card.draw(canvas)
        for sleeve in self.sleeves:
            sleeve.draw(canvas, calm=self.calm)
        self._draw_glimpses()
        for hand in self.hands if self.switching else ():
            switch_marks.draw_card_mark(canvas, hand.cards[1])
        for hand, active in zip(self.hands, lit, strict=True):
            shown_hand.draw_total(canvas, hand, active=active)
            shown_hand.draw_tokens(canvas, hand)  # in Practice too, since a free hand is played differently
            if self.stakes_shown:
                shown_hand.draw_stake(canvas, hand)
            if hand.bonuses:
                shown_hand.draw_bonuses(
                    canvas, hand, alone=alone, tagged=bool(self.tags), paid=self.stakes_shown
                )
        shown_hand.draw_dealer_labels(canvas, self.dealer)
        self._draw_tags()
        for sprite in self.leaving:
            sprite.draw(canvas)
        for flight in self.flights:
            flight.draw(canvas)

    def _draw_under(self, hand: ShownHand, active: bool) -> None:
        won = self.celebrating and hand.net is not None and hand.net > 0
        if active or won:
            box = hand.fan.box.inflate(10, 10)
            self.canvas.glow(box, theme.CYAN if active else theme.GOLD, 20, strength=0.75)
            if active:
                self.canvas.plate(box, Plate(None, theme.CYAN, cut=7, line=3))

    def _draw_glimpses(self) -> None:
        if self.hole:
            self._draw_glimpse(self.hole, self.dealer.fan.cards[1], _("Hidden"))
        if self.next_card:
            self._draw_glimpse(self.next_card, layout.shoe(self.canvas.right), pgettext("card", "Next"))

    def _draw_glimpse(self, card: Card, at: Point, caption: str) -> None:
        canvas, box = self.canvas, box_at(*at, _GLIMPSE * 5 / 7, _GLIMPSE)
        canvas.glow(box, theme.CYAN, 14)
        canvas.put(canvas.card(card, _GLIMPSE), *at)
        badge(canvas, caption, (at[0], box.bottom - 4), box.width + 16, theme.CYAN, size=16, filled=True)

    def _tags_at(self, x: float) -> list[Tag]:
        """Return a seat's tags. Until the round is paid, a side bet that hit hides one that missed."""
        tags = {name: tag for (at, name), tag in self.tags.items() if at == x}
        if any(tag.hit and tag.net is None for tag in tags.values()):
            return [tag for name, tag in tags.items() if tag.hit or name == "insurance"]
        return list(tags.values())

    def _draw_tags(self) -> None:
        for x in {tag.seat_x for tag in self.tags.values()}:
            tags = self._tags_at(x)
            won = any(tag.hit or (tag.net and tag.net > 0) for tag in tags)
            text = ("  ·  " if len(tags) < 3 else "  ").join(tag.text for tag in tags)
            at, room = (layout.seat_on_screen(length, self.canvas.right) for length in (x, 296))
            colour = theme.GOLD if won else theme.IVORY
            box = badge(self.canvas, text, (at, self.tags_y), room, colour, size=15)
            if won:
                self.canvas.plate(box, Plate(None, theme.GOLD, 6, 2.5))
            if box.width < room - 66 and tags[0].net is None:
                draw_stack(self.canvas, sum(tag.stake for tag in tags), box.left - 22, box.centery + 1, 22)


def rolling_chips(counter: Rolling) -> str:
    """Format a rolling amount. It shows whole chips while it rolls, as changing decimals are unreadable."""
    return chips(round(counter.shown / CHIP) * CHIP if counter.moving else round(counter.target))


def side_bet_name(bet: str) -> str:
    return _("Pairs") if bet == "pairs" else "21+3"
