"""The lesson's script under the real judge, and the free mistakes of a first run."""

from datetime import date

import pytest

from game.modes.tour import Tour, start
from game.modes.tour.lesson import BET, HANDS, Lesson, is_due, note_taught
from game.rules import Bet, Move
from game.rules.tour.judge import Grade
from game.rules.tour.run import FREE_MISTAKES
from game.store import Store
from tests.rules.dealing import spades
from tests.tour.playing import COACH, PLAN, SETUP, at_table

CHOICES = [(number, step) for number, hand in enumerate(HANDS) for step in range(len(hand.moves))]


def play(lesson, slip_at=None):
    lesson.deal([Bet(BET)])
    while lesson.round.legal_moves:
        asked = lesson.asked.move
        (other,) = set(lesson.round.legal_moves) - {asked}
        lesson.play(other if len(lesson.choices) == slip_at else asked)
    lesson.close_round()


def lesson_at(number):
    lesson = Lesson(Store(), COACH)
    for _ in range(number):
        play(lesson)
        lesson.next_hand()
    return lesson


@pytest.mark.parametrize("number", range(len(HANDS)))
def test_each_move_asked_for_is_the_judges_best_and_only_the_last_win_breaks_the_bank(number):
    lesson, last = lesson_at(number), number == len(HANDS) - 1
    play(lesson)
    assert [move.best for move in lesson.judged_moves] == [line.move for line in lesson.hand.moves]
    assert lesson.scoring.net > 0 and lesson.scoring.broke_bank == last
    brilliant = [move for move in lesson.judged_moves if move.grade is Grade.BRILLIANT]
    assert [(move.move, move.book) for move in brilliant] == [(Move.HIT, Move.STAND)] * last
    assert (lesson.scoring.multiplier > 1) == (number >= 2)


@pytest.mark.parametrize(("number", "step"), CHOICES)
def test_any_other_move_loses_at_once_costs_nothing_and_the_hand_comes_again(number, step):
    lesson = lesson_at(number)

    def standing():
        return lesson.number, lesson.bankroll, lesson.run.bank, lesson.minutes, lesson.multiplier

    before = standing()
    play(lesson, slip_at=step)
    assert len(lesson.choices) == step + 1 and lesson.scoring.net < 0
    assert lesson.judged_moves[-1].grade in (Grade.MISTAKE, Grade.BOOK)
    lesson.next_hand()
    assert standing() == before
    play(lesson)
    assert lesson.followed and lesson.scoring.net > 0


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
    tour.shoe.stack(spades("T 9 K 9 Q"))
    tour.deal([Bet(tour.rules.min_bet)])
    tour.play(Move.HIT)
    free = tour.is_free(tour.choices[0])
    tour.close_round()
    assert tour.judged_moves[0].grade is Grade.MISTAKE and tour.is_free(tour.choices[0]) == free
    return free


def test_free_mistakes_are_named_leave_the_multiplier_alone_and_run_out_across_a_restart():
    store = Store()
    tour = at_table(store=store, multiplier=5.0, free_mistakes=2)
    for _ in range(2):
        assert hit_on_twenty(tour) and tour.multiplier == 5
        tour = Tour.load(Tour.mode, store, COACH)
    assert not hit_on_twenty(tour) and tour.multiplier < 5
