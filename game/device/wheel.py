"""Turns scrolling into steps: one for each notch of a wheel, and few for a flick of a trackpad."""

import math
from collections import deque

import pygame

_PAUSE = 0.25  # seconds without scrolling, which end a gesture
_BURST, _BURST_SECONDS = 4, 0.06  # no finger turns a wheel this fast
_FINE_WHEEL = 1 / 8  # a high-resolution wheel reports each notch in eight such parts
_SWIPE_STEP_EVERY = 0.4
_COASTING = 0.6  # of a swipe's top speed; anything slower is taken for inertia


class Wheel:
    def __init__(self) -> None:
        self._times: deque[float] = deque(maxlen=_BURST)  # of the gesture's last events
        self._begin(0)

    def _begin(self, direction: int) -> None:
        self._times.clear()
        self._direction = direction
        self._swiping = False
        self._travel = self._top_speed = 0.0
        self._stepped_at = -math.inf

    def step(self, event: pygame.Event, now: float) -> int:
        """1 for up, -1 for down, or 0. Up is away from the player, with natural scrolling too."""
        amount = getattr(event, "precise_y", event.y) * (-1 if getattr(event, "flipped", False) else 1)
        if abs(amount) <= abs(getattr(event, "precise_x", 0)):
            return 0
        direction = 1 if amount > 0 else -1
        if direction != self._direction or now - self._times[-1] > _PAUSE:
            self._begin(direction)
        self._times.append(now)
        # Windows and macOS report a trackpad in fractions of a notch, and X11 in bursts of whole ones.
        burst = len(self._times) == _BURST and now - self._times[0] < _BURST_SECONDS
        self._swiping |= abs(amount) != _FINE_WHEEL and (burst or amount != round(amount))
        self._travel += abs(amount)
        self._top_speed = max(self._top_speed, abs(amount))
        if round(self._travel, 3) < 1 or (self._swiping and not self._swipe_is_due(abs(amount), now)):
            return 0
        self._travel, self._stepped_at = 0, now
        return direction

    def _swipe_is_due(self, speed: float, now: float) -> bool:
        coasting = speed < _COASTING * self._top_speed and self._stepped_at > -math.inf
        return now - self._stepped_at >= _SWIPE_STEP_EVERY and not coasting
