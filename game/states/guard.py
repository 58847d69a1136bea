"""Tells an answer from a press that was only meant to hurry the animation."""

import math
from typing import NamedTuple

from game.view.drawing.canvas import Point
from game.view.stage import Stage

_PATIENCE = 0.7  # After a question has been up this many seconds, any press answers it.
_SEEN_AFTER = 0.15  # An earlier press is never an answer, since nobody reads a hand faster.
_MASH_GAP = 0.3  # presses closer than this are mashing, or a double click
_CLICK_GAP, _SAME_PLACE = 1.0, 20


class _Click(NamedTuple):
    point: Point
    time: float
    asker: type | None  # The state that was asking when the clicks at this point began.


class PressGuard:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._asked_at = stage.now
        self._pressed_at = -1.0
        self._click: _Click | None = None

    def ask(self) -> None:
        """Record that a new question has appeared on the screen."""
        self._asked_at = self._stage.now

    def press(self) -> tuple[float, float]:
        """Record a press. Return the seconds since the question appeared, and since the last press."""
        now, last = self._stage.now, self._pressed_at
        self._pressed_at = now
        return now - self._asked_at, now - last

    def deliberate(self, patience: float = _PATIENCE) -> bool:
        """Record a press, and return whether it answers a question that the player has seen."""
        shown, quiet = self.press()
        return shown >= patience or (shown >= _SEEN_AFTER and quiet >= _MASH_GAP)

    def click_runs_on(self, point: Point, asker: type, *, asking: bool) -> bool:
        """Return whether a click repeats one from another state, such as Hit where a chip then appears."""
        now, last = self._stage.now, self._click
        again = last and now - last.time < _CLICK_GAP and math.dist(point, last.point) < _SAME_PLACE
        began_in = last.asker if last and again else asker if asking else None
        self._click = _Click(point, now, began_in)
        return began_in not in (asker, None)
