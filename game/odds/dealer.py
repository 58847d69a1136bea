"""How the dealer's hand ends, for many shoes at once."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.odds.hands import Floats, Ints, Values, all_hands
from game.rules import Rules

TOTALS = np.arange(17, 22)
_NEVER = 1e-40  # stands in for a count of zero, whose logarithm would poison the matrix product
_MOST_TAKEN = 27  # more cards of one value than a hand and its resplits take
_BLOCK = 1 << 15  # products at a time: they stay in the processor's cache, and other threads get their turn


class _Draws(NamedTuple):
    """The sets of cards that bring the dealer to 17-21. Busts are what is left, so they are not listed.

    A set's chance is a product of factors "cards of `kind` left, less `taken`" over factors
    "cards left, less `taken`". The latter have the kind one past the last.
    """

    kind: Ints
    taken: Ints
    powers: NDArray[np.int8]  # factor by set: 1, 0, or -1 for a divisor
    orders: Floats  # set by final total: in how many orders the dealer can draw it


@lru_cache(maxsize=32)
def _draws(shown: int, ace: bool, soft_aces: bool, hits_soft_17: bool) -> _Draws:
    hands = all_hands(soft_aces)
    hard = hands.hard + shown
    soft = ((hands.counts[:, 0] > 0) | ace) & (hard <= 11) & soft_aces
    total = hard + 10 * soft
    draws = (total < 17) | ((total == 17) & soft & hits_soft_17)
    orders = hands.orders(0, draws)
    ends = np.flatnonzero((orders > 0) & ~draws & (total <= 21))
    used = np.column_stack([hands.counts[ends], hands.size[ends]])
    kind, taken = np.nonzero(used.max(axis=0, initial=0)[:, None] > np.arange(21))
    powers = np.where(used.T[kind] > taken[:, None], np.where(kind == hands.kinds, -1.0, 1.0)[:, None], 0.0)
    return _Draws(kind, taken, powers.astype(np.int8), orders[ends, None] * (total[ends, None] == TOTALS))


class Dealer:
    """The dealer's `cards`, against `unseen` less whatever the player takes from it.

    It remembers each shoe that it has solved, since the hands of a split leave many of the same.
    """

    def __init__(self, rules: Rules, cards: Values, unseen: Ints) -> None:
        self.rules, self.cards, self.unseen = rules, cards, unseen
        self._draws = _draws(sum(cards), 1 in cards, rules.soft_aces, rules.dealer_hits_soft_17)
        if rules.shuffle == "every-card":
            self._draws = self._draws._replace(taken=np.zeros_like(self._draws.taken))
        self._places = _MOST_TAKEN ** np.arange(len(unseen), dtype=np.int64)
        self._keys = np.zeros(1, np.int64)  # sorted
        self._totals = _chances(self._draws, unseen[None])

    def totals(self, shoes: Ints) -> Floats:
        """For each shoe, the chance of each of TOTALS. A blackjack is among the 21s."""
        keys = (self.unseen - shoes) @ self._places
        new = self._keys[np.searchsorted(self._keys, keys, "right") - 1] != keys
        if new.any():
            known = np.concatenate([self._keys, keys[new]])
            order = np.argsort(known, kind="stable")
            self._keys = known[order]
            self._totals = np.concatenate([self._totals, _chances(self._draws, shoes[new])]).take(order, 0)
        return self._totals.take(np.searchsorted(self._keys, keys), 0)

    def blackjack(self, shoes: Ints) -> Floats:
        """For each shoe, the chance of a blackjack."""
        if value := blackjack_card(self.rules, self.cards):
            chance: Floats = shoes[:, value - 1] / np.maximum(shoes.sum(axis=1), 1)
            return chance
        return np.full(len(shoes), float(self.rules.blackjack == "both" and sorted(self.cards) == [1, 10]))


def _chances(draws: _Draws, shoes: Ints) -> Floats:
    counts = np.column_stack([shoes, shoes.sum(axis=1)]).astype(float)
    floor = np.where(draws.kind == shoes.shape[1], 1.0, _NEVER)
    chances = np.empty((len(shoes), len(TOTALS)))
    powers = draws.powers.astype(float)
    step = _BLOCK // max(powers.shape[1], 64)
    for start in range(0, len(shoes), step):
        factors = np.maximum(counts[start : start + step, draws.kind] - draws.taken, floor)
        products = np.log(factors, out=factors) @ powers
        chances[start : start + step] = np.exp(products, out=products) @ draws.orders
    return chances


def blackjack_card(rules: Rules, dealer: Values) -> int:
    """The value that would give the dealer a blackjack, or 0 if none can."""
    return 11 - dealer[0] if rules.blackjack == "both" and dealer in ((1,), (10,)) else 0
