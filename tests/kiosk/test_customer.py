"""What a cabinet tells and offers whoever walks up to it."""

from dataclasses import replace

import pytest

from game.analysis.coach import Coach
from game.modes.tour import Tour, demo, load_plan
from game.modes.tour.scores import HighScores, Score
from game.rules import Bet, Move
from game.rules.tour.judge import VerdictKind
from game.screens.help import Help
from game.screens.kiosk.left_game import LeftGame
from game.screens.kiosk.modes import Modes
from game.states import PlayerTurn
from game.store import Store
from tests.kiosk.panel import BUTTON_1, BUTTON_2, COIN, LOW, START, deal, ledger, meters, pass_time
from tests.view.faults import faults


@pytest.mark.parametrize(("words", "price"), [("", "3 coins a game"), ("50p {a} go", "50p {a} go")])
def test_the_price_is_shown_and_then_the_coins_that_are_missing(cabinet, words, price):
    game = cabinet(coins_per_credit=3, price_words=words)
    assert {price.upper(), "INSERT COIN", "A credit buys 1 floor of the Tour"} <= set(game.texts)
    for invitation in "INSERT 2 MORE COINS", "INSERT 1 MORE COIN", "PRESS START":
        game.press(COIN)
        assert {price, invitation} <= set(game.texts)


def left_hand(cabinet, seconds):
    game = cabinet(LOW, coins_per_credit=2)
    game.press(COIN, COIN)
    deal(game)
    pass_time(game, seconds)
    game.press(COIN)
    return game


def test_coins_in_a_game_that_was_left_offer_a_new_one(cabinet):
    game = left_hand(cabinet, 21)
    game.press(START)
    assert "Insert 1 more coin" in game.texts and not game.context.abandoned
    game.press(COIN, START)
    game.until(lambda: isinstance(game.navigator.screen, Modes))
    assert [played.record.actions for played in game.navigator.store.rounds()] == [(Move.STAND,)]
    assert (ledger(game).credits, meters(game)["games_finished"]) == (1, 1)


@pytest.mark.parametrize("seconds", [1, 21])
def test_the_player_who_is_still_there_plays_on_with_the_coin_kept(cabinet, seconds):
    game = left_hand(cabinet, seconds)
    assert isinstance(game.navigator.screen, LeftGame) == (seconds > 20)
    game.press(*[BUTTON_2] * (seconds > 20), BUTTON_1)
    assert len(game.game.round.hand.cards) == 3 and ledger(game).coins == 1


def test_start_opens_the_help_during_a_hand_but_not_when_it_runs_on_from_the_deal(cabinet):
    game = cabinet(LOW, modes="casino")
    game.press(START, START)
    game.wait(0.5)
    while not isinstance(game.state, PlayerTurn):
        game.tap(START)
    game.tap(START)
    assert game.navigator.screen is game.table and "Start" in game.texts
    game.wait(0.8)
    game.press(START)
    assert isinstance(game.navigator.screen, Help)
    game.press(BUTTON_2)
    assert game.navigator.screen is game.table and not game.game.choices


def retuned(plan):
    tuning = plan.tuning._replace(close_rise=1, max_bet=2)
    return replace(plan, chips=40, banks=tuple(100 * bank for bank in plan.banks), tuning=tuning)


@pytest.mark.parametrize("plan", [load_plan(), retuned(load_plan())], ids=["shipped", "retuned"])
def test_the_demo_wins_every_hand_makes_no_mistake_and_breaks_the_bank_with_the_last(plan):
    tour, moves = Tour("tour", demo.demo_run(plan), Store(), Coach()), iter(demo.MOVES)
    tour.shoe.stack(demo.CARDS)
    while tour.run.bank:
        tour.deal([Bet(tour.suggested_bet)])
        while tour.advice:
            tour.play(next(moves))
        tour.close_round()
        assert tour.scoring.taken > 0
        assert VerdictKind.MISTAKE not in [move.kind for move in tour.verdicts]
    assert tour.tally.rounds == 3 and len(tour.run.build.charms) == 5


def test_a_score_that_nobody_signed_is_shown_without_a_name(cabinet):
    store = Store()
    HighScores(store).add(Score("---", 205, 1, 1.0, "2026-01-01", 1, False, False))
    assert "Score to beat: 205" in cabinet(store=store).texts


def test_the_attract_loop_shows_the_score_to_beat_a_winning_tour_and_the_buttons(cabinet):
    store = Store()
    HighScores(store).add(Score("ABC", 4321, 1, 1.0, "2026-01-01", 1, False, True))
    game = cabinet(store=store)
    attract = game.navigator.screen
    assert "Score to beat: 4,321+ by ABC" in game.texts and not faults(game)
    game.press("right")
    game.step = game.app.longest_step = 0.25
    tour = attract.pilot.table.context.game
    game.until(lambda: tour.reward)
    assert (tour.tally.won, tour.run.bank) == (3, 0)
    game.press("right")
    assert {"Hit", "1", "Stand", "2", "Start", "Stick"} <= set(game.texts) and not faults(game)


def test_an_empty_board_is_not_shown(cabinet):
    game = cabinet()
    assert "Set the first high score!" in game.texts
    for _ in range(8):
        game.tap("right")
        assert game.navigator.screen.page != "scores"
