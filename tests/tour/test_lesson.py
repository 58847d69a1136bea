"""The lesson's script under the real judge, and the free mistakes of a first run."""

from datetime import date

import pytest

from game.modes.tour import Tour, start
from game.modes.tour.lesson import BET, HANDS, Lesson, is_due, note_taught
from game.modes.tour.plan import load_plan
from game.modes.tour.progress import Progress
from game.rules import CHIP, Bet, Move
from game.rules.tour.judge import VerdictKind
from game.rules.tour.run import FREE_MISTAKES
from game.store import Store
from tests.rules.dealing import spades
from tests.tour.playing import COACH, PLAN, SETUP, at_table

CHOICES = [(number, step) for number, hand in enumerate(HANDS) for step in range(len(hand.moves))]


def play(lesson, slip_at=None, slip=None):
    lesson.deal([Bet(BET)])
    while lesson.round.legal_moves:
        lesson.play(slip if len(lesson.choices) == slip_at else lesson.asked.move)
    net = lesson.round.result.net
    lesson.close_round()
    return net


def other_moves(number, step):
    lesson = lesson_at(number)
    lesson.deal([Bet(BET)])
    for _ in range(step):
        lesson.play(lesson.asked.move)
    return set(lesson.round.legal_moves) - {lesson.asked.move}


def lesson_at(number):
    lesson = Lesson(Store(), COACH)
    for _ in range(number):
        play(lesson)
        lesson.next_hand()
    return lesson


@pytest.mark.parametrize("number", range(len(HANDS)))
def test_each_move_asked_for_is_the_judges_best_and_only_the_last_win_breaks_the_bank(number):
    lesson, last = lesson_at(number), number == len(HANDS) - 1
    net = play(lesson)
    assert [move.best for move in lesson.verdicts] == [line.move for line in lesson.hand.moves]
    assert net > 0 and lesson.scoring.broke_bank == last
    brilliant = [move for move in lesson.verdicts if move.kind is VerdictKind.BRILLIANT]
    assert [(move.move, move.book) for move in brilliant] == [(Move.HIT, Move.STAND)] * last
    assert (lesson.scoring.take * CHIP > net) == last and lesson.figures()["won"] == str(net // CHIP)


@pytest.mark.parametrize(("number", "step"), CHOICES)
def test_any_other_move_loses_at_once_costs_nothing_and_the_hand_comes_again(number, step):
    lesson = lesson_at(number)

    def standing():
        return lesson.number, lesson.bankroll, lesson.run.bank, lesson.minutes, lesson.multiplier

    before = standing()
    for slip in other_moves(number, step):
        assert play(lesson, step, slip) < 0 and not lesson.followed
        assert not lesson.verdicts[step].kind.good
        lesson.next_hand()
        assert standing() == before
    assert play(lesson) > 0 and lesson.followed


def test_the_lesson_is_due_once_and_never_before_a_daily_or_coded_run_which_have_no_free_mistakes():
    store = Store()
    for tour in (
        start.daily_run(store, COACH, date(2026, 1, 1)),
        start.coded_run(store, COACH, SETUP.code(PLAN)),
    ):
        assert not is_due(tour) and not tour.run.free_mistakes
    first = start.new_run(store, COACH, None)
    assert is_due(first) and first.run.free_mistakes == FREE_MISTAKES
    note_taught(first)
    first.open_door(0)
    second = start.new_run(store, COACH, None)
    assert not is_due(second) and not second.run.free_mistakes
    cabinet = start.cabinet_run("tour+cabinet", store, COACH, None)
    assert is_due(cabinet) and cabinet.run.free_mistakes == FREE_MISTAKES


def hit_on_twenty(tour):
    """Gives whether it was free, which must read the same before and after the round is booked."""
    tour.shoe.stack(spades("T 9 K 9 J Q"))
    tour.deal([Bet(tour.rules.min_bet)])
    tour.play(Move.HIT)
    free = tour.verdict_on(tour.choices[0]).free
    tour.close_round()
    assert tour.verdicts[0].kind is VerdictKind.MISTAKE and tour.verdicts[0].free == free
    return free


def test_free_mistakes_are_named_leave_the_multiplier_alone_and_run_out_across_a_restart():
    store = Store()
    tour = at_table(store=store, multiplier=20, free_mistakes=2)
    for _ in range(2):
        assert hit_on_twenty(tour) and tour.multiplier == 20
        tour = Tour.load(Tour.mode, store, COACH)
    assert not hit_on_twenty(tour) and tour.multiplier < 20


def test_a_daily_run_or_a_challenge_does_not_use_up_the_free_mistakes():
    store = Store()
    start.daily_run(store, COACH, date(2026, 1, 1)).open_door(0)
    start.challenge_run(store, COACH, None, next(iter(load_plan().challenges))).open_door(0)
    assert Progress.load(store).found
    assert start.new_run(store, COACH, None).run.free_mistakes == FREE_MISTAKES
