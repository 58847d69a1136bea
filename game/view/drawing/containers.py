"""Cutting a box into boxes. Nothing here draws, and no box is changed in place.

>>> side, main = columns(FRect(0, 0, 900, 600), 200, REST, gap=20)
>>> heading, body = rows(pad(main, 10), 40, REST)
>>> tuple(body)
(230.0, 50.0, 660.0, 540.0)
>>> [cell.top for cell in Grid(height=50, gap=10).cells(body, 3)]
[50.0, 110.0, 170.0]
"""

import math
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

START, MIDDLE, END = 0.0, 0.5, 1.0  # Alignments: the share of the spare room that goes before a box.
_SLACK = 0.01  # an FRect is single precision, so an exact fit can come out a hair short


class Share(NamedTuple):
    """A size given as a weighted share of what the fixed sizes leave."""

    weight: float


REST = Share(1)
Size = float | Share


def pad(box: FRect, x: float = 0, y: float | None = None, *, top: float = 0, bottom: float = 0) -> FRect:
    """Shrink a box by `x` at each side and `y` (by default `x`) at each end, plus `top` and `bottom`.

    A negative amount grows the box.
    """
    y = x if y is None else y
    width, height = box.width - 2 * x, box.height - 2 * y - top - bottom
    return FRect(box.left + x, box.top + y + top, max(0, width), max(0, height))


def place(
    box: FRect, width: float = math.inf, height: float = math.inf, *, x: float = MIDDLE, y: float = MIDDLE
) -> FRect:
    """Return a box of that size, aligned inside `box` and never larger than it."""
    width, height = min(width, box.width), min(height, box.height)
    return FRect(box.left + (box.width - width) * x, box.top + (box.height - height) * y, width, height)


def rows(box: FRect, *heights: Size, gap: float = 0, y: float = START) -> list[FRect]:
    """Cut a box into rows, from the top down. Fixed heights that do not fit shrink in proportion."""
    return [FRect(box.left, box.top + at, box.width, size) for at, size in _cut(box.height, heights, gap, y)]


def columns(box: FRect, *widths: Size, gap: float = 0, x: float = START) -> list[FRect]:
    """Cut a box into columns, from the left. Fixed widths that do not fit shrink in proportion."""
    return [FRect(box.left + at, box.top, size, box.height) for at, size in _cut(box.width, widths, gap, x)]


@lru_cache(maxsize=512)  # Every frame makes the same cuts.
def _cut(length: float, sizes: tuple[Size, ...], gap: float, align: float) -> list[tuple[float, float]]:
    """Return each piece's start and length."""
    fixed, weights = gap * (len(sizes) - 1), 0.0
    for size in sizes:
        if isinstance(size, Share):
            weights += size.weight
        else:
            fixed += size
    spare, squeeze = max(0, length - fixed), length / fixed if fixed > length else 1
    pieces, at = [], 0 if weights else spare * align
    for size in sizes:
        piece = spare * size.weight / weights if isinstance(size, Share) else size * squeeze
        pieces.append((at, piece))
        at += piece + gap * squeeze
    return pieces


class Grid(NamedTuple):
    """A layout for the items of a list: a column, a row, or both.

    A cell is `width` by `height` while there is room, and shrinks as far as the least size. A size that is
    left out fills the box. For items that still do not fit, use `lists.Pager` or `lists.fold`.
    """

    width: float = math.inf
    height: float = math.inf
    least_width: float | None = None  # With None, a cell does not shrink.
    least_height: float | None = None
    columns: int | None = 1  # None means one for each item, or as many as fit.
    gap: float = 0
    row_gap: float | None = None  # None means the same as `gap`.
    x: float = MIDDLE  # where the cells lie in a box that they do not fill
    y: float = START
    downward: bool = False  # fills each column in turn, and not each row

    def capacity(self, box: FRect) -> int:
        """The most cells that the box holds, which is at least one."""
        down = _how_many(box.height, self.least_height or self.height, self._row_gap)
        return self._most_columns(box) * down

    def cells(self, box: FRect, count: int) -> list[FRect]:
        """A cell for each of `count` items, or for as many as fit."""
        count = min(count, self.capacity(box))
        if not count:
            return []
        across = self.columns or min(count, self._most_columns(box))
        down = math.ceil(count / across)
        lefts, width = _repeat(box.width, across, self.width, self.gap, self.x)
        tops, height = _repeat(box.height, down, self.height, self._row_gap, self.y)
        places = (divmod(n, down)[::-1] if self.downward else divmod(n, across) for n in range(count))
        return [FRect(box.left + lefts[column], box.top + tops[row], width, height) for row, column in places]

    @property
    def _row_gap(self) -> float:
        return self.gap if self.row_gap is None else self.row_gap

    def _most_columns(self, box: FRect) -> int:
        return self.columns or _how_many(box.width, self.least_width or self.width, self.gap)


def _how_many(length: float, least: float, gap: float) -> int:
    return max(1, int((length + gap + _SLACK) / (least + gap)))


def _repeat(length: float, count: int, most: float, gap: float, align: float) -> tuple[list[float], float]:
    """Return where each of `count` equal pieces starts, and their length."""
    size = max(0, min(most, (length + gap) / count - gap))
    first = (length + gap - count * (size + gap)) * align
    return [first + n * (size + gap) for n in range(count)], size
