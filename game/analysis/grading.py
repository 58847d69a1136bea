"""Finds the right moves by the count. It loads NumPy and may solve a table, so call it off the frame."""

from collections.abc import Sequence

from game.odds import chart_cell
from game.odds.advice import keeping_certain_win, right_at_count
from game.odds.indices import indices_of
from game.rules import Position
from game.rules.advice import Advice
from game.rules.counting import INSURANCE, Count
from game.rules.grading import Grading, RightMoves, by_chart, by_count
from game.rules.position import SWITCH_CELL


def answer_by_count(position: Position, advice: Advice, count: Count, reds: Sequence[int] = ()) -> RightMoves:
    cell = chart_cell(position) or INSURANCE
    if cell == SWITCH_CELL:  # It has no index.
        return by_chart(advice)._replace(grading=Grading.COUNT)
    indexed = by_count(advice, position, cell, indices_of(position.rules, count), reds)
    right = right_at_count(position, count, count.true(position.unseen, reds), indexed.moves)
    right = keeping_certain_win(position, advice.values, right)
    nearest = indexed.nearest if right[0] is indexed.move else None
    return indexed._replace(move=right[0], passing=frozenset(right), nearest=nearest)
