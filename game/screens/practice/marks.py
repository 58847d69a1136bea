"""What has been mastered and missed: on the chart, and as a small map of it."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

import pygame
from pygame import FRect, Surface

from game.modes.practice import MASTERED, MISSED, SEEN
from game.rules.position import Cell
from game.view import theme
from game.view.canvas import Canvas
from game.view.chart import COLOURS, SECTIONS, CellStyle, cells, plain_style

if TYPE_CHECKING:
    from game.odds import Chart

Mastery = Mapping[Cell, str]
_MISSED = CellStyle((204, 24, 48), (255, 255, 255), "!")
_OUTLINE = 1.5  # of a missed cell on the map


def cell_style(mastery: Mastery, cell: Cell, code: str) -> CellStyle:
    """A cell takes its colour once it is mastered."""
    mark = mastery.get(cell)
    if mark == MASTERED:
        return plain_style(cell, code)
    if mark == MISSED:
        return _MISSED
    return CellStyle(theme.SLATE, COLOURS[code[0]]) if mark else CellStyle(theme.NIGHT, theme.DIM)


def draw_map(canvas: Canvas, chart: "Chart", box: FRect, mastery: Mastery) -> None:
    """The three sections side by side, a dot for each cell."""

    def paint() -> Surface:
        columns = len(chart.columns) + 1
        sections = [section for section in SECTIONS if getattr(chart, section)]
        surface = Surface((canvas.px(box.width), canvas.px(box.height)), pygame.SRCALPHA)
        width = surface.width / (columns * len(sections) - 1)
        height = surface.height / max(len(getattr(chart, section)) for section in sections)
        for index, section in enumerate(sections):
            for row, column, cell, code in cells(chart, section):
                fill = COLOURS[code[0]]
                dot = FRect((index * columns + column) * width, row * height, max(1, width - 1), height - 1)
                surface.fill(fill if mastery.get(cell) == MASTERED else theme.SLATE, dot)
                if mastery.get(cell) == SEEN:  # half full
                    surface.fill(fill, dot.move(0, dot.height / 2).clip(dot))
                elif mastery.get(cell) == MISSED:  # hollow
                    pygame.draw.rect(surface, theme.CORAL, dot.inflate(2, 2), max(1, canvas.px(_OUTLINE)))
        return surface

    canvas.put(canvas.baked(("map", box.size, chart.columns, tuple(mastery.items())), paint), *box.center)
