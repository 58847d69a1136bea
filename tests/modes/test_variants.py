"""Casino and Practice at the tables with a switch, free stakes and rescues."""

import random

import pytest

from game.analysis.coach import Coach
from game.modes.casino import Casino
from game.modes.draft import Circle, Draft
from game.modes.practice import Drill, Practice
from game.rules import CHIP, Bet, Move, make_rules, parse_cards
from game.store import Store
from game.tables.catalogue import built_in


@pytest.mark.parametrize(
    ("keys", "cards", "moves", "asked"),
    [
        ({"switch": True}, "TS 5H 6D 6S TD TH", [], (Move.SWITCH, Move.KEEP)),
        ({"switch": True}, "TS 5H 6D 6S TD TH", [Move.SWITCH], (Move.HIT, Move.STAND)),
        ({"max_doubles": 3}, "2S 6D 3S TH 2H 3H", [Move.DOUBLE] * 2, (Move.STAND, Move.DOUBLE)),
        ({"free_splits": "all"}, "8S 6D 8H TH TS 9S", [Move.SPLIT, Move.STAND], (Move.HIT, Move.STAND)),
        ({"pays": [{"suited": True, "adds": 9}]}, "2S 6D 3S TH 4S", [Move.HIT], (Move.HIT, Move.STAND)),
    ],
)
def test_a_game_resumes_in_the_middle_of_a_round(keys, cards, moves, asked):
    rules, store = make_rules(keys | {"decks": 1, "max_hands": 2}), Store()
    game = Casino("own", rules, store, Coach(), random.Random(1))
    game.shoe.stack(parse_cards(cards))
    game.deal([Bet(10)] * rules.least_bets)
    for move in moves:
        game.play(move)
    resumed = Casino.load("own", store, Coach())
    assert resumed.round.legal_moves[:2] == asked
    assert resumed.position == game.position
    assert [choice.verdict() for choice in resumed.choices] == [choice.verdict() for choice in game.choices]


def test_the_two_bets_of_a_switch_change_together_up_to_half_of_the_chips():
    draft = Draft(built_in()["switchback"], 25 * CHIP, [Bet(20)], [0])
    assert draft.bets == [Bet(12)] * 2
    draft.step(Circle(1), -1)
    draft.add(Circle(0, "pairs"), 1)
    assert draft.bets == [Bet(10, 1), Bet(10)]
    draft.step(Circle(1), 1)
    assert draft.bets == [Bet(12, 1), Bet(12)]


@pytest.mark.parametrize("first_only", [False, True])
@pytest.mark.parametrize("table", ["seville", "on-the-house", "switchback"])
def test_following_the_hints_in_practice_masters_cells(table, first_only):
    practice = Practice(table, built_in()[table], Store(), Coach(), random.Random(2))
    practice.choose(Drill(first_only=first_only))
    for _ in range(20):
        practice.deal(practice.stake)
        while not practice.round.result:
            practice.play(practice.advice.result().best)
        practice.close_round()
    assert practice.tally.accuracy == 1
    assert len(practice.mastery()) >= 15
