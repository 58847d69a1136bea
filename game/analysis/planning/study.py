"""The simulation behind a plan. It bets the minimum at every count, so that it serves for any ramp."""

from math import floor

from game.analysis.fast.batch import simulator
from game.analysis.planning.wishes import Wishes
from game.analysis.sitting import Results, Sitting
from game.odds import basic_chart
from game.odds.indices import indices_of

_FAST_ROUNDS, _SLOW_ROUNDS = 20_000_000, 1_000_000  # for a player alone
_REACH, _FARTHEST = 40, 990  # counts to each side that are told apart, for each level, and in all


class Study:
    def __init__(self, wishes: Wishes, seed: int) -> None:
        """Solve and tabulate the table, which takes a second or more."""
        rules, steps = wishes.rules, _steps(wishes)
        indices, bets = indices_of(rules, wishes.counted_by), (rules.min_bet,) * (len(steps) + 1)
        self.simulator = simulator(
            Sitting(rules, basic_chart(rules), indices, steps, bets, wishes.seated_others), seed
        )
        self._wishes = wishes
        self.true_counts = (steps[0] - 1, *steps)  # for each step
        self.results = Results()
        rounds = _FAST_ROUNDS if self.simulator.is_fast else _SLOW_ROUNDS
        if self.simulator.is_fast and rules.shuffle != "cut-card":
            rounds //= 4  # Every bet is made at one count, and shuffling so often is slow.
        self.rounds_wanted = rounds * 2 // (wishes.seated_others + rules.least_bets + 1)

    def serves(self, wishes: Wishes) -> bool:
        """Tell whether these rounds answer other wishes too, as they do for another bankroll or spread."""
        same = all(
            getattr(wishes, name) == getattr(self._wishes, name) for name in ("rules", "counted_by", "others")
        )
        return same and set(_own_steps(wishes)) <= set(self.true_counts[1:])

    @property
    def done(self) -> float:
        return self.results.total() / self.rounds_wanted

    def play_a_batch(self) -> None:
        start = self.results.total()
        self.results += self.simulator.play(
            range(start, min(start + self.simulator.batch, self.rounds_wanted))
        )


def _steps(wishes: Wishes) -> tuple[float, ...]:
    """Return each whole count that the shoe may reach, and each count at which the player's bet moves."""
    count = wishes.counted_by
    ends = floor(count.for_bets.after((), wishes.rules)[1]), floor(count.ends_at)
    low, high = min(ends) - _REACH * count.level, max(ends) + _REACH * count.level
    return tuple(sorted({0, *range(max(low, -_FARTHEST), min(high, _FARTHEST)), *_own_steps(wishes)}))


def _own_steps(wishes: Wishes) -> list[float]:
    own = [true for true, _units in wishes.ramp.steps] if wishes.ramp else []
    return own if wishes.sit_out_below is None else [*own, wishes.sit_out_below]
