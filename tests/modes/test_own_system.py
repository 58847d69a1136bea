"""The course and the Casino with each kind of count, and with a plan."""

import random

import pytest

from game.analysis.coach import Coach
from game.analysis.counts import find_count
from game.analysis.decisions import decisions
from game.modes.casino import Casino
from game.modes.casino.plans import keep_plan
from game.modes.course.attempt import Attempt
from game.modes.course.playbook import solve_playbook
from game.modes.course.progress import Progress
from game.modes.course.setup import Options, Setup
from game.modes.graded import right_moves_of
from game.rules import CHIP, Bet, Move, Rules, make_rules, parse_cards
from game.rules.counting import OwnPlay, Rounding
from game.rules.counting.bets import BettingPlan
from game.rules.course import questions
from game.rules.course.questions import Kind
from game.rules.course.steps import steps_for
from game.rules.grading import Grading
from game.rules.ramp import DEFAULT_RAMP
from game.store import Store
from game.words.course import paragraphs, reason

SMALL = make_rules({"decks": 2, "max_hands": 1})
ONE_PLAY = (OwnPlay("hard", "16", "T", Move.STAND, -2),)
PLAN = BettingPlan(find_count(), DEFAULT_RAMP, ((0, -0.005), (2, 0.01), (4, 0.02)))


@pytest.mark.parametrize("name", ["ko", "red-7", "halves", "hi-opt-2"])
def test_each_step_can_be_passed_and_an_unbalanced_count_is_never_divided(name):
    count, kinds = find_count(name)._replace(plays=ONE_PLAY), set()
    setup, playbook = Setup(count, SMALL, Options()), solve_playbook(SMALL, count)
    assert len(playbook.flashcards) == 1
    for step in steps_for(count):
        attempt = Attempt(step, setup, Progress(Store(), name), playbook, random.Random(1))
        said = paragraphs(step, count, SMALL)
        while question := attempt.question:
            said.append(reason(question, count))
            kinds.add(question.kind)
            if question.kind is Kind.BET and not count.balanced:
                assert question.right == setup.ramp.units(question.running)
            attempt.answer(question.right)
            attempt.advance()
        assert attempt.result.accuracy == 1
        assert count.balanced or not any("true count" in text or "÷" in text for text in said)
    assert (Kind.ACES in kinds) == (name == "hi-opt-2")


def test_the_course_rounds_as_the_player_chose_and_counts_spare_aces():
    asked = [questions.ask_true(find_count()._replace(rounding=each), -5, 156).passing for each in Rounding]
    assert asked == [{-2, -1}, {-2}, {-1}, {-2}]
    assert questions.ask_bet(Rules(), find_count("hi-opt-2"), DEFAULT_RAMP, 2, 104, aces=10).true == 3


@pytest.mark.parametrize(("seven", "true", "right"), [("7H", -2, Move.STAND), ("7S", -3, Move.HIT)])
def test_the_colour_of_a_seven_decides_a_play_and_is_in_the_history(seven, true, right):
    store, count = Store(), find_count("red-7")._replace(plays=ONE_PLAY)
    game = Casino("small", SMALL, store, Coach())
    game.grade_by(Grading.COUNT, count)
    game.shoe.stack(parse_cards(f"4S TS 5S TD {seven} 9C"))
    game.deal([Bet(5)])
    game.play(Move.HIT)
    game = Casino.load("small", store, Coach())
    game.grade_by(Grading.COUNT, count)
    moves = right_moves_of(game.advice.result())
    assert (moves.true_count, moves.passing) == (true, {right})
    game.play(Move.STAND)
    game.close_round()
    assert decisions(next(store.rounds()), count)[-1].true_count == true


@pytest.mark.parametrize(
    ("low_cards", "bet", "chips", "good", "loss"),
    [
        (0, 5, 1000, True, 0),
        (0, 105, 1000, False, 50),
        (24, 5, 1000, False, 70),
        (24, 20, 1000, True, 0),  # The true count is 4.3, and so within the leeway of the step under it.
        (24, 100, 1000, False, 0),
        (24, 15, 15, True, 0),
    ],
)
def test_a_bet_is_judged_by_what_it_gives_up(low_cards, bet, chips, good, loss):
    verdict = PLAN.judge(bet, ["5S"] * low_cards, Rules(), chips * CHIP)
    assert (verdict.good, verdict.loss) == (good, loss)


@pytest.mark.parametrize(("low_cards", "bet", "risk"), [(24, 80, 40), (24, 120, 160), (24, 5, 0), (0, 80, 0)])
def test_too_large_a_bet_at_a_good_count_is_charged_for_its_risk(low_cards, bet, risk):
    """The plan bets 40 to win 0.80. Twice the Kelly bet loses all its worth, which is half of that win."""
    assert PLAN.judge(bet, ["5S"] * low_cards, Rules(), 1000 * CHIP).risk == risk


def test_a_plan_holds_only_for_its_rules_and_count_and_its_verdict_is_resumed():
    store = Store()
    keep_plan(store, "strip", Rules(), PLAN)
    assert Casino("strip", Rules(decks=8), store, Coach()).plan is None
    game = Casino("strip", Rules(), store, Coach())
    game.deal([Bet(50), Bet(55)])
    assert Casino.load("strip", store, Coach()).bet_verdict == (105, 5, 0, False, 50, 0)
    game.grade_by(Grading.CHART, find_count("zen"))
    assert game.plan is None
