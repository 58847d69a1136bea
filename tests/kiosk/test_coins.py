"""No coin is lost or miscounted, and no clean stop is taken for a fault."""

import signal
import socket
import struct
import subprocess
import sys
import tempfile
from pathlib import Path

import pygame
import pytest

from game.analysis.coach import Coach
from game.cabinet.cabinet import Cabinet, Ledger, Options
from game.cabinet.last_exit import CRASH_REPORT, Exit, read_last_exit
from game.cabinet.pin import Pin
from game.cabinet.watchdog import Watchdog
from game.cli import main
from game.device.coins import CoinSwitches
from game.device.intents import Intent
from game.store import Store
from tests.kiosk.panel import COIN, HEADLESS, ROOT, command, ledger, meters

posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no stop signals or Unix sockets")


def coins_counted(closures, frame, gap=Options.coin_debounce_ms):
    """All in milliseconds."""
    switches, count = CoinSwitches(), 0
    for began in range(0, max(closures) + frame, frame):
        switches.pass_time(frame / 1000)
        count += sum(switches.is_coin("5", gap / 1000) for at in closures if began <= at < began + frame)
    return count


@pytest.mark.parametrize("bounce", [(0, 25, 50), (0, 1, 2), (0, 2, 50), (0, 48, 50)])
def test_three_closures_in_50_ms_are_one_coin_wherever_the_frames_fall(bounce):
    for start in range(17):
        closures = [start + coin + at for coin in (0, 400) for at in bounce]
        assert (coins_counted(closures, 17), coins_counted(closures, 17, gap=0)) == (2, 6)


@pytest.mark.parametrize("frame", [7, 17, 33, 80, 250, 2000])
def test_pulses_100_ms_apart_all_count_however_slow_the_frames(frame):
    assert {coins_counted(range(start, start + 1000, 100), frame) for start in range(0, 100, 7)} == {10}


def key_under_x(game, key, time):
    """X's own events come before pygame's. Types 2 and 3 are a key going down and up."""
    for x_kind, kind in (2, pygame.KEYDOWN), (3, pygame.KEYUP):
        yield pygame.Event(pygame.SYSWMEVENT, event=struct.pack("iLiPLLLL", x_kind, *[0] * 6, time % 2**32))
        yield game.send_key(key, kind)


@pytest.mark.parametrize("frame", [17, 33, 250, 2000])
@pytest.mark.parametrize("start", [0, 2**32 - 30])
def test_under_x_a_bounce_is_one_coin_and_pulses_all_count_however_slow_the_frames(cabinet, frame, start):
    game, closures = cabinet(), [coin + at for coin in range(0, 500, 100) for at in (0, 25, 50)]
    game.step = frame / 1000
    for began in range(0, 500, frame):
        due = [start + at for at in closures if began <= at < began + frame]
        game.frame(*(event for time in due for event in key_under_x(game, COIN, time)))
    assert meters(game)["coins_in"] == 5


@pytest.mark.parametrize(("options", "coins"), [({}, 2), ({"coin_debounce_ms": 0}, 6)])
def test_each_slot_is_debounced_by_itself_unless_that_is_turned_off(cabinet, options, coins):
    game = cabinet(**options)
    game.step = 0.016
    for _ in range(3):
        game.frame(*(game.send_key(key, kind) for key in "56" for kind in (pygame.KEYDOWN, pygame.KEYUP)))
    assert meters(game)["coins_in"] == coins


@pytest.mark.parametrize("row", ["hit", "coin"])
def test_a_coin_during_remapping_is_a_coin_and_the_row_still_waits(cabinet, row):
    game = cabinet(coins_per_credit=1)
    game.press("f2")
    game.click("input", row)
    game.press(COIN, "6")
    assert (game.stage.controls.bindings.changes, ledger(game).credits) == ({}, 2)
    game.press("q")
    assert game.stage.controls.bindings.intent(f"scan:{pygame.KSCAN_Q}") is Intent(row)


@pytest.mark.parametrize("price", [0, 1])
def test_the_desktop_layout_takes_coins_while_there_is_a_price_and_the_settings_say_so(cabinet, price):
    game = cabinet(coins_per_credit=price, layout="desktop")
    game.press(COIN, "6", "f2")
    game.click("options")
    assert ledger(game).credits == meters(game)["coins_in"] == 2 * price
    assert ("keys 5 and 6 count coins" in " ".join(game.texts)) == bool(price)


@pytest.mark.parametrize("layout", ["cabinet", "desktop"])
def test_a_5_typed_into_the_pin_is_announced_as_a_coin(cabinet, layout):
    store = Store()
    Pin("00", "set").save(store)
    game = cabinet(store=store, coins_per_credit=1, layout=layout)
    game.press("f2", COIN)
    assert "That key is a coin slot, and counted a coin. Use the number pad." in game.texts
    assert (game.navigator.screen.digits, ledger(game).credits) == ("", 1)


def test_a_coin_counts_while_text_is_being_typed_and_types_nothing(cabinet):
    game = cabinet()
    controls = game.stage.controls
    controls.keep_typing()
    events = []
    for key in COIN, "7":
        events += [game.send_key(key, pygame.KEYDOWN), pygame.Event(pygame.TEXTINPUT, text=key)]
    presses = [press for event in events for press in controls.read(event)]
    assert [(press.intents, press.text) for press in presses] == [((Intent.COIN,), ""), ((), "7")]


def test_clearing_the_pin_of_a_folder_with_no_save_file_is_refused(tmp_path, capsys):
    assert main(["pin", "--clear", "--data-dir", str(tmp_path / "typo")]) == 2
    assert "there is no save file" in capsys.readouterr().err and not (tmp_path / "typo").exists()


DIES = """
import os, signal, sys
from pathlib import Path
from game.cabinet.last_exit import noting_exit

if os.name == "posix":
    import resource

    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    signal.signal(signal.SIGHUP, lambda *args: None)
signal.signal(signal.SIGTERM, lambda *args: None)
with noting_exit(Path(sys.argv[1])):
    if sys.argv[2] == "SIGKILL":
        os.kill(os.getpid(), 9)  # Windows has no name for it
    signal.raise_signal(signal.Signals[sys.argv[2]])
    os._exit(1)  # as Xlib does when its server goes
"""


@pytest.mark.parametrize(
    ("name", "wanted"),
    [
        pytest.param("SIGTERM", Exit.STOPPED, marks=posix),
        pytest.param("SIGHUP", Exit.STOPPED, marks=posix),
        ("SIGSEGV", Exit.CRASHED),
        ("SIGABRT", Exit.CRASHED),
        ("SIGKILL", Exit.UNKNOWN),
    ],
)
def test_the_next_start_knows_a_stop_from_a_crash_and_from_a_power_cut(tmp_path, name, wanted):
    subprocess.run([sys.executable, "-c", DIES, tmp_path, name], cwd=ROOT, check=False)
    assert read_last_exit(tmp_path) is wanted
    assert (tmp_path / CRASH_REPORT).exists() == (wanted is Exit.CRASHED)


@pytest.mark.parametrize(
    ("last_exit", "recoveries", "refunded"),
    [(Exit.STOPPED, 0, 0), (Exit.UNKNOWN, 3, 0), (Exit.CRASHED, 3, 1)],
)
def test_a_stop_is_no_recovery_and_three_crashes_set_the_game_aside(last_exit, recoveries, refunded):
    store = Store()
    Ledger(running=True, game={"key": "tour+cabinet", "price": 1, "seconds": 0, "failures": 0}).save(store)
    for _ in range(3):
        assert Ledger.load(store).game
        Cabinet(store, Coach(), last_exit)
    saved = Ledger.load(store)
    assert (saved.readings(lifetime=True)["recoveries"], saved.credits) == (recoveries, refunded)
    assert (saved.game is None) == bool(refunded)


@pytest.fixture
def systemd():
    """A socket of the test's own, in a folder whose name is short enough for one."""
    with tempfile.TemporaryDirectory() as folder, socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as own:
        own.bind(str(Path(folder, "notify")))
        yield own


@posix
def test_the_watchdog_is_fed_twice_a_second_only_if_systemd_asks_and_a_full_queue_stops_nothing(
    systemd, monkeypatch
):
    monkeypatch.delenv("NOTIFY_SOCKET", raising=False)
    Watchdog().feed(1)
    monkeypatch.setenv("NOTIFY_SOCKET", systemd.getsockname())
    watchdog = Watchdog()
    for _ in range(8):
        watchdog.feed(0.125)
    systemd.setblocking(False)
    assert [systemd.recv(99), systemd.recv(99)] == [b"READY=1\nWATCHDOG=1"] * 2
    with pytest.raises(BlockingIOError):
        systemd.recv(99)
    for _ in range(1000):
        watchdog.feed(1)


@posix
def test_the_running_cabinet_feeds_the_watchdog_and_notes_being_aborted_by_it(systemd, tmp_path):
    systemd.settimeout(30)
    program = ["sh", "-c", 'ulimit -c 0; exec "$@"', "-", *command(tmp_path, "--kiosk", "--size", "640x480")]
    with subprocess.Popen(program, env={**HEADLESS, "NOTIFY_SOCKET": systemd.getsockname()}) as process:
        try:
            assert b"WATCHDOG=1" in systemd.recv(99)
        finally:
            process.send_signal(signal.SIGABRT)
    assert read_last_exit(tmp_path) is Exit.CRASHED
