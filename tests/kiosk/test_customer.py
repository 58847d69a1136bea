"""What a cabinet tells and offers whoever walks up to it."""

import random
from dataclasses import replace
from itertools import pairwise

import pytest

from game.analysis.coach import Coach
from game.device.intents import Intent
from game.modes.tour import demo, load_plan
from game.modes.tour.scores import BEFORE_SLEEVE, EARLIER_BOARD, HighScores, Score
from game.rules import Bet, Move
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
    assert (
        isinstance(game.navigator.screen, Help) and "Keep your total, and let the dealer play." in game.texts
    )
    assert [button.name for button in game.navigator.screen.buttons()] == ["back"]
    game.press("right", START)
    assert game.navigator.screen is game.table and not game.game.choices
    assert game.stage.glyph(Intent.HINT) == "6" and game.stage.glyph(Intent.CHART) == ""


def test_f2_closes_the_operators_menu_from_any_depth(cabinet):
    game = cabinet()
    game.press("f2", BUTTON_1)
    assert len(game.navigator.screens) == 3
    game.press("f2")
    assert len(game.navigator.screens) == 1 and not game.stage.controls.servicing


def test_a_demo_shares_no_charm_with_the_one_before_it(cabinet):
    attract = cabinet().navigator.screen
    attract.page = "demo"
    shown = [set(attract._deal_demo().charms) for _each in range(5)]
    assert all(len(one) >= demo.CHAIN and not one & other for one, other in pairwise(shown))


def retuned(plan):
    tuning = plan.tuning._replace(close_rise=1, stakes=2)
    return replace(plan, chips=40, banks=tuple(100 * bank for bank in plan.banks), tuning=tuning)


@pytest.mark.parametrize("plan", [load_plan(), retuned(load_plan())], ids=["shipped", "retuned"])
def test_each_demo_is_new_and_breaks_a_bosss_bank_with_the_sleeve_and_a_chain_of_charms(plan):
    openings, coach = set(), Coach()
    for seed in range(4):
        tour = demo.demo_tour(plan, coach, random.Random(seed))
        charms, rounds = {held.id for held in tour.run.build.charms}, []
        assert tour.run.opponent == tour.run.boss
        while not (tour.reward or len(rounds) == 2):
            tour.deal([Bet(tour.suggested_bet)])
            rounds.append(tour.round)
            while tour.advice:
                tour.play(tour.advice.result().best)
            tour.close_round()
        assert tour.scoring.broke_bank and all(played.swapped for played in rounds)
        assert len(charms & set(+rounds[0].takes)) >= demo.CHAIN
        assert any(getattr(event, "link", "") in charms for event in rounds[0].events)
        openings.add((frozenset(charms), tuple(rounds[0].hands[0].cards)))
    assert len(openings) == 4


def test_a_boss_who_holds_a_charm_hostage_appears_in_the_demo():
    plan, coach = load_plan(), Coach()
    runs = (demo.demo_tour(plan, coach, random.Random(seed)).run for seed in range(20))
    assert any(run.boss.dealer == "fox" and run.build.hostages(run.rule) for run in runs)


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
    tour = attract.demo.table.context.game
    game.until(lambda: tour.reward)
    assert tour.tally.won >= 1 and "DEMO" in game.texts
    game.press("right")
    assert {"Hit", "1", "Stand", "2", "Start", "Stick"} <= set(game.texts) and not faults(game)


@pytest.mark.parametrize(
    ("modes", "games"),
    [("both", ["tour", "versus"]), ("tour", ["tour"]), ("casino", ["casino"]), ("versus", ["versus"])],
)
def test_the_attract_loop_plays_what_is_on_offer_and_shows_the_earlier_boards(cabinet, modes, games):
    store = Store()
    for board in BEFORE_SLEEVE, EARLIER_BOARD:
        HighScores(store, board).add(Score("OLD", 205, 1, 1.0, "2026-01-01", 1, False))
    game = cabinet(store=store, modes=modes)
    attract, played, seen = game.navigator.screen, [], set()
    game.tap("right")
    while attract.page != "title":
        if attract.demo:
            played.append(attract.demo.table.context.game.mode)
            game.until(lambda: attract.demo.table.context.tableau.hands)
        seen |= set(game.texts)
        game.tap("right")
    assert played == games and {"BEFORE THE SLEEVE", "EARLIER SCORES", "OLD", "HOW TO JOIN"} <= seen
    assert ("Bring a friend" in seen) == ("versus" in games)


def test_an_empty_board_is_not_shown(cabinet):
    game = cabinet()
    assert "Set the Tour's first high score!" in game.texts
    for _ in range(8):
        game.tap("right")
        assert game.navigator.screen.page != "scores"
