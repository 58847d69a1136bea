"""A cabinet's top ten of the week, and the winners of other weeks."""

from datetime import date
from typing import Any

from game.modes.calendar import Calendar, read_day
from game.modes.tour.scores import BEFORE_SLEEVE, BOARD, PLACES, Score, place_among, read_board, saved_board
from game.store import Store

_DOCUMENTS = {BOARD: "weeks-of-takes", BEFORE_SLEEVE: "weeks"}
_WHOLE_WEEKS = 3  # Older weeks keep only their winner.


class WeeklyScores:
    """Each week's board is kept under its Monday, and the clock says which one is in play.

    So nothing has to happen when a week ends, and a wrong clock loses no board.
    Changes are only put; the caller commits them.
    """

    def __init__(self, store: Store, board: str = BOARD) -> None:
        self._store, self._document = store, _DOCUMENTS[board]
        self.monday = Calendar.load(store).monday()

    def top(self) -> list[Score]:
        return read_board(self._read().get(self.monday.isoformat()))

    def rank(self, points: int) -> int | None:
        return place_among(self.top(), points)

    def add(self, score: Score) -> None:
        if place := self.rank(score.points):
            top, weeks = self.top(), self._read()
            top.insert(place - 1, score)
            weeks |= {monday: weeks[monday][:1] for monday in sorted(weeks)[:-_WHOLE_WEEKS]}
            weeks[self.monday.isoformat()] = saved_board(top[:PLACES])
            self._store.put(self._document, weeks)

    def winners(self) -> list[tuple[date, Score]]:
        """List each other week's Monday and best score, the latest first."""
        weeks = sorted(self._read().items(), reverse=True)
        best = ((date.fromisoformat(monday), read_board(top[:1])) for monday, top in weeks)
        return [(monday, top[0]) for monday, top in best if top and monday != self.monday]

    def remove(self, score: Score) -> None:
        weeks = self._read()
        for monday, saved in weeks.items():
            if score in (top := read_board(saved)):
                top.remove(score)
                self._store.put(self._document, weeks | {monday: saved_board(top)})
                return

    def clear(self) -> None:
        """Empty every version's weeks."""
        for document in _DOCUMENTS.values():
            self._store.put(document, None)

    def _read(self) -> dict[str, list[Any]]:
        saved = self._store.get(self._document)
        weeks = saved if isinstance(saved, dict) else {}
        return {monday: top for monday, top in weeks.items() if read_day(monday) and isinstance(top, list)}
