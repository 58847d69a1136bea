"""Tunes the process, once, for the commands that draw frames."""

import gc
import sys

from game.analysis.coach import Coach
from game.heap import share_one_heap

_SWITCH_INTERVAL = 0.001  # Windows rounds it down to whole milliseconds, and at 0 a waiting thread spins.
_OBJECTS_A_COLLECTION = 700  # Collections that are this frequent are too short to delay a frame.


def prepare_for_threads() -> None:
    """Give threads one heap, and shorten their turns at the GIL. Python's 5 ms is a third of a frame."""
    share_one_heap()
    sys.setswitchinterval(_SWITCH_INTERVAL)


def tune_process(coach: Coach) -> None:
    """Hide what is loaded from the garbage collector, at once and again when the rest has been loaded.

    A full collection then takes 2 to 4 ms. Otherwise it walks every module, and takes 30 to 50 ms.
    """
    gc.freeze()
    gc.set_threshold(_OBJECTS_A_COLLECTION)
    coach.warmed_up.add_done_callback(lambda _loaded: gc.freeze())
