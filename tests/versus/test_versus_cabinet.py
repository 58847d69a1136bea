"""Seats, credits and the turn's clock on a cabinet."""

import pytest

from game.cabinet.cabinet import Options
from game.rules.versus.match import ROUNDS, Seat
from game.screens.chart import ChartPage
from game.screens.pilot import Pilot
from game.screens.versus import clock
from game.screens.versus.explainer import Explainer
from game.states import GameOver
from game.store import Store
from tests.versus.test_versus_window import SECOND_WINS, pick, press, until_asked

START, START_2, COIN = "1", "2", "5"
pytestmark = pytest.mark.usefixtures("_left_opens", "_fresh_odds")


def cabinet(window, coins, **options):
    Options(coins_per_credit=1, **options).save(store := Store())
    game = window(kiosk=True, store=store, cards=SECOND_WINS)
    game.press(*[COIN] * coins)
    return game, game.app.front_end.cabinet.ledger


def seat_two(game):
    press(game, START_2, START, START, START)


def play_to_the_end(game):
    pilot = Pilot(game.table, thinks=0.8)
    game.step = game.app.longest_step = 0.4
    game.on_frame = lambda: pilot.update(game.step) or setattr(game.app.front_end, "idle", 0)
    game.until(lambda: isinstance(game.state, GameOver))
    game.on_frame, game.step = None, 0.05
    game.wait(2)


def test_start_2_seats_and_charges_only_the_player_who_pressed_it(window):
    game, ledger = cabinet(window, coins=2)
    press(game, START_2, START_2, START_2)
    assert (game.game.match.seats, ledger.credits) == ((Seat(), Seat("fox")), 1)


@pytest.mark.parametrize(("coins", "key"), [(1, START), (1, "left ctrl"), (2, "left ctrl")])
def test_one_person_who_pressed_start_2_can_go_on_with_the_first_side(window, coins, key):
    game, ledger = cabinet(window, coins=coins)
    press(game, START_2, key, key)
    assert (game.game.match.seats, ledger.credits) == ((Seat(), Seat("fox")), coins - 1)


def test_a_friend_who_has_paid_joins_from_the_rules_without_turning_the_page_back(window):
    game, ledger = cabinet(window, coins=2)
    press(game, START_2, START_2, START)
    assert isinstance(game.navigator.screen, Explainer) and "Play  ·  2 credits" in game.texts
    assert ledger.credits == 2


def test_mashing_start_spends_no_credit(window):
    game, ledger = cabinet(window, coins=1)
    for _press in range(8):
        game.tap(START_2)
        game.wait(0.3)
    assert isinstance(game.navigator.screen, Explainer) and ledger.credits == 1


def test_no_press_on_a_seat_makes_a_second_person(window):
    game, _ledger = cabinet(window, coins=2)
    press(game, START_2)
    for seat in [0, 1, 2] * 7:
        game.click(f"seat {seat}")
        assert sum(not each.rival for each in game.navigator.screen.seats) <= 1


def test_a_friend_joins_from_the_rules_and_can_leave_again(window):
    game, _ledger = cabinet(window, coins=1, modes="versus")
    press(game, START, START, START_2, START)
    assert game.navigator.screen.seats == [Seat(station="first"), Seat(station="second")]
    assert "Insert 1 more coin" in game.texts
    press(game, "s")
    assert game.navigator.screen.seats == [Seat(), Seat("fox")]


def test_a_friend_on_the_same_stick_must_say_yes_to_the_seat_and_to_a_rematch(window):
    game, ledger = cabinet(window, coins=4, modes="versus")
    press(game, START)
    game.click("share")
    press(game, START)
    assert game.navigator.screen.seats == [Seat(), Seat("fox")]
    game.click("share", "yes", "start")
    game.wait(0.8)
    game.click("play")
    game.game.match.rounds = 2
    play_to_the_end(game)
    press(game, START, START)
    assert ledger.credits == 2
    press(game, "right", START)
    assert (ledger.credits, game.game.match.played) == (0, 0)


def test_each_side_pays_and_has_its_own_turn(window):
    game, ledger = cabinet(window, coins=2)
    seat_two(game)
    assert (ledger.credits, ledger.lifetime["credits_used"], ledger.lifetime["games_started"]) == (0, 2, 1)
    press(game, "r", START_2, START, "up", "left ctrl", "g", "r", "a")
    assert game.game.match.open_bets == {0: 100, 1: 200}
    pick(game, "a", "left ctrl", "left ctrl", "a")
    until_asked(game)
    press(game, "a", "left alt", "left ctrl", "s")
    game.until(lambda: game.game.match.played)
    assert game.navigator.store.round_before(2).record.actions == ("stand", "stand")


def test_the_clock_plays_for_someone_who_stalls_even_behind_the_chart(window):
    game, _ledger = cabinet(window, coins=2, walk_away_seconds=120)
    seat_two(game)
    game.step = game.app.longest_step = 0.2
    assert str(clock.FIRST_ROUND) in game.texts
    press(game, "c")
    assert isinstance(game.navigator.screen, ChartPage)
    game.wait(clock.FIRST_ROUND)
    assert (game.navigator.screen, game.game.match.open_bets) == (game.table, {0: 100})
    press(game, START_2)
    game.until(lambda: game.context.presenter.pick_buttons())
    game.wait(clock.AFTER_A_LAPSE + 1)
    assert game.game.round.picks == [0]
    pick(game, START_2)
    game.until(lambda: game.game.round.actions)
    until_asked(game)
    game.wait(clock.AFTER_A_LAPSE + 1)
    assert game.game.round.actions == ["stand"]
    press(game, "s")
    game.until(lambda: game.game.match.played)
    assert [bool(player.bonuses) for player in game.game.match.players] == [False, True]


def test_the_second_side_cannot_touch_a_game_for_one(window):
    game, _ledger = cabinet(window, coins=1, modes="casino")
    press(game, START_2)
    assert len(game.navigator.screens) == 1
    press(game, START, START, START_2, "a")
    assert game.game.round is None


def test_a_match_that_is_lost_refunds_each_person(window):
    game, _ledger = cabinet(window, coins=2)
    seat_two(game)
    game.navigator.store.put("game:versus+cabinet", {"mode": "versus"})
    game.app.front_end.cabinet.resume({})
    assert game.app.front_end.cabinet.ledger.credits == 2


def test_a_paid_match_comes_back_in_its_draft_after_a_power_cut_and_waits_until_it_is_left(window):
    game, _ledger = cabinet(window, coins=1, modes="versus")
    press(game, START, START, START, "up", START)
    game.until(lambda: game.context.presenter.pick_buttons())
    before, store = game.game.as_dict(), game.navigator.store
    game = window(kiosk=True, store=store)
    kiosk, game.step = game.app.front_end, 0.2
    game.wait(clock.FIRST_ROUND + 1)
    assert (game.game.as_dict(), kiosk.cabinet.ledger.credits) == (before, 0)
    kiosk.idle = 1000
    game.until(lambda: kiosk.table is None)
    assert (store.get("game:versus+cabinet"), kiosk.cabinet.ledger.lifetime["games_finished"]) == (None, 1)


def test_a_whole_match_and_a_rematch_that_each_asks_and_pays_for(window):
    game, ledger = cabinet(window, coins=3)
    seat_two(game)
    play_to_the_end(game)
    assert (game.game.match.played, ledger.lifetime["rounds"], ledger.credits) == (ROUNDS, ROUNDS, 1)
    assert {"Rematch", "Insert 1 more coin"} <= set(game.texts)
    game.press(COIN)
    game.wait(2)
    press(game, START, START)
    assert ledger.credits == 2 and {"Ready", "Press for a rematch"} <= set(game.texts)
    press(game, START_2)
    assert (game.game.match.played, ledger.lifetime["credits_used"], sum(game.game.match.wins)) == (0, 4, 1)
