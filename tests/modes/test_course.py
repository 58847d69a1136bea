"""The counting course, below the window."""

import math
import random
import re
from collections import Counter
from dataclasses import replace

import pytest

from game.analysis.counter import CardCounter
from game.analysis.counts import counts, find_count
from game.modes.course import full_table
from game.modes.course.attempt import Attempt
from game.modes.course.drills import drill
from game.modes.course.playbook import solve_playbook
from game.modes.course.progress import Progress
from game.modes.course.setup import Options, Setup
from game.modes.saved import SET_ASIDE, take_notice
from game.odds.setup import set_up
from game.rules import Move, Position, Round, events
from game.rules.counting import Index, Indices, indexed_move
from game.rules.course import questions
from game.rules.course.questions import Kind
from game.rules.course.steps import MARKS, Mark, Result, Step, can_be_counted
from game.rules.ramp import DEFAULT_RAMP
from game.store import Store
from game.tables.catalogue import built_in
from game.words.course import quotient_text, reason

HI_LO, STRIP = find_count(), built_in()["strip"]
SIMPLE = replace(built_in()["single-deck"], max_hands=1)  # quick to solve


def begin(step, store=None, rules=STRIP, seed=1, count=HI_LO, **options):
    playbook = solve_playbook(rules, count) if step in (Step.INDICES, Step.TABLE) else None
    setup, progress = Setup(count, rules, Options(**options)), Progress(store or Store(), "hi-lo")
    return Attempt(step, setup, progress, playbook, random.Random(seed))


def wrong(question):
    return next(choice for choice in question.choices or [99] if choice not in question.passing)


def play(attempt, misses=lambda question: False, seconds=0.5):
    asked = []
    while question := attempt.question:
        asked.append(question)
        attempt.thinking = seconds
        attempt.answer(wrong(question) if misses(question) else question.right)
        attempt.advance()
    return asked


@pytest.mark.parametrize("step", Step)
def test_a_step_is_passed_by_right_answers_in_time_and_saved_apart_from_all_else(step):
    store = Store()
    play(begin(step, store), seconds=MARKS[step].speed + 0.1)
    assert not Progress(store, "hi-lo")[step].passed
    play(begin(step, store), seconds=MARKS[step].speed)
    record = Progress(store, "hi-lo")[step]
    assert (record.passed, record.goes) == (True, 2)
    assert (record.best_result.accuracy, record.best_result.speed) == (1, MARKS[step].speed)
    assert Progress(store, "zen")[step].goes == 0
    assert (store.games(), list(store.rounds()), take_notice(store)) == ([], [], "")


@pytest.mark.parametrize("step", Step)
def test_a_miss_comes_back_until_it_is_right_and_is_scored_once(step):
    attempt, times = begin(step), iter(range(2))
    first = attempt.question
    asked = play(attempt, lambda q: q._replace(again=False) == first and next(times, None) is not None)
    assert [question for question in asked if question.again] == [first._replace(again=True)] * 2
    assert attempt.result == Result(len(asked) - 3, len(asked) - 2, (len(asked) - 2) * 0.5)


def test_a_miss_opens_the_next_go_until_it_is_answered_at_first_sight():
    store = Store()
    attempt = begin(Step.TRUE, store)
    missed = attempt.question
    attempt.answer(99)
    again = begin(Step.TRUE, store, seed=2)
    assert again.question == missed
    again.answer(missed.right)
    assert Progress(store, "hi-lo")[Step.TRUE].missed == []


@pytest.mark.parametrize("count", counts().values(), ids=counts())
def test_every_count_and_table_has_drills_with_answers_on_offer(count):
    tables = [rules for rules in built_in().values() if can_be_counted(rules)]
    assert STRIP in tables
    for rules in [*tables, replace(STRIP, decks=1, shoe=(("T", 0),), max_bet=12, penetration=0.25)]:
        for step in (Step.TAGS, Step.TRAY, Step.TRUE, Step.BETS):
            asked = drill(step, Setup(count, rules, Options(top_bet=12)), None, [], random.Random(1))
            assert len(asked) == MARKS[step].length
            for question in asked:
                assert question.right in question.passing <= set(question.choices or question.passing)
                assert "{" not in reason(question, count)


def test_a_deck_counts_down_to_the_opposite_of_what_is_held_back():
    question = begin(Step.DECK, count=find_count("zen")).question
    assert len({*question.cards, *question.held_back}) == 52
    assert question.right == -sum(map(find_count("zen").tag, question.held_back))


@pytest.mark.parametrize(
    ("question", "right", "passing"),
    [
        (questions.ask_tray(STRIP, 158), 3, {3}),
        (questions.ask_tray(STRIP, 168), 3, {3, 3.5}),
        (questions.ask_tray(SIMPLE, 38), 0.75, {0.75}),
        (questions.ask_true(HI_LO, 7, 130), 2, {2}),
        (questions.ask_true(HI_LO, -3, 104), -2, {-2, -1}),
        (questions.ask_true(HI_LO, -4, 104), -2, {-2}),
        (questions.ask_bet(STRIP, HI_LO, DEFAULT_RAMP, 7, 130), 2, {2}),
        (questions.ask_bet(STRIP, HI_LO, DEFAULT_RAMP, 7, 130, by_eye=True), 2, {2, 4}),
        (questions.ask_bet(replace(STRIP, max_bet=20), HI_LO, DEFAULT_RAMP, 9, 52), 8, {4, 8}),
    ],
)
def test_which_answers_pass(question, right, passing):
    assert (question.right, question.passing) == (right, passing)


def test_the_chart_passes_only_where_the_index_was_not_taught():
    index, legal = Index("hard", "12", "2", Move.STAND, Move.HIT, 3.0), (Move.HIT, Move.STAND)
    assert questions.ask_play(legal, Move.HIT, [index], 5, [index]).passing == {Move.STAND}
    assert questions.ask_play(legal, Move.HIT, [index], 5, []).passing == set(legal)


def test_the_first_flashcards_are_those_that_gain_the_most():
    first = [" ".join(card.play.cell) for card in solve_playbook(STRIP, HI_LO).taught(20)]
    assert first[0] == "insurance  A"
    assert {"hard 11 A", "hard 9 2", "hard 9 7", "hard 10 T", "hard 10 A", "pairs T 5"} <= set(first)
    assert "hard 13 T" not in first


@pytest.mark.parametrize("step", [Step.TRUE, Step.BETS])
@pytest.mark.parametrize("rules", [STRIP, SIMPLE, replace(SIMPLE, penetration=0.25)])
def test_a_running_count_is_one_that_the_cards_dealt_can_give(step, rules):
    for seed in range(5):
        asked = drill(step, Setup(HI_LO, rules, Options()), None, [], random.Random(seed))
        assert len(asked) == MARKS[step].length
        assert all(abs(each.running) <= sum(rules.rank_counts) - each.unseen for each in asked)


def test_flashcards_are_the_tables_own_indices_on_both_sides():
    playbook = solve_playbook(STRIP, HI_LO)
    assert {card.play for card in playbook.flashcards} <= set(playbook.indices.listed)
    first = {card.item for card in playbook.taught(20)}
    assert {"insurance  A insure decline", "hard 16 T stand hit", "hard 12 3 stand hit"} <= first
    asked = play(begin(Step.INDICES))
    assert {question.item for question in asked} == first
    assert all(question.passing == {question.right} for question in asked)
    assert {question.right is question.deciding.move for question in asked} == {True, False}


@pytest.mark.parametrize(
    ("rules", "count"),
    [(STRIP, HI_LO), (replace(SIMPLE, hole_card="none", shoe=(("5", 6),)), find_count("omega-2"))],
    ids=["strip", "changed"],
)
def test_a_bot_that_counts_what_it_is_shown_is_never_marked_wrong(monkeypatch, rules, count):
    rounds, playbook, kinds, bets = [], solve_playbook(rules, count), Counter(), set()
    monkeypatch.setattr(full_table, "Round", lambda *args: rounds.append(Round(*args)) or rounds[-1])
    for seed in range(25):
        attempt = begin(Step.TABLE, rules=rules, count=count, seed=seed, indices=0)
        bot = CardCounter(rules, playbook.chart, playbook.indices)
        while question := attempt.question:
            while attempt.happenings:
                match attempt.happenings.popleft():
                    case full_table.Shuffled(running):
                        tray, shown = [], []
                    case events.CardDealt(card=card) | events.HoleShown(card=card):
                        running += count.tag(card)
                        shown.append(card)
                    case full_table.Cleared():
                        tray += shown
                        shown = []
            if question.kind is Kind.BET:
                bets.add(
                    answer := attempt.setup.ramp.units(count.in_whole_numbers.for_bets.after(tray, rules)[1])
                )
            else:
                answer = running if question.kind is Kind.RUNNING else bot.move(rounds[-1], tray)
            assert answer == question.right
            assert attempt.answer(answer)
            attempt.advance()
        kinds += attempt.asked
    assert min(kinds[kind] for kind in (Kind.BET, Kind.PLAY, Kind.RUNNING)) > 100
    assert bets == {1, 2, 4, 8}


@pytest.mark.parametrize("rounding", [math.floor, math.trunc])
@pytest.mark.parametrize("rules", [STRIP, SIMPLE], ids=["strip", "one deck"])
def test_a_student_who_does_what_the_steps_teach_is_never_marked_wrong(monkeypatch, rules, rounding):
    """The student reads the tray to its nearest mark, divides, rounds, and knows only the listed indices."""
    rounds, playbook = [], solve_playbook(rules, HI_LO)
    learnt, size = {card.play for card in playbook.taught(20)}, sum(rules.rank_counts)
    monkeypatch.setattr(full_table, "Round", lambda *args: rounds.append(Round(*args)) or rounds[-1])
    for seed in range(20):
        attempt = begin(Step.TABLE, rules=rules, seed=seed)
        while question := attempt.question:
            while attempt.happenings:
                match attempt.happenings.popleft():
                    case full_table.Shuffled(running):
                        in_tray = 0
                    case events.CardDealt(card=card) | events.HoleShown(card=card):
                        running += HI_LO.tag(card)
                    case full_table.Cleared(in_tray):
                        pass
            true, answer = rounding(running / questions.ask_tray(rules, size - in_tray).right), running
            if question.kind is Kind.BET:
                answer = attempt.setup.ramp.units(true)
            elif question.kind is Kind.PLAY:
                book, rising = playbook.look_up(Position.of(rounds[-1], rounds[-1].shoe))
                answer = indexed_move([index for index in rising if index in learnt], true, book)
            assert attempt.answer(answer), question
            attempt.advance()


def test_the_course_shows_and_grades_by_whole_indices():
    assert all(index.index % 1 == 0 for index in solve_playbook(STRIP, HI_LO).indices.listed)
    asked = play(begin(Step.INDICES))
    assert any(question.true == question.deciding.index for question in asked)
    for question in asked:
        index = question.deciding
        assert question.right is (index.move if question.true >= index.index else index.below)
        assert not re.search(r"\d\.\d", reason(question, HI_LO))


def test_indices_that_round_alike_become_one_or_cancel_out():
    def rounded(*steps):
        rising = tuple(Index("hard", "15", "A", move, below, at) for below, move, at in steps)
        listed = Indices(HI_LO, {"choice": rising}, dict.fromkeys(rising, 1.0)).rounded(round).listed
        return [(index.below, index.move, index.index) for index in listed]

    assert rounded(("hit", "surrender", 0.8), ("surrender", "stand", 1.3)) == [("hit", "stand", 1)]
    assert rounded(("hit", "surrender", 0.8), ("surrender", "hit", 1.3)) == []


def test_the_course_does_not_ask_for_a_stand_one_card_short_of_a_charlie():
    rules = replace(STRIP, max_hands=1, charlie=6)
    question = solve_playbook(rules, HI_LO).ask(set_up(rules, "A2222", "8"), 2, ())
    assert (question.right, question.passing) == (Move.HIT, {Move.HIT})
    assert "exception" in reason(question, HI_LO)


def test_a_division_is_printed_as_it_comes_out():
    assert "−5 ÷ decks left 1.5 = −3.3. Rounded down, that is −4." in reason(
        questions.ask_true(HI_LO, -5, 78), HI_LO
    )
    assert quotient_text(8, 156) == "+2.7"
    for running in range(-20, 21):
        for unseen in range(13, 417):
            shown = float(quotient_text(running, unseen).replace("−", "-"))
            assert math.floor(shown) == running * 52 // unseen
            assert shown == pytest.approx(running / round(unseen / 52, 2), abs=0.051, rel=0.02)


def test_an_index_missed_at_the_table_joins_the_flashcards():
    store = Store()
    asked = play(begin(Step.TABLE, store), lambda q: q.item and not q.again and len(q.passing) == 1)
    missed = {question.item for question in asked if question.again}
    assert missed
    assert begin(Step.INDICES, store).question.item in missed


@pytest.mark.parametrize(
    "damage", [7, [], {"goes": "x"}, {"best": [1]}, {"latest": [[5, -1, 0]]}, {"new": 1}]
)
def test_damaged_progress_is_set_aside_and_the_other_steps_are_kept(damage):
    store = Store()
    play(begin(Step.TAGS, store))
    damaged = store.get("course:hi-lo") | {"tray": damage}
    store.put("course:hi-lo", damaged)
    for _ in range(2):
        progress = Progress(store, "hi-lo")
        assert (progress[Step.TAGS].passed, progress[Step.TRAY].goes) == (True, 0)
    assert store.get(SET_ASIDE) == [damaged]
    assert take_notice(store)


def test_options_that_are_not_on_offer_take_their_defaults():
    store = Store()
    store.put("course", {"top_bet": 7, "cards_at_once": 0, "pace": -1, "indices": 40})
    assert Options.load(store) == Options(indices=40)


def test_a_pass_goes_by_the_figures_that_are_shown():
    assert Mark(1, 0.95, 5).passes(Result(35, 37, 37 * 5.04))
    assert not Mark(1, 0.95, 5).passes(Result(34, 36, 1))


def test_a_go_is_saved_after_its_last_new_question_while_repeats_are_left():
    store = Store()
    attempt = begin(Step.TRAY, store)
    while attempt.done < MARKS[Step.TRAY].length:
        attempt.answer(wrong(attempt.question))
        attempt.advance()
    assert (attempt.repeats_left, Progress(store, "hi-lo")[Step.TRAY].goes) == (attempt.done, 1)
