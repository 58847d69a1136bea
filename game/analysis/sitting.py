"""What a simulation plays, and what comes of it."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from game.analysis.counter import CardCounter
from game.analysis.totals import Totals
from game.odds import Chart
from game.rules import Rules
from game.rules.counting import Indices
from game.rules.ramp import Ramp

Results = Counter[tuple[int, int]]  # how many rounds had each step and each net, in hundredths


class Sitting(NamedTuple):
    """One player in the last seat of a table. The others bet the minimum, and play by the chart.

    A round's step is how many of `steps` the count reached at its bet. A round that the player sits out is
    played at the minimum, as if by somebody else.
    """

    rules: Rules
    chart: Chart | None  # None draws to 17, as a dealer does
    indices: Indices
    steps: tuple[float, ...]  # true counts, lowest first
    bets: tuple[int, ...]  # whole chips on a hand for each step, so one more than `steps`; 0 sits out
    others: int = 0  # It must be 0 where hands may switch, since such a round has one player.

    @classmethod
    def by_ramp(cls, rules: Rules, chart: Chart, indices: Indices, ramp: Ramp) -> "Sitting":
        steps = tuple(true for true, _units in ramp.steps)
        return cls(
            rules, chart, indices, steps, tuple(ramp.bet(true, rules) for true in (steps[0] - 1, *steps))
        )

    @property
    def seated(self) -> Rules:
        """Return the rules with a spot for everybody."""
        return replace(self.rules, spots=max(self.rules.spots, self.others + 1))

    def counter(self) -> CardCounter:
        return CardCounter(self.rules, self.chart, self.indices)

    def totals(self, results: Results) -> Totals:
        nets: Counter[int] = Counter()
        raised = 0
        for (step, net), rounds in results.items():
            nets[net if self.bets[step] else 0] += rounds
            raised += rounds * (self.bets[step] - self.rules.min_bet)
        hands = self.rules.least_bets
        return Totals.of(nets, self.rules.min_bet * hands, raised * hands)
