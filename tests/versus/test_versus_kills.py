"""Kills a cabinet at random moments of paid matches for two. KILLS=100 is the long run."""

import os
import random
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from game.analysis.coach import Coach
from game.cabinet.cabinet import Ledger, Options
from game.log import LOG
from game.modes.versus import Versus
from game.screens.pilot import Pilot
from game.states import GameOver
from game.store import Store
from tests.store.playing import ROOT
from tools.driver import Driver

KILLS = int(os.environ.get("KILLS", "3"))
KEY = "versus+cabinet"


def play_for_ever(folder):
    """Two friends pay, sit down, play and ask for rematches, as fast as the disk allows."""
    game = Driver(folder, store=Store.open(folder), kiosk=True, seed=None, step=0.4)
    game.app.longest_step, kiosk = game.step, game.app.front_end
    told = False
    while True:
        if kiosk.table and not told:
            game.game.saved.result()
            print("playing", flush=True)
            told = True
        if kiosk.table and not isinstance(game.state, GameOver):
            game.frame()
            Pilot(game.table, thinks=0).update(game.step)
            kiosk.idle = 0
            time.sleep(0.001)  # The coach and the disk need their turn.
            continue
        for key in ["5"] * (2 - kiosk.cabinet.ledger.credits) + ["2", "1"]:
            game.wait(2)
            game.tap(key)


@pytest.mark.slow
def test_the_meters_balance_after_any_kill(tmp_path):
    with closing(Store.open(tmp_path)) as store:
        Options(coins_per_credit=1).save(store)
    rng, command = random.Random(1), [sys.executable, "-m", "tests.versus.test_versus_kills", str(tmp_path)]
    for _kill in range(KILLS):
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as cabinet:
            assert "playing\n" in cabinet.stdout
            time.sleep(rng.uniform(0.3, 2))
            assert cabinet.poll() is None
            cabinet.kill()
        with closing(Store.open(tmp_path)) as store:
            ledger, match = Ledger.load(store), Versus.load(KEY, store, Coach())
            meters = ledger.readings(lifetime=True)
            assert meters["coins_in"] == meters["credits_bought"] == meters["credits_used"] + ledger.credits
            assert (meters["credits_used"], meters["credits_refunded"]) == (2 * meters["games_started"], 0)
            assert meters["games_started"] - meters["games_finished"] == bool(ledger.game) == bool(match)
            assert meters["rounds"] == sum(1 for _round in store.rounds(KEY))
    assert meters["games_started"] and not (tmp_path / LOG).exists()


if __name__ == "__main__":
    play_for_ever(Path(sys.argv[1]))
