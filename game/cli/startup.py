"""Tunes the garbage collector, once, for the commands that draw frames."""

import gc

from game.analysis.coach import Coach


def tune_process(coach: Coach) -> None:
    """Hide what is loaded from the garbage collector, at once and again when NumPy has been imported.

    A full collection then takes 2 to 4 ms. Otherwise it walks every module, and takes 30 to 50 ms.
    """
    gc.freeze()
    coach.warmed_up.add_done_callback(lambda _loaded: gc.freeze())
