"""A monkey that presses real buttons, and quits at random. STEPS=2000 is the long run."""

import os
import random

import pygame
import pytest

from game.analysis.coach import Coach
from game.modes.saved import mark_as_last
from game.modes.tour import Tour
from game.screens.table import TableScreen
from game.store import Store
from tests.store.playing import saved_state
from tools.gallery_tour import built, run_after, seat

STEPS = int(os.environ.get("STEPS", "25"))
KEYS = ["return", "space", "s", "up", "down", "left", "right"] * 3 + [*"hdpynct125", "escape", "f1", "f2"]


def at_a_table(banks, **changes):
    run = built(run_after(banks))
    seat(run)
    vars(run).update(changes)
    return run


# The run that is saved beforehand, if any, and the title's button that the monkey starts with.
STARTS = {
    "lesson": (None, "tour"),
    "bar": (lambda: built(run_after(2)), "continue"),
    "last bank": (lambda: at_a_table(9, bank=1), "continue"),
    "summit": (lambda: built(run_after(10)), "continue"),
    "midnight": (lambda: at_a_table(3, minutes=1), "continue"),
    "versus": (None, "versus"),
    "course": (None, "course"),
    "practice": (None, "practice"),
    "tables": (None, "casino"),
    "records": (None, "records"),
    "settings": (None, "settings"),
    "cabinet": (None, None),
}


def fidget(game, rng):
    screen, roll = game.navigator.screen, rng.random()
    buttons = screen.buttons() + (game.state.buttons() if isinstance(screen, TableScreen) else [])
    if buttons and roll < 0.55:
        place = game.stage.canvas.to_pixels(*rng.choice(buttons).box.center)
        game.frame(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=place, button=pygame.BUTTON_LEFT))
    else:
        game.tap(rng.choice(KEYS))
    game.wait(rng.choice((0, 0.35, 0.6)))


def games_in_play(game):
    tables = [screen.context.game for screen in game.navigator.screens if isinstance(screen, TableScreen)]
    return [played for played in tables if played.recorded and not played.ending]


@pytest.mark.parametrize("start", STARTS)
def test_a_monkey_that_quits_at_random_loses_nothing(window, tmp_path, start):
    rng, (make_run, button), store = random.Random(start), STARTS[start], Store.open(tmp_path)
    steps = 0
    while steps < STEPS:
        if make_run and rng.random() < (0.3 if steps else 1):
            Tour("tour", make_run(), store, Coach(inline=True)).save()
            mark_as_last(store, "tour", "tour")
        game = window(store=store, size=(640, 480), lesson=start == "lesson", kiosk=not button, step=0.1)
        game.stage.settings.speed = 3
        if button in [each.name for each in game.navigator.screen.buttons()]:
            game.click(button)
        for _ in range(rng.randrange(STEPS // 15 + 25)):
            if game.navigator.running:
                fidget(game, rng)
                steps += 1
                assert steps % 5 or game.texts
        left = {(type(played), played.key): saved_state(played) for played in games_in_play(game)}
        history = list(store.rounds())
        window.close()

        store = Store.open(tmp_path)
        assert not store.notice and list(store.rounds())[: len(history)] == history
        for (kind, key), state in left.items():
            assert saved_state(kind.load(key, store, Coach(inline=True))) == state
    store.close()
    assert not list(tmp_path.glob("*.log"))  # where a cabinet writes what it survived
