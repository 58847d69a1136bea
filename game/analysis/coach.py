"""The coach, which solves positions off the frame."""

import importlib
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from game.rules import Position
from game.rules.advice import Advice
from game.worker import INLINE, Pool

T = TypeVar("T")


class Coach:
    """Gives advice on a position. Without a pool, it works at once on the caller's thread."""

    def __init__(self, pool: Pool = INLINE) -> None:
        self.pool = pool
        self.warmed_up: Future[None] = Future()

    def warm_up(self, load_more: Callable[[], None] = lambda: None) -> None:
        """Load the engine now, so that the first hint is not late, and then whatever else is wanted."""

        def load() -> None:
            importlib.import_module("game.odds")
            load_more()
            self.warmed_up.set_result(None)

        self.submit(load)

    def advise(self, position: Position) -> Future[Advice]:
        def solve() -> Advice:
            from game.odds import advise  # NumPy takes 100 ms to import, so not at start-up

            return advise(position)

        return self.submit(solve)

    def submit(self, job: Callable[[], T]) -> Future[T]:
        """Run a job that a move waits for. Longer jobs belong in `pool.analysis`."""
        return self.pool.moves.submit(job)
