"""Turns scrolling into steps: one for each notch of a wheel, and few for a flick of a trackpad.

SDL adds up fractions of a notch, and pygame passes on only the event that completes a whole one. So `y`
counts whole notches, and `precise_y` is just the last movement, which gives the speed.
"""

import math
from collections import deque

import pygame

_PAUSE = 0.25  # seconds without scrolling, which end a gesture
_SWIPE_PAUSE = 1.0  # longer, since a slowing flick takes this long to complete a notch
_BURST, _BURST_SECONDS = 4, 0.06  # no finger turns a wheel this fast
_PARTS_OF_A_NOTCH = 8  # on most high-resolution wheels
_SWIPE_STEP_EVERY = 0.4
_COASTING = 0.6  # of a swipe's top speed; slowing down below this is taken for inertia


class Wheel:
    def __init__(self) -> None:
        self._times: deque[float] = deque(maxlen=_BURST)  # of the gesture's last events
        self._begin(0, 0)

    def _begin(self, direction: int, speed: float) -> None:
        self._times.clear()
        self._direction = direction
        self._swiping = False
        self._speed = self._top_speed = speed
        self._stepped_at = -math.inf

    def step(self, event: pygame.Event, now: float) -> int:
        """Return 1 for up, -1 for down, or 0. Up is away from the player, with natural scrolling too."""
        speed = abs(event.precise_y)
        if not event.y or speed <= abs(event.precise_x):
            return 0
        direction = (1 if event.y > 0 else -1) * (-1 if event.flipped else 1)
        uneven = speed * _PARTS_OF_A_NOTCH % 1 != 0
        if direction != self._direction or now - self._times[-1] > (_SWIPE_PAUSE if uneven else _PAUSE):
            self._begin(direction, speed)
        self._times.append(now)
        # Windows and macOS report a trackpad in fractions that vary, and X11 in bursts of whole notches.
        burst = len(self._times) == _BURST and now - self._times[0] < _BURST_SECONDS
        self._swiping |= burst or (uneven and speed != self._speed)
        due = not self._swiping or self._swipe_is_due(speed, now)
        self._speed, self._top_speed = speed, max(self._top_speed, speed)
        if not due:
            return 0
        self._stepped_at = now
        return direction

    def _swipe_is_due(self, speed: float, now: float) -> bool:
        coasting = speed <= self._speed and speed < _COASTING * self._top_speed
        return now - self._stepped_at >= _SWIPE_STEP_EVERY and not coasting
