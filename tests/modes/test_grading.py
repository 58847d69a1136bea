"""A Casino table's standards, and what its history keeps of them."""

import random

import pytest

from game.analysis.coach import Coach
from game.analysis.counts import find_count
from game.modes.casino import Casino
from game.modes.graded import right_moves_of
from game.rules import Bet, Move, make_rules, parse_cards
from game.rules.grading import Grading
from game.store import SavedRound, Store
from game.words.grading import remark

RULES = make_rules({"decks": 1, "max_hands": 1})
LOW_CARDS = "2S 2H 2D 3S 3H 3D 4S 4H 4D 5S 5H 5D"


def sit(store=None):
    return Casino.sit("one", RULES, store or Store(), Coach(), random.Random(1))


def rich_in_tens(grading, cards, store=None):
    """Dealt at a true count above +10."""
    game = sit(store)
    game.shoe.stack(parse_cards(f"{LOW_CARDS} {cards}"))
    game.shoe.discard([game.shoe.draw() for _card in LOW_CARDS.split()])
    game.grade_by(grading, find_count())
    game.deal([Bet(10)])
    return game


@pytest.mark.parametrize(
    ("grading", "right"),
    [(Grading.CHART, Move.DECLINE), (Grading.COUNT, Move.INSURE), (Grading.EXACT, Move.INSURE)],
)
@pytest.mark.parametrize("move", [Move.INSURE, Move.DECLINE])
def test_insurance_is_graded_as_it_is_hinted_and_the_history_keeps_the_reason(grading, right, move):
    game = rich_in_tens(grading, "9S AH 9D KC")
    assert game.advice.result().best is right
    answer = right_moves_of(game.advice.result())
    game.play(move)
    game.close_round()
    (saved,) = game.store.rounds()
    (verdict,) = saved.verdicts
    assert (verdict.good, verdict.best) == (move is right, right)
    assert saved.answers == (answer,) and remark(answer, move, verdict.stake)
    assert game.store.summary("one").good_moves == (move is right)


def test_a_move_keeps_its_verdict_when_the_setting_changes_and_the_game_is_opened_again():
    game = rich_in_tens(Grading.COUNT, "TS 3H 2D 7C 9C")
    game.play(Move.STAND)
    game.grade_by(Grading.CHART, find_count())
    for each in game, sit(game.store):
        assert [(verdict.good, verdict.best) for verdict in each.verdicts_so_far] == [(True, Move.STAND)]


def test_the_open_question_follows_the_setting():
    game = rich_in_tens(Grading.COUNT, "TS 3H 2D 7C")
    assert game.advice.result().best is Move.STAND
    game.grade_by(Grading.CHART, find_count())
    assert game.advice.result().best is Move.HIT


def test_a_plainly_right_move_saves_no_answer_and_a_garbled_answer_spoils_only_its_round():
    game = rich_in_tens(Grading.CHART, "TS 9H TD 8C  TC 3C 2C 7C 9C")
    game.play(Move.STAND)
    game.close_round()
    game.deal([Bet(10)])
    game.play(Move.STAND)
    game.close_round()
    plain, remarked = game.store.rounds()
    *head, play = remarked.as_row()
    assert plain.answers == () and SavedRound.usable(2, (*head, play)) == remarked
    assert SavedRound.usable(2, (*head, play.replace('"stand":', '"split":'))) is None
