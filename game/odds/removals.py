"""The sets of cards that the player may take out of the shoe, laid out so that they can be solved together.

Nothing here depends on what the shoe holds, so a layout is made once and kept.
"""

from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from game.odds.hands import Hands, Ints, Values

LOW, HIGH, ALL = slice(0, 3), slice(3, None), slice(0, None)  # columns: LOW is size, aces and twos
MOST_TAKEN = 28  # more cards than a hand and its resplits take
_GRID_FROM = 250  # Fewer removals than this are quicker to solve one by one.
_LARGE_GROUP, _FEW_LOW_POINTS = 3000, 7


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
        removed: Ints = with_size(taken)[:, None] + with_size(hands.counts[: hands.up_to(self.room)])
        return removed.reshape(-1, 1 + hands.kinds)


class Block(NamedTuple):
    """The LOW and the HIGH parts of some removals that have the same number of high cards."""

    lows: slice
    highs: slice
    removals: Ints
    low: Ints  # For each of those, its place among the block's `lows`,
    high: Ints  # and among its `highs`.


class Grid(NamedTuple):
    """Removals laid out as cells in blocks of LOW parts by HIGH parts, since they share few of each."""

    lows: Ints  # a removal with each distinct part
    highs: Ints
    blocks: list[Block]


class Removals(NamedTuple):
    counts: Ints  # one row for each removal: its size, then its cards of each value
    parts: list[tuple[slice, int]]  # for each of the `Draws`: its rows, and its depth
    grid: Grid | None


def with_size(counts: Ints) -> Ints:
    """Put each row's size before its counts. It uses int8, as a chart's column has some 40,000 removals."""
    return np.column_stack([counts.sum(axis=1), counts]).astype(np.int8)


@lru_cache(maxsize=64)
def removals_of(hands: Hands, draws: tuple[Draws, ...]) -> Removals:
    removed = [each.removed(hands) for each in draws]
    stops = accumulate(map(len, removed))
    parts = [
        (slice(stop - len(rows), stop), d.depth) for rows, stop, d in zip(removed, stops, draws, strict=True)
    ]
    counts = np.concatenate(removed)
    return Removals(counts, parts, _grid(counts) if len(counts) >= _GRID_FROM else None)


def _grid(counts: Ints) -> Grid:
    block = _block_numbers(counts)
    (lows, low, tops), (highs, high, lefts) = (_distinct(counts, part, block) for part in (LOW, HIGH))
    blocks = []
    for number, (rows, columns) in enumerate(zip(pairwise(tops), pairwise(lefts), strict=True)):
        if len(inside := np.flatnonzero(block == number)):
            places = low[inside] - rows[0], high[inside] - columns[0]
            blocks.append(Block(slice(*rows), slice(*columns), inside, *places))
    return Grid(lows, highs, blocks)


def _block_numbers(counts: Ints) -> Ints:
    """Group the removals by their number of high cards, and cut each large group in two.

    A hand with many aces and twos has little room for high cards, so one block would be mostly empty cells.
    """
    size, aces, twos = counts[:, LOW].T.astype(np.intp)
    highs = size - aces - twos
    numbers: Ints = 2 * highs + (
        (aces + 2 * twos > _FEW_LOW_POINTS) & (np.bincount(highs)[highs] > _LARGE_GROUP)
    )
    return numbers


def _distinct(counts: Ints, part: slice, block: Ints) -> tuple[Ints, Ints, Ints]:
    """Return one removal for each distinct part, each removal's index among those, and the blocks' bounds."""
    places = MOST_TAKEN ** np.arange(counts[:, part].shape[1] + 1, dtype=np.int64)
    keys, index = np.unique(counts[:, part] @ places[:-1] + block * places[-1], return_inverse=True)
    examples = np.empty(len(keys), np.intp)
    examples[index] = np.arange(len(counts))
    return counts[examples], index, np.searchsorted(block[examples], np.arange(block.max() + 2))
