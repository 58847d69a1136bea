"""A table's basic strategy as a grid."""

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect, Surface

from game.device.renderer import Colour
from game.rules import Move
from game.rules.position import Cell
from game.view.drawing import fonts, styles, theme
from game.view.drawing.bake import Plate
from game.view.drawing.canvas import Canvas
from game.view.drawing.containers import REST, rows
from game.words import N_, _

if TYPE_CHECKING:
    from game.odds import Chart

MOVES = {"H": Move.HIT, "S": Move.STAND, "D": Move.DOUBLE, "P": Move.SPLIT, "R": Move.SURRENDER}
COLOURS = {"H": (116, 208, 232), "S": theme.GOLD, "D": theme.MINT, "P": (240, 150, 214), "R": theme.IVORY}
SECTIONS = {"hard": N_("Hard totals"), "soft": N_("Soft totals"), "pairs": N_("Pairs")}
_TITLE_HEIGHT, _TITLE_GAP = 19, 3
_HEADER_MARK = Plate(None, theme.CYAN, cut=3, line=2)
_LETTER_HEIGHT = 0.74  # the size of a cell's text, as a share of the cell's height
_LETTERS_WIDTH = 1.75  # that size times the text's length, as a share of the cell's width
_FEWEST_LETTERS = 1.8  # a single letter is sized as this many


def cells(chart: "Chart", section: str) -> Iterator[tuple[int, int, Cell, str]]:
    for row, (name, codes) in enumerate(getattr(chart, section).items()):
        for column, code in enumerate(codes):
            yield row, column, (section, name, chart.columns[column]), code


class CellStyle(NamedTuple):
    fill: Colour
    ink: Colour
    suffix: str = ""  # Follows the cell's letters, so that no meaning depends on colour alone.
    text: str = ""  # in place of its letters


Styler = Callable[[Cell, str], CellStyle]  # given a cell and its code


class ChartMarks(NamedTuple):
    """Another look for the cells, and the line that explains it."""

    style: Styler
    caption: str
    counted: bool = False  # Whether the chart's page offers the count's indices.


def plain_style(cell: Cell, code: str) -> CellStyle:
    return CellStyle(COLOURS[code[0]], theme.INK)


def head_label(name: str) -> str:
    """Return a row's or column's heading. Only "T" and "bust", a column under pips, are renamed."""
    return {"T": "10", "bust": "22+"}.get(name, name)


def draw_section(
    canvas: Canvas,
    chart: "Chart",
    section: str,
    box: FRect,
    marked: Cell | None,
    style: Styler = plain_style,
    outlined: Iterable[tuple[Cell, Colour]] = (),
) -> None:
    """Draw one section of the chart under its title, and outline the `marked` cell and any others."""
    names = list(getattr(chart, section))
    title, grid = rows(box, _TITLE_HEIGHT, REST, gap=_TITLE_GAP)
    styles.CAPTION.draw(canvas, _(SECTIONS[section]), title, theme.GOLD)
    width, height = canvas.px_size(grid)
    size = width // (len(chart.columns) + 1), height // (len(names) + 1)
    key = (
        "chart",
        section,
        size,
        str(getattr(chart, section)),
        tuple(style(cell, code) for _row, _column, cell, code in cells(chart, section)),
    )
    baked = canvas.baked(key, lambda: (_paint(chart, section, size, style), 0))
    canvas.put(baked, *grid.topleft, align="left")
    for (its_section, row, column), colour in [(marked, theme.IVORY)] if marked else outlined:
        if its_section != section or row not in names:
            continue
        corner = FRect(grid.topleft, (size[0] / canvas.scale, size[1] / canvas.scale / canvas.stretch))
        across, down = (
            corner.width * (chart.columns.index(column) + 1),
            corner.height * (names.index(row) + 1),
        )
        canvas.plate(corner.move(across, 0), _HEADER_MARK)
        canvas.plate(corner.move(0, down), _HEADER_MARK)
        draw_outline(canvas, corner.move(across, down), colour)


def draw_outline(canvas: Canvas, cell: FRect, colour: Colour) -> None:
    """Draw a coloured outline over a dark one, so that it shows on any cell."""
    canvas.plate(cell.inflate(12, 12), Plate(None, theme.INK, cut=6, line=8))
    canvas.plate(cell.inflate(9, 9), Plate(None, colour, cut=5, line=3.5))


def _paint(chart: "Chart", section: str, size: tuple[int, int], style: Styler) -> Surface:
    names, (width, height) = list(getattr(chart, section)), size
    surface = Surface((width * (len(chart.columns) + 1), height * (len(names) + 1)))
    surface.fill(theme.INK)

    def write(text: str, column: int, row: int, ink: Colour) -> None:
        pixels = round(min(height * _LETTER_HEIGHT, width * _LETTERS_WIDTH / max(_FEWEST_LETTERS, len(text))))
        letters, middle = fonts.render(text, "bold", pixels, ink)
        surface.blit(
            letters, (column * width + (width - letters.width) / 2, row * height + height / 2 - middle)
        )

    for column, name in enumerate(chart.columns):
        write(head_label(name), column + 1, 0, theme.IVORY)
    for row, name in enumerate(names):
        write(head_label(name), 0, row + 1, theme.IVORY)
    for row, column, cell, code in cells(chart, section):
        fill, ink, suffix, text = style(cell, code)
        surface.fill(fill, ((column + 1) * width, (row + 1) * height, width - 1, height - 1))
        write(text or code.replace("h", "") + suffix, column + 1, row + 1, ink)
    return surface
