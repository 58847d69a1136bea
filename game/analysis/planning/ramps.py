"""Finds the ramp with the most win for its swing, which is also the least risk for its win."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.odds.hands import Floats
from game.rules.ramp import Ramp

_LEAST_OFF = 0.0003  # The counts' true gains are taken to lie at least this far from a smooth curve.
_TRIES = 2000


class CountRow(NamedTuple):
    """The rounds that were bet at one whole count. The figures are for a bet of one."""

    true_count: int
    share: float
    gain: float
    error: float  # the standard error of `gain`
    square: float  # the mean of the squared net


def smoothed_gains(rows: Sequence[CountRow]) -> Floats:
    """Return each count's gain, drawn towards a smooth rising curve as far as its own figure is unsure.

    A ramp that followed the raw figures would fit the sample's luck, and so promise too much.
    """
    trues, shares, gains, errors, _squares = np.array(rows).T
    curve = np.polynomial.Polynomial.fit(trues, gains, 2, w=shares**0.5)(trues) if len(rows) > 3 else gains
    off_the_curve = max(float(shares @ ((gains - curve) ** 2 - errors**2)), _LEAST_OFF**2)  # beyond chance
    trust = off_the_curve / (off_the_curve + errors**2)
    return np.maximum.accumulate(curve + trust * (gains - curve))


def best_ramp(rows: Sequence[CountRow], top_units: int, sit_out_below: float | None) -> Ramp:
    """Return the best ramp of whole minimum bets up to `top_units`. It is for the caller to sit out."""
    trues, shares, _gains, _errors, squares = np.array(rows).T
    gains = smoothed_gains(rows)
    if sit_out_below is not None:
        shares = shares * (trues + 1 > sit_out_below)
    # The best bets are in step with gain / square, as far as the limits allow. Only their scale is sought.
    ideal = np.maximum.accumulate(gains / np.maximum(squares, 1e-9))
    if ideal[-1] <= 0 or not shares.any():
        return Ramp(((0, 1),))
    scales = np.geomspace(1 / ideal[-1], top_units / ideal[ideal > 0][0], _TRIES)
    units = np.clip(np.rint(scales[:, None] * ideal), 1, top_units)
    units[:, 0] = 1  # A ramp starts from the minimum.
    worth = units @ (shares * gains) / np.sqrt(units**2 @ (shares * squares) + 1e-18)
    best = units[np.flatnonzero(worth >= worth.max() - 1e-12)[0]]
    return Ramp.of({row.true_count: int(each) for row, each in zip(rows, best, strict=True)})
