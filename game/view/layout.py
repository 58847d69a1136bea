"""Where things lie on the table, in design units."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.view.canvas import Point

CARD_HEIGHT = 144
DEALER_Y = 156
DEALER_TOTAL_Y = 245
BANNER_Y = 289
TAGS_Y = 330
HANDS_Y = 418
TOTAL_Y = 508
RESULT_Y = 531
SPOT_Y = 556
STAKE_Y = 593
MESSAGE_Y = 627
BAR_Y, BAR_HEIGHT = 653, 60
DEALER_RACK: Point = (0, 70)

_HEIGHTS = (144, 122, 104, 86, 72, 60, 48)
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
        """Around its cards."""
        boxes = [FRect(0, 0, self.card_height * 5 / 7, self.card_height) for _ in self.cards]
        for box, middle in zip(boxes, self.cards, strict=True):
            box.center = middle
        return boxes[0].unionall(boxes[1:])


def edge(right: float) -> float:
    """How far from the centre the panels reach. On a very wide screen they stay near the play."""
    return min(right, 650) - 12


def panel_width(right: float) -> float:
    return min(236, edge(right) - 280)


def bar_edge(right: float) -> float:
    return min(right - 10, 560)


def rack(right: float) -> FRect:
    """The player's own chips."""
    return FRect(-bar_edge(right), BAR_Y, 156 if right < 560 else 190, BAR_HEIGHT)


def shoe(right: float) -> Point:
    """The discard tray mirrors it."""
    return min(286, edge(right) - panel_width(right) - 58), 150


def rail_y(x: float) -> float:
    """The middle of the padded rail, which follows the felt's superellipse."""
    return 72 + 551 * math.pow(1 - (x / 759) ** 4, 0.25)


def seat_x(seat: int, spots: int) -> float:
    return (seat - (spots - 1) / 2) * 300


def _fan_width(cards: int, height: float, rows: int) -> float:
    return height * 5 / 7 * (1 + _INDEX_WIDTH * (math.ceil(max(1, cards) / rows) - 1))


def _most_rows(height: float, tallest: float = CARD_HEIGHT) -> int:
    return 1 + int((tallest - height) / (height * _INDEX_HEIGHT))


def _fan(cards: int, x: float, y: float, width: float, height: float) -> Fan:
    """On as few rows as fit the width."""
    rows = next((n for n in range(1, 9) if _fan_width(cards, height, n) <= width + 0.01), _most_rows(height))
    columns, card_width = math.ceil(max(1, cards) / rows), height * 5 / 7
    rows = math.ceil(max(1, cards) / columns)
    step = min(0.44 * card_width, (width - card_width) / max(1, columns - 1))
    left, top = x - step * (columns - 1) / 2, y - height * _INDEX_HEIGHT * (rows - 1) / 2
    places = ((left + n % columns * step, top + n // columns * height * _INDEX_HEIGHT) for n in range(cards))
    return Fan(x, width, height, tuple(places))


def fit_hand(cards: int, x: float, y: float, width: float, tallest: float = CARD_HEIGHT) -> Fan:
    """One hand, as large as a box allows."""
    fits = (h for h in _HEIGHTS if h <= tallest and _fan_width(cards, h, _most_rows(h, tallest)) <= width)
    return _fan(cards, x, y, width, next(fits, _HEIGHTS[-1]))


def dealer_fan(cards: int, right: float) -> Fan:
    return fit_hand(cards, 0, DEALER_Y, 2 * shoe(right)[0] - 124)


def player_fans(hands: Sequence[tuple[float, int]], right: float) -> list[Fan]:
    """For hands given as their seat's x and their count of cards: as large and as near as fits."""
    if not hands:
        return []
    reach = min(right - 12, 530)
    room = 2 * reach - _GAP * (len(hands) - 1)
    for height in _HEIGHTS:
        widths = [max(_NARROWEST, _fan_width(cards, height, _most_rows(height))) for _, cards in hands]
        if sum(widths) <= room:
            break
    spare = (room - sum(widths)) / len(hands)
    roomy = [max(190, _fan_width(cards, height, 1) + 16 * cards) for _, cards in hands]
    widths = [min(width + spare, ample) for width, ample in zip(widths, roomy, strict=True)]
    middles = _spread([x for x, _ in hands], widths, reach)
    return [
        _fan(cards, x, HANDS_Y + (CARD_HEIGHT - height) / 9, width - min(14, max(0, spare)), height)._replace(
            width=width
        )
        for (_, cards), x, width in zip(hands, middles, widths, strict=True)
    ]


def _spread(seat_xs: list[float], widths: list[float], reach: float) -> list[float]:
    """Each seat's hands side by side around it, then nudged apart and back inside the table."""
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
