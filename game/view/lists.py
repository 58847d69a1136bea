"""Lists of any length in a box: what a `Grid` cannot hold goes on further pages, or folds into "+3"."""

import math
from collections.abc import Iterable, Sequence
from typing import TypeVar

from pygame import FRect

from game.view import styles, theme
from game.view.buttons import Button
from game.view.canvas import Canvas
from game.view.containers import END, REST, Grid, columns, pad, place
from game.words import _

Item = TypeVar("Item")

_LINES = Grid(height=30, least_height=19)
_BULLET, _BULLET_COLUMN = 11, 32
_TURNER_WIDTH, _TURNER_HEIGHT, _TURNER_GAP = 240, 34, 6


def placed(pairs: Iterable[tuple[Button, FRect]]) -> list[Button]:
    """The buttons, each moved to the box that it is paired with."""
    buttons = []
    for button, box in pairs:
        button.box = box
        buttons.append(button)
    return buttons


def fold(canvas: Canvas, items: Sequence[Item], grid: Grid, box: FRect) -> list[tuple[Item, FRect]]:
    """Items with their cells. If some are left over, this draws their count in the last cell."""
    cells = grid.cells(box, len(items))
    if len(cells) < len(items):
        last = cells.pop()
        styles.STRONG.draw(canvas, f"+{len(items) - len(cells)}", last)
    return list(zip(items, cells, strict=False))


class Pager:
    """Which page of a list is on show. A screen keeps one for each of its lists."""

    def __init__(self, name: str = "page") -> None:
        self.name = name  # of its button
        self.page = 0
        self.pages = 1  # as of the last `show`

    def __str__(self) -> str:
        return f"{self.page + 1} / {self.pages}"

    def show(
        self, items: Sequence[Item], grid: Grid, box: FRect, holding: int | None = None
    ) -> list[tuple[Item, FRect]]:
        """This page's items with their cells. `holding` first turns to the page with that index on it."""
        each = grid.capacity(box)
        self.pages = max(1, math.ceil(len(items) / each))
        self.page = min(self.page if holding is None else holding // each, self.pages - 1)
        shown = items[self.page * each : (self.page + 1) * each]
        return list(zip(shown, grid.cells(box, len(items)), strict=False))

    def arrange(self, buttons: Sequence[Button], grid: Grid, box: FRect) -> list[Button]:
        """This page's buttons, each in its cell."""
        return placed(self.show(buttons, grid, box))

    def turn(self, step: int = 1) -> None:
        self.page = (self.page + step) % self.pages

    def buttons(self, box: FRect) -> list[Button]:
        """The button that turns the pages, if there are several. Ask after `show` or `arrange`."""
        return [Button(self.name, _("Page"), box, note=str(self), adjust=self.turn)] if self.pages > 1 else []


class Bullets:
    """Short lines such as a table's rules. If they need pages, a button at the box's foot turns them."""

    def __init__(self, name: str = "lines") -> None:
        self.pager = Pager(name)

    def _show(self, lines: Sequence[str], box: FRect) -> list[tuple[str, FRect]]:
        if len(lines) > _LINES.capacity(box):
            box = pad(box, bottom=_TURNER_HEIGHT + _TURNER_GAP)
        return self.pager.show(lines, _LINES, box)

    def buttons(self, lines: Sequence[str], box: FRect) -> list[Button]:
        self._show(lines, box)
        return self.pager.buttons(place(box, _TURNER_WIDTH, _TURNER_HEIGHT, y=END))

    def draw(self, canvas: Canvas, lines: Sequence[str], box: FRect) -> None:
        for line, cell in self._show(lines, box):
            bullet, words = columns(cell, _BULLET_COLUMN, REST)
            canvas.art("suits/D", *bullet.center, _BULLET, theme.GOLD)
            styles.BODY.draw(canvas, line, words, align="left")
