"""The Tour's top ten, and the tiers that are open."""

from typing import Any, NamedTuple

from game.store import Store

PLACES = 10
_DOCUMENT = "scores"


class Score(NamedTuple):
    initials: str
    points: int
    floor: int
    accuracy: float  # the share of sound moves
    date: str  # ISO
    tier: int
    cleared: bool


class HighScores:
    """Changes are only put; the caller commits them, together with whatever caused them."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def top(self) -> list[Score]:
        return [Score(**score) for score in self._read()["top"]]

    def rank(self, points: int) -> int | None:
        """The place, from 1, that these points would take. A tie goes to the earlier score."""
        place = 1 + sum(score.points >= points for score in self.top())
        return place if points > 0 and place <= PLACES else None

    def add(self, score: Score) -> None:
        if place := self.rank(score.points):
            top = self.top()
            top.insert(place - 1, score)
            self._write(top=[each._asdict() for each in top[:PLACES]])

    def clear(self) -> None:
        """Empty the top ten. Open tiers stay open."""
        self._write(top=[])

    @property
    def unlocked(self) -> int:
        """The highest tier that is open."""
        return int(self._read()["unlocked"])

    def unlock(self, tier: int) -> None:
        self._write(unlocked=max(self.unlocked, tier))

    def _read(self) -> dict[str, Any]:
        return self._store.get(_DOCUMENT) or {"top": [], "unlocked": 1}

    def _write(self, **changes: object) -> None:
        self._store.put(_DOCUMENT, {**self._read(), **changes})
