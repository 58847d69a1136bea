"""Where things lie on the table, in design units: 720 high, at least 960 wide, x from the centre.

A backdrop is painted to this plan, from the top down:

- The wall, above `TABLE_EDGE`. The dealer stands in `DEALER`, and wings or a tail reach 135 to each side.
  Lettering stands straight on the wall in `wall_lettering`, so that must be dark and calm. The `clock`
  is always there in the Tour, and a speech bubble and a note (`bubble`, `note`) come and go on the right.
- The table's far edge, a straight line at `TABLE_EDGE`. The dealer's figure is cut off there.
- The felt, half a superellipse that is `FELT_HALF_WIDTH` to each side and `FELT_DEPTH` deep. Cards
  cover its middle, and gold and ivory lettering may lie anywhere on it, so it stays near its own colour.
- The padded rail, `RAIL_WIDTH` wide, around the felt. Charms and tricks stand on it.
- The floor, beyond the rail. Buttons cover it from `BAR_Y` down, as far out as `bar_edge`.

On a tall screen (`PORTRAIT`) the cards lie where they do on a wide one, but the table is only 720 wide. A
marquee stands above a higher wall, the felt is deeper and holds the two `side` boxes below the hands, and
the buttons have two rows. Each function that takes the canvas's `right` allows for that.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.view.drawing import containers
from game.view.drawing.canvas import Point, box_at
from game.view.drawing.containers import REST, pad
from game.view.drawing.viewport import Portrait

TABLE_EDGE = 192
FELT_HALF_WIDTH, FELT_DEPTH = 760, 420
RAIL_WIDTH = 34
DEALER = FRect(-93, TABLE_EDGE - 186, 186, 186)  # ears and hats rise above it, up to the top of the screen
DEALER_RACK: Point = (0, TABLE_EDGE + 6)  # where the house's chips come from

CARD_HEIGHT = 180
BANNER_Y, LOW_BANNER_Y = 166, 366  # over the dealer's hands, or on the felt while no cards are out
DEALER_Y = 297
DEALER_TOTAL_Y = 336
HANDS_Y = 485
TOTAL_Y, LOW_TOTAL_Y = 558, 591  # under crowded hands, and under two large hands
RESULT_Y, STAKE_Y = 583, 604  # under a narrow hand
TAGS_Y, HIGH_TAGS_Y = 596, 398  # side bets: under the hands, or over narrow ones
ON_HAND_Y = 516  # for rising text that must be seen to belong to one hand
SPOT_Y = 524  # The middle of a betting circle.
SLEEVE: Point = (203, 470)  # The middle of the card in the Tour's sleeve.
MESSAGE_Y = 632
BAR_Y, BAR_HEIGHT = 653, 60

PORTRAIT = Portrait(top=-180)
MARQUEE_BOTTOM = -80
TALL_FELT = 620, 640  # Its half width and its depth.
TALL_CONTROLS = FRect(-350, 886, 700, 204)
_TALL_SMALL_ROW, _TALL_LARGE_ROW = containers.rows(TALL_CONTROLS, 66, REST, gap=10)
_TALL_RACK, _TALL_SMALL_BUTTONS = containers.columns(_TALL_SMALL_ROW, 190, REST, gap=8)
_TALL_LEFT, TALL_MIDDLE, _TALL_RIGHT = containers.columns(FRect(-348, 620, 696, 186), 204, REST, 220, gap=8)
_TALL_DEALER = FRect(-118, TABLE_EDGE - 236, 236, 236)
_TALL_SEATS = 0.79  # The seats are this much closer together.

_CROWDED_HEIGHT, _CROWDED_Y = 144, 481  # for cards when there are three hands or more
_SPLIT_HEIGHT, _SPLIT_Y = 134, 476  # for split hands that must leave room for labels above and below
_SLEEVED_HEIGHT = 122  # for hands that make room for sleeves
_AROUND_SLEEVE = -160, 220  # the middles of two split hands
_RIVAL_Y = 468
_RIVAL_X, _RIVAL_WIDTH, _RIVAL_APART, _RIVAL_LABELS = 132, 310, 48, 240  # for two rivals on a tall screen
_HEIGHTS = (CARD_HEIGHT, 160, _CROWDED_HEIGHT, _SPLIT_HEIGHT, 122, 104, 86, 72, 60, 48)
_INDEX_WIDTH, _INDEX_HEIGHT = 0.3, 0.38  # how much of a card must show for its index to read
_NARROWEST, _GAP = 66, 5


class Fan(NamedTuple):
    """One hand's place: the middle and width of its cell, and its cards' size and middles."""

    x: float
    width: float
    card_height: float
    cards: tuple[Point, ...]

    @property
    def box(self) -> FRect:
        """The box around its cards."""
        boxes = [FRect(0, 0, self.card_height * 5 / 7, self.card_height) for _ in self.cards]
        for box, middle in zip(boxes, self.cards, strict=True):
            box.center = middle
        return boxes[0].unionall(boxes[1:])


def is_tall(right: float) -> bool:
    """Tell whether the screen is tall. A wide stage always reaches 480 from the centre."""
    return right <= PORTRAIT.width / 2


def edge(right: float) -> float:
    """How far from the centre the table's things reach. On a very wide screen they stay near the play."""
    return min(right, 620) - 12


def _spare(right: float) -> float:
    """Return how much further `edge` reaches than it does on the narrowest wide screen."""
    return edge(right) - edge(480)


def side(right: float, which: int) -> FRect:
    """The felt for lettering, at the left (-1) or the right (1)."""
    if is_tall(right):
        return (_TALL_LEFT if which < 0 else _TALL_RIGHT).copy()
    width = 204 + 0.4 * _spare(right)
    return box_at(which * (edge(right) - width / 2), 297, width, 186)


def dealer_reach(right: float) -> float:
    """How far from the centre the felt beside the dealer's cards is free."""
    return edge(right) if is_tall(right) else side(right, 1).left


def dealer(right: float) -> FRect:
    return _TALL_DEALER if is_tall(right) else DEALER


def wall_lettering(right: float) -> FRect:
    """Return the box for text on the wall, at the dealer's left."""
    if is_tall(right):
        return FRect(-edge(right), MARQUEE_BOTTOM + 4, 270, 116)
    return FRect(-edge(right) + 54, 10, 270 + 0.5 * _spare(right), 100)


def clock(right: float) -> FRect:
    return box_at(-edge(right) + 58, 124 if is_tall(right) else 134, 112, 112)


def bubble(right: float) -> FRect:
    if is_tall(right):
        return FRect(104, MARQUEE_BOTTOM + 6, 244, 80)
    return FRect(128, 27, 286 + 0.3 * _spare(right), 55)


def note(right: float) -> FRect:
    if is_tall(right):
        return FRect(116, 14, 232, 168)
    width = 300 + 0.4 * _spare(right)
    return FRect(edge(right) - width, 87, width, 96)


def bar_edge(right: float) -> float:
    return min(right - 10, 560)


def rack(right: float) -> FRect:
    """Return the box for the player's chips."""
    if is_tall(right):
        return _TALL_RACK.copy()
    return FRect(-bar_edge(right), BAR_Y, 156 if right < 560 else 190, BAR_HEIGHT)


def bar(right: float, main_width: float) -> tuple[FRect, FRect]:
    """Return the boxes for the lesser buttons and for the main ones.

    On a wide screen they share the row beside the rack, and the main ones get `main_width` at its right end.
    On a tall screen the main ones have a high row of their own.
    """
    if is_tall(right):
        return _TALL_SMALL_BUTTONS.copy(), _TALL_LARGE_ROW.copy()
    row = pad(FRect(rack(right).topright, (bar_edge(right) - rack(right).right, BAR_HEIGHT)), 4, 0).move(4, 0)
    lesser, main = containers.columns(row, REST, main_width, gap=8)
    return lesser, main


def message_y(right: float) -> float:
    return rail_y(0, right) if is_tall(right) else MESSAGE_Y


def shoe(right: float) -> Point:
    """Return the middle of the shoe. The discard tray, or the Tour's bank, mirrors it on the left."""
    return 262 if is_tall(right) else 212 + 0.4 * _spare(right), 246


def rail_y(x: float, right: float) -> float:
    """The middle of the rail."""
    half_width, depth = TALL_FELT if is_tall(right) else (FELT_HALF_WIDTH, FELT_DEPTH)
    return TABLE_EDGE + depth * math.pow(1 - (x / half_width) ** 4, 0.25) + RAIL_WIDTH / 2


def seat_on_screen(x: float, right: float) -> float:
    """Return where a `seat_x` is drawn."""
    return x * _TALL_SEATS if is_tall(right) else x


def seat_x(seat: int, spots: int) -> float:
    return (seat - (spots - 1) / 2) * 300


def _fan_width(cards: int, height: float, rows: int) -> float:
    return height * 5 / 7 * (1 + _INDEX_WIDTH * (math.ceil(max(1, cards) / rows) - 1))


def _most_rows(height: float, tallest: float = CARD_HEIGHT) -> int:
    return 1 + int((tallest - height) / (height * _INDEX_HEIGHT))


def _fan(cards: int, x: float, y: float, width: float, height: float) -> Fan:
    """Lay cards out on as few rows as fit the width."""
    rows = next((n for n in range(1, 9) if _fan_width(cards, height, n) <= width + 0.01), _most_rows(height))
    columns, card_width = math.ceil(max(1, cards) / rows), height * 5 / 7
    rows = math.ceil(max(1, cards) / columns)
    step = min(0.44 * card_width, (width - card_width) / max(1, columns - 1))
    left, top = x - step * (columns - 1) / 2, y - height * _INDEX_HEIGHT * (rows - 1) / 2
    places = ((left + n % columns * step, top + n // columns * height * _INDEX_HEIGHT) for n in range(cards))
    return Fan(x, width, height, tuple(places))


def fit_hand(cards: int, x: float, y: float, width: float, tallest: float = CARD_HEIGHT) -> Fan:
    """Lay out one hand, as large as the width and `tallest` allow."""
    fits = (h for h in _HEIGHTS if h <= tallest and _fan_width(cards, h, _most_rows(h, tallest)) <= width)
    return _fan(cards, x, y, width, next(fits, _HEIGHTS[-1]))


def side_by_side(fan: Fan) -> Fan:
    """Move two cards apart so that neither covers the other, and each can be pressed."""
    apart, y = fan.card_height * 5 / 14 + _GAP / 2, fan.cards[0][1]
    return fan._replace(cards=((fan.x - apart, y), (fan.x + apart, y)))


def open_to_sleeve(fans: Sequence[Fan]) -> list[Fan]:
    """Open out the first hand, which may swap. A second one leaves room for the sleeve between them."""
    if len(fans) == 2:
        fans = [_moved(fan, x) for fan, x in zip(fans, _AROUND_SLEEVE, strict=True)]
    return [*map(side_by_side, fans[:1]), *fans[1:]]


def beside_sleeves(
    fans: Sequence[Fan], sleeves: Sequence[float], opened: int | None, right: float
) -> list[Fan]:
    """Shrink and move hands, so that each has the width in `sleeves` free at its right.

    The hand at `opened` keeps its size, and its cards lie side by side.
    """
    reach, kept = edge(right), {} if opened is None else {opened: side_by_side(fans[opened])}
    room = 2 * reach - _GAP * len(fans) - sum(sleeves) - sum(fan.box.width for fan in kept.values())
    share = room / (len(fans) - len(kept))
    fitted = [
        kept.get(n)
        or fit_hand(len(fan.cards), fan.x, fan.box.centery, share, min(fan.card_height, _SLEEVED_HEIGHT))
        for n, fan in enumerate(fans)
    ]
    widths = [fan.box.width + sleeve for fan, sleeve in zip(fitted, sleeves, strict=True)]
    middles = _spread([fan.x for fan in fans], widths, reach)
    return [
        _moved(fan, x - sleeve / 2)._replace(width=before.width)
        for before, fan, x, sleeve in zip(fans, fitted, middles, sleeves, strict=True)
    ]


def _moved(fan: Fan, x: float) -> Fan:
    return fan._replace(x=x, cards=tuple((at + x - fan.x, y) for at, y in fan.cards))


def rival_fans(fans: Sequence[Fan], right: float) -> list[Fan]:
    """Lift the hands of rivals who have not split, so that their labels and names fit under them."""
    if is_tall(right) and len(fans) == 2:
        return [_in_own_half(len(fan.cards), side) for fan, side in zip(fans, (-1, 1), strict=True)]
    if is_tall(right):
        return list(fans)  # Three have their names above them.
    return [_lifted(fan) for fan in fans]


def _lifted(fan: Fan) -> Fan:
    lifted = fit_hand(len(fan.cards), fan.x, _RIVAL_Y, fan.box.width + 1, _CROWDED_HEIGHT)
    return lifted._replace(width=fan.width)


def _in_own_half(cards: int, side: int) -> Fan:
    fan = fit_hand(cards, 0, _RIVAL_Y, _RIVAL_WIDTH, _CROWDED_HEIGHT)
    x = side * max(_RIVAL_X, (fan.box.width + _RIVAL_APART) / 2)
    return _moved(fan, x)._replace(width=_RIVAL_LABELS)


def dealer_fan(cards: int, right: float) -> Fan:
    return fit_hand(cards, 0, DEALER_Y, 2 * shoe(right)[0] - 104)


def player_fans(hands: Sequence[tuple[float, int]], right: float, tagged: bool = False) -> list[Fan]:
    """Lay out hands, given as (seat's x, number of cards), as large and as near their seats as fits.

    They are `tagged` if a side bet or insurance is shown by them.
    """
    if not hands:
        return []
    reach = min(right - 12, 530)
    room = 2 * reach - _GAP * (len(hands) - 1)
    narrowest = min(_NARROWEST, 0.7 * room / len(hands)) if is_tall(right) else _NARROWEST
    large = len(hands) <= (1 if tagged else 2)
    tallest, y = (CARD_HEIGHT, HANDS_Y) if large else (_CROWDED_HEIGHT, _CROWDED_Y)
    if len({x for x, _ in hands}) < len(hands) and (tagged or len(hands) > 2):
        tallest, y = _SPLIT_HEIGHT, _SPLIT_Y
    for height in (h for h in _HEIGHTS if h <= tallest):
        rows = _most_rows(height, tallest)
        widths = [max(narrowest, _fan_width(cards, height, rows)) for _, cards in hands]
        if sum(widths) <= room:
            break
    spare = (room - sum(widths)) / len(hands)
    roomy = [max(250, _fan_width(cards, height, 1) + 16 * cards) for _, cards in hands]
    widths = [min(width + spare, ample) for width, ample in zip(widths, roomy, strict=True)]
    middles = _spread([seat_on_screen(x, right) for x, _ in hands], widths, reach)
    return [
        _fan(cards, x, y, width - min(14, max(0, spare)), height)._replace(width=width)
        for (_, cards), x, width in zip(hands, middles, widths, strict=True)
    ]


def _spread(seat_xs: list[float], widths: list[float], reach: float) -> list[float]:
    """Return each hand's x: side by side around its seat, then moved apart and kept inside the table."""
    middles: list[float] = []
    taken = -reach
    for index, (x, width) in enumerate(zip(seat_xs, widths, strict=True)):
        group = sum(w + _GAP for at, w in zip(seat_xs, widths, strict=True) if at == x) - _GAP
        left = max(taken, x - group / 2) if index == seat_xs.index(x) else taken
        middles.append(left + width / 2)
        taken = left + width + _GAP
    taken = reach
    for index in reversed(range(len(seat_xs))):
        middles[index] = min(middles[index], taken - widths[index] / 2)
        taken = middles[index] - widths[index] / 2 - _GAP
    return middles
