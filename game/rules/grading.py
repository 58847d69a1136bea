"""What a move is graded against, and the verdict on it."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from game.rules.advice import GOOD_WITHIN, Advice, Verdict
from game.rules.counting import Index, Indices, deciding_index, indexed_move
from game.rules.hand import Move
from game.rules.position import Cell, Position


class Grading(StrEnum):
    CHART = "chart"
    COUNT = "count"
    EXACT = "exact"


class RightMoves(NamedTuple):
    """The moves that one grading accepts in one position."""

    grading: Grading
    advice: Advice
    move: Move
    passing: frozenset[Move]  # `move`, and any that is too close to it to be called wrong
    true_count: float | None = None  # Only grading by the count sets this.
    nearest: Index | None = None  # the index that decides the move, when grading by the count

    def judge(self, move: Move, stake: int, aided: bool = False) -> Verdict:
        """Return the verdict on a move. Its cost is measured against `self.move`, and is at least 0."""
        cost = max(self.advice.values[self.move] - self.advice.values[move], 0.0)
        verdict = self.advice.judge(move, stake, aided)
        return verdict._replace(best=self.move, cost=cost, good=move in self.passing)

    @property
    def is_exception(self) -> bool:
        """Tell whether the right move departs from the chart or the indices that it is graded by."""
        return self.grading is not Grading.EXACT and self.move is not self.advice.book and not self.nearest

    @property
    def moves(self) -> tuple[Move, ...]:
        """Return the moves that pass, with `move` first."""
        return self.move, *sorted(self.passing - {self.move})

    def remarks_on(self, move: Move) -> bool:
        """Tell whether a move needs a remark. None is needed if the grading, chart and values agree on it."""
        values = self.advice.values
        return not (
            move is self.move is self.advice.book and max(values.values()) - values[move] <= GOOD_WITHIN
        )


def by_chart(advice: Advice) -> RightMoves:
    return RightMoves(Grading.CHART, advice, advice.basic[0], frozenset(advice.basic))


def by_exact_play(advice: Advice) -> RightMoves:
    least = advice.values[advice.best] - GOOD_WITHIN
    passing = frozenset(move for move, value in advice.values.items() if value >= least)
    return RightMoves(Grading.EXACT, advice, advice.best, passing)


def by_count(
    advice: Advice, position: Position, cell: Cell, indices: Indices, reds: Sequence[int] = ()
) -> RightMoves:
    """Grade by the indices. `reds` is needed only for a count whose tags go by colour."""
    count, rising = indices.counted_by, indices.at(cell, position.moves)
    running, unseen = count.running(position.unseen, reds), sum(position.unseen)
    true = count.true_of(running, unseen)
    move = indexed_move(rising, true, advice.book)
    passing = frozenset(indexed_move(rising, near, advice.book) for near in count.near(running, unseen))
    return RightMoves(Grading.COUNT, advice, move, passing, true, deciding_index(rising, true, move))
