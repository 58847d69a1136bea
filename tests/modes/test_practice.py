import random
from collections import Counter

import pytest

from game.analysis.coach import Coach
from game.modes.casino import Casino
from game.modes.practice import Practice
from game.odds import basic_chart, chart_cell
from game.rules import Move
from game.store import Store
from game.tables.catalogue import built_in


def sit(table="single-deck", store=None):
    return Practice.sit(table, built_in()[table], store or Store(), Coach(inline=True), random.Random(1))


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
    game = sit()
    margins = basic_chart(game.rules).margins
    close = {cell for cell, margin in margins.items() if margin < 0.05}
    dealt = [play(game, aided=True) for _ in range(200)]
    assert sum(cell in close for cell in dealt) / len(dealt) > 1.5 * len(close) / len(margins)
    assert game.mastery() == {}  # all of it was aided


def test_a_missed_cell_comes_back_until_it_is_mastered():
    game = sit()
    missed = play(game, wrong=True)
    assert game.mastery()[missed] == "missed"
    assert Counter(play(game, aided=True) for _ in range(150)).most_common(1)[0][0] == missed
    marks = []
    while game.mastery()[missed] != "mastered":
        play(game)
        marks.append(game.mastery()[missed])
    assert "seen" in marks


def test_every_cell_can_be_mastered():
    game = sit("single-deck")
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
