"""Starting a run in place of a saved one."""

from collections.abc import Callable
from functools import partial

from game.modes.tour import Tour
from game.screens.navigator import Navigator
from game.screens.page import Confirm
from game.screens.tour.results.signing import SignLeftRun
from game.words import _


def begin_run(navigator: Navigator, make: Callable[[], Tour]) -> None:
    """Start a run, asking first if one is saved. `make` comes last, as it may use up the daily try."""
    saved = Tour.load(Tour.mode, navigator.store, navigator.coach)

    def go() -> None:
        navigator.play(make())

    if saved and saved.entry.score and (rank := saved.rank):
        sign = partial(navigator.push, SignLeftRun(navigator, saved, rank, go))
        question = _("The run that you are in the middle of will end, and its score is kept. Start another?")
        navigator.push(Confirm(navigator, _("New run"), question, sign))
    elif saved:
        question = _("The run that you are in the middle of will be lost. Start another?")
        navigator.push(Confirm(navigator, _("New run"), question, go))
    else:
        go()
