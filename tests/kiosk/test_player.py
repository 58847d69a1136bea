import pygame
import pytest

from game.modes.tour import load_plan
from game.modes.tour.progress import Progress
from game.modes.tour.scores import HighScores, Score
from game.rules import CHIP, Bet, Move, make_rules
from game.rules.credit import LEAST_SECONDS
from game.rules.tour.credit import can_continue
from game.screens.tour.doors import Doors
from game.states import Betting, GameOver, Machine, PlayerTurn
from game.tables.catalogue import built_in
from tests.device.virtual import Virtual
from tests.kiosk.panel import (
    BUTTON_1,
    BUTTON_2,
    COIN,
    LOSE,
    LOW,
    START,
    WIN,
    attracting,
    deal,
    ledger,
    meters,
    pass_time,
    sit_down,
    win_the_last_round,
)
from tests.view.faults import faults
from tools.gallery_tour import run_after


def initials_of(game):
    return [score.initials for score in HighScores(game.navigator.store).top()]


def reach_initials(game):
    if not game.app.front_end.table:
        game.press(START)
    sit_down(game)
    win_the_last_round(game)
    game.play(START, BUTTON_2, START)
    if can_continue(game.game.run):
        game.play(BUTTON_2)
    assert game.state.interlude.initials


def test_it_is_fullscreen_with_no_screen_saver_and_no_pointer_until_a_mouse_moves(cabinet):
    game = cabinet()
    assert game.display.fullscreen
    assert not pygame.display.get_allow_screensaver()
    assert not pygame.mouse.get_visible()
    game.frame(pygame.Event(pygame.MOUSEMOTION, pos=(9, 9), rel=(1, 1)))
    assert pygame.mouse.get_visible()
    pass_time(game, 4)
    assert not pygame.mouse.get_visible()


def test_the_attract_loop_plays_a_labelled_demo_moves_and_touches_nothing(cabinet):
    game = cabinet()
    HighScores(game.navigator.store).add(Score("ABC", 10, 1, 1.0, "2026-01-01", 1, False))
    attract, store, seen = game.navigator.screen, game.navigator.store, []
    places = {game.texts and game.stage.canvas.drift}
    assert "For amusement only. Nothing is paid out." in game.texts
    pass_time(game, 10)
    assert "DEMO" in game.texts
    game.until(lambda: attract.demo is None or attract.demo.table.context.game.tally.rounds)
    assert attract.demo
    for _ in range(17):
        pass_time(game, 7)
        seen += game.texts
        places.add(game.stage.canvas.drift)
    assert {"HOW TO JOIN", "HOW TO PLAY", "HIGH SCORES", "PRESS START", "FREE PLAY"} <= set(seen)
    assert len(places) > 6
    assert [name for name, reading in meters(game).items() if reading] == ["uptime_seconds"]
    assert (store.games(), initials_of(game)) == ([], ["ABC"])


def test_a_credit_buys_a_tour_and_nothing_starts_without_one(cabinet):
    game = cabinet(coins_per_credit=2)
    game.press(COIN, START)
    assert {"INSERT 1 MORE COIN", "0 CREDITS  +1/2"} <= set(game.texts)
    game.press("6", START, BUTTON_2)
    assert attracting(game) and ledger(game).credits == 1
    game.press(START, START)
    assert game.game and ledger(game).credits == 0


def test_a_casino_game_has_a_fresh_bankroll_and_a_set_number_of_rounds(cabinet):
    game = cabinet(f"{WIN} {WIN}", modes="casino", casino_rounds=2, coins_per_credit=1)
    game.press(COIN)
    deal(game)
    ledger(game).game["seconds"] = LEAST_SECONDS
    game.play(BUTTON_2, START, BUTTON_2)
    assert isinstance(game.state, GameOver) and game.game.bankroll == 1010 * CHIP
    game.wait(1.5)
    game.press(START)
    assert isinstance(game.state, GameOver)
    game.press(COIN, START)
    assert isinstance(game.state, Betting) and game.game.bankroll == 1000 * CHIP
    assert (meters(game)["credits_used"], meters(game)["rounds"]) == (2, 2)


@pytest.mark.parametrize("price", [0, 1])
def test_a_coin_is_counted_once_on_every_frame_of_every_screen(cabinet, price):
    game = cabinet(WIN, coins_per_credit=price, modes="tour", coin_debounce_ms=0)
    coins = []

    def drop_a_coin():
        coins.append(type(game.navigator.screen).__name__)
        game.app.frame(0, [game.send_key(COIN, kind) for kind in (pygame.KEYDOWN, pygame.KEYUP)])

    game.on_frame = drop_a_coin
    game.wait(0.2)
    game.press(START, "c", "c")
    reach_initials(game)
    game.press("f2")
    for page in ("options", "blocked", "input", "pin", "meters", "recall", "exit"):
        game.click(page)
        game.press("escape")
    assert len(set(coins)) == 11
    assert meters(game)["coins_in"] == len(coins)
    assert ledger(game).credits == price * (len(coins) - 1)


def test_the_stick_and_buttons_alone_make_side_bets_and_mashing_never_insures(cabinet):
    game = cabinet("9S AH 5D 7C", modes="casino")
    game.press(START, BUTTON_1, "up", "left", "up", "right", "right", "up", "up")
    game.play(BUTTON_1)
    assert game.game.round.bets == (Bet(10, 1, 2),)
    game.press("right")  # the focus is on Insure
    game.play(BUTTON_1)
    assert [choice.move for choice in game.game.choices] == [Move.DECLINE]


def test_the_stick_and_buttons_alone_sign_a_score_and_a_blocked_name_is_refused(cabinet):
    game = cabinet(WIN, modes="tour", blocked=["BAA"])
    reach_initials(game)
    game.press("up", BUTTON_1, BUTTON_1, BUTTON_1, BUTTON_1)
    assert "Please choose other initials." in game.texts
    game.press("up", "right", "down", BUTTON_1, BUTTON_1, BUTTON_1)
    assert initials_of(game) == ["C9A"]


@pytest.mark.parametrize("raw", [False, True])
def test_a_pad_or_a_raw_joystick_alone_plays_a_game_and_signs(cabinet, raw):
    game = cabinet(WIN)
    with Virtual(game, raw=raw) as pad:
        pad.press(9 if raw else "start", 0)
        sit_down(game, lambda: pad.press(0))
        win_the_last_round(game)
        pad.press(0)
        game.settle()
    with Virtual(game, raw=raw) as pad:
        pad.press(1)
        game.settle()
        pad.press(0)
        game.settle()
        pad.push("Axis", 1, -30000)
        pad.press(0, 0, 0, 0)
        game.settle()
        pad.press(1)
    assert attracting(game) and initials_of(game) == ["BAA"]


def test_touch_alone_plays_a_game_and_signs(cabinet):
    game = cabinet(WIN)
    game.frame(pygame.Event(pygame.FINGERDOWN, x=0.5, y=0.5))
    game.wait(0.4)
    game.touch("tour")
    sit_down(game, lambda: game.touch("door 1"))
    win_the_last_round(game)
    game.touch("up", "deal")
    game.settle()
    game.touch("stand")
    game.settle()
    game.touch("onward")
    game.settle()
    game.touch("up 0", "down 2", "done")
    game.settle()
    game.touch("scores", "back", "leave")
    assert attracting(game) and initials_of(game) == ["BA9"]


def test_keys_go_by_their_place_so_a_german_keyboard_changes_nothing(cabinet):
    game = cabinet(LOSE, modes="casino")
    game.navigator.launch.table = "strip", make_rules({"surrender": True}, built_in()["strip"])
    deal(game)
    game.frame(pygame.Event(pygame.KEYDOWN, key=pygame.K_y, scancode=pygame.KSCAN_Z, mod=0))
    assert [choice.move for choice in game.game.choices] == [Move.SURRENDER]


def test_walking_away_counts_down_stands_the_hand_and_leaves_only_the_credits(cabinet):
    game = cabinet(LOSE, coins_per_credit=1, walk_away_seconds=15, modes="casino")
    game.press(COIN, COIN)
    deal(game)
    pass_time(game, 15)
    assert "Still there?" in game.texts
    game.press("left")
    assert "Still there?" not in game.texts and isinstance(game.state, PlayerTurn)
    pass_time(game, 23)
    game.until(lambda: game.context.abandoned)
    game.tap(BUTTON_1)  # too late
    game.tap(COIN)
    game.until(lambda: not game.app.front_end.table)
    assert [played.record.actions for played in game.navigator.store.rounds()] == [(Move.STAND,)]
    assert (ledger(game).credits, ledger(game).game) == (2, None)
    game.press(START)  # the coin has opened the choice of a table
    assert (game.game.bankroll, game.game.tally.rounds, game.game.last_bets) == (1000 * CHIP, 0, ())


@pytest.mark.parametrize("keys", [[START], [START, START], [START, START, "c"]])
def test_every_screen_times_out_even_with_the_stick_jammed(cabinet, keys):
    game = cabinet()
    game.press(*keys)
    game.frame(game.send_key("left", pygame.KEYDOWN))
    pass_time(game, 58)
    assert attracting(game) and ledger(game).game is None


@pytest.mark.parametrize(("keys", "signed"), [([], "---"), (["up"], "---"), (["up", "up"], "CAA")])
def test_initials_time_out_and_the_block_list_still_applies(cabinet, keys, signed):
    game = cabinet(WIN, modes="tour", blocked=["BAA"])
    reach_initials(game)
    game.press(*keys)
    pass_time(game, 57)
    assert attracting(game) and initials_of(game) == [signed]


@pytest.mark.parametrize("layout", ["cabinet", "desktop"])
def test_no_players_key_leaves_the_game_or_fullscreen_or_reaches_the_settings(cabinet, layout):
    game = cabinet(LOW, layout=layout, modes="tour")
    for _screen in ("attract", "table"):
        screens = list(game.navigator.screens)
        game.press("escape", "tab", "f11", "m")
        game.tap("f4", pygame.KMOD_LALT)
        game.frame(pygame.Event(pygame.QUIT), pygame.Event(pygame.WINDOWCLOSE))
        assert game.navigator.screens == screens
        game.tap("return", pygame.KMOD_LALT)
        assert game.navigator.running and game.display.fullscreen and not game.stage.muted
        game.press("return")
    assert game.app.front_end.table


def test_pressing_on_through_the_last_round_spends_no_credit(cabinet):
    game = cabinet(LOSE, modes="casino", casino_rounds=1, coins_per_credit=1)
    game.press("5", "5", "1", "1")
    for _ in range(30):
        game.tap("left ctrl")
        game.wait(0.9)
    assert game.game.ending == "time" and game.app.front_end.cabinet.ledger.credits == 1


@pytest.mark.parametrize("banks", [0, 1, len(load_plan().banks)], ids=["doors", "bar", "summit"])
def test_walking_away_from_a_scene_counts_down_clear_of_it_and_unlocks_nothing(cabinet, banks):
    game = cabinet(modes="tour", walk_away_seconds=15)
    game.press(START)
    game.game.run = run_after(banks)
    game.context.take(game.game)
    game.table.machine = Machine(game.context)
    pass_time(game, 16)
    assert {"Still there?", "FREE PLAY"} <= set(game.texts) and not faults(game)
    (notice,) = (piece.box for piece in game.stage.canvas.lettering if piece.text == "Still there?")
    assert notice.collidelist([button.box for button in game.state.buttons()]) == -1
    pass_time(game, 10)
    game.until(lambda: attracting(game))
    store = game.navigator.store
    assert initials_of(game) == ["---"] * bool(banks) and ledger(game).game is None
    assert Progress.load(store) == Progress() and HighScores(store).unlocked == 1


def test_an_ending_goes_on_unasked_shows_no_unlocks_and_the_next_run_opens_at_the_doors(cabinet):
    game = cabinet(WIN, modes="tour")
    game.press(START)
    sit_down(game)
    win_the_last_round(game)
    game.play(START, BUTTON_2)
    pass_time(game, 10)
    game.press(*[BUTTON_1] * 4)
    game.until(lambda: not game.state.interlude)
    game.settle()
    assert "BEST HAND" in game.texts and "unlock" not in " ".join(game.texts).lower()
    game.press(START)
    assert isinstance(game.state.page, Doors) and meters(game)["games_started"] == 2
