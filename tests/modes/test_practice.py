import random
from collections import Counter
from concurrent.futures import Future
from dataclasses import replace
from datetime import date

import pytest

from game.analysis.coach import Coach
from game.modes.casino import Casino
from game.modes.practice import Drill, Practice, Topic
from game.odds import basic_chart, book_move, chart_cell
from game.rules import Move, Outcome, parse_cards
from game.rules.advice import Advice
from game.store import Store
from game.tables.catalogue import built_in


def sit(table="single-deck", store=None):
    return Practice.sit(table, built_in()[table], store or Store(), Coach(), random.Random(1))


class ChartCoach(Coach):
    """Solves no position: the chart's move is worth a bet more than any other."""

    def advise(self, position):
        book, advice = book_move(position), Future()
        advice.set_result(Advice({move: float(move is book) for move in position.moves}, book, 0.0, 0.0))
        return advice


def sit_for_many_hands():
    """Solving and saving each move would take most of the time, and neither decides what is dealt."""
    game = Practice.sit("single-deck", built_in()["single-deck"], Store(), ChartCoach(), random.Random(1))
    game.recorded = False
    return game


def play(game, wrong=False, aided=False):
    """One round, and the cell that it opened with. Only the first move is ever wrong."""
    if not game.round:
        game.deal(game.stake)
    cell = chart_cell(game.position)
    while game.position:
        advice = game.advice.result()
        if aided:
            game.take_aid()
        game.play(min(advice.values, key=advice.values.get) if wrong else advice.book)
        wrong = False
    game.close_round()
    return cell


@pytest.mark.parametrize("table", ["single-deck", "monte-carlo", "vienna", "stockholm-pips", "shanghai"])
def test_every_hand_asks_a_question_and_nothing_is_at_stake(table):
    game = sit(table)
    bankroll = game.bankroll
    for _ in range(40):
        game.deal(game.stake)
        assert game.position and Move.INSURE not in game.position.moves
        assert play(game, wrong=True)
    assert (game.bankroll, game.ending, list(game.store.rounds())) == (bankroll, None, [])


def test_close_calls_come_up_more_often():
    game = sit_for_many_hands()
    margins = basic_chart(game.rules).margins
    close = {cell for cell, margin in margins.items() if margin < 0.05}
    dealt = [play(game, aided=True) for _ in range(200)]
    assert sum(cell in close for cell in dealt) / len(dealt) > 1.5 * len(close) / len(margins)
    assert game.mastery() == {}  # all of it was aided


def test_a_missed_cell_comes_back_until_it_is_mastered():
    game = sit_for_many_hands()
    missed = play(game, wrong=True)
    assert game.mastery()[missed] == "missed"
    assert Counter(play(game, aided=True) for _ in range(150)).most_common(1)[0][0] == missed
    marks = []
    while game.mastery()[missed] != "mastered":
        play(game)
        marks.append(game.mastery()[missed])
    assert "seen" in marks


def test_every_cell_can_be_mastered():
    game = sit_for_many_hands()
    for _ in range(4000):
        play(game)
        if game.progress == (340, 340):
            break
    assert game.ready and game.progress == (340, 340)


def test_progress_and_the_open_hand_are_kept_per_table_and_apart_from_the_casino():
    game = sit()
    play(game, wrong=True)
    game.deal(game.stake)
    again = sit(store=game.store)
    assert again.mastery() == game.mastery() != {}
    assert again.position == game.position
    assert sit("vienna", game.store).mastery() == {}
    assert Casino.sit("single-deck", built_in()["single-deck"], game.store, game.coach).round is None


@pytest.mark.parametrize(
    ("cell", "if_stands", "if_hits"),
    [
        (("soft", "18", "2"), Move.STAND, Move.DOUBLE),
        (("soft", "19", "6"), Move.STAND, Move.DOUBLE),
        (("hard", "11", "A"), Move.HIT, Move.DOUBLE),
    ],
)
@pytest.mark.parametrize("hits", [False, True])
def test_the_other_tables_answer_is_never_mastered(cell, if_stands, if_hits, hits):
    rules = replace(built_in()["strip"], dealer_hits_soft_17=hits)
    right, other = (if_hits, if_stands) if hits else (if_stands, if_hits)
    game = Practice.sit("strip", rules, Store(), Coach(), random.Random(1))
    game.choose(Drill(Topic.LEAKS, first_only=True, leaks=(cell,)))
    marks, costs = [], []
    for move in other, other, right, right:
        game.deal(game.stake)
        values = game.advice.result().values
        costs.append(values[right] - values[other])
        game.play(move)
        game.close_round()
        marks.append(game.mastery()[cell])
    assert marks == [*("near" if cost <= 0.01 else "missed" for cost in costs[:2]), "seen", "mastered"]
    assert (game.record.total.right, game.record.total.answers, game.record.best_streak) == (2, 4, 2)


@pytest.mark.parametrize("topic", [Topic.HARD, Topic.SOFT, Topic.PAIRS])
def test_a_drill_deals_only_its_section(topic):
    game = sit()
    game.deal(game.stake)
    game.choose(Drill(topic))
    dealt = {play(game) for _ in range(25)}
    assert all(cell[0] == topic or (topic, *cell[:2]) == ("hard", "pairs", "T") for cell in dealt)


def test_the_missed_cells_are_drilled_until_none_is_left():
    game = sit()
    game.choose(Drill(first_only=True))
    missed = {play(game, wrong=True) for _ in range(3)}
    game.choose(Drill(Topic.MISSED, first_only=True))
    dealt = set()
    while game.record.missed:
        dealt.add(play(game))
    assert dealt == missed and play(game)


def test_first_decisions_only_asks_once_and_the_finished_hand_can_be_opened_again():
    game = sit()
    game.choose(Drill(Topic.LEAKS, first_only=True, leaks=(("hard", "5", "T"),)))
    game.deal(game.stake)
    game.play(Move.HIT)
    assert game.round.result and len(game.round.actions) > 1
    again = sit(store=game.store)
    again.close_round()
    assert (again.drill, again.record.total) == (game.drill, (1, 0, 0))


def test_the_record_is_saved_apart_from_play_for_chips():
    game = sit()
    for wrong in False, True, False:
        play(game, wrong)
    assert sit(store=game.store).record == game.record and game.record.days == {
        date.today(): game.record.total
    }
    assert game.store.games() == [] and game.store.last_round_id() == 0


def sit_at_a_charlie(drill):
    rules = replace(built_in()["strip"], max_hands=1, charlie=6)
    game = Practice.sit("charlie", rules, Store(), Coach(), random.Random(1))
    game.choose(drill)
    game._opening = lambda _lesson: parse_cards("AS 8H 2D 9C 2S 2H 2C 9D")
    game.deal(game.stake)
    return game


@pytest.mark.parametrize("last", [Move.HIT, Move.STAND])
def test_a_certain_charlie_is_the_right_answer_and_leaves_its_cell_unmarked(last):
    game = sit_at_a_charlie(Drill())
    for move in Move.HIT, Move.HIT, Move.HIT, last:
        game.play(move)
    assert game.choices[-1].verdict().good is (last is Move.HIT)
    game.close_round()
    assert ("soft", "19", "8") not in game.mastery()


def test_the_rest_of_a_hand_is_played_with_its_exceptions():
    game = sit_at_a_charlie(Drill(first_only=True))
    game.play(Move.HIT)
    assert game.round.hands[0].outcome is Outcome.CHARLIE
