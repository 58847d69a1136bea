"""Blocked initials: the list that comes with the game, the operator's additions, and their look-alikes."""

from functools import cache
from itertools import product

from game.cabinet.cabinet import Options
from game.modes.tour.boards import all_boards
from game.modes.tour.scores import Score
from game.paths import ASSETS
from game.store import Store

MASK = "***"
_LENGTH = 3
# The letters that each character can pass for.
_LOOKS_LIKE = dict(zip("0123456789V", ("O", "IL", "Z", "E", "A", "S", "G", "T", "B", "G", "U"), strict=True))


@cache
def built_in() -> frozenset[str]:
    lines = (ASSETS / "blocked-initials.txt").read_text("utf-8").splitlines()
    return frozenset(word for line in lines if not line.startswith("#") for word in line.split())


def is_blocked(store: Store, initials: str) -> bool:
    return _is_among(initials, _all_blocked(store))


def masked(store: Store, top: list[Score]) -> list[Score]:
    """Return a board as it may be shown. What is saved does not change."""
    blocked = _all_blocked(store)
    return [score._replace(initials=MASK) if _is_among(score.initials, blocked) else score for score in top]


def shown_boards(store: Store) -> dict[str, list[Score]]:
    return {board: masked(store, top) for board, top in all_boards(store).items()}


def _all_blocked(store: Store) -> frozenset[str]:
    return built_in().union(Options.load(store).blocked)


def _is_among(initials: str, blocked: frozenset[str]) -> bool:
    readings = product(*(char + _LOOKS_LIKE.get(char, "") for char in initials[:_LENGTH].upper()))
    return any("".join(reading) in blocked for reading in readings)
