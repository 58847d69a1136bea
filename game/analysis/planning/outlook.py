"""A plan's ramp and figures, from its study."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import accumulate, groupby
from math import floor, hypot, sqrt
from typing import NamedTuple

from game.analysis.planning.fan import Fan, fan_of
from game.analysis.planning.ramps import CountRow, best_ramp, smoothed_gains
from game.analysis.planning.wishes import Wishes
from game.analysis.prospects import Figure, Prospects
from game.analysis.sitting import Results
from game.analysis.totals import Totals
from game.rules import CHIP
from game.rules.counting.bets import BettingPlan
from game.rules.ramp import Ramp

_TAIL = 0.0005  # The rarest counts at each end are one row, with at least this share of the rounds.
_MARGIN = 2  # counts that keep a row of their own beyond the first and the last change of the bet


class Outlook(NamedTuple):
    wishes: Wishes
    rows: list[CountRow]
    plan: BettingPlan
    totals: Totals
    prospects: Prospects
    win_per_hour: Figure
    swing_per_hour: Figure  # the standard deviation
    fan: Fan


def outlook_of(wishes: Wishes, true_counts: Sequence[float], results: Results) -> Outlook:
    """Judge the player's ramp, or find the best. `true_counts` has the count of each step of `results`."""
    least = wishes.rules.min_bet * wishes.rules.least_bets
    rows = _rows(true_counts, results, least * CHIP)
    ramp = wishes.ramp or best_ramp(rows, wishes.top_units, wishes.sit_out_below)
    if wishes.sit_out_below is not None:
        ramp = ramp.sitting_out_below(wishes.sit_out_below)
    gains = tuple(
        (row.true_count, gain) for row, gain in zip(rows, smoothed_gains(rows).tolist(), strict=True)
    )
    totals = _totals(ramp, true_counts, results, least)
    prospects, hundreds = Prospects(totals), wishes.rounds_per_hour / 100
    win, swing = prospects.win_rate.times(hundreds), prospects.deviation.times(sqrt(hundreds))
    prospects.risk_of_ruin(wishes.bankroll)  # Its root is kept, so that a frame need not find it.
    fan = fan_of(wishes.bankroll, win.value, swing.value)
    return Outlook(
        wishes, rows, BettingPlan(wishes.counted_by, ramp, gains), totals, prospects, win, swing, fan
    )


def _totals(ramp: Ramp, true_counts: Sequence[float], results: Results, min_bet: int) -> Totals:
    units, nets, raised = [ramp.units(true) for true in true_counts], Counter[int](), 0
    for (step, net), rounds in results.items():
        nets[net * units[step]] += rounds
        raised += rounds * (units[step] - 1) * min_bet
    return Totals.of(nets, min_bet, raised)


def _rows(true_counts: Sequence[float], results: Results, stake: int) -> list[CountRow]:
    rounds: Counter[int] = Counter()
    for (step, _net), times in results.items():
        rounds[floor(true_counts[step])] += times
    low, high = (_past_the_tail(rounds, sorted(rounds, reverse=falling)) for falling in (False, True))
    nets: dict[int, Counter[float]] = defaultdict(Counter)
    for (step, net), times in results.items():
        nets[min(max(floor(true_counts[step]), low), high)][net / stake] += times
    return [_row(true, nets[true], rounds.total()) for true in sorted(nets)]


def with_far_counts_merged(rows: Sequence[CountRow], ramp: Ramp) -> list[CountRow]:
    """Merge into one row at each end the counts that are far from any change of the bet.

    With one bet at every count, the rows that stay are those around the commonest count.
    """
    commonest = max(rows, key=lambda row: row.share).true_count
    changes = [floor(true) for true, _units in ramp.changes] or [commonest - 1, commonest + 2]
    low, high = changes[0] - 1 - _MARGIN, changes[-1] + _MARGIN
    groups = groupby(rows, lambda row: min(max(row.true_count, low), high))
    return [_merged(true, list(group)) for true, group in groups]


def _merged(true: int, rows: Sequence[CountRow]) -> CountRow:
    share = sum(row.share for row in rows)
    gain = sum(row.share * row.gain for row in rows) / share
    error = hypot(*(row.share * row.error for row in rows)) / share
    return CountRow(true, share, gain, error, sum(row.share * row.square for row in rows) / share)


def _past_the_tail(rounds: Counter[int], trues: list[int]) -> int:
    sums = zip(trues, accumulate(rounds[true] for true in trues), strict=True)
    return next(true for true, so_far in sums if so_far >= _TAIL * rounds.total())


def _row(true: int, nets: Counter[float], of_all: int) -> CountRow:
    rounds = nets.total()
    gain, square = (
        sum(net**power * times for net, times in sorted(nets.items())) / rounds for power in (1, 2)
    )
    variance = square - gain**2 if len(nets) > 1 else 1  # One net alone tells nothing of the spread.
    return CountRow(true, rounds / of_all, gain, sqrt(max(variance, 0) / rounds), square)
