"""Lists of any length in a box: what a `Grid` cannot hold goes on further pages, or folds into "+3"."""

import math
from collections.abc import Iterable, Sequence
from typing import TypeVar

from pygame import FRect

from game.view.drawing import fonts, styles, theme
from game.view.drawing.canvas import Canvas
from game.view.drawing.containers import END, REST, Grid, columns, pad, place
from game.view.widgets.buttons import Button
from game.words import _

Item = TypeVar("Item")

_LINES = Grid(height=30, least_height=19)
_ROOMY_LINES = Grid(height=24)  # Lower rows shrink their text.
_BULLET, _BULLET_COLUMN = 11, 32
_WRAPS_AT = 19  # The text size used for wrapping, a little under the size that is drawn.
_MORE_WIDTH, _MORE_HEIGHT, _MORE_GAP, _MORE_SIZE = 190, 34, 6, 19


def placed(pairs: Iterable[tuple[Button, FRect]]) -> list[Button]:
    """The buttons, each moved to the box that it is paired with."""
    buttons = []
    for button, box in pairs:
        button.box = box
        buttons.append(button)
    return buttons


def more_box(box: FRect) -> FRect:
    """Return the box for a pager's button, at the foot of a list whose items are not buttons."""
    return place(box, _MORE_WIDTH, _MORE_HEIGHT, y=END)


def unfolded(items: Sequence[Item], grid: Grid, box: FRect) -> list[tuple[Item, FRect]]:
    """The items that `fold` shows, with their cells."""
    cells = grid.cells(box, len(items))
    return list(zip(items, cells[:-1] if len(cells) < len(items) else cells, strict=False))


def fold(canvas: Canvas, items: Sequence[Item], grid: Grid, box: FRect) -> list[tuple[Item, FRect]]:
    """Pair items with their cells. If some do not fit, draw their number in the last cell."""
    shown = unfolded(items, grid, box)
    if hidden := len(items) - len(shown):
        styles.STRONG.draw(canvas, f"+{hidden}", grid.cells(box, len(items))[-1])
    return shown


class Pager:
    """Which page of a list is on show. A screen keeps one for each of its lists."""

    def __init__(self, name: str = "more") -> None:
        self.name = name  # The name of its button.
        self.page = 0
        self.pages = 1  # as the list was last laid out

    def __str__(self) -> str:
        return f"{self.page + 1} / {self.pages}"

    def show(
        self, items: Sequence[Item], grid: Grid, box: FRect, holding: int | None = None
    ) -> list[tuple[Item, FRect]]:
        """This page's items with their cells. `holding` first turns to the page with that index on it."""
        if holding is not None:
            self.page = holding // grid.capacity(box)
        return self._fill(items, grid.cells(box, len(items)))

    def show_with_button(
        self, items: Sequence[Item], grid: Grid, box: FRect
    ) -> tuple[list[tuple[Item, FRect]], list[Button]]:
        """As `show`, but where there are several pages the last cell goes to the button that turns them."""
        cells = grid.cells(box, len(items))
        last = cells.pop() if len(cells) < len(items) else box
        return self._fill(items, cells), self.buttons(last)

    def arrange(self, buttons: Sequence[Button], grid: Grid, box: FRect) -> list[Button]:
        """This page's buttons, each in its cell."""
        return placed(self.show(buttons, grid, box))

    def arrange_with_button(self, buttons: Sequence[Button], grid: Grid, box: FRect) -> list[Button]:
        """Lay out this page's buttons and the one that turns pages. The box must hold two cells or more."""
        shown, more = self.show_with_button(buttons, grid, box)
        return [*placed(shown), *more]

    def buttons(self, box: FRect) -> list[Button]:
        """Return the button that turns pages, if there are several. Call it after laying the list out."""
        if self.pages == 1:
            return []
        return [Button(self.name, f"{_('More')}  {self}", box, self.turn, sound="tick", size=_MORE_SIZE)]

    def turn(self, step: int = 1) -> None:
        self.page = (self.page + step) % self.pages

    def _fill(self, items: Sequence[Item], cells: list[FRect]) -> list[tuple[Item, FRect]]:
        self.pages = math.ceil(len(items) / len(cells)) if cells else 1
        self.page = min(self.page, self.pages - 1)
        return list(zip(items[self.page * len(cells) :], cells, strict=False))


def _paired(lines: Sequence[str], room: int, half: float) -> list[list[tuple[int, str]]]:
    """Wrap the lines into rows of pieces, where two short lines that follow each other share a row."""
    rows: list[list[tuple[int, str]]] = []
    has_space = False
    for line in lines:
        short = fonts.width(line, "plain", _WRAPS_AT) <= half
        if short and has_space:
            rows[-1].append((0, line))
        else:
            rows += [[piece] for piece in enumerate(fonts.wrap(line, "plain", _WRAPS_AT, room))]
        has_space = short and not has_space
    return rows


class Bullets:
    """Short lines such as a table's rules. If they need pages, a button at the box's foot turns them."""

    def __init__(self, name: str = "lines") -> None:
        self.pager = Pager(name)

    def _show(self, lines: Sequence[str], box: FRect) -> list[tuple[tuple[int, str], FRect]]:
        """Wrap the lines, and return this page's pieces, each with its index in its line and its cell."""
        room = round(box.width - _BULLET_COLUMN)
        pieces = [piece for line in lines for piece in enumerate(fonts.wrap(line, "plain", _WRAPS_AT, room))]
        crowded = len(pieces) > _ROOMY_LINES.capacity(box)
        rows = (
            _paired(lines, room, box.width / 2 - _BULLET_COLUMN) if crowded else [[each] for each in pieces]
        )
        if len(rows) > _LINES.capacity(box):
            box = pad(box, bottom=_MORE_HEIGHT + _MORE_GAP)
        shown = self.pager.show(rows, _LINES, box)
        return [
            pair for row, cell in shown for pair in zip(row, columns(cell, *[REST] * len(row)), strict=True)
        ]

    def buttons(self, lines: Sequence[str], box: FRect) -> list[Button]:
        self._show(lines, box)
        return self.pager.buttons(more_box(box))

    def draw(self, canvas: Canvas, lines: Sequence[str], box: FRect) -> None:
        for (place_in_line, line), cell in self._show(lines, box):
            bullet, words = columns(cell, _BULLET_COLUMN, REST)
            if not place_in_line:
                canvas.art("suits/D", *bullet.center, _BULLET, theme.GOLD)
            styles.BODY.draw(canvas, line, words, align="left")
