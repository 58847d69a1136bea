import random

import pytest

from game.analysis.counter import CardCounter
from game.analysis.counts import find_count
from game.analysis.grading import answer_by_count
from game.odds import advise, basic_chart
from game.odds.indices import indices_of
from game.odds.setup import set_up
from game.rules import CHIP, Bet, Move, Position, Round, Rules, Shoe, make_rules
from game.rules.grading import Grading, by_chart, by_exact_play
from game.rules.ramp import DEFAULT_RAMP
from game.words.grading import disagreement, remark

HI_LO = find_count()


def asked(grading, hand, up, removed="", moves=None):
    position = set_up(Rules(), hand, up, removed)
    position = position._replace(moves=moves or position.moves)
    if grading is Grading.COUNT:
        return answer_by_count(position, advise(position), HI_LO)
    return (by_chart if grading is Grading.CHART else by_exact_play)(advise(position))


@pytest.mark.slow
def test_a_counter_is_never_marked_wrong_by_the_count():
    rules = make_rules({"penetration": 0.9})
    shoe, departures, bets = Shoe(rules, random.Random(3)), 0, set()
    counter = CardCounter(rules, basic_chart(rules), indices_of(rules, HI_LO))
    for _ in range(300):
        bet = DEFAULT_RAMP.bet(HI_LO.after(shoe.discards, rules)[1], rules)
        bets.add(bet)
        played = Round(rules, [Bet(bet), Bet(bet)], 1000 * CHIP, shoe)
        while not played.result:
            position, move = Position.of(played, shoe), counter.move(played, shoe.discards)
            right = answer_by_count(position, advise(position), HI_LO)
            assert move is right.move and right.judge(move, bet).good
            departures += move is not right.advice.book
            assert move is right.advice.book or disagreement(right)
            played.play(move)
        shoe.discard(played.cards)
        if shoe.needs_shuffle:
            shoe.shuffle()
    assert departures > 20 and bets == {5, 10, 20, 40}


@pytest.mark.parametrize(("grading", "good"), [("chart", True), ("count", False), ("exact", False)])
def test_a_missed_insurance_at_a_high_count_passes_only_by_the_chart(grading, good):
    right = asked(Grading(grading), "87", "A", "23456" * 10 + "22", (Move.INSURE, Move.DECLINE))
    verdict = right.judge(Move.DECLINE, 1000)
    assert verdict.good is good and bool(verdict.loss) is not good
    assert "Insur" in remark(right, Move.DECLINE, 1000)
    assert right.true_count == (10.3 if grading == "count" else None)


def test_an_index_play_is_right_by_the_count_where_the_exact_cards_differ():
    right = asked(Grading.COUNT, "T6", "T", "2" * 22 + "TTTTTTTTTT", (Move.HIT, Move.STAND))
    assert (right.move, right.advice.best) == (Move.STAND, Move.HIT)
    assert right.judge(Move.STAND, 1000).good and right.judge(Move.HIT, 1000)[2:4] == (0, False)
    assert disagreement(right) == "Count +2.0, index 0.0: Stand. The chart: Hit. These exact cards: Hit."
    assert remark(right, Move.HIT, 1000) == "Stand: the count is +2.0, and the index is 0.0."


def test_within_half_a_point_of_an_index_either_move_passes():
    right = asked(Grading.COUNT, "T6", "T", "234", (Move.HIT, Move.STAND))
    assert right.passing == {Move.HIT, Move.STAND}
    assert remark(right, Move.HIT, 1000).startswith("Close enough: the count is +0.3")


def test_by_the_chart_a_near_miss_is_wrong_and_by_exact_play_it_passes():
    assert not asked(Grading.CHART, "A7", "2").judge(Move.DOUBLE, 1000).good
    assert asked(Grading.EXACT, "A7", "2").judge(Move.DOUBLE, 1000).good
    assert remark(asked(Grading.CHART, "A7", "2"), Move.STAND, 1000) == ""
