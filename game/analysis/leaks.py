"""The cells of the chart, ranked by what mistakes in them have cost in play for chips."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.analysis.decisions import decisions, has_mistake, on_tour
from game.rules import Move
from game.rules.position import Cell
from game.store import SavedRound, Store
from game.store.shapes import fits

_DOCUMENT = "leaks"
_STEP = 200  # This many rounds take a few milliseconds to read.
Slip = tuple[str, str]  # the move that was made, and the one that was right
_Row = tuple[str, str, str, str, int, int, list[Slip]]  # a `Leak`, with its cell spread out


class Leak(NamedTuple):
    game: str  # The game's key is needed because a cell means something only at its own table.
    cell: Cell  # `counting.INSURANCE` for insurance
    mistakes: int
    cost: int  # hundredths
    slips: frozenset[Slip] = frozenset()

    def off_chart(self, charted: Sequence[Move]) -> frozenset[Slip]:
        """Return the slips whose right move was not the chart's. `charted` is the cell's moves in order."""
        return frozenset(
            (made, right)
            for made, right in self.slips
            if next((move for move in charted if move in (made, right)), None) != right
        )


class Leaks:
    """Totals the mistakes by cell, outside the Tour and Versus. It saves them, to read each round once."""

    def __init__(self, store: Store) -> None:
        self._store, self._last = store, store.last_round_id()
        saved = store.get(_DOCUMENT)
        if not fits(saved, tuple[int, list[_Row]]) or not 0 <= saved[0] <= self._last:
            saved = 0, []
        self._read: int = saved[0]  # the id of the last round that is in the totals
        leaks = (
            Leak(row[0], tuple(row[1:4]), row[4], row[5], frozenset(map(tuple, row[6]))) for row in saved[1]
        )
        self._leaks = {(leak.game, leak.cell): leak for leak in leaks}

    def catch_up(self) -> Iterator[float]:
        """Read the new rounds, and yield the share done every few milliseconds. Run it to its end."""
        first, self._last = self._read, self._store.last_round_id()
        if first >= self._last:
            return
        for saved in self._store.rounds(None, self._last - first + _STEP):  # the writer may be adding some
            if saved.id > self._read:
                self._add(saved)
                self._read = saved.id
                if saved.id % _STEP == 0:
                    yield min((saved.id - first) / (self._last - first), 1)
        rows = [
            [game, *cell, mistakes, cost, sorted(map(list, slips))]
            for game, cell, mistakes, cost, slips in self._leaks.values()
        ]
        self._store.put(_DOCUMENT, [self._read, rows])

    def ranked(self, game: str | None = None) -> list[Leak]:
        """Return the leaks of one game, or of every game, with the costliest first."""
        leaks = (leak for leak in self._leaks.values() if game in (None, leak.game))
        return sorted(leaks, key=lambda leak: (-leak.cost, -leak.mistakes, leak))

    def _add(self, saved: SavedRound) -> None:
        if not has_mistake(saved) or on_tour(saved.game):
            return
        for decision in decisions(saved):
            if decision.cell and not decision.verdict.good:
                key = saved.game, decision.cell
                leak = self._leaks.get(key, Leak(*key, 0, 0))
                slips = leak.slips | {(decision.verdict.move.value, decision.verdict.best.value)}
                self._leaks[key] = Leak(*key, leak.mistakes + 1, leak.cost + decision.verdict.loss, slips)
