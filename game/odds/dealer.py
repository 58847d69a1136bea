"""How the dealer's hand ends, after each of many sets of cards that the player may take."""

from copy import copy
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from game.odds.hands import Flags, Floats, Hands, Ints, Values, hands_of
from game.odds.payoffs import dealer_ends
from game.odds.removals import ALL, HIGH, LOW, MOST_TAKEN, Draws, Grid, removals_of, with_size
from game.rules import Rules
from game.worker import give_way

_NEVER = 1e-40  # This replaces a count of zero, whose logarithm would put NaN in the matrix product.


class Chances(NamedTuple):
    """The chances of the player's draws, indexed by the extra pair cards out and then by the set drawn."""

    reach: Floats  # the chance that just these cards come, in one given order
    ends: Floats  # the chance that they come and the dealer ends so; its first axis is `dealer_ends`


class _Factors(NamedTuple):
    """The factors of each set's chance: "cards of a value, less `taken`" over "all cards, less `taken`"."""

    column: Ints  # the column of a removal: 0 for all the cards, or else a card's value
    taken: Ints
    powers: Floats  # factor by set: 1, 0, or -1 for a divisor

    def products(self, left: Ints) -> Floats:
        """Multiply the factors out, with a row for each set and a column for each shoe in `left`."""
        least = np.where(self.column, _NEVER, 1.0)[:, None]
        factors = np.maximum(left.T[self.column] - self.taken[:, None], least)
        products: Floats = self.powers.T @ np.log(factors, out=factors)
        return np.exp(products, out=products)


class _Part(NamedTuple):
    """The factors in some of the columns. Many sets have the same cards there, and share one product."""

    distinct: _Factors
    of_set: Ints  # each set's place among the distinct ones

    @classmethod
    def of(cls, factors: _Factors, rows: slice, used: Ints) -> "_Part":
        """Take these `rows` of the factors. `used` has the sets' cards in the same columns."""
        keys = MOST_TAKEN ** np.arange(len(used), dtype=np.int64) @ used
        _, examples, of_set = np.unique(keys, return_index=True, return_inverse=True)
        powers = factors.powers[rows].take(examples, 1)
        return cls(_Factors(factors.column[rows], factors.taken[rows], powers), of_set)

    def within(self, fit: Flags) -> "_Part":
        of_set = self.of_set[fit]
        kept = np.bincount(of_set, minlength=self.distinct.powers.shape[1]) > 0
        distinct = self.distinct._replace(powers=self.distinct.powers.compress(kept, 1))
        return _Part(distinct, kept.cumsum()[of_set] - 1)


class _Sets:
    """The sets of cards on which the dealer ends with one of `listed`, by total. The rest are busts."""

    def __init__(self, used: Ints, orders: Floats, totals: Ints, listed: range) -> None:
        """`used` has one column for each set, which is laid out like a removal's row."""
        self._used, self.orders, self._totals, self._listed = used, orders, totals, listed
        self.by_total = _slices(totals, listed)
        self.orders_by_total = orders * (totals == np.array(listed)[:, None])
        column, taken = np.nonzero(used.max(axis=1, initial=0)[:, None] > np.arange(21))
        powers = np.where(used[column] > taken[:, None], np.where(column, 1.0, -1.0)[:, None], 0.0)
        high = int(np.searchsorted(column, HIGH.start))
        self.factors = _Factors(column, taken, powers)
        self.low = _Part.of(self.factors, slice(high), used[LOW])
        self.high = _Part.of(self.factors, slice(high, None), used[HIGH])

    def within(self, held: Ints) -> "_Sets":
        """For a grid, keep only the sets that a shoe has the cards for. A fraction of a card is enough."""
        fit = np.logical_and.reduce(self._used < held[:, None] + 1)
        if fit.all():
            return self
        fewer, totals = copy(self), self._totals[fit]
        fewer.orders, fewer.by_total = self.orders[fit], _slices(totals, self._listed)
        fewer.low, fewer.high = self.low.within(fit), self.high.within(fit)
        return fewer


def _slices(totals: Ints, listed: range) -> list[slice]:
    return [slice(*pair) for pair in pairwise(np.searchsorted(totals, [*listed, listed.stop]).tolist())]


@lru_cache(maxsize=96)
def ending_sets(
    hands: Hands, shown: int, ace: bool, draws_on: tuple[tuple[bool, ...], ...], listed: range
) -> _Sets:
    hard = hands.hard + shown
    soft = ((hands.counts[:, 0] > 0) | ace) & (hard <= 11) & hands.soft_aces
    total = hard + 10 * soft
    draws = np.array(draws_on)[soft.astype(int), np.minimum(total, 22)]
    orders = hands.orders(draws)
    ends = np.flatnonzero((orders > 0) & ~draws & (total < listed.stop))
    # Drawn cards that pass 21 by themselves are no row of `hands`, so they are a row and one last card.
    with_last = hard[:, None] + np.arange(1, hands.kinds + 1)
    rows, last = np.nonzero((hands.after == hands.bust) & (with_last < listed.stop) & draws[:, None])
    counts = np.vstack([hands.counts[ends], hands.counts[rows] + np.eye(hands.kinds, dtype=np.intp)[last]])
    totals, orders = np.r_[total[ends], with_last[rows, last]], orders[np.r_[ends, rows]]
    rising = np.argsort(totals, kind="stable")
    return _Sets(with_size(counts[rising]).T.copy(), orders[rising], totals[rising], listed)


class Dealer:
    """Solves how the dealer's `cards` end, drawing from `unseen` less whatever the player takes from it.

    The hole card is treated as if drawn after the player's cards, which changes no probability.
    """

    def __init__(self, rules: Rules, cards: Values, unseen: Ints) -> None:
        self.rules, self.cards = rules, cards
        self._hands = hands_of(rules)
        lowest, *_, plain_bust, _ = dealer_ends(rules)
        self._listed = range(lowest, plain_bust)
        self._sets = ending_sets(self._hands, sum(cards), 1 in cards, rules.dealer_draws_on, self._listed)
        self._replaces = rules.shuffle == "every-card"
        self._held = np.array([unseen.sum(), *unseen.tolist()])  # in the columns of a removal
        # For each column and each number of its cards: the ways to draw so many, or for all cards 1 / ways.
        left = np.maximum(self._held[:, None] - np.arange(MOST_TAKEN - 1) * (not self._replaces), 0.0)
        left[0] = 1 / np.maximum(left[0], 1)
        self._ways = np.ones((len(left), MOST_TAKEN))
        np.cumprod(left, axis=1, out=self._ways[:, 1:])

    def solve(self, *draws: Draws) -> list[Chances]:
        give_way()
        removals = removals_of(self._hands, draws)
        counts, sets = removals.counts, self._sets
        if self._replaces:
            reach = self.reach(counts)
            factors = sets.factors._replace(taken=np.zeros_like(sets.factors.taken))
            totals = sets.orders_by_total @ factors.products(self._held[None]) * reach
        elif removals.grid:
            reach, totals = self._solve_grid(removals.grid, len(counts))
        else:
            reach = self.reach(counts)
            totals = sets.orders_by_total @ sets.factors.products(self._held - counts) * reach
        ends = np.concatenate([totals, [reach - totals.sum(axis=0), reach * self._blackjack(counts)]])
        ends[self._listed.index(21)] -= ends[-1]  # a blackjack was among the 21s
        return [
            Chances(reach[rows].reshape(depth, -1), ends[:, rows].reshape(len(ends), depth, -1))
            for rows, depth in removals.parts
        ]

    def reach(self, counts: Ints, part: slice = ALL) -> Floats:
        """Return the chance of each removal in one given order, or only its factors in the columns `part`."""
        chances: Floats = self._ways[np.arange(len(self._held))[part], counts[:, part]].prod(axis=1)
        return chances

    def _solve_grid(self, grid: Grid, removals: int) -> tuple[Floats, Floats]:
        """Solve each block as a matrix product: a set's chance is its LOW factors times its HIGH ones."""
        sets = self._sets.within(self._held)
        low_reach, high_reach = self.reach(grid.lows, LOW), self.reach(grid.highs, HIGH)
        reach, totals = np.zeros(removals), np.zeros((len(sets.by_total), removals))
        for block in grid.blocks:
            give_way()
            lows, highs = low_reach[block.lows], high_reach[block.highs]
            reach[block.removals] = lows[block.low] * highs[block.high]
            rows, columns = lows != 0, highs != 0  # The shoe lacks the cards for the others.
            if not (rows.any() and columns.any()):
                continue
            low = sets.low.distinct.products(self._held - grid.lows[block.lows][rows])
            high = sets.high.distinct.products(self._held - grid.highs[block.highs][columns])
            # A removal that is left out reads another's cell, which its reach of zero then cancels.
            cells = (rows.cumsum() - 1)[block.low] * high.shape[1] + (columns.cumsum() - 1)[block.high]
            for chances, total in zip(totals, sets.by_total, strict=True):
                of_lows = low.take(sets.low.of_set[total], 0)
                of_lows *= sets.orders[total, None]
                product = of_lows.T @ high.take(sets.high.of_set[total], 0)
                chances[block.removals] = product.take(cells, mode="clip")
        totals *= reach
        return reach, totals

    def _blackjack(self, counts: Ints) -> Floats | float:
        value = blackjack_card(self.rules, self.cards)
        if not value:
            return float(self.rules.blackjack == "both" and sorted(self.cards) == [1, 10])
        cards, wanted = (self._held[at] - counts[:, at] * (not self._replaces) for at in (0, value))
        chances: Floats = wanted / np.maximum(cards, 1)
        return chances


def blackjack_card(rules: Rules, dealer: Values) -> int:
    """Return the card value that would give the dealer a blackjack, or 0 if none can."""
    return 11 - dealer[0] if rules.blackjack == "both" and dealer in ((1,), (10,)) else 0
