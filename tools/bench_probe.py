"""Opens any version of the game, prints one figure and exits: `bench_probe.py FIGURE [FLAGS...]`.

`tools.bench_release` runs it, with the version on Python's path.
"""

import os
import sys
import threading
import time
from typing import NoReturn

import pygame

from game.cli import main

_SETTLES_IN, _WATCHED_FOR = 6, 6  # seconds


def _report(figure: float) -> NoReturn:
    print(figure, flush=True)
    os._exit(0)


class _TimedWindow(pygame.Window):
    """Reports the time of day at which its first frame has been shown."""

    def flip(self) -> None:
        super().flip()
        _report(time.time())


def _watch_at_rest() -> None:
    """Report the share of a core that the process uses once the game has settled."""
    time.sleep(_SETTLES_IN)
    before = time.process_time()
    time.sleep(_WATCHED_FOR)
    _report((time.process_time() - before) / _WATCHED_FOR)


if __name__ == "__main__":
    if sys.argv[1] == "first-frame":
        pygame.Window = _TimedWindow  # type: ignore[misc]
    else:
        threading.Thread(target=_watch_at_rest, daemon=True).start()
    sys.exit(main(sys.argv[2:]))
