"""The indices at which a count changes a play."""

from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from game.rules.counting.count import Count
from game.rules.hand import Move
from game.rules.position import Cell

INSURANCE: Cell = ("insurance", "", "A")


class Index(NamedTuple):
    """A true count at which a play changes: make `move` at `index` or higher, and `below` under it."""

    section: str
    row: str
    column: str
    move: Move
    below: Move
    index: float  # type: ignore[assignment]  # The JSON key's name hides `tuple.index`.

    @property
    def cell(self) -> Cell:
        return self.section, self.row, self.column


class Indices(NamedTuple):
    """One table's indices for one count. Where there is none, the chart holds."""

    counted_by: Count
    by_choice: dict[tuple[Cell, frozenset[Move]], tuple[Index, ...]]  # by cell and legal moves; lowest first
    slopes: Mapping[Index, float] = {}  # what `move` gains on `below` for each point of true count, in bets

    @property
    def listed(self) -> list[Index]:
        """List each index once, in the chart's order. In a cell, those with every move legal come first."""
        return list(dict.fromkeys(index for rising in self.by_choice.values() for index in rising))

    def at(self, cell: Cell, legal: Collection[Move]) -> tuple[Index, ...]:
        return self.by_choice.get((cell, frozenset(legal)), ())

    def rounded(self, whole: Callable[[float], int]) -> "Indices":
        """Return the indices as the whole numbers that `whole` makes of them."""
        by_choice = {choice: self._rounded(rising, whole) for choice, rising in self.by_choice.items()}
        slopes = {index: slope for rising in by_choice.values() for index, slope in rising.items()}
        kept = {choice: tuple(rising) for choice, rising in by_choice.items() if rising}
        return Indices(self.counted_by, kept, slopes)

    def _rounded(self, rising: Sequence[Index], whole: Callable[[float], int]) -> dict[Index, float]:
        """Map each rounded index to its slope. Those that round to the same number merge, or cancel out."""
        found = {}
        for number, group in groupby(rising, key=lambda index: whole(index.index)):
            same = list(group)
            if same[0].below is not same[-1].move:
                merged = same[0]._replace(move=same[-1].move, index=number)
                found[merged] = sum(self.slopes[index] for index in same)
        return found


def indexed_move(rising: Sequence[Index], true: float, otherwise: Move) -> Move:
    """Return the move that one choice's indices give at a true count, or `otherwise` if it has none."""
    for index in rising:
        if true < index.index:
            return index.below
    return rising[-1].move if rising else otherwise


def deciding_index(rising: Sequence[Index], true: float, move: Move) -> Index | None:
    """Return the index nearest to this true count, among those at which `move` begins or ends."""
    bounds = (index for index in rising if move in (index.move, index.below))
    return min(bounds, key=lambda index: abs(index.index - true), default=None)
