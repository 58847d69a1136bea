"""A table's basic strategy as a grid: in full, and as a small map of what Practice has mastered."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

import pygame
from pygame import FRect, Surface

from game.device.display import Colour
from game.modes.practice import MASTERED, MISSED, SEEN
from game.rules import Move
from game.rules.position import Cell
from game.view import fonts, theme
from game.view.bake import Plate
from game.view.canvas import Canvas
from game.words import N_, _

if TYPE_CHECKING:
    from game.odds import Chart

Mastery = Mapping[Cell, str]
MOVES = {"H": Move.HIT, "S": Move.STAND, "D": Move.DOUBLE, "P": Move.SPLIT, "R": Move.SURRENDER}
COLOURS = {"H": (116, 208, 232), "S": theme.GOLD, "D": theme.MINT, "P": (240, 150, 214), "R": theme.IVORY}
_TITLES = {"hard": N_("Hard totals"), "soft": N_("Soft totals"), "pairs": N_("Pairs")}


def _cells(chart: "Chart", section: str) -> Iterator[tuple[int, int, Cell, str]]:
    for row, (name, codes) in enumerate(getattr(chart, section).items()):
        for column, code in enumerate(codes):
            yield row, column, (section, name, chart.columns[column]), code


def _shade(cell: Cell, code: str, mastery: Mastery | None) -> tuple[Colour, Colour]:
    """A cell's fill and its ink. In Practice a cell takes its colour once it is mastered."""
    state = MASTERED if mastery is None else mastery.get(cell)
    if state == MASTERED:
        return COLOURS[code[0]], theme.INK
    if state == MISSED:
        return (204, 24, 48), (255, 255, 255)
    return (theme.SLATE, COLOURS[code[0]]) if state else (theme.NIGHT, theme.DIM)


def _label(name: str) -> str:
    """A face-up dealer has columns such as `s17`, for a soft total, and under pips one for a bust."""
    return {"T": "10", "bust": "22+"}.get(name, name)


def draw_section(
    canvas: Canvas, chart: "Chart", section: str, box: FRect, marked: Cell | None, mastery: Mastery | None
) -> None:
    """A title, the dealer's columns and the rows, baked as one picture."""
    rows = list(getattr(chart, section))
    canvas.text(
        _(_TITLES[section]).upper(), box.centerx, box.top + 9, 15, theme.GOLD, room=box.width, face="bold"
    )
    grid = FRect(box.left, box.top + 22, box.width, box.height - 22)
    size = canvas.px(grid.width) // (len(chart.columns) + 1), canvas.px(grid.height) // (len(rows) + 1)
    key = (
        "chart",
        section,
        size,
        str(getattr(chart, section)),
        None if mastery is None else tuple(mastery.items()),
    )
    baked = canvas.baked(key, lambda: (_paint(chart, section, size, mastery), 0))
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


def _paint(chart: "Chart", section: str, size: tuple[int, int], mastery: Mastery | None) -> Surface:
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
    for row, column, cell, code in _cells(chart, section):
        fill, ink = _shade(cell, code, mastery)
        surface.fill(fill, ((column + 1) * width, (row + 1) * height, width - 1, height - 1))
        missed = mastery is not None and mastery.get(cell) == MISSED
        write(code.replace("h", "") + "!" * missed, column + 1, row + 1, ink)
    return surface


def draw_map(canvas: Canvas, chart: "Chart", box: FRect, mastery: Mastery, *, splits: bool) -> None:
    """The three sections side by side, a dot for each cell."""

    def paint() -> Surface:
        columns = len(chart.columns) + 1
        sections = [
            section for section in _TITLES if getattr(chart, section) and (splits or section != "pairs")
        ]
        surface = Surface((canvas.px(box.width), canvas.px(box.height)), pygame.SRCALPHA)
        width = surface.width / (columns * len(sections) - 1)
        height = surface.height / max(len(getattr(chart, section)) for section in sections)
        for index, section in enumerate(sections):
            for row, column, cell, code in _cells(chart, section):
                fill = _shade(cell, code, mastery)[0 if mastery.get(cell) != SEEN else 1]
                dot = FRect((index * columns + column) * width, row * height, max(1, width - 1), height - 1)
                surface.fill(fill if mastery.get(cell) == MASTERED else theme.SLATE, dot)
                if mastery.get(cell) == SEEN:  # half full
                    surface.fill(fill, dot.move(0, dot.height / 2).clip(dot))
                elif mastery.get(cell) == MISSED:  # hollow
                    pygame.draw.rect(surface, theme.CORAL, dot.inflate(2, 2), max(1, canvas.px(1.5)))
        return surface

    canvas.put(canvas.baked(("map", box.size, chart.columns, tuple(mastery.items())), paint), *box.center)
