"""Kills the game's window at random moments. KILLS=200 is the long run; SDL_VIDEODRIVER=x11 shows it."""

import json
import os
import random
import subprocess
import sys
import threading
from contextlib import closing

import pytest

from game.analysis.coach import Coach
from game.modes.saved import mark_as_last
from game.modes.tour import Tour
from game.modes.tour.plan import load_plan
from game.modes.versus import Versus
from game.rules import Bet
from game.rules.tour.run import Place
from game.rules.tour.setup import Setup
from game.store import Store
from tests.store.playing import ROOT, saved_state

KILLS = int(os.environ.get("KILLS", "3"))
PLACES = "tour", "bar", "versus"
VIDEO = os.environ.get("SDL_VIDEODRIVER", "dummy")


def play_on_to(place, folder, rng):
    with closing(Store.open(folder)) as store:
        coach = Coach()
        tour = Tour.load("tour", store, coach)
        while not tour or tour.ending or tour.run.place is not place:
            if not tour or tour.ending or tour.run.place is Place.SUMMIT:
                tour = Tour.new(
                    "tour", Setup(rng.getrandbits(24), next(iter(load_plan().guests))), store, coach
                )
            elif tour.run.place is Place.DOORS:
                tour.open_door(0)
            elif not tour.round:
                tour.deal([Bet(tour.suggested_bet)])
            elif tour.round.result:
                tour.close_round()
            else:
                tour.play(tour.advice.result().best)
        mark_as_last(store, "tour", "tour")
        tour.save()


def play_until_killed(folder, mode, place, rng):
    """Every game that it saved, and the number of the last that it had shown."""
    command = [sys.executable, "-m", "tests.store.window_player", str(folder), mode, str(rng.random())]
    env = os.environ | {"SDL_VIDEODRIVER": VIDEO, "SDL_AUDIODRIVER": "none"}
    saves, shown, killer = [], 0, None
    with subprocess.Popen(command, cwd=ROOT, env=env, stdout=subprocess.PIPE, text=True) as game:
        stuck = threading.Timer(60, game.kill)
        stuck.start()
        for news in (json.loads(line) for line in game.stdout if line.endswith("\n")):
            saves += [news["saved"]] if "saved" in news else []
            shown = max(shown, news.get("shown", 0))
            if news.get("place") == place and not killer:
                killer = threading.Timer(rng.uniform(0, 2), game.kill)
                killer.start()
        stuck.cancel()
    assert killer and game.returncode and killer.join() is None and not (folder / "midnight21.log").exists()
    return saves, shown


def stored(folder, kind):
    """The game as the next launch reads it, and the history."""
    with closing(Store.open(folder)) as store:
        game = kind.load(kind.mode, store, Coach())
        assert not store.notice and (game or not store.get(kind.slot_of(kind.mode)))
        return game and saved_state(game), list(store.rounds())


@pytest.mark.slow
@pytest.mark.parametrize("place", PLACES)
def test_after_any_kill_the_game_is_as_it_was_last_shown_or_later(tmp_path, place):
    rng, kind = random.Random(place), Versus if place == "versus" else Tour
    for _ in range(PLACES.index(place), KILLS, len(PLACES)):
        if kind is Tour and (place == "bar" or not stored(tmp_path, kind)[0]):
            play_on_to(Place.BAR if place == "bar" else Place.TABLE, tmp_path, rng)
        before, history = stored(tmp_path, kind)
        saves, shown = play_until_killed(tmp_path, kind.mode, place, rng)
        after, longer_history = stored(tmp_path, kind)
        assert saves[0] == before or not before or before["ending"]
        assert after in saves[shown:] or (not after and saves[-1]["ending"])
        assert longer_history[: len(history)] == history
        if after and before and not any(save["ending"] for save in [before, *saves]):
            played = after["tally"]["rounds"] - before["tally"]["rounds"]
            assert len(longer_history) == len(history) + played
