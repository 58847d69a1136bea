"""The bankrolls that are likely as the hours go by."""

from math import erfc, exp, log, sqrt
from typing import NamedTuple

CHANCES = (0.05, 0.25, 0.5, 0.75, 0.95)
_POINTS = 40
_HORIZONS = (100, 200, 500, 1000, 2000, 5000)  # hours


class Fan(NamedTuple):
    hours: int
    # Each of CHANCES has a line: the bankroll that is not passed with that chance, at evenly spaced times.
    lines: tuple[tuple[float, ...], ...]


def fan_of(bankroll: int, win: float, swing: float) -> Fan:
    """Work out the fan from an hour's mean and standard deviation. It runs until the win beats the swing."""
    long_run = (swing / win) ** 2 if win > 0 else 0
    hours = next((each for each in _HORIZONS if each >= 1.5 * long_run), _HORIZONS[-1])
    times = [hours * point / _POINTS for point in range(_POINTS + 1)]
    lines = (tuple(_level(chance, bankroll, win * t, swing * sqrt(t)) for t in times) for chance in CHANCES)
    return Fan(hours, tuple(lines))


def _level(chance: float, bankroll: int, win: float, swing: float) -> float:
    """Find by bisection the bankroll that the player is at or under with this chance."""
    low, high = 0.0, max(bankroll + win + 2 * swing, 0)
    for _ in range(24 if swing else 0):
        middle = (low + high) / 2
        low, high = (middle, high) if 1 - _above(middle, bankroll, win, swing) < chance else (low, middle)
    return low if swing else high


def _above(level: float, bankroll: int, win: float, swing: float) -> float:
    """Return the chance of being above a level and never having been broke, for a Brownian motion."""
    ending, mirrored = (erfc((level - win - start) / swing / sqrt(2)) / 2 for start in (bankroll, -bankroll))
    return ending - (exp(log(mirrored) - 2 * win * bankroll / swing**2) if mirrored else 0)
