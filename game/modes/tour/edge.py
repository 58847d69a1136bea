"""Keeps track of the build's edge, which is solved off the frame's path after each change."""

from concurrent.futures import Future

from game.analysis.coach import Coach
from game.modes.tour.judge import ask_edge
from game.rules.tour.run import Run


class BuildEdge:
    def __init__(self, coach: Coach) -> None:
        self._coach = coach
        self._asked: Future[float] | None = None
        self._noted = False

    def of(self, run: Run) -> float | None:
        """Return the edge, or None until it is solved. The first call after a change asks for it."""
        if self._asked is None:
            self._asked = ask_edge(self._coach, run.plain_table(run.build))
        self.note_in(run)
        return run.edge if self._noted else None

    def note_in(self, run: Run) -> None:
        """Tell the run of a newly solved edge, so that the last purchase is credited before the next."""
        if self._asked and self._asked.done() and not self._noted:
            run.note_edge(self._asked.result())
            self._noted = True

    def forget(self) -> None:
        self._asked, self._noted = None, False
