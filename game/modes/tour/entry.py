"""A run's one entry on the boards. It is made when the score is earned, and signed later."""

from game.modes.tour.scores import BOARD, HighScores, Score, place_among
from game.modes.tour.weekly import WeeklyScores
from game.store import Store


class Entry:
    """Keeps a run's score on its boards. The caller commits the changes together with the run."""

    def __init__(self, store: Store, *, weekly: bool) -> None:
        self._store, self._weekly = store, weekly
        self.board = BOARD  # The board of the Tour version in which the score was earned.
        self.score: Score | None = None  # As it was last entered.

    def enter(self, score: Score) -> None:
        self.withdraw()
        for board in self._boards():
            board.add(score)
        self.score = score

    def withdraw(self) -> None:
        if self.score:
            for board in self._boards():
                board.remove(self.score)
        self.score = None

    def places(self, points: int) -> list[int | None]:
        """Rank these points among the other scores: on the all-time board, then on any weekly one."""
        tops = [board.top() for board in self._boards()]
        for top in tops:
            if self.score in top:
                top.remove(self.score)
        return [place_among(top, points) for top in tops]

    def _boards(self) -> list[HighScores | WeeklyScores]:
        all_time = HighScores(self._store, self.board)
        return [all_time, WeeklyScores(self._store, self.board)] if self._weekly else [all_time]
