"""A player's plan for the bets at one table, and the verdict on a bet."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from game.rules.counting.count import Count, left_after
from game.rules.money import CHIP
from game.rules.ramp import Ramp
from game.rules.table_rules import Rules


class BetVerdict(NamedTuple):
    bet: int  # whole chips, on all the spots together
    planned: int  # 0 is to sit out
    true_count: float
    good: bool
    loss: int  # in hundredths: what the planned bet was expected to win over a bad one, and at least 0


class BettingPlan(NamedTuple):
    count: Count
    ramp: Ramp
    gains: tuple[tuple[float, float], ...]  # true counts, lowest first, with what a bet of one gains from each

    def true_count(self, seen: Sequence[str], rules: Rules) -> float:
        return self.count.for_bets.after(seen, rules)[1]

    def judge(self, bet: int, seen: Sequence[str], rules: Rules) -> BetVerdict:
        """Judge a bet made after these cards. Nobody can sit out, so the minimum stands for that."""
        count = self.count.for_bets
        running, true = count.after(seen, rules)
        near = count.near(running, sum(left_after(seen, rules)))
        good = bet in {self.ramp.bet(each, rules) or rules.min_bet for each in near}
        planned = self.ramp.bet(true, rules)
        loss = round(((planned or rules.min_bet) - bet) * self._gain(true) * CHIP)
        return BetVerdict(bet, planned, true, good, 0 if good else max(loss, 0))

    def _gain(self, true: float) -> float:
        return self.gains[max(bisect_right(self.gains, true, key=lambda step: step[0]) - 1, 0)][1]
