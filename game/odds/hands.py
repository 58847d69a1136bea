"""Every hand that is not bust. Draw order changes no probability, so a hand is a count of each value."""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from game.rules import Rules
from game.rules.cards import RANKS

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Flags = NDArray[np.bool_]
Values = tuple[int, ...]  # cards as what they count, an ace as one


class Hands:
    """A table with one row for each possible hand. Row 0 has no cards.

    Rows are sorted by hard total, so a hit always leads to a later row.
    """

    def __init__(self, kinds: int, soft_aces: bool) -> None:
        self.kinds, self.soft_aces = kinds, soft_aces
        self.counts: Ints = _every_count(kinds)
        self.bust = len(self.counts)  # the row that a bust leads to, one past the last
        self.size: Ints = self.counts.sum(axis=1)
        self.hard: Ints = self.counts @ np.arange(1, kinds + 1)
        self.soft: Flags = (self.counts[:, 0] > 0) & (self.hard <= 11) & soft_aces
        self.total: Ints = self.hard + 10 * self.soft
        self.after: Ints = self._link()  # the row after drawing each value
        self._starts: list[int] = np.searchsorted(self.hard, range(23)).tolist()  # each total's first row
        self._steps = {self.up_to(room): self._steps_within(room) for room in range(22)}

    def _link(self) -> Ints:
        places = 22 ** np.arange(self.kinds, dtype=np.int64)
        keys = self.counts @ places
        order = np.argsort(keys)
        rows, values = np.nonzero(self.hard[:, None] + np.arange(1, self.kinds + 1) <= 21)
        after = np.full((self.bust, self.kinds), self.bust, np.intp)
        after[rows, values] = order[np.searchsorted(keys[order], keys[rows] + places[values])]
        return after

    def _steps_within(self, room: int) -> list[tuple[slice, Ints]]:
        levels = [(slice(*self._starts[hard : hard + 2]), room - hard) for hard in reversed(range(room))]
        return [(level, self.after[level, :highest].T.copy()) for level, highest in levels]

    def up_to(self, hard: int) -> int:
        """Return how many rows have at most this hard total."""
        return self._starts[hard + 1]

    def steps(self, rows: int) -> list[tuple[slice, Ints]]:
        """List the first `rows` by falling hard total: each total's rows, and where each card leads them."""
        return self._steps[rows]

    def joined(self, cards: Values, rows: int) -> Ints:
        """Return the row that each of the first `rows` becomes when `cards` are added to it."""
        joined = np.arange(rows)
        for value in cards:
            joined = self.after[:, value - 1][joined]
        return joined

    @cached_property
    def alike(self) -> list[int]:
        """Map each row to the first with the same total and size. Only `pays` tells such hands apart."""
        first: dict[tuple[int, ...], int] = {}
        kinds = zip(self.hard.tolist(), self.size.tolist(), self.soft.tolist(), strict=True)
        return [first.setdefault(kind, row) for row, kind in enumerate(kinds)]

    def count(self, cards: Values) -> list[int]:
        return [cards.count(value) for value in range(1, self.kinds + 1)]

    def row(self, cards: Values) -> int:
        row = 0
        for value in cards:
            row = int(self.after[row, value - 1])
        return row

    def orders(self, draws: Flags) -> Floats:
        """Count the orders in which each hand can be drawn, when only the hands in `draws` take cards."""
        ways = np.zeros(self.bust + 1)
        ways[0] = 1
        for level, after in reversed(self.steps(self.bust)):
            if draws[level].any():
                ways += np.bincount(after.ravel(), np.tile(ways[level] * draws[level], len(after)), len(ways))
        return ways[:-1]


def _every_count(kinds: int) -> Ints:
    counts, hard = np.zeros((1, kinds), np.intp), np.zeros(1, np.intp)
    for value in range(kinds, 0, -1):
        rows, taken = np.nonzero(hard[:, None] + value * np.arange(22) <= 21)
        counts, hard = counts[rows], hard[rows] + value * taken
        counts[:, value - 1] = taken
    return counts[np.argsort(hard, kind="stable")]


def hands_of(rules: Rules) -> Hands:
    return all_hands(rules.soft_aces)


@cache
def all_hands(soft_aces: bool) -> Hands:
    return Hands(10 if soft_aces else len(RANKS), soft_aces)


@cache
def two_cards(hands: Hands) -> dict[Values, int]:
    """Map each two-card hand that is not bust to its row of `Hands`."""
    starts = combinations_with_replacement(range(1, hands.kinds + 1), 2)
    return {cards: hands.row(cards) for cards in starts if sum(cards) <= 21}


def values_of(rules: Rules, ranks: Iterable[str]) -> Values:
    return tuple(map(rules.value, ranks))


def by_value(rules: Rules, by_rank: Sequence[int]) -> Ints:
    """Convert counts of each of RANKS to counts of each card value."""
    return np.array([*by_rank[:9], sum(by_rank[9:])] if rules.soft_aces else by_rank)


def full_shoe(rules: Rules) -> Ints:
    return by_value(rules, rules.rank_counts)


def total_of(rules: Rules, cards: Values) -> tuple[int, bool]:
    """Return the total of these cards, and whether it is soft."""
    soft = rules.soft_aces and 1 in cards and sum(cards) <= 11
    return sum(cards) + 10 * soft, soft


def card_limit(rules: Rules) -> int:
    """Return the number of cards at which a hand ends by itself."""
    return min(rules.charlie or 21, rules.max_cards or 21)
