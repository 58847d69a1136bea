"""The average shoe at a true count. It holds fractions of cards, which the solver takes as they are."""

from collections.abc import Sequence
from math import ceil, floor

import numpy as np

from game.odds.hands import Floats, by_value, values_of
from game.odds.last_cards import may_run_dry
from game.rules import InputError, Position
from game.rules.cards import DECK
from game.rules.counting import Count
from game.rules.counting.unbalanced import per_deck, running_at


class Skew:
    """Moves a shoe to another true count at the same size: each rank changes in step with its tag."""

    def __init__(self, count: Count, cards: Sequence[int]) -> None:
        """`cards` is how many there are of each of RANKS."""
        self._cards, tags = np.array(cards, float), np.array(count.tags)
        size = max(sum(cards), 1)
        self.start = -float(self._cards @ tags) * len(DECK) / size
        away = tags + self.start / len(DECK)  # from the mean tag
        spread = float(self._cards @ away**2) / size
        self.can_move = spread > 1e-9  # not if all the cards have one tag
        self._growth = -away / (len(DECK) * spread) if self.can_move else 0 * away  # for each point of count
        held = self._growth[self._cards > 0]
        # The true counts at which a rank runs out.
        self.lowest = self.start - 1 / float(held.max()) if self.can_move else self.start
        self.highest = self.start - 1 / float(held.min()) if self.can_move else self.start

    def at(self, true: float) -> Floats:
        """Return how many cards of each of RANKS the shoe has at this true count."""
        cards: Floats = np.maximum(self._cards * (1 + self._growth * (true - self.start)), 0)
        return cards


def at_true_count(position: Position, count: Count, true: float) -> Position:
    """Move the position's unseen cards to this true count. Raise `InputError` if they cannot reach it."""
    rules, skew = position.rules, Skew(count, position.unseen)
    if rules.shuffle == "every-card":
        raise InputError("at this table every card is a fresh draw, so the count never moves")
    if may_run_dry(rules, values_of(rules, position.dealer), by_value(rules, position.unseen) // 2, 21):
        raise InputError("too few cards are left to solve a true count")
    low, high = ceil(10 * skew.lowest + 1e-6) / 10, floor(10 * skew.highest - 1e-6) / 10
    if not skew.can_move:
        raise InputError("all the cards have the same tag, so the count never moves")
    true = per_deck(count, rules, true)
    if not low <= true <= high:
        if not count.balanced:
            low, high = running_at(count, rules, low), running_at(count, rules, high) - 1
        raise InputError("the true count of this shoe can be from {low} to {high}", low=low, high=high)
    return position._replace(unseen=tuple(skew.at(true).tolist()))
