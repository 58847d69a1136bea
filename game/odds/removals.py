"""The sets of cards that the player may take out of the shoe, laid out so that they can be solved together.

Nothing here depends on what the shoe holds, so a layout is made once and kept.
"""

from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from game.odds.hands import Hands, Ints, Values

LOW, HIGH, ALL = slice(0, 3), slice(3, None), slice(0, None)  # of the columns: size, aces, twos; the rest
MOST_TAKEN = 28  # more cards than a hand and its resplits take
_GRID_FROM = 250  # removals; fewer are quicker solved one by one


class Draws(NamedTuple):
    """Every set of cards that one hand can draw: the rows of `Hands` with a hard total up to `room`.

    They come after the cards `before`, and after each number of cards of value `pair` that is under `depth`.
    """

    room: int
    before: Values = ()
    pair: int = 0
    depth: int = 1

    def removed(self, hands: Hands) -> Ints:
        taken = np.array([hands.count(self.before + (self.pair,) * more) for more in range(self.depth)])
        removed: Ints = taken[:, None] + hands.counts[: hands.up_to(self.room)]
        return removed.reshape(-1, hands.kinds)


class Grid(NamedTuple):
    """Removals share few LOW parts and few HIGH parts, so each is a cell in a block of the two."""

    blocks: list[tuple[Ints, Ints]]  # for each number of high cards: a removal with each LOW, and each HIGH
    cells: Ints  # of each removal, counted through the blocks row by row


class Removals(NamedTuple):
    counts: Ints  # a row each: its size, then its cards of each value
    parts: list[tuple[slice, int]]  # for each of the `Draws`: its rows, and its depth
    grid: Grid | None


def with_size(counts: Ints) -> Ints:
    return np.column_stack([counts.sum(axis=1), counts])


@lru_cache(maxsize=64)
def removals_of(hands: Hands, draws: tuple[Draws, ...]) -> Removals:
    removed = [each.removed(hands) for each in draws]
    stops = accumulate(map(len, removed))
    parts = [
        (slice(stop - len(rows), stop), d.depth) for rows, stop, d in zip(removed, stops, draws, strict=True)
    ]
    counts = with_size(np.concatenate(removed))
    return Removals(counts, parts, _grid(counts) if len(counts) >= _GRID_FROM else None)


def _grid(counts: Ints) -> Grid:
    block = counts[:, 0] - counts[:, 1] - counts[:, 2]
    (lows, row), (highs, column) = (_distinct(counts, part, block) for part in (LOW, HIGH))
    heights, widths = np.array([len(each) for each in lows]), np.array([len(each) for each in highs])
    starts = np.cumsum(heights * widths) - heights * widths
    return Grid(list(zip(lows, highs, strict=True)), starts[block] + row * widths[block] + column)


def _distinct(counts: Ints, part: slice, block: Ints) -> tuple[list[Ints], Ints]:
    """For each block, one removal with each distinct part. And each removal's place in its block's list."""
    places = MOST_TAKEN ** np.arange(counts[:, part].shape[1] + 1, dtype=np.int64)
    keys, index = np.unique(counts[:, part] @ places[:-1] + block * places[-1], return_inverse=True)
    examples = np.empty(len(keys), np.intp)
    examples[index] = np.arange(len(counts))
    starts = np.searchsorted(block[examples], np.arange(block.max() + 1))
    return np.split(counts[examples], starts[1:]), index - starts[block]
