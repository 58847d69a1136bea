import json

import pygame
import pytest

from game import words
from game.cabinet.cabinet import Options
from game.cabinet.pin import Pin
from game.device.intents import Intent
from game.modes.tour.scores import HighScores, Score
from game.rules import CHIP
from game.screens.kiosk.keypad import Keypad
from game.screens.kiosk.operator import Operator
from game.settings import Settings
from game.states import GameOver
from game.store import Store
from tests.device.virtual import Virtual
from tests.kiosk.panel import (
    BUTTON_1,
    BUTTON_2,
    BUTTON_3,
    COIN,
    LOSE,
    LOW,
    START,
    attracting,
    deal,
    ledger,
    meters,
    pass_time,
    run,
)

WARNING = "No PIN is set: anyone with a keyboard can open this menu."


def enter(game, digits):
    for digit in digits:
        scancode = getattr(pygame, f"KSCAN_KP_{digit}")
        game.frame(
            pygame.Event(pygame.KEYDOWN, key=getattr(pygame, f"K_KP_{digit}"), scancode=scancode, mod=0)
        )
    game.press("return")


def set_price(game, steps):
    game.press("f2", START, *["right" if steps > 0 else "left"] * abs(steps), "escape", "escape")


def test_the_menu_warns_until_a_pin_is_set_and_is_then_behind_it(cabinet):
    game = cabinet()
    game.press("f2")
    assert WARNING in game.texts
    game.touch("pin")
    enter(game, "73")
    assert "A PIN is 4 to 8 digits." in game.texts
    enter(game, "73915026")
    enter(game, "73915026")
    assert isinstance(game.navigator.screen, Operator) and WARNING not in game.texts
    assert "73915026" not in json.dumps(game.navigator.store.get("pin"))
    game.press("escape", "f2")
    enter(game, "73915026")
    assert isinstance(game.navigator.screen, Operator)
    game.press("escape", "f2")
    enter(game, "1234")
    assert isinstance(game.navigator.screen, Keypad) and Pin.load(game.navigator.store).wrong_tries == 1


def test_a_pin_is_salted_and_wrong_tries_are_slowed():
    pin = Pin.of("4711")
    assert pin.digest != Pin.of("4711").digest
    assert not pin.attempt("0000", 100)
    assert not pin.attempt("4711", 101)
    assert not pin.attempt("0000", 102)
    assert pin.wait(102) == 4
    assert pin.wait(5) == 4  # the clock lost its date
    assert pin.attempt("4711", 9)


def test_a_pin_that_the_release_saved_still_opens(monkeypatch):
    monkeypatch.undo()
    assert Pin("00ff", "207b53119331b0b513d9296e4cd746abc7ac72df8a380c7b0d5c738682bb0b5f").attempt("4711", 0)


def test_the_pin_command_sets_and_removes_it(tmp_path):
    refused = run(tmp_path, "pin", typed="12ab\n")
    assert (refused.returncode, refused.stderr) == (2, "midnight21: A PIN is 4 to 8 digits.\n")
    assert run(tmp_path, "pin", typed="4711\n").returncode == 0
    assert Pin.load(Store.read_only(tmp_path)).attempt("4711", 0)
    assert run(tmp_path, "pin", "--clear").returncode == 0
    assert not Pin.load(Store.read_only(tmp_path)).digest


def test_the_menu_times_out_to_the_game_that_waited_under_it(cabinet):
    game = cabinet(LOW, menu_seconds=120)
    deal(game)
    game.press("f2", START)
    pass_time(game, 121)
    assert game.navigator.screens == [game.table] and not game.context.abandoned


def test_every_setting_is_changed_with_the_stick_and_saved(cabinet):
    game = cabinet()
    game.press("f2", START, *["right", "down"] * 14)
    changed = Options(
        coins_per_credit=1,
        coin_debounce_ms=150,
        modes="tour",
        casino_rounds=30,
        tour_floors=2,
        attract_sound=True,
        walk_away_seconds=60,
        initials_seconds=45,
        menu_seconds=120,
        layout="desktop",
        close_quits=True,
    )
    settings = Settings.load(game.navigator.store)
    assert Options.load(game.navigator.store) == changed
    assert (settings.music, settings.effects, settings.language) == (8, 10, "en")
    game.press("up", "right")
    assert words.language() == "de"
    pass_time(game, 121)
    assert game.stage.controls.bindings.layout == "desktop"


@pytest.mark.parametrize(
    "request_",
    [pygame.Event(pygame.QUIT), pygame.Event(pygame.KEYDOWN, key=pygame.K_F4, mod=pygame.KMOD_LALT)],
)
def test_a_close_request_quits_if_the_operator_allows_it(cabinet, request_):
    game = cabinet(close_quits=True)
    game.frame(request_)
    assert not game.navigator.running


@pytest.mark.parametrize("sound", [False, True])
def test_the_attract_loop_is_heard_only_if_the_operator_wants(cabinet, sound):
    game = cabinet(attract_sound=sound)
    pass_time(game, 4)
    assert bool(game.stage.audio.music_volume) == sound


def test_only_the_tables_on_offer_are_offered_and_one_must_stay(cabinet):
    game = cabinet(modes="casino")
    game.press("f2")
    game.touch("tables")
    *others, last = [button.name for button in game.navigator.screen.buttons()][:-1]
    game.touch(*others, last, "back", "back")
    game.press(START)
    assert [table.key for table in game.navigator.screen.tables] == [last]


def test_initials_are_blocked_and_unblocked(cabinet):
    game = cabinet()
    game.press("f2")
    game.touch("blocked")
    game.press(START, BUTTON_2, START, "up", START, START, START, START)
    assert Options.load(game.navigator.store).blocked == ["BAA"]
    game.touch("BAA")
    assert Options.load(game.navigator.store).blocked == []


def test_a_game_keeps_its_price_and_rules_and_the_next_takes_the_new_ones(cabinet):
    game = cabinet(LOSE, coins_per_credit=1, modes="casino", casino_rounds=1)
    game.press(COIN)
    deal(game)
    set_price(game, 2)
    game.app.front_end.cabinet.options.casino_rounds = 50
    game.press(COIN)
    assert ledger(game).credits == 1
    game.play(BUTTON_2)
    assert isinstance(game.state, GameOver)
    game.press(COIN)
    assert (ledger(game).credits, ledger(game).coins) == (1, 1)
    game.app.front_end.cabinet.options.tables_off = ["strip"]
    game.wait(1)
    game.press(START)
    assert "No longer on offer" in game.texts and ledger(game).credits == 1


def test_free_play_coins_buy_nothing_later_and_paid_coins_are_never_lost(cabinet):
    game = cabinet()
    game.press(COIN, COIN, COIN)
    deal(game)
    set_price(game, 4)
    assert (meters(game)["coins_in"], ledger(game).credits, ledger(game).coins) == (3, 0, 0)
    game.press(COIN, COIN, COIN)
    pass_time(game, 60)
    game.press("f2", START, "left", "left", "left", "right", "escape", "escape")  # by way of 1, to 2
    assert (ledger(game).credits, ledger(game).coins) == (1, 1)


def test_trying_every_button_in_the_input_test_changes_nothing(cabinet):
    game = cabinet()
    game.press("f2")
    game.touch("input")
    game.press("down", BUTTON_1, BUTTON_2, START, BUTTON_3, COIN, "f2")
    game.frame(game.send_key("left shift", pygame.KEYDOWN))
    assert "Keyboard  ·  Left Shift" in game.texts
    assert [button.name for button in game.navigator.screen.buttons() if button.fill] == ["split"]
    assert not game.stage.controls.bindings.changes


def test_a_raw_joysticks_button_becomes_the_coin(cabinet):
    game = cabinet()
    game.press("f2")
    game.touch("input")
    game.navigator.screen.focus = "coin"
    with Virtual(game, raw=True) as stick:
        stick.push("Button", 0, 1, seconds=0.8)
        stick.press(8)
        game.press("escape", "escape")
        stick.press(8)
    assert meters(game)["coins_in"] == 1
    assert "joy:b8" in Settings.load(game.navigator.store).bindings["cabinet"]["coin"]


def test_the_desktop_layout_has_no_coin_until_one_is_bound(cabinet):
    game = cabinet(layout="desktop")
    game.press(COIN, "f2")
    game.touch("input", "coin")
    game.press("k", "escape", "escape", "k")
    assert attracting(game) and meters(game)["coins_in"] == 1


def test_arrows_enter_and_f2_still_reach_reset_after_any_remapping(cabinet):
    game = cabinet()
    game.press("f2")
    game.touch("input")
    for intent, key in {"confirm": "a", "up": "return", "down": "b", "operator": "o", "hit": "f2"}.items():
        game.touch(intent)
        game.press(key)
    assert game.stage.controls.bindings.intent("scan:40") is Intent.UP
    pass_time(game, 61)
    game.press("f2", "down", "down", "down", "return", *["down"] * 7, "right", "return")
    assert not game.stage.controls.bindings.changes


def test_service_credits_recall_meters_clearing_and_exit(cabinet):
    game = cabinet(LOSE, coins_per_credit=1, modes="casino", casino_rounds=1)
    scores = HighScores(game.navigator.store)
    scores.add(Score("ABC", 10, 1, 1.0, "2026-01-01", 1, False))
    game.press("f2")
    game.touch("service", "back")
    deal(game)
    game.play(BUTTON_2)
    game.press("f2")
    game.touch("recall")
    assert game.navigator.screen.round.net == -5 * CHIP
    game.touch("back", "scores")
    game.press(START)  # Cancel has the focus
    assert scores.top()
    game.touch("scores", "yes", "meters", "clear", "yes")
    assert not scores.top()
    counted = ("service_credits", "credits_used", "games_started", "rounds")
    assert [meters(game)[name] for name in counted] == [1, 1, 1, 1]
    assert [ledger(game).readings(lifetime=False)[name] for name in counted] == [0, 0, 0, 0]
    assert 0 < meters(game)["average_game_seconds"] < meters(game)["uptime_seconds"]
    game.touch("back", "exit", "yes")
    assert not game.navigator.running
