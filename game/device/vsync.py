"""Waits for the monitor's refresh without holding up other threads.

pygame's `Renderer.present` keeps the GIL while it waits for the refresh, which stalls the solver, and the
mixer whenever a sound ends. So most of that wait is slept away first.
"""

import time
from collections.abc import Callable

_MARGIN = 0.003  # for waking up, getting the GIL back and handing the frame over
_WAITED = 0.0005  # a present that took longer is taken to have ended at a refresh
_USUAL_RATE = 60


class Vsync:
    def __init__(self, rate: int) -> None:
        """Take the monitor's refresh `rate` in hertz, or 0 if it is not known."""
        self._period = 1 / (rate or _USUAL_RATE)
        self._refreshed_at: float | None = None

    def present(self, present: Callable[[], None]) -> None:
        if self._refreshed_at is not None:
            until_refresh = (self._refreshed_at - time.perf_counter()) % self._period
            if until_refresh > _MARGIN:
                time.sleep(until_refresh - _MARGIN)
        start = time.perf_counter()
        present()
        end = time.perf_counter()
        if end - start > _WAITED:
            self._refreshed_at = end
