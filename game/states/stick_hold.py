"""Tells a stick that is held to one side, which swaps a card, from a short push, which steers."""

from game.device.intents import Press
from game.rules import Move
from game.view.stage import Stage

HOLD = 0.45  # seconds


class StickHold:
    """A sideways push of the stick, timed. Left swaps the first card, and right the second."""

    def __init__(self, stage: Stage, press: Press, swap: Move) -> None:
        self._stage, self._began = stage, stage.now
        self.press, self.swap = press, swap

    @property
    def released(self) -> bool:
        return not any(self.press is held for held in self._stage.controls.held.values())

    @property
    def share(self) -> float:
        """The share of `HOLD` that has passed, from 0 to 1."""
        return min(1, (self._stage.now - self._began) / HOLD)
