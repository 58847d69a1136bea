"""What a simulation's totals promise a player: the win rate, the swings, and the risk of ruin."""

from math import exp, sqrt
from typing import NamedTuple

from game.analysis.totals import Totals
from game.rules import CHIP

SURE = 2  # standard errors from zero at which a win or a loss is called
FEWEST_ROUNDS = 1000  # with fewer, the standard error is itself too unsure to call either


class Figure(NamedTuple):
    value: float
    error: float  # its standard error


class Prospects:
    """Errors follow from the first four moments of a round's net, taking the rounds as independent."""

    def __init__(self, totals: Totals) -> None:
        self._totals, rounds = totals, totals.rounds
        sums = totals.net, totals.squares, totals.cubes, totals.fourths
        mean, second, third, fourth = (each / CHIP**power / rounds for power, each in enumerate(sums, 1))
        self._mean = mean  # chips a round
        self._variance = (totals.squares * rounds - totals.net**2) / (CHIP * rounds) ** 2
        self._third = third - 3 * mean * second + 2 * mean**3
        self._fourth = fourth - 4 * mean * third + 6 * mean**2 * second - 3 * mean**4

    @property
    def variance(self) -> Figure:
        """Of one round, in squared minimum bets."""
        scale = self._totals.bet**-2
        return self._figure(self._variance * scale, 0, scale)

    @property
    def win_rate(self) -> Figure:
        """Chips for 100 rounds."""
        return self._figure(100 * self._mean, 100, 0)

    @property
    def deviation(self) -> Figure:
        """The standard deviation of 100 rounds, in chips."""
        spread = sqrt(self._variance)
        return self._figure(10 * spread, 0, 5 / spread if spread else 0)

    @property
    def n0(self) -> Figure | None:
        """The rounds after which the expected win is one standard deviation. None unless there is a win."""
        mean, variance = self._mean, self._variance
        return self._figure(variance / mean**2, -2 * variance / mean**3, mean**-2) if mean > 0 else None

    def risk_of_ruin(self, bankroll: int) -> Figure:
        """The chance of ever losing so many chips, playing on for ever with the same bets."""
        mean, variance = self._mean, self._variance
        if not variance:
            return Figure(float(mean < 0), 0.0)
        rate = 2 * bankroll / variance
        if mean <= 0:  # ruin is certain only if the loss is
            at_best = max(0, mean + SURE * self._figure(mean, 1, 0).error)
            return Figure(1.0, (1 - exp(-rate * at_best)) / SURE)
        risk = exp(-rate * mean)
        return self._figure(risk, -rate * risk, rate * risk * mean / variance)

    @property
    def beatable(self) -> bool | None:
        """None if these rounds cannot tell."""
        win, error = self.win_rate
        return win > 0 if abs(win) > SURE * error and self._totals.rounds >= FEWEST_ROUNDS else None

    def _figure(self, value: float, by_mean: float, by_variance: float) -> Figure:
        """`value` changes at these rates with the mean and with the variance."""
        spread = (
            by_mean**2 * self._variance
            + 2 * by_mean * by_variance * self._third
            + by_variance**2 * (self._fourth - self._variance**2)
        )
        return Figure(value, sqrt(max(spread, 0) / max(self._totals.rounds - 1, 1)))
