"""The totals of simulated rounds."""

from collections import Counter
from math import sqrt
from operator import add
from typing import NamedTuple, Self


class Totals(NamedTuple):
    """Sums of the rounds' nets and of their powers, in hundredths of a chip.

    They are whole numbers, so the order of adding cannot change them.
    """

    rounds: int = 0
    net: int = 0
    squares: int = 0
    bet: int = 1  # the table's minimum, in whole chips
    cubes: int = 0
    fourths: int = 0
    raised: int = 0  # the chips that the opening bets came to beyond the minimum
    nets: Counter[int] = Counter()  # noqa: RUF012  # how many rounds had each net; never changed in place

    @classmethod
    def of(cls, nets: list[int] | Counter[int], bet: int, raised: int) -> Self:
        times = Counter(nets)
        net, squares, cubes, fourths = (sum(n * x**power for x, n in times.items()) for power in (1, 2, 3, 4))
        return cls(times.total(), net, squares, bet, cubes, fourths, raised, times)

    def plus(self, other: "Totals") -> "Totals":
        return Totals(*map(add, self, other))._replace(bet=other.bet)

    @property
    def staked(self) -> int:
        """Return the sum of all the opening bets, in whole chips."""
        return self.rounds * self.bet + self.raised

    @property
    def average_bet(self) -> float:
        """Return the chips bet in an average round. A round that is sat out counts as 0."""
        return self.staked / self.rounds

    @property
    def edge_percent(self) -> float:
        return -self.net / (self.staked or 1)

    @property
    def standard_error_percent(self) -> float:
        """Return the standard error of `edge_percent`. It is 0 for a single round."""
        spread = self.squares * self.rounds - self.net**2
        return sqrt(spread / max(self.rounds - 1, 1)) / (self.staked or 1)
