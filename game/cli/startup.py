"""Switches for the whole process, set once by the commands that draw frames."""

import gc
import sys

from game.analysis.coach import Coach

# How long a worker may keep the GIL while a frame waits for it. At Python's 5 ms, a few turns miss the frame.
# Windows rounds it down to whole milliseconds, and at 0 a waiting thread spins.
_SWITCH_INTERVAL = 0.001


def tune_process(coach: Coach) -> None:
    sys.setswitchinterval(_SWITCH_INTERVAL)
    # Once NumPy is in, or a full collection would walk every module and take two frames.
    coach.warmed_up.add_done_callback(lambda _loaded: gc.freeze())
