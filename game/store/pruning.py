"""Which rounds may leave the history, and a short record of those that have."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.store.rounds import Row

Runs = Sequence[Sequence[int]]  # rising ids, as the start and the stop of each unbroken run


class Pruning(NamedTuple):
    """A limit on the history: of the rounds whose game's key ends in `suffix`, only the last `kept` stay."""

    suffix: str
    kept: int

    def of(self, rows: list[Row]) -> list[Row]:
        prunable = [at for at, (game, *_) in enumerate(rows) if game.endswith(self.suffix)]
        pruned = set(prunable[: -self.kept])
        return [row for at, row in enumerate(rows) if at not in pruned]


def with_ids(runs: Runs, ids: Iterable[int]) -> Runs:
    joined: list[list[int]] = []
    for start, stop in sorted([*map(tuple, runs), *((id_, id_ + 1) for id_ in ids)]):
        if joined and start <= joined[-1][1]:
            joined[-1][1] = max(joined[-1][1], stop)
        else:
            joined.append([start, stop])
    return joined


def without(runs: Runs, span: range) -> list[range]:
    """Return the parts of the span that are in none of the runs."""
    starts = [span.start, *(stop for _, stop in runs)]
    stops = [*(start for start, _ in runs), span.stop]
    parts = (range(max(a, span.start), min(b, span.stop)) for a, b in zip(starts, stops, strict=True))
    return [part for part in parts if part]


def holds(runs: Runs, id_: int) -> bool:
    return any(start <= id_ < stop for start, stop in runs)
