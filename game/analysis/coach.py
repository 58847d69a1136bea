"""Solves positions off the frame's path."""

import importlib
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from game.rules import Position
from game.rules.advice import Advice
from game.worker import Worker

T = TypeVar("T")


class Coach:
    def __init__(self, *, inline: bool = False) -> None:
        self._worker = Worker(inline=inline)
        self.warmed_up: Future[None] = Future()

    def warm_up(self) -> None:
        """Load the engine now, so that the first hint is not late."""

        def load() -> None:
            importlib.import_module("game.odds")
            self.warmed_up.set_result(None)

        self._worker.submit(load)

    def advise(self, position: Position) -> Future[Advice]:
        def solve() -> Advice:
            from game.odds import advise  # NumPy takes 100 ms to import, so not at start-up

            return advise(position)

        return self.submit(solve)

    def submit(self, job: Callable[[], T]) -> Future[T]:
        return self._worker.submit(job)
