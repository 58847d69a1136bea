"""Solves positions off the frame's path."""

import gc
import importlib
import sys
from concurrent.futures import Future

from game.rules import Position
from game.rules.position import Advice
from game.worker import Worker


class Coach:
    def __init__(self, *, inline: bool = False) -> None:
        self._worker = Worker(inline=inline)

    def warm_up(self) -> None:
        """Load the engine now, so that the first hint is not late."""

        def load() -> None:
            importlib.import_module("game.odds")
            gc.freeze()  # or a full collection would walk every module, and take two frames

        if "game.odds" not in sys.modules:
            self._worker.submit(load)

    def advise(self, position: Position) -> Future[Advice]:
        def solve() -> Advice:
            from game.odds import advise  # NumPy takes 100 ms to import, so not at start-up

            return advise(position)

        return self._worker.submit(solve)
