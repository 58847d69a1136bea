"""The real program on an X server of its own, under a window manager, with keys from outside."""

import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import ExitStack, closing

import pytest

from game.cabinet.cabinet import Ledger, Options
from game.log import LOG
from game.settings import Placement
from game.store import Store
from tests.kiosk.panel import audit, command, eventually

MISSING = [name for name in ("Xvfb", "openbox", "xdotool", "wmctrl", "setxkbmap") if not shutil.which(name)]
pytestmark = pytest.mark.skipif(bool(MISSING), reason=f"not installed: {', '.join(MISSING)}")
OTHER_WINDOW = """
import sys
sys.modules["numpy"] = None  # which pygame would load
import pygame
pygame.display.set_mode((640, 480))
while pygame.event.wait().type != pygame.QUIT:
    pass
"""


class Desktop(ExitStack):
    def __init__(self, home):
        super().__init__()
        self.env = {**os.environ, "HOME": str(home), "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "none"}

    def open(self):
        server = self.start(
            "Xvfb", "-displayfd", "1", "-screen", "0", "800x600x24", "-nolisten", "tcp", "-noreset"
        )
        self.env["DISPLAY"] = f":{int(server.stdout.readline())}"
        self.start("openbox")
        eventually(lambda: self.ask("wmctrl", "-m"))

    def start(self, *program):
        process = subprocess.Popen(program, env=self.env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.enter_context(process)
        self.callback(process.terminate)
        return process

    def ask(self, *program):
        return subprocess.run(
            program, env=self.env, capture_output=True, text=True, timeout=30
        ).stdout.strip()

    def keys(self, *names):
        self.ask("xdotool", "key", "--delay", "40", *names)

    def active_window(self, process):
        eventually(lambda: self.ask("xdotool", "getactivewindow", "getwindowpid") == str(process.pid))
        return self.ask("xdotool", "getactivewindow")


@pytest.mark.slow
def test_xdotool_inserts_coins_plays_and_cannot_get_out(tmp_path):
    folder = tmp_path / "cabinet"
    with closing(Store.open(folder)) as store:
        Options(coins_per_credit=2, modes="tour").save(store)

    def meter(name):
        return Ledger.load(Store.read_only(folder)).lifetime.get(name, 0)

    with Desktop(tmp_path) as desktop:
        desktop.open()
        other = desktop.start(sys.executable, "-c", OTHER_WINDOW)  # somewhere for Alt+Tab to go
        other_window = desktop.active_window(other)
        game = desktop.start(*command(folder, "--kiosk", "--size", "640x480"))
        desktop.active_window(game)
        eventually(lambda: "800x600" in desktop.ask("xdotool", "getactivewindow", "getwindowgeometry"))
        window = desktop.active_window(game)
        desktop.ask("xdotool", "key", "--delay", "240", "5", "6", "5")
        desktop.ask("xdotool", "keydown", "5", "sleep", "0.9", "keyup", "5")  # held, it is still one coin
        desktop.keys("1")
        eventually(lambda: meter("games_started"))

        desktop.keys("Escape", "Tab", "F11", "alt+F4", "alt+Tab", "super+d", "ctrl+alt+Right")
        desktop.ask("wmctrl", "-i", "-c", window)
        time.sleep(0.3)
        assert game.poll() is None
        assert desktop.ask("xdotool", "getactivewindow") == window
        assert "800x600" in desktop.ask("xdotool", "getwindowgeometry", window)

        eventually(lambda: meter("rounds"), meanwhile=lambda: desktop.keys("Shift_L", "Control_L"))
        read = audit(folder)
        assert (read["coins_in"], read["credits"], read["games_started"], read["recoveries"]) == (4, 1, 1, 0)

        def coins_from(*keys):
            """xdotool pauses for half the delay after each closing, and after each opening."""
            before = meter("coins_in")
            desktop.ask("xdotool", "sleep", "0.2", "key", *keys, "sleep", "0.2", "key", "6")
            time.sleep(0.3)
            return eventually(lambda: meter("coins_in") - before) - 1

        def bounce_in_a_stalled_frame():
            before = meter("coins_in")
            game.send_signal(signal.SIGSTOP)
            desktop.ask("xdotool", "sleep", "0.3", "key", "--delay", "20", "5", "5", "5")
            game.send_signal(signal.SIGCONT)
            coins_from("6")
            return meter("coins_in") - before - 2

        eventually(lambda: bounce_in_a_stalled_frame() == 1)  # on a busy machine xdotool itself may be late
        assert coins_from("--delay", "100", *"55555") == 5
        for lose_focus in ("windowminimize", window), ("windowactivate", other_window):
            desktop.ask("xdotool", *lose_focus, "sleep", "0.2")
            assert desktop.active_window(game) == window
            assert coins_from("5") == 1
            assert "800x600" in desktop.ask("xdotool", "getwindowgeometry", window)
        game.terminate()
        assert game.wait(30) == 0
    assert not (folder / LOG).exists()


@pytest.mark.slow
def test_a_russian_keyboard_plays_and_the_window_comes_back_to_its_place(tmp_path):
    folder = tmp_path / "desktop"
    space, s = "65", "39"  # X's key codes, which name places

    def geometry():
        return desktop.ask("xdotool", "getactivewindow", "getwindowgeometry").split()[2:]

    with Desktop(tmp_path) as desktop:
        desktop.open()
        desktop.keys("Shift_L")  # xdotool's keyboard takes a layout only once it has been used
        desktop.ask("setxkbmap", "ru")
        game = desktop.start(*command(folder, "--table", "strip", "--size", "640x480"))
        desktop.ask("wmctrl", "-i", "-r", desktop.active_window(game), "-e", "0,30,40,660,490")
        eventually(lambda: Placement.load(Store.read_only(folder)).width == 660)
        eventually(
            lambda: Store.read_only(folder).last_round_id(),
            meanwhile=lambda: desktop.ask("xdotool", "key", "--delay", "200", space, s, "57"),  # 57 declines
        )
        left_at = geometry()
        game.terminate()
        assert game.wait(30) == 0
        desktop.active_window(desktop.start(*command(folder)))
        eventually(lambda: geometry() == left_at)
