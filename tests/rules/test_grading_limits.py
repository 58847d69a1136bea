"""Grades, counts and the course's answers, on each side of every limit."""

import pytest

from game.rules import InputError, Move, Rules
from game.rules.advice import GOOD_WITHIN, Advice
from game.rules.counting import Count, Index, Indices, deciding_index, indexed_move, left_after, true_count
from game.rules.course import questions
from game.rules.course.questions import Kind, Question
from game.rules.course.steps import FEWEST_CARDS, Mark, Result, Step, can_be_counted
from game.rules.grading import Grading, RightMoves, by_chart, by_count, by_exact_play
from game.rules.position import Position
from game.rules.ramp import Ramp
from tests.rules.dealing import spades

HIT, STAND, DOUBLE = Move.HIT, Move.STAND, Move.DOUBLE
HI_LO = Count.of("Hi-Lo", [-1, 1, 1, 1, 1, 1, 0, 0, 0, -1])
CELL = "hard", "12", "4"
LOW, HIGH = Index(*CELL, STAND, HIT, -1), Index(*CELL, DOUBLE, STAND, 4)


def advice(book=HIT, **values):
    return Advice({Move(move): value for move, value in values.items()}, book, 0, 0)


@pytest.mark.parametrize(("more", "good"), [(0, True), (0.001, False)])
def test_a_move_that_costs_exactly_the_limit_is_good(more, good):
    choice = advice(hit=0, stand=-GOOD_WITHIN - more)
    assert choice.judge(STAND, 1000).good == (STAND in by_exact_play(choice).passing) == good
    assert by_chart(advice(STAND, hit=0, stand=-GOOD_WITHIN - more)).remarks_on(STAND) != good


def test_a_verdict_has_the_cost_of_its_move_and_the_margin_of_the_best_two():
    choice = advice(STAND, hit=0.5, stand=0.25, double=-1)
    assert choice.judge(DOUBLE, 1000, True) == (DOUBLE, HIT, 1.5, False, 0.25, 1000, True)
    assert choice.judge(STAND, 1000) == (STAND, HIT, 0.25, True, 0.25, 1000, False)
    assert [choice.judge(move, 1000).loss for move in (DOUBLE, STAND)] == [1500, 0]


def test_by_the_chart_a_move_is_costed_against_the_chart_s_and_never_under_nothing():
    answer = by_chart(choice := advice(STAND, hit=0.5, stand=0.25, double=-1))
    assert answer == RightMoves(Grading.CHART, choice, STAND, {STAND})
    assert answer.judge(DOUBLE, 1000, True) == (DOUBLE, STAND, 1.25, False, 0.25, 1000, True)
    assert answer.judge(HIT, 1000) == (HIT, STAND, 0, False, 0.25, 1000, False)
    assert by_exact_play(choice) == RightMoves(Grading.EXACT, choice, HIT, {HIT})


def test_only_a_move_that_neither_the_chart_nor_an_index_gives_is_an_exception():
    answer = RightMoves(Grading.COUNT, advice(hit=0, stand=0), STAND, frozenset([HIT, STAND]))
    others = answer._replace(move=HIT), answer._replace(nearest=LOW), answer._replace(grading=Grading.EXACT)
    assert [each.is_exception for each in (answer, *others)] == [True, False, False, False]
    assert answer.moves == (STAND, HIT) and answer.remarks_on(STAND)


@pytest.mark.parametrize(
    ("tens", "move", "passing"),
    [
        (34, STAND, {STAND}),
        (35, STAND, {STAND, DOUBLE}),
        (44, DOUBLE, {STAND, DOUBLE}),
        (45, DOUBLE, {DOUBLE}),
    ],
)
def test_by_the_count_both_moves_pass_within_half_a_point_of_an_index(tens, move, passing):
    moves, choice = (HIT, STAND, DOUBLE), advice(hit=0, stand=0, double=0)
    position = Position(Rules(), "T2", "4", (0,) * 6 + (520 - tens, 0, 0, tens, 0, 0, 0), moves)
    indices = Indices(HI_LO, {(CELL, frozenset(moves)): (LOW, HIGH)})
    expected = RightMoves(Grading.COUNT, choice, move, passing, tens / 10, HIGH)
    assert by_count(choice, position, CELL, indices) == expected
    assert by_count(choice, position, ("hard", "5", "4"), indices)[2:4] == (HIT, {HIT})
    assert HI_LO.near(1, 104) == {tenths / 10 for tenths in range(11)}


@pytest.mark.parametrize(
    ("true", "move", "index"), [(-1.1, HIT, LOW), (-1, STAND, LOW), (1.6, STAND, HIGH), (4, DOUBLE, HIGH)]
)
def test_an_index_holds_from_its_own_count_up(true, move, index):
    assert indexed_move([LOW, HIGH], true, Move.SPLIT) is move
    assert deciding_index([LOW, HIGH], true, move) == index


def test_indices_that_round_to_one_number_merge_or_cancel():
    first, second, back = LOW._replace(index=1.6), HIGH._replace(index=2.4), Index(*CELL, HIT, STAND, 2.4)
    exact = Indices(
        HI_LO, {"merge": (first, second), "cancel": (first, back)}, {first: 1, second: 2, back: 4}
    )
    merged = Index(*CELL, DOUBLE, HIT, 2)
    assert exact.rounded(round) == (HI_LO, {"merge": (merged,)}, {merged: 3})


def test_a_true_count_is_rounded_down_to_a_tenth():
    assert [true_count(*shoe) for shoe in [(1, 156), (-1, 156), (1, 1), (1, 0)]] == [0.3, -0.4, 52, 52]
    assert HI_LO.after(["2S", "5H"], Rules(decks=1)) == (2, 2.0)
    assert left_after(["2S"], Rules(decks=1, shuffle="every-card")) == (4,) * 13


@pytest.mark.parametrize(
    ("tags", "why"),
    [
        ([0] * 10, "needs tags that differ"),
        ([21] + [0] * 9, "needs ten tags, for A, 2 to 9 and the tens, each whole or a half, up to 20"),
    ],
)
def test_a_count_that_is_refused_is_named(tags, why):
    with pytest.raises(InputError) as refused:
        Count.of("mine", tags)
    assert str(refused.value) == f"the count 'mine' {why}"


def test_questions_about_cards_carry_their_cards():
    cards = tuple(spades("K 2 3 7"))
    assert questions.ask_tag(HI_LO, cards[0]) == Question(Kind.TAG, -1, {-1}, (-1, 0, 1), cards[:1])
    assert questions.ask_deck(HI_LO, cards, 1) == Question(Kind.DECK, 2, {2}, (), cards[1:], (), cards[:1])
    assert questions.ask_running(3, cards) == Question(Kind.RUNNING, 3, {3}, cards=cards, running=3)


@pytest.mark.parametrize(
    ("size", "marks"), [(104, (13, 104)), (105, (26, 104)), (116, (26, 104)), (117, (26, 130))]
)
def test_a_tray_is_judged_in_quarters_up_to_two_decks_and_to_the_nearest_mark(size, marks):
    assert (questions.tray_marks(size)[0], questions.tray_marks(size)[-1]) == marks


@pytest.mark.parametrize(
    ("unseen", "right", "passing"), [(58, 1, {1}), (59, 1, {1, 1.5}), (71, 1.5, {1, 1.5}), (72, 1.5, {1.5})]
)
def test_a_stack_between_two_marks_may_be_called_either(unseen, right, passing):
    asked = questions.ask_tray(Rules(decks=3), unseen)
    assert asked == Question(Kind.TRAY, right, passing, (0.5, 1, 1.5, 2, 2.5, 3), unseen=unseen)
    assert asked.decks_left == unseen / 52


@pytest.mark.parametrize(("running", "true", "passing"), [(7, 3, {3}), (-7, -4, {-4, -3}), (-8, -4, {-4})])
def test_a_negative_true_count_may_be_rounded_either_way(running, true, passing):
    expected = Question(Kind.TRUE, true, passing, running=running, unseen=104, true=true)
    assert questions.ask_true(HI_LO, running, 104) == expected


def test_a_count_by_eye_allows_for_the_leeway_and_for_the_cards_on_the_table():
    assert questions.counts_by_eye(Rules(), HI_LO, 7, 104) == {3, 4}
    assert questions.counts_by_eye(Rules(), HI_LO, 13, 104, 26) == {5, 6, 7}


@pytest.mark.parametrize(
    ("rules", "by_eye", "passing"),
    [(Rules(), {}, {4}), (Rules(), {"by_eye": True}, {4, 8}), (Rules(max_bet=20), {}, {4, 8})],
)
def test_a_bet_passes_if_it_stakes_what_the_ramp_does(rules, by_eye, passing):
    asked = questions.ask_bet(rules, HI_LO, Ramp.read("1:1,3:4,4:8"), 7, 104, **by_eye)
    assert asked == Question(Kind.BET, 4, passing, (1, 4, 8), running=7, unseen=104, true=3)


@pytest.mark.parametrize(
    ("true", "taught", "move", "passing", "deciding"),
    [
        (4, [LOW, HIGH], DOUBLE, {DOUBLE}, HIGH),
        (4, [LOW], DOUBLE, {HIT, STAND, DOUBLE}, HIGH),
        (-2, [], HIT, {HIT}, None),
    ],
)
def test_an_index_that_was_not_taught_is_not_held_against_the_student(true, taught, move, passing, deciding):
    asked = questions.ask_play([HIT, STAND], HIT, [LOW, HIGH], true, taught)
    assert asked == Question(Kind.PLAY, move, passing, (HIT, STAND), true=true, deciding=deciding)


@pytest.mark.parametrize(
    ("right", "seconds", "passes"), [(18, 100.8, True), (17, 100, False), (18, 101.2, False)]
)
def test_a_step_is_passed_by_the_figures_that_are_shown(right, seconds, passes):
    assert Mark(20, 0.9, 5).passes(Result(right, 20, seconds)) == passes


def test_a_result_is_shown_to_a_percent_and_a_tenth_of_a_second():
    results = Result(2, 3, 10), Result(1, 1, 3), Result(0, 0, 0)
    assert [(each.accuracy, each.speed) for each in results] == [(0.67, 3.3), (1, 3), (0, 0)]
    assert [step.number for step in Step] == [1, 2, 3, 4, 5, 6, 7]


def test_the_smallest_shoe_that_can_be_counted():
    tables = [Rules(decks=1, shoe=(("A", FEWEST_CARDS - 48), ("2", twos))) for twos in (3, 4)]
    assert [can_be_counted(rules) for rules in (*tables, Rules(shuffle="every-round"))] == [
        False,
        True,
        False,
    ]
