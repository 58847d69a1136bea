"""Estimates the win rate, the swings and the risk of ruin from a simulation's totals."""

from collections.abc import Mapping
from decimal import Decimal
from functools import cached_property
from math import ceil, exp, expm1, inf, log, sqrt
from typing import NamedTuple

from game.analysis.totals import Totals
from game.rules import CHIP

SURE = 2  # A mean this many standard errors from zero counts as a sure win or loss.
FEWEST_ROUNDS = 1000  # With fewer rounds, the standard error is too unsure to tell a win from a loss.
_RISK_ERROR = 0.1  # the largest standard error with which a risk of ruin is worth telling
_SMALL_EDGE = Decimal("0.001")  # of the average bet: an edge that a long simulation should still find


class Figure(NamedTuple):
    value: float
    error: float  # its standard error

    def times(self, factor: float) -> "Figure":
        return Figure(self.value * factor, self.error * factor)


class Prospects:
    """Estimates figures, most with errors from four moments of a round's net. Rounds count as independent.

    The moments are decimals, because the fourth power of a giant payout is too large for a float.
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
        """Return the variance of one round, in squared minimum bets."""
        scale = Decimal(self._totals.bet) ** -2
        return self._figure(self._variance * scale, 0, scale)

    @property
    def win_rate(self) -> Figure:
        """Return the chips won per 100 rounds."""
        return self._figure(100 * self._mean, 100, 0)

    @property
    def deviation(self) -> Figure:
        """Return the standard deviation of 100 rounds, in chips."""
        spread = self._variance.sqrt()
        return self._figure(10 * spread, 0, 5 / spread if spread else 0)

    @property
    def n0(self) -> Figure | None:
        """Return the rounds until the expected win is one standard deviation, or None with no win."""
        mean, variance = self._mean, self._variance
        return self._figure(variance / mean**2, -2 * variance / mean**3, mean**-2) if mean > 0 else None

    @property
    def score(self) -> Figure | None:
        """Return the SCORE, a million divided by N0, or None with no win. It compares games at equal risk."""
        n0 = self.n0
        return Figure(1e6 / n0.value, 1e6 * n0.error / n0.value**2) if n0 and n0.value else None

    def bankroll_for(self, risk: float) -> Figure | None:
        """Return the chips at which the risk of ruin is this, or None unless the game is sure to win."""
        exponent, error = self._ruin
        if not self.beatable:
            return None
        return Figure(-log(risk) / exponent, -log(risk) * error / exponent**2)

    def risk_of_ruin(self, bankroll: int) -> Figure:
        """Return the chance of ever losing this many chips, playing on for ever with the same bets."""
        exponent, error = self._ruin
        if exponent <= 0:  # Ruin is only as certain as it is that the game loses.
            return Figure(1.0, (1 - _risk(bankroll, exponent + SURE * error)) / SURE)
        risk = _risk(bankroll, exponent)
        return Figure(risk, bankroll * risk * error)

    def risk_range(self, bankroll: int) -> tuple[float, float]:
        """Return the lowest and the highest risk of ruin that these rounds allow."""
        exponent, error = self._ruin
        return _risk(bankroll, exponent + SURE * error), _risk(bankroll, exponent - SURE * error)

    def knows_risk(self, bankroll: int) -> bool:
        """Tell whether the risk of ruin is much the same for every win rate that these rounds allow."""
        best, worst = self.risk_range(bankroll)
        return self._totals.rounds >= FEWEST_ROUNDS and worst - best <= 2 * SURE * _RISK_ERROR

    @property
    def beatable(self) -> bool | None:
        """Tell whether the player wins in the long run, or return None if these rounds cannot tell."""
        sure = abs(self._mean) > self._margin and self._totals.rounds >= FEWEST_ROUNDS
        return self._mean > 0 if sure else None

    def rounds_needed(self, bankroll: int) -> int | None:
        """Estimate the rounds needed to know the risk of ruin, or else who wins; None if both are known.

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
        """Return k such that the risk of ruin is exp(-k * bankroll). It is at most 0 unless the game wins."""
        if min(self._totals.nets) >= 0:
            return Figure(inf, 0.0)
        if self._mean > 0:
            return _ruin_exponent({net / CHIP: rounds for net, rounds in self._totals.nets.items()})
        rate = 2 / self._variance if self._variance else Decimal(0)
        return self._figure(rate * self._mean, rate, 0)

    def _figure(self, value: Decimal, by_mean: Decimal | int, by_variance: Decimal | int) -> Figure:
        """Give `value` its standard error, from its rates of change with the mean and the variance."""
        spread = (
            by_mean**2 * self._variance
            + 2 * by_mean * by_variance * self._third
            + by_variance**2 * (self._fourth - self._variance**2)
        )
        return Figure(float(value), float((max(spread, Decimal(0)) / max(self._totals.rounds - 1, 1)).sqrt()))


def _risk(bankroll: int, exponent: float) -> float:
    return exp(-bankroll * max(exponent, 0))


def _ruin_exponent(nets: Mapping[float, int]) -> Figure:
    """Find by bisection the positive k at which exp(-k * net) averages 1. `nets` counts each net's rounds.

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
    """Round a number up to one significant digit."""
    unit: int = 10 ** (len(str(count)) - 1)
    return -(-count // unit) * unit
