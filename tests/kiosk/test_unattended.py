import json
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pygame
import pytest

from game.cabinet.cabinet import KEPT_ROUNDS, Ledger, Options
from game.device import display
from game.log import LOG, LOG_BYTES
from game.modes.game import Game
from game.modes.tour.scores import HighScores, Score
from game.rules import CHIP
from game.states import Betting, PlayerTurn
from game.store import Store, database
from tests.kiosk.panel import (
    BUTTON_1,
    BUTTON_2,
    COIN,
    HEADLESS,
    LOW,
    ROOT,
    START,
    WIN,
    attracting,
    audit,
    command,
    deal,
    eventually,
    ledger,
    meters,
    pass_time,
    run,
    sit_down,
)

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")

PLAYS_AND_WAITS = """
import json, sys
from pathlib import Path
from game.cabinet.cabinet import Options
from game.store import Store
from tests.kiosk.panel import *
from tools.driver import Driver

store = Store.open(Path(sys.argv[1]))
Options(coins_per_credit=2, modes=sys.argv[2]).save(store)
game = Driver(Path(sys.argv[1]), store=store, kiosk=True, cards=LOW)
game.press(*[COIN] * 5)
deal(game)
game.play(BUTTON_1)
print(json.dumps(game.game.as_dict()), flush=True)
sys.stdin.read()
"""


def fail(*args, **keywords):
    raise RuntimeError("a planted fault")


def fail_once(monkeypatch, owner, name):
    working = getattr(owner, name)

    def failing(*args, **keywords):
        monkeypatch.setattr(owner, name, working)
        fail()

    monkeypatch.setattr(owner, name, failing)


def paid_hand(cabinet, cards=LOW, **options):
    game = cabinet(cards, coins_per_credit=1, **options)
    game.press(COIN)
    deal(game)
    return game


@pytest.mark.parametrize("mode", ["tour", "casino"])
def test_after_a_power_cut_it_returns_to_the_same_hand_with_the_same_credits(cabinet, tmp_path, mode):
    program = [sys.executable, "-c", PLAYS_AND_WAITS, tmp_path, mode]
    with subprocess.Popen(program, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        before = json.loads(next(line for line in process.stdout if line.startswith(b"{")))
        assert Ledger.load(Store.read_only(tmp_path)).running  # as `audit` reads it meanwhile
        process.kill()
    game = cabinet(store=Store.open(tmp_path))
    assert isinstance(game.state, PlayerTurn) and len(game.game.round.hand.cards) == 3
    assert json.loads(json.dumps(game.game.as_dict())) == before
    assert (ledger(game).credits, ledger(game).coins, meters(game)["recoveries"]) == (1, 1, 1)


@posix
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_audit_reads_a_running_cabinet_and_a_signal_saves_and_exits(tmp_path, name):
    with closing(Store.open(tmp_path)) as store:
        Options(coins_per_credit=1).save(store)
        Ledger(credits=3, lifetime={"coins_in": 3}).save(store)
    sound = tmp_path / "sound.raw"  # it starts after the first frame
    env = HEADLESS | {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(sound)}
    with subprocess.Popen(command(tmp_path, "--kiosk"), env=env) as process:
        try:
            eventually(sound.exists)
            read = audit(tmp_path)
            assert (read["coins_in"], read["credits"], read["games_started"]) == (3, 3, 0)
            assert "Credits waiting: 3" in run(tmp_path, "audit").stdout
            time.sleep(0.3)
        finally:
            process.send_signal(signal.Signals[name])
    saved = Ledger.load(Store.read_only(tmp_path))
    assert (process.returncode, saved.running, saved.credits) == (0, False, 3)
    assert saved.lifetime["uptime_seconds"] > 0


def test_an_exception_is_logged_and_the_hand_comes_back_with_the_coins_of_that_frame(
    cabinet, monkeypatch, tmp_path
):
    game = paid_hand(cabinet, faulty=True, modes="tour")
    hand = game.game.as_dict()
    fail_once(monkeypatch, Game, "_ask_coach")
    game.frame(*(game.send_key(key, pygame.KEYDOWN) for key in (COIN, BUTTON_1, "6", START)))
    game.wait(1)
    assert game.game.as_dict() == hand
    assert (ledger(game).credits, meters(game)["recoveries"]) == (2, 1)
    assert "RuntimeError: a planted fault" in (tmp_path / LOG).read_text()


@pytest.mark.parametrize("mode", ["tour", "casino"])
def test_an_exception_halfway_through_booking_a_round_books_it_once(cabinet, monkeypatch, mode):
    game = paid_hand(cabinet, WIN, faulty=True, modes=mode)
    store, won = game.navigator.store, game.game.bankroll + game.game.round.bets[0].main * CHIP
    game.tap(BUTTON_2)
    fail_once(monkeypatch, Game, "save")  # the history and the meter are already staged
    game.until(lambda: meters(game)["recoveries"])
    game.until(lambda: game.app.front_end.table and isinstance(game.state, Betting))
    assert (len(list(store.rounds())), store.summary(game.game.key).rounds, meters(game)["rounds"]) == (
        1,
        1,
        1,
    )
    assert game.game.bankroll == won


def test_on_the_desktop_an_exception_ends_the_program_and_saves_no_half_booked_round(
    window, monkeypatch, tmp_path
):
    game = window(table="strip", cards=WIN, store=Store.open(tmp_path))
    game.wait(0.4)
    game.play("space")
    game.tap("s")
    fail_once(monkeypatch, Game, "save")
    with pytest.raises(RuntimeError):
        game.settle()
    game.app.close()
    assert list(Store.read_only(tmp_path).rounds()) == []


def test_a_game_that_fails_to_start_costs_nothing(cabinet, monkeypatch):
    game = cabinet(coins_per_credit=1, modes="tour", faulty=True)
    fail_once(monkeypatch, Game, "save")
    game.press(COIN, START)
    assert attracting(game) and (ledger(game).credits, meters(game)["games_started"]) == (1, 0)


@pytest.mark.parametrize("broken", [(PlayerTurn, "update"), (PlayerTurn, "__init__")])
def test_a_round_that_fails_again_and_again_is_set_aside_and_refunded(cabinet, monkeypatch, broken):
    game = paid_hand(cabinet, faulty=True)
    hand = json.loads(json.dumps(game.game.as_dict()))
    with monkeypatch.context() as patch:
        patch.setattr(*broken, fail)
        fail_once(patch, Game, "play")
        game.press(BUTTON_1)
        game.wait(3)
    assert attracting(game) and game.navigator.store.get("set-aside") == [hand]
    assert (ledger(game).credits, meters(game)["credits_refunded"], meters(game)["recoveries"]) == (1, 1, 3)
    game.press(START, START)
    sit_down(game)
    assert isinstance(game.state, Betting)


def test_the_log_is_capped(cabinet, tmp_path):
    game = cabinet(faulty=True)

    def events():
        raise RuntimeError("long " * 20_000)
        yield

    for _ in range(8):  # three logs' worth
        game.app.frame(0, events())
    sizes = [file.stat().st_size for file in tmp_path.glob(f"{LOG}*")]
    assert len(sizes) == 2 and max(sizes) <= LOG_BYTES


def test_a_reset_renderer_and_a_new_resolution_are_survived(cabinet):
    game = paid_hand(cabinet)
    game.stage.settings.reduced_motion = True  # or the room would move between the two pictures
    game.wait(3)
    before = pygame.image.tobytes(game.picture(), "RGB")
    game.frame(pygame.Event(pygame.RENDER_DEVICE_RESET))
    assert game.display.generation == 1 and game.display.fullscreen
    assert pygame.image.tobytes(game.picture(), "RGB") == before
    game.display.set_fullscreen(False)
    game.display.window.size = 1100, 500
    game.wait(0.1)
    assert game.picture().size == game.stage.canvas.size == (1100, 500)
    game.touch("hit")
    assert len(game.game.round.hand.cards) == 3


def test_a_renderer_that_stays_away_for_a_while_does_not_cost_the_hand(cabinet, monkeypatch):
    game = paid_hand(cabinet, faulty=True)
    hand = game.game.as_dict()

    def lost(*args, **keywords):
        raise pygame.error("no renderer")

    with monkeypatch.context() as patch:
        patch.setattr(display, "SoftwareRenderer", lost)
        game.frame(pygame.Event(pygame.RENDER_DEVICE_RESET))
        game.press(COIN, START)
    game.wait(1)
    assert game.game.as_dict() == hand and "Hit" in game.texts
    assert (ledger(game).credits, meters(game)["credits_refunded"]) == (1, 0)


def test_a_lost_audio_device_is_survived_and_taken_up_again(cabinet, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    game = cabinet(LOW)
    assert game.stage.audio.working
    game.until(lambda: game.stage.audio._sounds)  # the game clock would outrun the loader's thread
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    game.frame(pygame.Event(pygame.AUDIODEVICEREMOVED, which=2, iscapture=0))
    deal(game)
    assert isinstance(game.state, PlayerTurn) and not game.stage.audio.working
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pass_time(game, 31)
    assert game.stage.audio.working


def fill_the_disk(monkeypatch, store):
    def write(*args):
        raise sqlite3.OperationalError("database or disk is full")

    monkeypatch.setattr(database, "write", write)
    store.put("filler", 1)
    store.commit().result()


def test_out_of_order_lets_the_paid_game_finish_starts_no_other_and_keeps_the_coins(
    cabinet, monkeypatch, tmp_path
):
    store = Store.open(tmp_path)
    game = paid_hand(cabinet, WIN, store=store, modes="casino", casino_rounds=1)
    with monkeypatch.context() as patch:
        fill_the_disk(patch, store)
        assert "OUT OF ORDER" in game.texts
        game.play(BUTTON_2)
        game.wait(1.5)
        game.press(COIN, START, BUTTON_2, START)
        assert attracting(game) and "OUT OF ORDER" in game.texts
        assert (meters(game)["games_started"], meters(game)["rounds"]) == (1, 1)
    game.until(lambda: not store.failing)
    store.commit().result()  # The coin's own commit may still be waiting its turn.
    assert "PRESS START" in game.texts and Ledger.load(Store.read_only(tmp_path)).credits == 1


def test_free_play_goes_on_while_saving_fails(cabinet, monkeypatch, tmp_path):
    game = cabinet(LOW, store=Store.open(tmp_path))
    fill_the_disk(monkeypatch, game.navigator.store)
    deal(game)
    assert isinstance(game.state, PlayerTurn) and "Not saving" in game.texts


def test_only_the_last_ten_thousand_rounds_are_kept_but_meters_and_scores_stay(
    cabinet, tmp_path, monkeypatch
):
    # SQLite's ids take a byte more from 2**14 on, which can cost a row to each page. So all ids start there.
    last_round = database.last_round
    monkeypatch.setattr(database, "last_round", lambda db, stamp: max(2**14, last_round(db, stamp)))
    game = paid_hand(cabinet, WIN, store=Store.open(tmp_path))
    game.play(BUTTON_2)
    store, file, sizes = game.navigator.store, tmp_path / database.NAME, []
    HighScores(store).add(Score("ABC", 10, 1, 1.0, "2026-01-01", 1, False))
    played = next(store.rounds())
    for _ in range(4):
        for _round in range(KEPT_ROUNDS):
            store.add_round(played)
        game.press(COIN)
        store.commit().result()
        with database.reading(file) as db:
            sizes.append(db.execute("PRAGMA page_count").fetchone()[0])
            assert db.execute("SELECT count(*) FROM rounds").fetchone()[0] == KEPT_ROUNDS == 10_000
    saved = Store.read_only(tmp_path)
    assert sizes[-1] <= sizes[1] * 1.01
    assert HighScores(saved).top() and Ledger.load(saved).lifetime["rounds"] == 1
