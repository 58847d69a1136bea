"""Marks a count's indices on a table's chart."""

from collections import defaultdict
from functools import partial

from game.rules.counting import Index, Indices
from game.rules.position import Cell
from game.view.drawing import theme
from game.view.widgets.chart import COLOURS, MOVES, CellStyle, Styler
from game.words import number

_LETTERS = {move: letter for letter, move in MOVES.items()}


def index_style(indices: Indices) -> Styler:
    by_cell = defaultdict(list)
    for index in indices.listed:
        by_cell[index.cell].append(index)
    return partial(_style, dict(by_cell))


def _style(by_cell: dict[Cell, list[Index]], cell: Cell, code: str) -> CellStyle:
    """Style a cell. If a count changes its move, show the new move and the index nearest to zero."""
    usual = MOVES[code[0]]
    changes = [index for index in by_cell.get(cell, ()) if usual in (index.move, index.below)]
    if not changes:
        return CellStyle(theme.NIGHT, COLOURS[code[0]])
    index = min(changes, key=lambda index: abs(index.index))
    letter, sign = (_LETTERS[index.move], "≥") if usual is index.below else (_LETTERS[index.below], "<")
    return CellStyle(COLOURS[code[0]], theme.INK, text=f"{letter}{sign}{number(index.index)}")
