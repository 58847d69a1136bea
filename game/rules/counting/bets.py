"""A player's plan for the bets at one table, and the verdict on a bet."""

from bisect import bisect_right
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from game.rules.bets import highest_bet
from game.rules.counting.count import Count, left_after
from game.rules.money import CHIP
from game.rules.ramp import Ramp
from game.rules.table_rules import Rules


class BetVerdict(NamedTuple):
    bet: int  # whole chips, on all the spots together, or on each of two hands that may switch
    planned: int  # 0 is to sit out
    true_count: float
    good: bool
    loss: int  # in hundredths: what the planned bet was expected to win over a bad one, and at least 0
    risk: int = 0  # in hundredths: the price of the added swing, for too large a bet at a good count


class BettingPlan(NamedTuple):
    counted_by: Count
    ramp: Ramp
    # Each pair is a true count and what a bet of one gains from that count up. The lowest count is first.
    gains: tuple[tuple[float, float], ...]

    def bet(self, seen: Sequence[str], rules: Rules) -> tuple[int, float]:
        """Return the bet after these cards, and the count that it goes by."""
        true = self.counted_by.for_bets.after(seen, rules)[1]
        return self.ramp.bet(true, rules), true

    def judge(self, bet: int, seen: Sequence[str], rules: Rules, bankroll: int) -> BetVerdict:
        """Judge a bet made after these cards. The minimum stands for sitting out, and all chips for more."""

        def possible(true: float) -> int:
            return min(self.ramp.bet(true, rules) or rules.min_bet, highest_bet(rules, bankroll))

        count = self.counted_by.for_bets
        running, true = count.after(seen, rules)
        planned = self.ramp.bet(true, rules)
        if bet in map(possible, count.near(running, sum(left_after(seen, rules)))):
            return BetVerdict(bet, planned, true, good=True, loss=0)
        right, gain = possible(true), rules.least_bets * self._gain(true) * CHIP
        loss = max(round((right - bet) * gain), 0)
        return BetVerdict(bet, planned, true, good=False, loss=loss, risk=_price_of_risk(bet, right, gain))

    def _gain(self, true: float) -> float:
        return self.gains[max(bisect_right(self.gains, true, key=lambda step: step[0]) - 1, 0)][1]


def _price_of_risk(bet: int, right: int, gain: float) -> int:
    """Return how much less too large a bet is worth than the right one, where each chip bet wins `gain`.

    It is the loss in certainty equivalent for a player to whom the right bet is the Kelly bet.
    """
    return ceil(gain * (bet - right) ** 2 / (2 * right)) if bet > right and gain > 0 else 0
