"""Easing, rolling numbers, and scripts that unfold in time."""

import math
from collections.abc import Callable, Iterator

from game.view.drawing.canvas import Point

Script = Iterator[float | Callable[[], bool]]  # it yields the seconds to wait, or a condition to wait for


def ease_out(t: float) -> float:
    return 1 - (1 - min(1.0, max(0.0, t))) ** 3


def overshoot(t: float) -> float:
    """Ease from 0 to a little past 1, and back to 1."""
    t = min(1.0, max(0.0, t)) - 1
    return 1 + 2.7 * t**3 + 1.7 * t**2


def approach(value: float, goal: float, dt: float) -> float:
    """Step towards a goal that may move. It arrives in about a fifth of a second."""
    return goal if abs(goal - value) < 0.5 else value + (goal - value) * (1 - math.exp(-18 * dt))


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


class Rolling:
    """A number that rolls to each new value."""

    def __init__(self, value: float = 0, seconds: float = 0.45) -> None:
        self.target = self._from = value
        self._seconds = seconds
        self._progress = 1.0

    @property
    def shown(self) -> float:
        return (
            self._from + (self.target - self._from) * ease_out(self._progress) if self.moving else self.target
        )

    @property
    def moving(self) -> bool:
        return self._progress < 1

    def roll_to(self, value: float) -> None:
        if value != self.target:
            self._from, self.target, self._progress = self.shown, value, 0

    def update(self, dt: float) -> None:
        self._progress += dt / self._seconds


class Jump:
    """A hop that draws the eye to a thing."""

    def __init__(self, seconds: float = 0.32) -> None:
        self._seconds = seconds
        self._left = 0.0

    @property
    def moving(self) -> bool:
        return self._left > 0

    @property
    def height(self) -> float:
        """The height of the hop, which rises quickly from 0 to 1 and falls back more slowly."""
        return math.sin(math.pi * (self._left / self._seconds) ** 2)

    def start(self) -> None:
        self._left = self._seconds * 0.97  # so that the first frame already shows it

    def update(self, dt: float) -> None:
        self._left = max(0, self._left - dt)


class Playing:
    """Runs a script, a step at a time."""

    def __init__(self, script: Script) -> None:
        self._script = script
        self._wait = 0.0
        self._until: Callable[[], bool] | None = None
        self.done = False

    @property
    def held(self) -> bool:
        """Whether the script is waiting for a condition, and not for time to pass."""
        return self._until is not None

    def update(self, dt: float) -> None:
        self._wait = self._wait - dt if self._wait > 0 else 0
        while not self.done and self._wait <= 0 and (self._until is None or self._until()):
            step = next(self._script, None)
            self._until = step if callable(step) else None
            if step is None:
                self.done = True
            elif not callable(step):
                self._wait += step
