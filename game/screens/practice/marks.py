"""Draws which cells are mastered or missed, on the chart and on a map that does not show the moves."""

from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from game.modes.practice import MASTERED, MISSED, NEAR, SEEN
from game.rules.position import Cell
from game.view.drawing import styles, theme
from game.view.drawing.bake import Plate
from game.view.drawing.canvas import Canvas
from game.view.drawing.containers import END, REST, Grid, columns, pad, place, rows
from game.view.widgets.chart import COLOURS, SECTIONS, CellStyle, head_label, plain_style
from game.view.widgets.lists import fold
from game.words import N_, _

if TYPE_CHECKING:
    from game.odds import Chart

Mastery = Mapping[Cell, str]
MOST_COLUMNS = 13  # the most whose labels can be read in a narrow map
_SLIPS = {
    MISSED: CellStyle((204, 24, 48), (255, 255, 255), "!"),
    NEAR: CellStyle((240, 140, 50), theme.INK, "~"),
}
_NAMES = {
    MASTERED: N_("Mastered"),
    SEEN: N_("Half learnt"),
    NEAR: N_("Near miss"),
    MISSED: N_("Missed"),
    None: N_("Not yet asked"),
}
_TITLE_HEIGHT, _ROW_LABELS, _TALLEST_ROW, _GAP = 20, 20, 28, 2
_LABEL_SIZE, _SWATCH, _OUTSIDE_THE_DRILL = 15, 15, 0.25
_KEY = styles.SMALL.sized(15)
_EMPTY = (62, 76, 134)
_ASKED = Plate(None, theme.IVORY, cut=2, line=2)


def cell_style(mastery: Mastery, cell: Cell, code: str) -> CellStyle:
    """Return a cell's style on the chart. It is filled with its move's colour only once it is mastered."""
    mark = mastery.get(cell, "")
    if mark == MASTERED:
        return plain_style(cell, code)
    if mark in _SLIPS:
        return _SLIPS[mark]
    return CellStyle(theme.SLATE, COLOURS[code[0]]) if mark else CellStyle(theme.NIGHT, theme.DIM)


class Map(NamedTuple):
    chart: "Chart"
    cells: Collection[Cell]  # the cells that can be dealt
    drilled: Collection[Cell]
    mastery: Mastery

    def rows_of(self, section: str) -> list[str]:
        dealt = {row for name, row, _column in self.cells if name == section}
        return [row for row in getattr(self.chart, section) if row in dealt]

    @property
    def sections(self) -> list[str]:
        return [section for section in SECTIONS if self.rows_of(section)]

    def columns_around(self, column: str) -> tuple[str, ...]:
        """Return the columns to show. A face-up dealer has too many, so return nine that include `column`."""
        names = self.chart.columns
        first = max(0, min(names.index(column) // 9 * 9, len(names) - 9))
        return names if len(names) <= MOST_COLUMNS else names[first : first + 9]

    def draw(self, canvas: Canvas, section: str, box: FRect, asked: Cell | None = None) -> None:
        """Draw a section, with the player's hands down the left and the dealer's cards along the top."""
        names, heads = self.rows_of(section), self.columns_around(asked[2]) if asked else self.chart.columns
        title, grid = rows(box, _TITLE_HEIGHT, REST)
        styles.CAPTION.draw(canvas, _(SECTIONS[section]), title, theme.GOLD)
        height = min(_TALLEST_ROW, grid.height / (len(names) + 1))
        top, *lines = (
            columns(line, _ROW_LABELS, *[REST] * len(heads))
            for line in rows(grid, *[height] * (len(names) + 1))
        )
        for head, spot in zip(heads, top[1:], strict=True):
            _draw_label(canvas, head, spot, lit=bool(asked and asked[2] == head))
        for name, (label, *spots) in zip(names, lines, strict=True):
            _draw_label(canvas, name, label, lit=bool(asked and asked[1] == name))
            for head, spot in zip(heads, spots, strict=True):
                self._draw_cell(canvas, (section, name, head), spot)
        if asked:
            canvas.plate(pad(lines[names.index(asked[1])][heads.index(asked[2]) + 1], -2), _ASKED)

    def _draw_cell(self, canvas: Canvas, cell: Cell, box: FRect) -> None:
        if cell in self.cells:
            alpha = 1 if cell in self.drilled else _OUTSIDE_THE_DRILL
            _draw_mark(canvas, self.mastery.get(cell), pad(box, _GAP / 2), alpha)


def _draw_label(canvas: Canvas, name: str, box: FRect, *, lit: bool) -> None:
    size, colour = min(_LABEL_SIZE, box.height), theme.CYAN if lit else theme.IVORY
    canvas.text(head_label(name), *box.center, size, colour, room=box.width - 1, face="bold")


def _draw_mark(canvas: Canvas, mark: str | None, box: FRect, alpha: float = 1) -> None:
    """Draw a cell's mark. Each kind differs in shape as well as in colour."""
    if mark in _SLIPS:
        slip = _SLIPS[mark]
        canvas.fill(box, slip.fill)
        canvas.text(
            slip.suffix, *box.center, min(_LABEL_SIZE, box.height), slip.ink, room=box.width, face="bold"
        )
        return
    canvas.fill(box, theme.MINT if mark == MASTERED else _EMPTY, alpha)
    if mark == SEEN:
        canvas.fill(place(box, height=box.height / 2, y=END), theme.MINT, alpha)


def draw_legend(canvas: Canvas, box: FRect, grid: Grid) -> None:
    """Draw as many marks as the grid holds. "Not yet asked" is the first to be left out."""
    for mark, cell in fold(canvas, list(_NAMES)[: grid.capacity(box)], grid, box):
        swatch, name = columns(cell, _SWATCH, REST, gap=5)
        _draw_mark(canvas, mark, place(swatch, height=_SWATCH))
        _KEY.draw(canvas, _(_NAMES[mark]), name, align="left")
