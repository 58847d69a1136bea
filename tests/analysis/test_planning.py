"""A plan's ramp, fan and figures."""

from collections import Counter
from dataclasses import replace
from itertools import combinations_with_replacement
from math import hypot, sqrt

import numpy as np
import pytest

from game.analysis.counts import find_count
from game.analysis.planning.fan import CHANCES, fan_of
from game.analysis.planning.outlook import outlook_of
from game.analysis.planning.ramps import CountRow, best_ramp
from game.analysis.planning.wishes import Wishes
from game.rules import Rules, make_rules
from game.rules.ramp import Ramp
from game.tables.catalogue import built_in
from tools.counting import checks

SHARES = {-2: 0.2, -1: 0.2, 0: 0.3, 1: 0.14, 2: 0.08, 3: 0.04, 4: 0.025, 5: 0.015}
ROWS = [CountRow(true, share, 0.005 * true - 0.002, 1e-6, 1.3) for true, share in SHARES.items()]


def worth(units):
    pairs = list(zip(ROWS, units, strict=True))
    return sum(r.share * r.gain * n for r, n in pairs) / sqrt(
        sum(r.share * r.square * n * n for r, n in pairs)
    )


@pytest.mark.parametrize("spread", [1, 3, 8])
def test_no_ramp_within_the_spread_beats_the_best(spread):
    ramp = best_ramp(ROWS, spread, None)
    every = combinations_with_replacement(range(1, spread + 1), len(ROWS))
    assert worth([ramp.units(true) for true in SHARES]) == pytest.approx(max(map(worth, every)))


def test_a_game_that_loses_at_every_count_is_bet_at_the_minimum():
    assert str(best_ramp([row._replace(gain=row.gain - 0.1) for row in ROWS], 8, None)) == "0:1"


def test_sitting_out_keeps_the_rest_of_the_ramp_and_can_be_written_down():
    ramp = Ramp.read(str(Ramp.read("1:1,2:2,3:4").sitting_out_below(2.5)))
    assert [ramp.units(true) for true in (-9, 2.4, 2.5, 3)] == [0, 0, 2, 4]


def test_the_figures_of_a_game_that_is_known():
    """Under +1 a bet wins 49 times in 100, and from +1 it wins 52. Each holds half of the rounds."""
    results = Counter({(0, 500): 490_000, (0, -500): 510_000, (1, 500): 520_000, (1, -500): 480_000})
    wishes = Wishes(Rules(), find_count(), 1000, rounds_per_hour=400, ramp=Ramp.read("0:1,1:2"))
    outlook = outlook_of(wishes, (0, 1), results)
    assert [row[:3] for row in outlook.rows] == [
        pytest.approx(row) for row in [(0, 0.5, -0.02), (1, 0.5, 0.04)]
    ]
    assert outlook.win_per_hour.value == pytest.approx(400 * 0.15)
    assert outlook.swing_per_hour.value == pytest.approx(20 * sqrt(62.5 - 0.15**2))
    needed = outlook.prospects.bankroll_for(0.05).value
    assert outlook.prospects.risk_of_ruin(needed).value == pytest.approx(0.05)
    assert outlook_of(wishes._replace(sit_out_below=1), (0, 1), results).win_per_hour.value == pytest.approx(
        80
    )


@pytest.mark.parametrize("win", [10, -10])
def test_the_fan_is_that_of_bankrolls_that_stay_lost(win):
    fan, steps = fan_of(2500, win, 150), 500
    hours = fan.hours / steps
    paths = 2500 + np.random.default_rng(1).normal(win * hours, 150 * sqrt(hours), (4000, steps)).cumsum(
        axis=1
    )
    ends = np.where(paths.min(axis=1) > 0, paths[:, -1], 0)
    for chance, line in zip(CHANCES, fan.lines, strict=True):
        assert (ends < line[-1]).mean() - 0.025 < chance < (ends <= line[-1]).mean() + 0.025
    assert {line[0] for line in fan.lines} == {2500}


@pytest.mark.slow
def test_the_edge_at_each_count_is_the_solver_s():
    rules = make_rules({"insurance": False, "max_hands": 1})
    for _true, plan, exact in checks.edges(rules, (-3, 0, 3), 4_000_000, 8):
        assert abs(plan.value - exact.value) < 3 * hypot(plan.error, exact.error)


@pytest.mark.slow
def test_the_risk_of_ruin_is_that_of_simulated_bankrolls():
    rules = replace(built_in()["single-deck"], penetration=0.65)
    plan, played = checks.ruin(Wishes(rules, find_count(), 300, spread=6), 4_000_000, 1000)
    assert 0.2 < plan.value < 0.8 and abs(plan.value - played.value) < 3 * hypot(plan.error, played.error)
