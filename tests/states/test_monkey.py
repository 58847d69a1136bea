"""Random keys, clicks and window sizes. Set STEPS=5000 in the environment for the long run."""

import os
import random
from contextlib import closing

import pygame
import pytest

from game.store import Store
from tests.view.unpainted import leave_unpainted

STEPS = int(os.environ.get("STEPS", "400"))
KEYS = [
    *["space", "h", "s"] * 6,
    *"dpryntcxm12345",
    "up",
    "down",
    "left",
    "right",
    "return",
    "escape",
    "f1",
    "f11",
]


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "table"), [(1, "strip"), (2, "vienna"), (3, ""), (4, "monte-carlo")])
def test_a_monkey_breaks_nothing_and_the_ledger_adds_up(window, monkeypatch, seed, table):
    if table and "STEPS" not in os.environ:  # the Tour's monkey is always painted, and so is a long run
        leave_unpainted(monkeypatch)
        monkeypatch.setattr("game.odds.shoe_edge.estimated_edge", lambda *_: 0.5)  # 14 house edges a table
    rng, store = random.Random(seed), Store()
    with closing(store):
        game = window(table=table, seed=seed, store=store, size=(640, 480))
        game.stage.settings.speed = 3
        game.press("return")  # from the title, into the Tour
        for step in range(STEPS):
            roll = rng.random()
            if roll < 0.7:
                game.tap(rng.choice(KEYS))
            elif roll < 0.99:
                place = rng.uniform(0, game.display.size[0]), rng.uniform(0, game.display.size[1])
                game.frame(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=place, button=rng.choice((1, 1, 3))))
            else:
                game.display.window.size = rng.randint(640, 1100), rng.randint(480, 800)
            game.wait(rng.choice((0, 0.1, 0.4)))
            if step % 10 == 0:
                assert game.texts
        rounds = list(store.rounds())
    assert len(rounds) >= 3
    assert all(played.record.replay().result.net == played.net for played in rounds)
