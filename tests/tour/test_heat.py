import pytest
from game.rules.tour.heat import after_moves, after_stairs

from game.rules import Move
from game.rules.position import Verdict


def sound(move=Move.HIT, margin=0.5, aided=False):
    return Verdict(move, move, 0, True, margin, 1000, aided)


def mistake(cost, move=Move.HIT, aided=False):
    return Verdict(move, Move.STAND, cost, False, cost, 1000, aided)


@pytest.mark.parametrize(
    ("verdicts", "expected"),
    [
        pytest.param([], 10, id="no move"),
        pytest.param([sound()], 10.5, id="obvious"),
        pytest.param([sound(margin=0.1)], 11, id="close call"),
        pytest.param([mistake(0.05)], 9, id="small mistake"),
        pytest.param([mistake(0.2)], 6, id="four times the cost"),
        pytest.param([mistake(0.9)], 1, id="never under one"),
        pytest.param([sound(margin=0.1, aided=True)], 10, id="aided"),
        pytest.param([mistake(0.05, aided=True)], 9, id="aid excuses no mistake"),
        pytest.param([sound(Move.DECLINE, 0.03)], 10, id="declining insurance"),
        pytest.param([sound(Move.INSURE, 0.001)], 10, id="sound insurance"),
        pytest.param([mistake(0.04, Move.INSURE), sound()], 9.7, id="bad insurance, then a sound move"),
        pytest.param([mistake(0.1, Move.SPLIT), *[sound(margin=0.1)] * 4], 8, id="split tens"),
        pytest.param([sound(margin=0.1)] * 8, 13, id="one round's limit"),
    ],
)
def test_a_round_moves_the_multiplier(plan, verdicts, expected):
    assert after_moves(10, verdicts, plan.tuning) == expected


def test_heat_over_the_maximum_is_no_cushion(plan):
    assert after_moves(19.8, [sound(), sound(), mistake(0.05)], plan.tuning) == 19


def test_the_stairs_halve_the_multiplier(plan):
    assert [after_stairs(before, plan.tuning) for before in (15, 1.5)] == [7.5, 1]
