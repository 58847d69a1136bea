"""Finds the history's next mistake, a few rounds on each frame."""

from collections.abc import Iterator

from game.analysis.decisions import has_mistake
from game.rules import Move
from game.store import SavedRound, Store

_ROUNDS_A_FRAME = 12


def mistakes_in(saved: SavedRound) -> list[int]:
    """Return the position of each mistake among the round's actions, counting from 1."""
    moves = (count for count, action in enumerate(saved.record.actions, 1) if isinstance(action, Move))
    return [count for count, verdict in zip(moves, saved.verdicts, strict=False) if not verdict.good]


def search(store: Store, start: int, way: int) -> Iterator[SavedRound | None]:
    """Yield None after each frame's share of the search, and last the nearest round with a mistake, if any.

    It looks before the round `start` if `way` is -1, and after it if it is 1.
    """
    following = store.round_before if way < 0 else store.round_after
    while True:
        for _round in range(_ROUNDS_A_FRAME):
            saved = following(start)
            if saved is None:
                return
            if has_mistake(saved):
                yield saved
                return
            start = saved.id
        yield None
