"""The real process: how it starts, and how it stops."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

MAIN = [sys.executable, str(Path(__file__).parents[2] / "main.py")]
BLIND = {key: value for key, value in os.environ.items() if "DISPLAY" not in key and "SDL" not in key}
HEADLESS = {**BLIND, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "none", "LANGUAGE": "en"}


def run(*args, env=HEADLESS):
    return subprocess.run([*MAIN, *map(str, args)], env=env, capture_output=True, text=True, timeout=60)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_with_no_display_it_points_to_text(tmp_path):
    ran = run("--data-dir", tmp_path, env={**BLIND, "LANGUAGE": "en", "XDG_RUNTIME_DIR": str(tmp_path)})
    assert (ran.returncode, ran.stdout) == (2, "")
    assert "no display" in ran.stderr and "`text`" in ran.stderr and ran.stderr.count("\n") == 1


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--size", "big"], "'big'"),
        (["--cards", "AS 1X"], "'1X'"),
        (["--set", "decks=9"], "decks"),
        (["--fast"], "--fast"),
    ],
)
def test_a_wrong_flag_is_one_line(command, flags, cause):
    ran = command(*flags)
    assert ran.status == 2 and cause in ran.err and ran.err.count("\n") == 1


# On Windows one program can only kill another outright.
STOPS = [(signal.SIGTERM, 1)] if sys.platform == "win32" else [(signal.SIGTERM, 0), (signal.SIGINT, 130)]


@pytest.mark.parametrize(("number", "status"), STOPS)
def test_it_plays_without_audio_refuses_a_second_copy_and_stops_cleanly(tmp_path, number, status):
    command = [*MAIN, "--table", "strip", "--data-dir", str(tmp_path)]
    with subprocess.Popen(command, env=HEADLESS, stderr=subprocess.PIPE, text=True) as game:
        try:
            while not list(tmp_path.glob("*.sqlite3")) and game.poll() is None:
                time.sleep(0.05)
            second = run("--data-dir", tmp_path)
            assert second.returncode == 2 and "running" in second.stderr
            game.send_signal(number)
            assert (game.wait(30), game.stderr.read().strip()) == (status, "")
        finally:
            game.kill()


def test_closing_the_window_stops_the_game(window):
    import pygame

    game = window(table="strip")
    game.frame(pygame.Event(pygame.QUIT))
    assert not game.navigator.running
