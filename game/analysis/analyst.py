"""Charts and house edges for the screens, worked out off the frame."""

import zlib
from collections.abc import Sequence
from concurrent.futures import Executor, Future
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING

from game.analysis.charts import as_played
from game.rules import Position, Rules
from game.rules.counting import Count, Indices
from game.rules.position import Cell
from game.store import Store

if TYPE_CHECKING:
    from game.analysis.statistics import Statistics
    from game.odds import Chart
    from game.odds.shoe_edge import ShoeEdge

SOLVER_VERSION = 2  # raise it whenever the solver's figures change, so that saved edges are worked out anew
_DOCUMENT = "edges"
_PREFIX = f"{SOLVER_VERSION}:"


@lru_cache(maxsize=256)
def _key(rules: Rules) -> str:
    """Return the key of a table's saved edge. It needs no NumPy, so that a saved edge shows at once."""
    played = replace(rules, name="", min_bet=1, max_bet=1, bankroll=1, goal=0)
    return f"{_PREFIX}{zlib.crc32(repr(sorted(played.as_dict().items())).encode()):08x}"


class Analyst:
    def __init__(self, store: Store, worker: Executor) -> None:
        self._store = store
        self._worker = worker
        saved: dict[str, float] = store.get(_DOCUMENT) or {}
        self._edges = {key: edge for key, edge in saved.items() if key.startswith(_PREFIX)}
        self._solving: tuple[str, Future[float]] | None = None

    def edge_percent(self, rules: Rules) -> float | None:
        """Return the house edge with best play, or None while it is unknown. Only asking starts a solve."""
        if self._solving and self._solving[1].done():
            (key, solved), self._solving = self._solving, None
            self._edges[key] = solved.result()
            self._store.put(_DOCUMENT, self._edges)
        if _key(rules) not in self._edges and not self._solving:
            self._solving = _key(rules), self._worker.submit(lambda: _solve_edge(rules))
        return self._edges.get(_key(rules))

    def chart(self, rules: Rules, position: Position | None = None) -> "Future[tuple[Chart, Cell | None]]":
        """Start solving the table's chart, and finding the position's cell in it."""

        def solve() -> "tuple[Chart, Cell | None]":
            from game import odds

            chart, cell = odds.basic_chart(rules), odds.chart_cell(position) if position else None
            return as_played(chart, rules), cell

        return self._worker.submit(solve)

    def indices(self, rules: Rules, count: Count) -> Future[Indices]:
        def derive() -> Indices:
            from game.odds.indices import indices_of

            return indices_of(rules, count)

        return self._worker.submit(derive)

    def counting(self, figures: "Statistics") -> Future[int]:
        return self._worker.submit(figures.counting)

    def shoe_edge(self, rules: Rules, count: Count, seen: Sequence[str]) -> "Future[ShoeEdge]":
        def solve() -> "ShoeEdge":
            from game.odds.shoe_edge import shoe_edge

            return shoe_edge(rules, count, seen)

        return self._worker.submit(solve)


def _solve_edge(rules: Rules) -> float:
    from game import odds  # NumPy is kept off the start-up path

    return odds.house_edge(rules).optimal_percent
