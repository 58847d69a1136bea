"""A hand as it lies on the felt, and its labels: the total, the stake and the result."""

from dataclasses import dataclass, field
from enum import Enum, auto

from pygame import FRect

from game.device.renderer import Colour
from game.rules import Outcome
from game.rules.pays import Pay
from game.view.drawing import theme
from game.view.drawing.bake import Plate
from game.view.drawing.canvas import Align, Canvas, Point, box_at
from game.view.table import layout
from game.view.table.layout import Fan
from game.view.table.sprites import TOKEN, CardSprite, draw_stack, draw_token
from game.words import _, chips
from game.words.pay_rows import bonus_names
from game.words.rule_names import outcome_name, total_text

BESIDE_WIDTH = 118  # The width of the labels on each side of a lone hand.
FOOT_WIDTH = 225  # The least width that holds the labels in one row.
_GAP, _FOOT_AMOUNT, _FOOT_PILE = 14, 76, 30
_PILE_APART = _GAP + 44
_TOTAL_RISE, _PILE_DROP = 56, 38  # Beside the sleeve, the total stands over the chips.
_BONUS_SIZE, _BONUS_WIDEST, _BONUS_NARROW = 19, 290, 130
_FOOT_TOKEN, _NARROW_TOKEN = 42, 32


class Labels(Enum):
    """Where a hand's labels are."""

    BESIDE = auto()
    AT_THE_FOOT = auto()
    UNDER = auto()


@dataclass
class ShownHand:
    seat_x: float = 0
    stake: int = 0  # the player's own
    chips: int = 0  # The chips that are drawn beside it.
    cards: list[CardSprite] = field(default_factory=list)
    total: int = 0
    soft: bool = False
    outcome: Outcome | None = None
    net: int | None = None
    bonuses: list[Pay] = field(default_factory=list)  # the rows of `pays` that it won
    fan: Fan = field(default_factory=lambda: Fan(0, 0, layout.CARD_HEIGHT, ()))
    labels: Labels = Labels.BESIDE
    foot_y: float = layout.TOTAL_Y  # The y of labels that are at the foot.
    beside_sleeve: bool = False  # The sleeve takes the right side, so all its labels are on the left.
    half_width: float = 0  # This and `pile` ease after the cards as they move.
    pile: Point = (0, layout.SPOT_Y)
    total_box: FRect | None = None  # This and `stake_box` are where the labels were last drawn.
    stake_box: FRect | None = None
    tokens: int = 0  # one for each free stake
    doubled: bool = False
    saved: bool = False  # It would have lost, and a charm made it a push.

    @property
    def label(self) -> str:
        """The total as text. Once the hand has an outcome, a soft total is shown as one number."""
        return total_text(self.total, self.soft and not self.outcome)

    @property
    def result(self) -> str:
        if self.saved and self.outcome:
            return _("Rescued")
        return outcome_name(self.outcome, doubled=self.doubled) if self.outcome else ""

    @property
    def spot(self) -> Point:
        """Where its chips belong."""
        if self.beside_sleeve:
            return self.fan.box.left - _PILE_APART, layout.HANDS_Y + _PILE_DROP
        if self.labels is Labels.BESIDE:
            return self.fan.box.right + _PILE_APART, layout.HANDS_Y - 4
        if self.labels is Labels.AT_THE_FOOT:
            return self.fan.x + 96, self.foot_y + 5
        return self.fan.x, layout.RESULT_Y + 5

    def token_box(self, number: int) -> FRect:
        """Where a free stake's token lies: over the chips of a lone hand, and otherwise by its stake."""
        if self.labels is Labels.BESIDE:
            x, y = self.pile
            return box_at(x, y - (62 if self.stake else 12) - TOKEN * number * 0.8, TOKEN, TOKEN)
        if self.labels is Labels.AT_THE_FOOT:
            x = self.spot[0] + (34 if self.stake else 0) + _FOOT_TOKEN * number * 0.82
            return box_at(x, self.fan.box.bottom + _FOOT_TOKEN / 2, _FOOT_TOKEN, _FOOT_TOKEN)
        x, y = self.fan.x + min(46, self.fan.width / 2), layout.RESULT_Y + _NARROW_TOKEN * number * 0.6
        return box_at(x, y, _NARROW_TOKEN, _NARROW_TOKEN)


def badge(
    canvas: Canvas,
    text: str,
    at: Point,
    room: float,
    colour: Colour,
    *,
    size: float = 22,
    filled: bool = False,
    align: Align = "centre",
) -> FRect:
    width = min(room, max(2 * size, round(canvas.measure(text, size, "bold") / 6) * 6 + 24))
    box = box_at(*at, width, size + 6).move({"left": 0.5, "centre": 0, "right": -0.5}[align] * width, 0)
    canvas.plate(box, Plate(colour, colour, 6) if filled else Plate(theme.INK, theme.BRASS, 6, 1.2))
    canvas.text(text, *box.center, size, theme.INK if filled else colour, room=width - 6, face="bold")
    return box


def draw_dealer_labels(canvas: Canvas, dealer: ShownHand) -> None:
    x, y = dealer.half_width + _GAP / 2, layout.DEALER_TOTAL_Y
    room = min(BESIDE_WIDTH, layout.dealer_reach(canvas.right) - x)
    if dealer.total:
        dealer.total_box = badge(canvas, dealer.label, (x, y), room, theme.IVORY, size=26, align="left")
    if dealer.result:
        badge(canvas, dealer.result, (x, y + 33), room, theme.IVORY, size=20, align="left")


def draw_total(canvas: Canvas, hand: ShownHand, *, active: bool) -> None:
    if not hand.total:
        return
    x, room = hand.fan.x, hand.fan.width
    colour = theme.CYAN if active else theme.outcome_colour(hand.outcome) if hand.outcome else theme.IVORY
    if hand.labels is Labels.BESIDE:
        x, room = x - hand.half_width - _GAP, BESIDE_WIDTH - _GAP
        y = layout.HANDS_Y - 8 - _TOTAL_RISE * hand.beside_sleeve
        hand.total_box = badge(
            canvas, hand.label, (x, y), room, colour, size=34, filled=active, align="right"
        )
        if hand.result:
            badge(canvas, hand.result, (x, y + 39), room, colour, align="right")
    elif hand.labels is Labels.AT_THE_FOOT:
        text = " · ".join(filter(None, (hand.label, hand.result)))
        hand.total_box = badge(
            canvas,
            text,
            (x + 4, hand.foot_y),
            min(room / 2 + 4, 150),
            colour,
            filled=active,
            align="right",
        )
    else:
        hand.total_box = badge(canvas, hand.label, (x, layout.TOTAL_Y), room, colour, filled=active)
        canvas.text(hand.result, x, layout.RESULT_Y, 17, room=room, face="bold")


def draw_tokens(canvas: Canvas, hand: ShownHand) -> None:
    for box in map(hand.token_box, range(hand.tokens)):
        draw_token(canvas, *box.center, box.width)


def draw_stake(canvas: Canvas, hand: ShownHand) -> None:
    """Draw the hand's chips and its stake. Once it has won or lost, the net replaces the stake."""
    text = chips(hand.net, signed=True) if hand.net else chips(hand.stake) if hand.stake else _("Free")
    colour = theme.CORAL if (hand.net or 0) < 0 else theme.GOLD if hand.stake or hand.net else theme.MINT
    x, beside = hand.fan.x, hand.labels is Labels.BESIDE
    if hand.chips and not (hand.labels is Labels.UNDER and hand.result):
        draw_stack(canvas, hand.chips, *hand.pile, 48 if beside else _FOOT_PILE - 6)
    if beside:
        side = -1 if hand.beside_sleeve else 1
        at = x + side * (hand.half_width + _PILE_APART), hand.spot[1] + 35
        hand.stake_box = badge(canvas, text, at, BESIDE_WIDTH - _GAP, colour)
    elif hand.labels is Labels.AT_THE_FOOT:
        hand.stake_box = badge(
            canvas, text, (x + 8, hand.foot_y), _FOOT_AMOUNT, colour, size=19, align="left"
        )
    else:
        hand.stake_box = badge(canvas, text, (x, layout.STAKE_Y), hand.fan.width, colour, size=16)


def draw_bonuses(canvas: Canvas, hand: ShownHand, *, alone: bool, tagged: bool, paid: bool) -> None:
    """Name the hand's bonuses in one line, with all that it won if it is `paid` in chips.

    The line is under the cards, unless side bets (`tagged`) or the labels of split hands (not `alone`) are.
    """
    text = bonus_names(hand.bonuses)
    if paid and hand.net:
        text = _("{bonuses}: {amount} in all").format(bonuses=text, amount=chips(hand.net, signed=True))
    y: float
    room = _BONUS_WIDEST if alone else min(hand.fan.width, _BONUS_WIDEST)
    if hand.labels is Labels.BESIDE:
        room, y = 2 * _BONUS_WIDEST, layout.TOTAL_Y + 12 if tagged else layout.TAGS_Y
    elif hand.labels is Labels.AT_THE_FOOT and hand.foot_y == layout.TOTAL_Y and alone and not tagged:
        y = layout.TAGS_Y
    else:
        y = hand.foot_y - 28
    size = _BONUS_SIZE if room > _BONUS_NARROW else _BONUS_SIZE - 6
    badge(canvas, text, (hand.fan.x, y), room, theme.MAGENTA, size=size)
