"""The cabinet's keys, and what the tests often ask of it."""

import io
import json
import os
import subprocess
import sys
import time
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from unittest.mock import patch

from game.cli import main
from game.screens.kiosk.attract import Attract
from game.states import Betting

START, COIN, BUTTON_1, BUTTON_2, BUTTON_3 = "1", "5", "left ctrl", "left alt", "space"
WIN, LOSE, LOW = "TS 9H KD 8C", "TS TH 6D KC", "2S 9H 3D 8C 2H 2D 2C"
ROOT = Path(__file__).parents[2]
HEADLESS = {**os.environ, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}


def ledger(game):
    return game.app.front_end.cabinet.ledger


def meters(game):
    return ledger(game).readings(lifetime=True)


def attracting(game):
    return isinstance(game.navigator.screen, Attract)


def pass_time(game, seconds):
    """In long frames."""
    game.step = game.app.longest_step = 0.5
    game.wait(seconds)
    game.step = game.app.longest_step = 0.05


def sit_down(game, choose=None):
    """Through the first door, if the game is a Tour."""
    game.wait(0.6)
    if game.state.page:
        choose() if choose else game.press(START)
        game.until(lambda: isinstance(game.state, Betting))
        game.wait(0.4)


def deal(game):
    """From the attract loop to the first hand of the first game on offer."""
    while not game.app.front_end.table:
        game.press(START)
    sit_down(game)
    game.play(START)


def win_the_last_round(game):
    """Of a Tour with `WIN` stacked, once seated, so that midnight comes with a high score."""
    game.game.run.minutes, game.game.run.bank = 1, 10**6


def command(folder, *args):
    return [sys.executable, str(ROOT / "main.py"), *args, "--data-dir", str(folder), "--lang", "en"]


def run(folder, *args, typed=""):
    """A command, in this process: its status, its output and its errors."""
    with (
        patch("signal.signal"),
        patch("sys.stdin", io.TextIOWrapper(io.BytesIO(typed.encode()))),
        redirect_stdout(io.StringIO()) as output,
        redirect_stderr(io.StringIO()) as errors,
    ):
        status = main([*args, "--data-dir", str(folder), "--lang", "en"])
    return subprocess.CompletedProcess(args, status, output.getvalue(), errors.getvalue())


def audit(folder):
    return json.loads(run(folder, "audit", "--json").stdout)


def eventually(done, meanwhile=lambda: None):
    gives_up = time.monotonic() + 30
    while not (found := done()):
        assert time.monotonic() < gives_up
        meanwhile()
        time.sleep(0.05)
    return found
