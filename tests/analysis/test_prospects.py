import random
from statistics import mean, stdev

import pytest

from game.analysis.prospects import Prospects
from game.analysis.totals import Totals


def test_the_figures_of_a_known_game():
    prospects = Prospects(Totals.of([500] * 5500 + [-500] * 4500, 5, 0))
    assert prospects.win_rate == pytest.approx((50, 4.975), rel=1e-3)
    assert prospects.variance.value == pytest.approx(0.99)
    assert prospects.deviation.value == pytest.approx(50 * 0.99**0.5)
    assert prospects.n0.value == pytest.approx(99)
    assert prospects.risk_of_ruin(50).value == pytest.approx((45 / 55) ** 10)  # the gambler's ruin
    assert prospects.beatable


def test_a_losing_game_has_no_n0_and_a_short_one_no_answer():
    losing = Prospects(Totals.of([100] * 450 + [-100] * 550, 1, 0))
    assert (losing.n0, losing.risk_of_ruin(100).value, losing.beatable) == (None, 1, False)
    assert Prospects(Totals.of([100, 100], 1, 0)).beatable is None
    assert Prospects(Totals.of([100, -100] * 1000, 1, 0)).beatable is None


def test_the_standard_errors_are_the_spread_between_runs():
    rng = random.Random(1)
    runs = [Prospects(Totals.of(rng.choices([-100, 100, 800], [5, 4, 1], k=1000), 1, 0)) for _ in range(200)]
    for figures in zip(
        *((p.win_rate, p.deviation, p.variance, p.n0, p.risk_of_ruin(5)) for p in runs), strict=True
    ):
        values, errors = zip(*figures, strict=True)
        assert mean(errors) == pytest.approx(stdev(values), rel=0.2)


def test_ruin_has_no_error_only_where_the_loss_is_beyond_doubt():
    assert Prospects(Totals.of([100] * 450 + [-100] * 550, 1, 0)).risk_of_ruin(100) == (1, 0)
    unsure = Prospects(Totals.of([100] * 495 + [-100] * 505, 1, 0))
    assert unsure.risk_of_ruin(10) == pytest.approx((1, 0.328), abs=1e-3)


def test_giant_wins_do_not_overflow_and_add_no_risk():
    prospects = Prospects(Totals.of([10**110] * 400 + [-100] * 600, 1, 0))
    assert prospects.variance.value == pytest.approx(0.24e216)
    assert prospects.risk_of_ruin(10).value == pytest.approx(0.6**10)


@pytest.mark.parametrize("edge", [-0.01, 0, 0.002, 0.01, 0.03])
def test_the_rounds_asked_for_are_enough_whatever_the_win_rate(edge):
    def sample(rounds, edge):
        wins = round(rounds * (1 + edge) / 2)
        return Prospects(Totals.of([100] * wins + [-100] * (rounds - wins), 1, 0))

    few = sample(2000, 0.001)
    assert not few.knows_risk(20)
    assert sample(few.rounds_needed(20), edge).knows_risk(20)
