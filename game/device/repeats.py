"""Tells when a press only repeats the one before it, as a double press, a bounce or mashing does."""

import math

from game.device.intents import Intent, Press

_GAP = 0.5  # The seconds within which the same press again is a repeat.
_SAME_PLACE = 20  # pixels


class Repeats:
    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self._last: tuple[Press, float] | None = None
        self.repeating = False  # Whether the press that is being handled is a repeat.

    def note(self, press: Press, now: float) -> None:
        """Record a press. Pointing is none, and a lifted finger belongs to the touch before it."""
        if press.lifted or press.intents == (Intent.POINT,):
            return
        last, self._last = self._last, (press, now)
        self.repeating = press.repeated or bool(last and now - last[1] < _GAP and _is_same(last[0], press))


def _is_same(one: Press, other: Press) -> bool:
    shared = set(one.intents) & set(other.intents)
    return bool(shared) and one.station is other.station and math.dist(one.point, other.point) < _SAME_PLACE
