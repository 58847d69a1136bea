"""A monkey starts from the gallery's stops, and quits at random. STOPS=100 is the long run."""

import os
import random
from copy import deepcopy
from itertools import islice

import pygame
import pytest

from game.analysis.coach import Coach
from game.screens.table_screen import TableScreen
from game.store import Store
from tests.store.playing import saved_state
from tools import gallery

STOPS = int(os.environ.get("STOPS", "1"))  # of each walk
SITTINGS, MOST_STEPS, WALKS = (2, 60, gallery.WALKS) if STOPS > 1 else (1, 30, gallery.WALKS[-3:])
KEYS = ["return", "space", "s", "up", "down", "left", "right"] * 3 + [*"hdpynct125", "escape", "f1", "f2"]


def fidget(game, rng):
    """It aims at real buttons, so that it gets deep."""
    screen = game.navigator.screen
    buttons = screen.buttons() + (game.state.buttons() if isinstance(screen, TableScreen) else [])
    if buttons and rng.random() < 0.55:
        place = game.stage.canvas.to_pixels(*rng.choice(buttons).box.center)
        game.frame(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=place, button=pygame.BUTTON_LEFT))
    else:
        game.tap(rng.choice(KEYS))
    game.wait(rng.choice((0, 0.35, 0.6)))


def games_in_play(game):
    tables = [screen.context.game for screen in game.navigator.screens if isinstance(screen, TableScreen)]
    return [played for played in tables if played.recorded and not played.ending]


def what_counts(state):
    """A seeded launch shares one generator between games, and an opened Tour solves its edge again."""
    state["shoe"]["random"] = None
    if run := state.get("run"):
        run["edge"] = None
        for last in run["journal"]["purchases"][-1:]:
            last.pop()
    return state


def fidget_and_quit(window, game, folder, rng):
    """Gives the save file, opened again."""
    for step in range(rng.randrange(MOST_STEPS)):
        if game.navigator.running:
            fidget(game, rng)
            assert step % 5 or game.texts
    left = [(played, saved_state(played)) for played in games_in_play(game)]
    history = list(game.navigator.store.rounds())
    window.close()

    store = Store.open(folder)
    assert not store.notice and list(store.rounds())[: len(history)] == history
    for played, state in left:
        assert what_counts(deepcopy(store.get(played.slot))) == what_counts(state)
        assert type(played).load(played.key, store, Coach())
    return store


@pytest.mark.slow
@pytest.mark.parametrize(("walk", "launch"), WALKS, ids=[f"{w.__module__}.{w.__name__}" for w, _ in WALKS])
def test_a_monkey_that_quits_at_random_loses_nothing(window, tmp_path, walk, launch):
    for stop in range(STOPS):
        rng, folder = random.Random(stop), tmp_path / str(stop)
        game = window(folder, store=Store.open(folder), **launch)
        game.display.set_fullscreen(False)
        game.wait(0.6)
        game.on_frame = lambda store=game.navigator.store: store.commit().result()  # a walk expects no disk
        if not next(islice(walk(game), stop, None), None):
            break
        game.on_frame = None
        for played in games_in_play(game):  # the walk may have set it up by hand
            played.save()
        for _ in range(SITTINGS):
            store = fidget_and_quit(window, game, folder, rng)
            game = window(folder, store=store, kiosk="kiosk" in launch)
            game.press("return")
        assert not list(folder.glob("*.log"))  # where a cabinet writes what it survived
