from concurrent.futures import Future

import pygame
import pytest

from game.cabinet.cabinet import Options
from game.log import LOG
from game.rules import CHIP
from game.rules.versus.match import ROUNDS, Seat
from game.screens.history import History
from game.screens.pilot import Pilot
from game.screens.statistics import StatisticsPage
from game.screens.versus.seating import Seating
from game.states import GameOver
from game.store import Store

SECOND_WINS = "TS TH 9D 7C KD 9S"
START, START_2, COIN = "1", "2", "5"


@pytest.fixture(autouse=True)
def _known_edge(monkeypatch, tmp_path):
    """Solving it would be most of these tests' time."""
    monkeypatch.setattr("game.analysis.analyst._solve_edge", lambda rules: 0.5)
    yield
    assert not (tmp_path / LOG).exists(), (tmp_path / LOG).read_text()


def sit(game, *seats, played=0):
    game.click("versus")
    game.navigator.screen._chairs = [*seats, None][:3]
    game.click("start")
    if played:
        game.game.match.played = played
        game.game.save()
        game.app.front_end.show_title()
        game.press("return")
    game.wait(0.8)
    return game.game.match


def pad(game, instance, button=pygame.CONTROLLER_BUTTON_A):
    kinds = pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP
    game.frame(*(pygame.Event(kind, instance_id=instance, button=button) for kind in kinds))
    game.wait(0.8)


def press(game, *keys):
    for key in keys:
        game.tap(key)
        game.wait(0.8)


def until_asked(game):
    game.until(lambda: game.state.choosing or isinstance(game.state, GameOver))
    game.wait(0.8)


def cabinet(window, coins, **options):
    Options(coins_per_credit=1, **options).save(store := Store())
    game = window(kiosk=True, store=store, cards=SECOND_WINS)
    game.press(*[COIN] * coins)
    return game, game.app.front_end.cabinet.ledger


def test_any_seat_can_be_a_rival_but_not_all_of_them(window):
    game = window()
    game.click("versus", "seat 1", "start")
    assert [seat.rival for seat in game.navigator.screen.seats] == ["fox", "mouse", "walrus"]
    assert "One player must be a person." in game.texts
    game.click("seat 2", "seat 2", "seat 0", "seat 0", "seat 0", "start")
    assert game.game.match.seats == (Seat(), Seat("mouse"))


def test_two_share_a_keyboard_and_see_whose_turn_it_is_and_who_leads(window):
    game = window(cards=SECOND_WINS)
    match = sit(game, Seat(), Seat())
    assert {"Player 1 to play", "Round 1 of 12"} <= set(game.texts)
    press(game, "up", "space")
    assert "Player 2 to play" in game.texts
    press(game, "4", "space")
    for name in ("Player 1", "Player 2"):
        until_asked(game)
        assert f"{name} to play" in game.texts
        game.tap("s")
    game.until(lambda: game.context.effects.banner)
    assert game.context.effects.banner.title == "Player 2 takes the lead"
    game.wait(2)
    assert [player.purse // CHIP for player in match.players] == [940, 1250]
    assert {"Player 2 to play", "Round 2 of 12", "−310"} <= set(game.texts)


def test_a_bet_is_not_shown_or_passed_on_until_it_is_saved(window, monkeypatch):
    game = window()
    sit(game, Seat(), Seat())
    monkeypatch.setattr(game.navigator.store, "commit", Future)
    press(game, "space")
    assert game.context.presenter.bets.shown == {}
    game.game.saved.set_result(None)
    game.wait(0.1)
    assert game.context.presenter.bets.shown == {0: 50}


def test_a_person_cannot_act_for_a_rival(window):
    game = window(cards="TS TH 9D KC 7D 9S")
    match = sit(game, Seat("owl"), Seat())
    press(game, "space")
    game.until(lambda: game.state.choosing)
    game.tap("h")
    game.until(lambda: game.game.turn == 1)
    assert (game.game.round.actions, match.open_bets) == (["stand"], {0: 50, 1: 50})


def test_a_secret_bet_looks_the_same_whatever_it_is_also_after_a_restart(window):
    def pictures(key):
        game = window(store=(store := Store()))
        sit(game, Seat(), Seat(), played=ROUNDS - 1)
        game.wait(2)
        game.tap(key)
        seen = [pygame.image.tobytes(game.picture(), "RGB")]
        press(game, "space")
        seen.append(game.texts)
        game.app.front_end.show_title()
        seen.append(game.texts)
        game.press("return")
        game.wait(2.5)
        return [*seen, game.texts], store.get("game:versus")["match"]["bets"], game

    (low, low_bets, _game), (high, high_bets, game) = pictures("2"), pictures("up")
    assert (low_bets, high_bets) == ([[1, 250]], [[1, 1000]])
    assert low == high
    assert high[-1].count("?") == 2
    press(game, "right", "space")
    game.wait(1.2)
    assert game.context.presenter.bets.shown == {0: 500, 1: 1000}


def test_it_ends_on_the_winners_scene_with_a_rematch_and_its_rounds_in_the_history(window):
    game = window(cards=SECOND_WINS)
    sit(game, Seat(), Seat("owl"), played=ROUNDS - 1)
    pilot = Pilot(game.table, thinks=0.8)
    game.on_frame = lambda: pilot.update(game.step)
    game.until(lambda: isinstance(game.state, GameOver))
    game.settle()
    texts = game.texts
    assert {"THE OWL WINS", "It was only arithmetic.", "100% good moves", "−10 chips"} <= set(texts)
    assert texts.count("Luck") == texts.count("Skill") == 2
    game.on_frame = None
    game.click("Rematch")
    assert (game.game.match.seats, game.game.match.played) == ((Seat(), Seat("owl")), 0)
    assert StatisticsPage(game.navigator).figures is None
    game.navigator.push(History(game.navigator))
    assert {"VERSUS", "Round 1", "Player 1", "The Owl"} <= set(game.texts)


def test_history_gives_each_players_bet_and_result_and_no_sum_of_purses(window):
    game = window(cards=SECOND_WINS)
    match = sit(game, Seat(), Seat())
    press(game, "space", "up", "space")
    until_asked(game)
    press(game, "s", "s")
    game.until(lambda: match.played)
    game.navigator.push(History(game.navigator))
    game.wait(0.4)
    texts = set(game.texts)
    assert {"RESULT", "−50", "+60", "MOVES"} <= texts and not {"Before", "After", "YOUR MOVES"} & texts
    game.click("rewind")
    assert "BETS" in game.texts and "RESULT" not in game.texts


def test_a_player_who_goes_broke_is_shown_out_and_the_others_play_on(window):
    game = window(cards="TS TH TD 9D 7S KH KD 9S")
    match = sit(game, Seat(), Seat(), Seat())
    match.players[0].purse = 50 * CHIP
    press(game, "space", "space", "space")
    for _seat in match.seats:
        until_asked(game)
        game.tap("s")
    game.until(lambda: game.context.effects.banner)
    assert game.context.effects.banner.title == "Player 1 is out"
    game.wait(2)
    assert {"Out", "Player 2 to play"} <= set(game.texts)
    press(game, "space", "space")
    game.until(lambda: game.context.tableau.hands)
    assert [hand.seat_x for hand in game.context.tableau.hands] == [0, 300]


def test_each_pad_acts_only_in_its_players_turn(window):
    game = window()
    game.click("versus")
    pad(game, 7)
    pad(game, 9)
    game.click("start")
    match = game.game.match
    assert [seat.station for seat in match.seats] == ["first", "pad_1", "pad_2"]
    game.wait(0.8)
    press(game, "space", "space")
    pad(game, 9)
    assert match.open_bets == {0: 50}
    assert "It is the turn of Player 2: Pad 1." in game.texts
    pad(game, 7)
    pad(game, 9)
    assert len(match.open_bets) == 3


def test_the_winners_scene_names_the_rematch_that_its_coins_are_for(window):
    game, _ledger = cabinet(window, coins=2)
    press(game, START_2, START, START, START_2)
    game.game.match.played = ROUNDS - 1
    pilot = Pilot(game.table, thinks=0.1)
    game.on_frame = lambda: pilot.update(game.step)
    game.until(lambda: isinstance(game.state, GameOver))
    game.on_frame = None
    game.settle()
    game.press(START)
    assert {"Rematch", "Insert 2 more coins"} <= set(game.texts) and game.texts.count("Luck") == 2


def test_start_2_seats_two_sides_for_two_credits_and_each_side_has_its_turn(window):
    game, ledger = cabinet(window, coins=1)
    press(game, START_2, START_2)
    assert isinstance(game.navigator.screen, Seating)
    assert "Insert 1 more coin" in game.texts
    press(game, COIN, START)
    assert (ledger.credits, ledger.lifetime["credits_used"], ledger.lifetime["games_started"]) == (0, 2, 1)
    press(game, "r", START_2, START, "up", "left ctrl", "g", "r", "a")
    assert game.game.match.open_bets == {0: 50, 1: 110}
    until_asked(game)
    press(game, "a", "left alt", "left ctrl", "s")
    game.until(lambda: game.game.match.played)
    assert game.navigator.store.round_before(2).record.actions == ("stand", "stand")


def test_the_second_side_cannot_touch_a_game_for_one(window):
    game, _ledger = cabinet(window, coins=1, modes="casino")
    press(game, START_2)
    assert len(game.navigator.screens) == 1
    press(game, START, START, START_2, "a")
    assert game.game.round is None


def test_a_match_that_is_lost_refunds_each_person(window):
    game, _ledger = cabinet(window, coins=2)
    press(game, START_2, START)
    game.navigator.store.put("game:versus+cabinet", {"mode": "versus"})
    game.app.front_end.cabinet.resume({})
    assert game.app.front_end.cabinet.ledger.credits == 2


def test_a_rival_is_free_and_a_paid_match_comes_back_after_a_power_cut_until_it_is_left(window):
    game, _ledger = cabinet(window, coins=1, modes="versus")
    press(game, START, START, "up", START)
    before, store = game.game.match.as_dict(), game.navigator.store
    game = window(kiosk=True, store=store)
    kiosk = game.app.front_end
    assert (game.game.match.as_dict(), kiosk.cabinet.ledger.credits) == (before, 0)
    kiosk.idle = 1000
    game.until(lambda: kiosk.table is None)
    assert (store.get("game:versus+cabinet"), kiosk.cabinet.ledger.lifetime["games_finished"]) == (None, 1)


def test_the_pilot_plays_a_whole_match_for_two_and_a_rematch_costs_each_a_credit(window):
    game, ledger = cabinet(window, coins=3)
    press(game, START_2, START)
    pilot = Pilot(game.table, thinks=0.8)
    game.step = game.app.longest_step = 0.4
    game.on_frame = lambda: pilot.update(game.step) or setattr(game.app.front_end, "idle", 0)
    game.until(lambda: isinstance(game.state, GameOver))
    game.settle()
    assert (game.game.match.played, ledger.lifetime["rounds"], ledger.credits) == (ROUNDS, ROUNDS, 1)
    assert game.button("again").refusal
    game.press(COIN)
    game.wait(2)
    game.press(START)
    assert (game.game.match.played, ledger.lifetime["credits_used"]) == (0, 4)
