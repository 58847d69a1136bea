"""Every hand that is not bust. Draw order changes no probability, so a hand is a count of each value."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from game.rules import Rules
from game.rules.cards import RANKS

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Flags = NDArray[np.bool_]
Values = tuple[int, ...]  # cards as what they count, an ace as one


class Hands:
    """A row a hand, in order of hard total, so a hit always leads to a later row. Row 0 has no cards."""

    def __init__(self, kinds: int, soft_aces: bool) -> None:
        listed: list[Values] = [()]
        for hand in listed:
            highest = min(hand[-1] if hand else kinds, 21 - sum(hand))
            listed += [(*hand, value) for value in range(1, highest + 1)]
        listed.sort(key=sum)
        self.kinds = kinds
        self.bust = len(listed)  # the row that a bust leads to, one past the last
        self.counts: Ints = np.array([self.count(hand) for hand in listed])
        self.size: Ints = self.counts.sum(axis=1)
        self.hard: Ints = self.counts @ np.arange(1, kinds + 1)
        self.soft: Flags = (self.counts[:, 0] > 0) & (self.hard <= 11) & soft_aces
        self.total: Ints = self.hard + 10 * self.soft
        self.after: Ints = self._link()  # the row after drawing each value

    def _link(self) -> Ints:
        places = 22 ** np.arange(self.kinds, dtype=np.int64)
        keys = self.counts @ places
        order = np.argsort(keys)
        wanted = keys[:, None] + places
        found = order[np.minimum(np.searchsorted(keys[order], wanted), self.bust - 1)]
        return np.where(self.hard[:, None] + np.arange(1, self.kinds + 1) <= 21, found, self.bust)

    def count(self, cards: Values) -> list[int]:
        return [cards.count(value) for value in range(1, self.kinds + 1)]

    def row(self, cards: Values) -> int:
        row = 0
        for value in cards:
            row = int(self.after[row, value - 1])
        return row

    def orders(self, first: int, draws: Flags) -> Floats:
        """In how many orders each hand is reached from row `first`, when only those in `draws` take cards."""
        ways = np.zeros(self.bust + 1)
        ways[first] = 1
        drawing = np.flatnonzero(draws)
        for level in levels(self.hard[drawing]):
            rows = drawing[level]
            ways += np.bincount(self.after[rows].ravel(), ways[rows].repeat(self.kinds), len(ways))
        return ways[:-1]


def levels(hard: Ints) -> list[slice]:
    """The runs of equal totals in a sorted array."""
    bounds = [0, *(np.flatnonzero(hard[1:] != hard[:-1]) + 1).tolist(), len(hard)]
    return [slice(start, stop) for start, stop in pairwise(bounds)]


def hands_of(rules: Rules) -> Hands:
    return all_hands(rules.soft_aces)


@cache
def all_hands(soft_aces: bool) -> Hands:
    return Hands(10 if soft_aces else len(RANKS), soft_aces)


def values_of(rules: Rules, ranks: Iterable[str]) -> Values:
    return tuple(map(rules.value, ranks))


def by_value(rules: Rules, by_rank: Sequence[int]) -> Ints:
    """Counts of each of RANKS as counts of each value."""
    return np.array([*by_rank[:9], sum(by_rank[9:])] if rules.soft_aces else by_rank)


def full_shoe(rules: Rules) -> Ints:
    return by_value(rules, rules.rank_counts)


def total_of(rules: Rules, cards: Values) -> tuple[int, bool]:
    """The total, and whether it is soft."""
    soft = rules.soft_aces and 1 in cards and sum(cards) <= 11
    return sum(cards) + 10 * soft, soft


def card_limit(rules: Rules) -> int:
    """The number of cards at which a hand ends by itself."""
    return min(rules.charlie or 21, rules.max_cards or 21)
