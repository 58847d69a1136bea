"""A table's basic strategy as a grid."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect, Surface

from game.device.display import Colour
from game.rules import Move
from game.rules.position import Cell
from game.view import fonts, theme
from game.view.bake import Plate
from game.view.canvas import Canvas
from game.words import N_, _

if TYPE_CHECKING:
    from game.odds import Chart

MOVES = {"H": Move.HIT, "S": Move.STAND, "D": Move.DOUBLE, "P": Move.SPLIT, "R": Move.SURRENDER}
COLOURS = {"H": (116, 208, 232), "S": theme.GOLD, "D": theme.MINT, "P": (240, 150, 214), "R": theme.IVORY}
SECTIONS = {"hard": N_("Hard totals"), "soft": N_("Soft totals"), "pairs": N_("Pairs")}


def cells(chart: "Chart", section: str) -> Iterator[tuple[int, int, Cell, str]]:
    for row, (name, codes) in enumerate(getattr(chart, section).items()):
        for column, code in enumerate(codes):
            yield row, column, (section, name, chart.columns[column]), code


class CellStyle(NamedTuple):
    fill: Colour
    ink: Colour
    suffix: str = ""  # after its letters, so that no meaning rides on colour alone


Styler = Callable[[Cell, str], CellStyle]  # given a cell and its code


class ChartMarks(NamedTuple):
    """Another look for the cells, and the line that explains it."""

    style: Styler
    caption: str


def plain_style(cell: Cell, code: str) -> CellStyle:
    return CellStyle(COLOURS[code[0]], theme.INK)


def _label(name: str) -> str:
    """A face-up dealer has columns such as `s17`, for a soft total, and under pips one for a bust."""
    return {"T": "10", "bust": "22+"}.get(name, name)


def draw_section(
    canvas: Canvas, chart: "Chart", section: str, box: FRect, marked: Cell | None, style: Styler = plain_style
) -> None:
    """A title, the dealer's columns and the rows, baked as one picture."""
    rows = list(getattr(chart, section))
    canvas.text(
        _(SECTIONS[section]).upper(), box.centerx, box.top + 9, 15, theme.GOLD, room=box.width, face="bold"
    )
    grid = FRect(box.left, box.top + 22, box.width, box.height - 22)
    size = canvas.px(grid.width) // (len(chart.columns) + 1), canvas.px(grid.height) // (len(rows) + 1)
    key = (
        "chart",
        section,
        size,
        str(getattr(chart, section)),
        tuple(style(cell, code) for _row, _column, cell, code in cells(chart, section)),
    )
    baked = canvas.baked(key, lambda: (_paint(chart, section, size, style), 0))
    canvas.put(baked, *grid.topleft, align="left")
    if marked and marked[0] == section:
        width, height = size[0] / canvas.scale, size[1] / canvas.scale
        x, y = (
            grid.left + width * (chart.columns.index(marked[2]) + 1),
            grid.top + height * (rows.index(marked[1]) + 1),
        )
        for mark in (FRect(x, grid.top, width, height), FRect(grid.left, y, width, height)):
            canvas.plate(mark, Plate(None, theme.CYAN, cut=3, line=2))
        canvas.plate(FRect(x, y, width, height).inflate(12, 12), Plate(None, theme.INK, cut=6, line=8))
        canvas.plate(FRect(x, y, width, height).inflate(9, 9), Plate(None, theme.IVORY, cut=5, line=3.5))


def _paint(chart: "Chart", section: str, size: tuple[int, int], style: Styler) -> Surface:
    rows, (width, height) = list(getattr(chart, section)), size
    surface = Surface((width * (len(chart.columns) + 1), height * (len(rows) + 1)))
    surface.fill(theme.INK)

    def write(text: str, column: int, row: int, ink: Colour) -> None:
        pixels = round(min(height * 0.74, width * 1.75 / max(1.8, len(text))))
        letters, middle = fonts.render(text, "bold", pixels, ink)
        surface.blit(letters, ((column + 0.5) * width - letters.width / 2, (row + 0.5) * height - middle))

    for column, name in enumerate(chart.columns):
        write(_label(name), column + 1, 0, theme.IVORY)
    for row, name in enumerate(rows):
        write(_label(name), 0, row + 1, theme.IVORY)
    for row, column, cell, code in cells(chart, section):
        fill, ink, suffix = style(cell, code)
        surface.fill(fill, ((column + 1) * width, (row + 1) * height, width - 1, height - 1))
        write(code.replace("h", "") + suffix, column + 1, row + 1, ink)
    return surface
