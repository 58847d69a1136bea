"""What the first frame waits for, and what is loaded after it."""

import json
import os
import random
import subprocess
import sys
from pathlib import Path

from game.analysis.coach import Coach
from game.modes import saved
from game.modes.tour import start
from game.store import Store

PROGRAM = """
import json, sys
from pathlib import Path
import pygame
from game.cli.window import App, Display, Launch, Store

folder = Path(sys.argv[1])
display = Display((800, 600), "software")
app = App(display, Store.open(folder), Launch(folder, language="en"))
coach, later = app.navigator.coach, []
warm_up, coach.warm_up = coach.warm_up, later.append
app.frame(0, [])
first = list(sys.modules), [piece.text for piece in app.stage.canvas.lettering]
while not later:
    app.frame(0.01, [])
warm_up(*later)
coach.warmed_up.result(50)
from game.modes.tour import load_plan
print(json.dumps([*first, list(sys.modules), load_plan.cache_info().currsize]))
app.close()
display.close()
"""
LATER = {"numpy", "game.modes.tour", "game.screens.registry", "game.states", "game.odds.tour.estimate"}
LATER |= {"game.rules.events", "game.rules.record", "game.rules.tour.round"}


def test_the_title_offers_a_saved_run_before_the_modes_are_loaded_and_then_loads_them(tmp_path):
    store = Store.open(tmp_path)
    tour = start.new_run(store, Coach(), random.Random(1))
    saved.mark_as_last(store, tour.mode, tour.key)
    tour.save()
    store.close()
    printed = subprocess.check_output(
        [sys.executable, "-c", PROGRAM, tmp_path],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "none"},
        timeout=60,
    )
    at_first, texts, in_the_end, plans = json.loads(printed.splitlines()[-1])
    assert {"Continue", "The Tour", "Casino", "Quit"} <= set(texts)
    assert not LATER & set(at_first)
    assert set(in_the_end) >= LATER and plans == 1
