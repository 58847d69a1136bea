"""What a simulation's totals promise a player: the win rate, the swings, and the risk of ruin."""

from collections.abc import Mapping
from decimal import Decimal
from functools import cached_property
from math import ceil, exp, expm1, inf, log, sqrt
from typing import NamedTuple

from game.analysis.totals import Totals
from game.rules import CHIP

SURE = 2  # standard errors from zero at which a win or a loss is called
FEWEST_ROUNDS = 1000  # with fewer, the standard error is itself too unsure to call either
_RISK_ERROR = 0.1  # the largest standard error with which a risk of ruin is worth telling
_SMALL_EDGE = Decimal("0.001")  # of the average bet: an edge that a long simulation should still find


class Figure(NamedTuple):
    value: float
    error: float  # its standard error


class Prospects:
    """Most errors follow from the first four moments of a round's net, taking the rounds as independent.

    They are decimals, because the fourth power of a giant payout is too large for a float.
    """

    def __init__(self, totals: Totals) -> None:
        self._totals, rounds = totals, totals.rounds
        sums = enumerate((totals.net, totals.squares, totals.cubes, totals.fourths), 1)
        mean, second, third, fourth = (Decimal(each) / CHIP**power / rounds for power, each in sums)
        self._mean = mean  # chips a round
        self._variance = Decimal(totals.squares * rounds - totals.net**2) / (CHIP * rounds) ** 2
        self._third = third - 3 * mean * second + 2 * mean**3
        self._fourth = fourth - 4 * mean * third + 6 * mean**2 * second - 3 * mean**4
        self._margin = SURE * (self._variance / max(rounds - 1, 1)).sqrt()  # on either side of the mean

    @property
    def variance(self) -> Figure:
        """Of one round, in squared minimum bets."""
        scale = Decimal(self._totals.bet) ** -2
        return self._figure(self._variance * scale, 0, scale)

    @property
    def win_rate(self) -> Figure:
        """Chips for 100 rounds."""
        return self._figure(100 * self._mean, 100, 0)

    @property
    def deviation(self) -> Figure:
        """The standard deviation of 100 rounds, in chips."""
        spread = self._variance.sqrt()
        return self._figure(10 * spread, 0, 5 / spread if spread else 0)

    @property
    def n0(self) -> Figure | None:
        """The rounds after which the expected win is one standard deviation. None unless there is a win."""
        mean, variance = self._mean, self._variance
        return self._figure(variance / mean**2, -2 * variance / mean**3, mean**-2) if mean > 0 else None

    def risk_of_ruin(self, bankroll: int) -> Figure:
        """The chance of ever losing so many chips, playing on for ever with the same bets."""
        exponent, error = self._ruin
        if exponent <= 0:  # ruin is certain only if the loss is
            return Figure(1.0, (1 - _risk(bankroll, exponent + SURE * error)) / SURE)
        risk = _risk(bankroll, exponent)
        return Figure(risk, bankroll * risk * error)

    def knows_risk(self, bankroll: int) -> bool:
        """Whether the risk of ruin is much the same for every win rate that these rounds leave open."""
        exponent, error = self._ruin
        worst, best = (_risk(bankroll, exponent + side * SURE * error) for side in (-1, 1))
        return self._totals.rounds >= FEWEST_ROUNDS and worst - best <= 2 * SURE * _RISK_ERROR

    @property
    def beatable(self) -> bool | None:
        """None if these rounds cannot tell."""
        sure = abs(self._mean) > self._margin and self._totals.rounds >= FEWEST_ROUNDS
        return self._mean > 0 if sure else None

    def rounds_needed(self, bankroll: int) -> int | None:
        """About how many rounds settle the risk of ruin, or after that a win or a loss. None if both are.

        It goes by the spread alone, since a sample that is too small does not know its own win rate.
        """
        rounds, knows_risk = self._totals.rounds, self.knows_risk(bankroll)
        if knows_risk and self.beatable is not None:
            return None
        average_bet = max(Decimal(self._totals.staked) / rounds, Decimal(1))
        needed = self._variance * (2 * SURE / (_SMALL_EDGE * average_bet)) ** 2
        if self._variance and not knows_risk:
            needed = min(needed, Decimal(2 * bankroll / _RISK_ERROR) ** 2 / self._variance)
        return _rounded_up(max(ceil(needed), 2 * rounds, FEWEST_ROUNDS))

    @cached_property
    def _ruin(self) -> Figure:
        """The risk of ruin is exp(-this * bankroll). For a game that does not win, it is 0 or less."""
        if min(self._totals.nets) >= 0:
            return Figure(inf, 0.0)
        if self._mean > 0:
            return _ruin_exponent({net / CHIP: rounds for net, rounds in self._totals.nets.items()})
        rate = 2 / self._variance if self._variance else Decimal(0)
        return self._figure(rate * self._mean, rate, 0)

    def _figure(self, value: Decimal, by_mean: Decimal | int, by_variance: Decimal | int) -> Figure:
        """`value` changes at these rates with the mean and with the variance."""
        spread = (
            by_mean**2 * self._variance
            + 2 * by_mean * by_variance * self._third
            + by_variance**2 * (self._fourth - self._variance**2)
        )
        return Figure(float(value), float((max(spread, Decimal(0)) / max(self._totals.rounds - 1, 1)).sqrt()))


def _risk(bankroll: int, exponent: float) -> float:
    return exp(-bankroll * max(exponent, 0))


def _ruin_exponent(nets: Mapping[float, int]) -> Figure:
    """The positive k at which exp(-k * net) averages 1, found by halving. `nets` gives each net's rounds.

    It is near 2 * mean / variance, except where some wins are far larger than the losses.
    """
    low, high = 0.0, log(sum(nets.values()) + 1) / -min(nets)
    for _ in range(60):
        middle = (low + high) / 2
        if sum(rounds * expm1(-middle * net) for net, rounds in nets.items()) < 0:
            low = middle
        else:
            high = middle
    spread = sum(rounds * expm1(-high * net) ** 2 for net, rounds in nets.items())
    slope = sum(rounds * -net * exp(-high * net) for net, rounds in nets.items())
    return Figure(high, sqrt(spread) / slope)


def _rounded_up(count: int) -> int:
    """To one significant digit."""
    unit: int = 10 ** (len(str(count)) - 1)
    return -(-count // unit) * unit
