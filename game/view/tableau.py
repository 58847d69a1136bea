"""What lies on the felt: only what has been played back so far, so it cannot give a card away."""

from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise

from pygame import FRect

from game.device.display import Colour
from game.rules import CHIP, Outcome
from game.view import layout, theme
from game.view.bake import Plate
from game.view.canvas import Canvas, Point, box_at
from game.view.containers import END, Grid, place
from game.view.layout import Fan
from game.view.motion import Rolling
from game.view.sprites import CardSprite, Flight, draw_stack
from game.words import _, chips
from game.words.rule_names import outcome_name, total_text

_player_fans = lru_cache(maxsize=8)(layout.player_fans)
_BONUS_SIZE, _BONUS_WIDEST, _BONUS_NARROW = 17, 290, 130
_BONUSES = Grid(height=_BONUS_SIZE + 6, gap=2, y=END)
_BONUS_ROOM = 76  # of the cards' lower half, which leaves their indices in view


@dataclass
class ShownHand:
    seat_x: float = 0
    stake: int = 0
    chips: int = 0  # that lie under it
    cards: list[CardSprite] = field(default_factory=list)
    total: int = 0
    soft: bool = False
    outcome: Outcome | None = None
    net: int | None = None
    bonuses: list[str] = field(default_factory=list)  # the rows of `pays` that it won
    fan: Fan = field(default_factory=lambda: Fan(0, 0, layout.CARD_HEIGHT, ()))

    @property
    def label(self) -> str:
        """Once a hand is over, only its final total matters."""
        return total_text(self.total, self.soft and not self.outcome)

    @property
    def result(self) -> str:
        return outcome_name(self.outcome) if self.outcome else ""

    @property
    def spot(self) -> Point:
        return self.fan.x, layout.SPOT_Y + 8


@dataclass
class Tag:
    """A side bet or insurance, shown above its seat."""

    seat_x: float
    name: str
    stake: int
    hit: bool = False
    net: int | None = None


class Tableau:
    def __init__(self, canvas: Canvas, bankroll: int) -> None:
        self.canvas = canvas
        self.bankroll = Rolling(bankroll)  # the chips in the rack
        self.stakes_shown = True
        self.flights: list[Flight] = []
        self.leaving: list[CardSprite] = []
        self.in_shoe = 1.0  # shares of the whole shoe
        self.in_tray = 0.0
        self.shuffling = 0.0  # the seconds left of it
        self.clear()

    def clear(self) -> None:
        self.dealer = ShownHand()
        self.hands: list[ShownHand] = []
        self.tags: dict[tuple[float, str], Tag] = {}
        self.active: int | None = None
        self.dealer_drawing = False
        self.celebrating = False  # the round as a whole was won

    @property
    def cards(self) -> list[CardSprite]:
        return [card for hand in (self.dealer, *self.hands) for card in hand.cards]

    @property
    def moving(self) -> bool:
        sprites = any(card.moving for card in self.cards)
        return sprites or bool(self.flights or self.leaving or self.shuffling) or self.bankroll.moving

    def arrange(self) -> None:
        """Send every card to its place for the window as it is now."""
        right = self.canvas.right
        self.dealer.fan = layout.dealer_fan(len(self.dealer.cards), right)
        fans = _player_fans(tuple((hand.seat_x, max(2, len(hand.cards))) for hand in self.hands), right)
        for hand, fan in zip(self.hands, fans, strict=True):
            hand.fan = fan
        for hand in (self.dealer, *self.hands):
            for card, point in zip(hand.cards, hand.fan.cards, strict=False):
                card.move_to(point)
                card.height = hand.fan.card_height

    def settle(self) -> None:
        """Put everything where it is going."""
        self.update(10)

    def sweep(self) -> None:
        x, y = layout.shoe(self.canvas.right)
        self.leaving = self.cards
        for card in self.leaving:
            card.discard((-x, y))
        self.clear()

    def update(self, dt: float) -> None:
        self.arrange()
        for sprite in (*self.cards, *self.leaving):
            sprite.update(dt)
        for flight in self.flights:
            flight.update(dt)
        self.flights = [flight for flight in self.flights if flight.moving]
        self.leaving = [card for card in self.leaving if card.moving]
        self.bankroll.update(dt)
        self.shuffling = max(0, self.shuffling - dt)

    def draw(self) -> None:
        canvas = self.canvas
        lit = [n == self.active and hand.outcome is not Outcome.BUST for n, hand in enumerate(self.hands)]
        for hand, active in zip(self.hands, lit, strict=True):
            self._draw_under(hand, active)
        for left, right in pairwise(
            self.hands if len(self.hands) > len({h.seat_x for h in self.hands}) else ()
        ):
            if left.seat_x != right.seat_x:  # after splits, show where one spot ends and the next begins
                x = (left.fan.x + left.fan.width / 2 + right.fan.x - right.fan.width / 2) / 2
                canvas.fill(box_at(x, 462, 1.5, 230), theme.BRASS)
        for card in sorted(self.cards, key=lambda card: card.airborne):
            card.draw(canvas)
        for hand, active in zip(self.hands, lit, strict=True):
            self._draw_labels(hand, active)
            self._draw_bonuses(hand)
        if self.dealer.total:
            label = "  ·  ".join(filter(None, (self.dealer.label, self.dealer.result)))
            _badge(canvas, label, 0, layout.DEALER_TOTAL_Y, 260, theme.IVORY)
        self._draw_tags()
        for sprite in self.leaving:
            sprite.draw(canvas)
        for flight in self.flights:
            flight.draw(canvas)

    def _draw_under(self, hand: ShownHand, active: bool) -> None:
        canvas = self.canvas
        won = self.celebrating and hand.net is not None and hand.net > 0
        if active or won:
            box = hand.fan.box.inflate(10, 10)
            canvas.glow(box, theme.CYAN if active else theme.GOLD, 20, 0.75)
            if active:
                canvas.plate(box, Plate(None, theme.CYAN, cut=7, line=3))
        if hand.chips and self.stakes_shown:
            draw_stack(canvas, hand.chips, *hand.spot, 44 if hand.fan.width > 92 else 32)

    def _draw_labels(self, hand: ShownHand, active: bool) -> None:
        canvas, x, room = self.canvas, hand.fan.x, hand.fan.width
        colour = theme.outcome_colour(hand.outcome) if hand.outcome else theme.IVORY
        result = hand.result
        beside = room > 170  # there is room for the result next to the total
        total = f"{hand.label}  ·  {result}" if result and beside else hand.label
        if hand.total:
            _badge(canvas, total, x, layout.TOTAL_Y, room, colour, filled=active)
        if result and not beside:
            canvas.text(result, x, layout.RESULT_Y, 17, theme.IVORY, room=room, face="bold")
        if not self.stakes_shown:
            return
        if hand.net:
            colour = theme.GOLD if hand.net > 0 else theme.CORAL
            _badge(
                canvas,
                chips(hand.net, signed=True),
                x,
                layout.STAKE_Y + 2,
                room,
                colour,
                size=23 if beside else 19,
            )
        else:
            _badge(canvas, chips(hand.stake), x, layout.STAKE_Y + 2, room, theme.GOLD, size=16)

    def _draw_bonuses(self, hand: ShownHand) -> None:
        if not hand.bonuses:
            return
        alone = len(self.hands) == len({other.seat_x for other in self.hands})  # on its spot, as all are
        room = _BONUS_WIDEST if alone else min(hand.fan.width, _BONUS_WIDEST)
        cards = box_at(hand.fan.x, layout.HANDS_Y, room, layout.CARD_HEIGHT)
        cells = _BONUSES.cells(place(cards, height=_BONUS_ROOM, y=END), len(hand.bonuses))
        lines = hand.bonuses[: len(cells)]
        if len(lines) < len(hand.bonuses):
            lines[-1] = _("{count} more").format(count=len(hand.bonuses) - len(lines) + 1)
        size = _BONUS_SIZE if room > _BONUS_NARROW else _BONUS_SIZE - 4
        for line, cell in zip(lines, cells, strict=True):
            _badge(self.canvas, line, *cell.center, room, theme.MAGENTA, size=size)

    def _draw_tags(self) -> None:
        for x in {tag.seat_x for tag in self.tags.values()}:
            tags = [tag for tag in self.tags.values() if tag.seat_x == x]
            won = any(tag.hit or (tag.net and tag.net > 0) for tag in tags)
            amounts = (chips(tag.stake) if tag.net is None else chips(tag.net, signed=True) for tag in tags)
            gap = "  ·  " if len(tags) < 3 else "  "
            text = gap.join(f"{tag.name}: {amount}" for tag, amount in zip(tags, amounts, strict=True))
            box = _badge(
                self.canvas, text, x, layout.TAGS_Y, 296, theme.GOLD if won else theme.IVORY, size=15
            )
            if won:
                self.canvas.plate(box, Plate(None, theme.GOLD, 6, 2.5))
            if box.width < 230 and tags[0].net is None:
                draw_stack(self.canvas, sum(tag.stake for tag in tags), box.left - 22, box.centery + 1, 22)


def _badge(
    canvas: Canvas,
    text: str,
    x: float,
    y: float,
    room: float,
    colour: Colour,
    *,
    size: float = 22,
    filled: bool = False,
) -> FRect:
    width = min(room, max(42, round(canvas.measure(text, size, "bold") / 6) * 6 + 24))
    style = Plate(theme.CYAN, theme.CYAN, 6) if filled else Plate(theme.INK, theme.BRASS, 6, 1.2)
    canvas.plate(box := box_at(x, y, width, size + 6), style)
    canvas.text(text, x, y, size, theme.INK if filled else colour, room=width - 6, face="bold")
    return box


def rolling_chips(counter: Rolling) -> str:
    """Whole chips while it rolls, since flickering decimals do not read."""
    return chips(round(counter.shown / CHIP) * CHIP if counter.moving else round(counter.target))


def side_bet_name(bet: str) -> str:
    return _("Pairs") if bet == "pairs" else "21+3"
