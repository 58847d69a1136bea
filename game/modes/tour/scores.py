"""The Tour's top ten, and the tiers that are open."""

from datetime import date
from typing import Any, NamedTuple

from game.modes.saved import set_aside
from game.store import Store
from game.store.shapes import fits, fitting_fields

PLACES = 10
_DOCUMENT = "scores"
# Each version of the Tour (3, 2 and 1) counts points differently, so each has its own board.
BOARD, BEFORE_SLEEVE, EARLIER_BOARD = BOARDS = "takes", "banks", "top"
NOBODY = "---"  # It stands for initials that were not entered.


class Score(NamedTuple):
    initials: str
    points: int
    floor: int
    accuracy: float  # the share of moves that were no mistake
    date: str  # ISO
    tier: int
    cleared: bool
    continued: bool = False  # on a cabinet, for another credit


def _readable(board: object) -> list[Any]:
    return list(filter(_is_score, board)) if isinstance(board, list) else []


def _is_score(saved: Any) -> bool:
    try:
        date.fromisoformat(Score(**saved).date)
    except (TypeError, ValueError):
        return False
    return len(fitting_fields(Score, saved)) == len(saved)


def read_board(saved: object) -> list[Score]:
    return [Score(**score) for score in _readable(saved)]


def saved_board(top: list[Score]) -> list[dict[str, Any]]:
    return [score._asdict() for score in top]


def place_among(top: list[Score], points: int) -> int | None:
    """Return the place, from 1, that these points would take, if any. A tie goes to the earlier score."""
    place = 1 + sum(score.points >= points for score in top)
    return place if points > 0 and place <= PLACES else None


class HighScores:
    """One top ten and the open tiers. The caller commits changes, together with whatever caused them."""

    def __init__(self, store: Store, board: str = BOARD) -> None:
        self._store = store
        self._board = board

    def top(self) -> list[Score]:
        return read_board(self._read()[self._board])

    def rank(self, points: int) -> int | None:
        return place_among(self.top(), points)

    def add(self, score: Score) -> None:
        if place := self.rank(score.points):
            top = self.top()
            top.insert(place - 1, score)
            self._write(**{self._board: saved_board(top[:PLACES])})

    def remove(self, score: Score) -> None:
        if score in (top := self.top()):
            top.remove(score)
            self._write(**{self._board: saved_board(top)})

    def clear(self) -> None:
        """Empty every version's board. Open tiers stay open."""
        self._write(**{board: [] for board in BOARDS})

    @property
    def unlocked(self) -> int:
        """Return the highest tier that is open."""
        return int(self._read()["unlocked"])

    def unlock(self, tier: int) -> None:
        self._write(unlocked=max(self.unlocked, tier))

    def _read(self) -> dict[str, Any]:
        """Read the document. If parts are unreadable, set a copy aside and keep the rest."""
        saved = self._store.get(_DOCUMENT)
        parts: dict[str, Any] = {board: [] for board in BOARDS} | {"unlocked": 1}
        parts |= saved if isinstance(saved, dict) else {}
        kept: dict[str, Any] = {board: _readable(parts[board]) for board in BOARDS}
        kept["unlocked"] = max(parts["unlocked"], 1) if fits(parts["unlocked"], int) else 1
        if parts | kept != parts or not isinstance(saved, dict | None):
            set_aside(self._store, _DOCUMENT)
            self._store.put(_DOCUMENT, kept)
        return kept

    def _write(self, **changes: object) -> None:
        self._store.put(_DOCUMENT, {**self._read(), **changes})
