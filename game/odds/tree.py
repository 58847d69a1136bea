"""The hands that one hand can become, and what each returns.

A return is what comes back for a stake of one, the stake included, so a bust returns 0. The hole card is
treated as if drawn after the player's cards, which changes no probability. Where the dealer peeks, a return
counts only the deals without a dealer's blackjack, whose share is `alive`: dividing by it at the very end
accounts for the peek, also in the odds of the player's own draws.
"""

from functools import cached_property

import numpy as np

from game.odds.dealer import TOTALS, Dealer
from game.odds.hands import Flags, Floats, Ints, Values, card_limit, hands_of, levels

# What standing on each total returns against each of the dealer's totals.
_RETURNS = 1.0 + np.sign(np.arange(22)[:, None] - TOTALS)


class Tree:
    """An array entry for each hand that `cards` can become. Entry 0 is `cards`, which `unseen` lacks."""

    def __init__(self, dealer: Dealer, unseen: Ints, cards: Values, *, one_card: bool = False) -> None:
        self.rules = rules = dealer.rules
        self.dealer, self.unseen, self.cards = dealer, unseen, cards
        self.hands = hands = hands_of(rules)
        limit = len(cards) + 1 if one_card else card_limit(rules)
        self.rows, self.shoes = self._reachable(limit)
        self.size = hands.size[self.rows]
        self.chance = self.shoes / np.maximum(np.einsum("ij->i", self.shoes), 1)[:, None]
        entry = np.full(hands.bust + 1, len(self.rows), np.intp)
        entry[self.rows] = np.arange(len(self.rows))
        self.after = entry.take(hands.after.take(self.rows, 0))  # one past the last entry for a bust
        self.may_hit = (hands.total[self.rows] < 21) & (self.size < limit)
        self.blackjack = dealer.blackjack(self.shoes)
        self.alive = 1 - self.blackjack * (rules.hole_card != "none")
        self.stand = self._stand()

    def _reachable(self, limit: int) -> tuple[Ints, Ints]:
        hands = self.hands
        held = hands.counts[hands.row(self.cards)]
        wanted = hands.size <= limit
        for value in set(self.cards):
            wanted &= hands.counts[:, value - 1] >= held[value - 1]
        rows = np.flatnonzero(wanted)
        if self.rules.shuffle == "every-card":
            return rows, np.tile(self.unseen, (len(rows), 1))
        shoes = self.unseen + held - hands.counts.take(rows, 0)
        if shoes.min() >= 0:
            return rows, shoes
        possible = shoes.min(axis=1) >= 0
        return rows[possible], shoes[possible]

    def _stand(self) -> Floats:
        totals = self.dealer.totals(self.shoes)
        bust = 1 - totals.sum(axis=1)
        totals[:, -1] -= self.blackjack
        returns = 2 * bust + np.vecdot(totals, _RETURNS.take(self.hands.total[self.rows], 0))
        if self.rules.hole_card == "none":
            returns += self.blackjack * (1 - float(self.rules.dealer_blackjack_takes))
        if self.rules.charlie:
            return np.where(self.size == self.rules.charlie, 2 * self.alive, returns)
        return np.asarray(returns)

    def hit(self, hits: Flags | None = None) -> Floats:
        """Taking a card, then hitting the rows of `Hands` that are in `hits`, or else playing best."""
        hit = np.zeros(len(self.rows))
        played = np.append(self.stand, 0.0)
        again = self.may_hit if hits is None else self.may_hit & hits[self.rows]
        for level in reversed(levels(self.hands.hard[self.rows])):
            hit[level] = drawn = np.vecdot(self.chance[level], played.take(self.after[level]))
            if hits is None:
                drawn = np.maximum(drawn, self.stand[level])
            np.copyto(played[level], drawn, where=again[level])
        return hit

    @cached_property
    def double(self) -> Floats:
        returns: Floats = 2 * np.vecdot(self.chance, np.append(self.stand, 0.0)[self.after]) - self.alive
        return returns

    def may_double(self) -> Flags:
        """Chips and splits apart."""
        hands = self.hands
        allowed: Flags = (self.size == 2) & self.may_hit
        two = self.rows[allowed]
        allowed[allowed.copy()] = list(
            map(self.rules.doubles, hands.total[two].tolist(), hands.soft[two].tolist())
        )
        return allowed
