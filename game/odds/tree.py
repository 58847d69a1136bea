"""The hands that one hand can become, and what each returns.

A return is what comes back for a stake of one, the stake included, so a bust returns 0. The hole card is
treated as if drawn after the player's cards, which changes no probability. Where the dealer peeks, a return
counts only the deals without a dealer's blackjack, whose share is `alive`: dividing by it at the very end
accounts for the peek, also in the odds of the player's own draws.
"""

from functools import cached_property

import numpy as np

from game.odds.dealer import TOTALS, blackjack_chance, final_totals
from game.odds.hands import Flags, Floats, Ints, Values, card_limit, hands_of, levels
from game.rules import Rules

# What standing on each total returns against each of the dealer's totals.
_RETURNS = 1.0 + np.sign(np.arange(22)[:, None] - TOTALS)


class Tree:
    """Arrays with an entry for each reachable hand; entry 0 is `cards` itself, which `unseen` lacks.

    `among` narrows the hands to a subset of all the rows of `Hands`.
    """

    def __init__(
        self, rules: Rules, dealer: Values, unseen: Ints, cards: Values, among: Flags | None = None
    ) -> None:
        self.rules, self.dealer, self.unseen, self.cards = rules, dealer, unseen, cards
        self.hands = hands = hands_of(rules)
        self.rows, self.shoes = self._reachable(among)
        self.size = hands.size[self.rows]
        self.chance = self.shoes / np.maximum(self.shoes.sum(axis=1, keepdims=True), 1)
        entry = np.full(hands.bust + 1, len(self.rows))
        entry[self.rows] = np.arange(len(self.rows))
        self.after = entry[hands.after[self.rows]]  # one past the last entry for a bust
        self.may_hit = (hands.total[self.rows] < 21) & (self.size < card_limit(rules))
        self.blackjack = blackjack_chance(rules, dealer, self.shoes)
        self.alive = 1 - self.blackjack * (rules.hole_card != "none")
        self.stand = self._stand()

    def _reachable(self, among: Flags | None) -> tuple[Ints, Ints]:
        hands = self.hands
        held = hands.counts[hands.row(self.cards)]
        wanted = hands.size <= card_limit(self.rules)
        if among is not None:
            wanted &= among
        for value in set(self.cards):
            wanted &= hands.counts[:, value - 1] >= held[value - 1]
        rows = np.flatnonzero(wanted)
        if self.rules.shuffle == "every-card":
            return rows, np.tile(self.unseen, (len(rows), 1))
        shoes = self.unseen + held - hands.counts[rows]
        possible = shoes.min(axis=1) >= 0
        return rows[possible], shoes[possible]

    def _stand(self) -> Floats:
        totals = final_totals(self.rules, self.dealer, self.shoes)
        bust = 1 - totals.sum(axis=1)
        totals[:, -1] -= self.blackjack
        returns = 2 * bust + (totals * _RETURNS[self.hands.total[self.rows]]).sum(axis=1)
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
            hit[level] = drawn = np.vecdot(self.chance[level], played[self.after[level]])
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
        allowed = np.zeros(len(self.rows), bool)
        for entry in np.flatnonzero((self.size == 2) & self.may_hit):
            row = self.rows[entry]
            allowed[entry] = self.rules.doubles(self.hands.total[row], self.hands.soft[row])
        return allowed

    def spread(self, flags: Flags) -> Flags:
        """A flag for each entry, as a flag for each row of `Hands`."""
        spread = np.zeros(self.hands.bust, bool)
        spread[self.rows] = flags
        return spread
