from contextlib import closing

import pygame
import pytest
from pygame import Rect

from game.device import monitors
from game.device.display import start_video
from game.device.placement import open_as_left
from game.settings import Placement
from game.store import Store

MAIN, LEFT = Rect(0, 0, 1920, 1040), Rect(-1280, 0, 1280, 1024)


@pytest.mark.parametrize(
    ("left_at", "areas", "opens_at"),
    [
        ((-1000, 50, 800, 600), [MAIN, LEFT], (-1000, 50, 800, 600)),
        ((-400, 50, 800, 600), [MAIN, LEFT], (-400, 50, 800, 600)),  # across both
        ((-1000, 50, 800, 600), [MAIN], (560, 236, 800, 600)),  # its monitor is gone
        ((1800, -200, 800, 600), [MAIN], (1120, 32, 800, 600)),
        ((100, 100, 3000, 2000), [MAIN], (0, 32, 1920, 1008)),
    ],
)
def test_a_window_opens_where_it_can_be_seen(left_at, areas, opens_at):
    assert monitors.fit(Rect(left_at), areas) == opens_at


def reopened(monkeypatch, store, size=None):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    start_video()
    with closing(open_as_left(store, size, "software")) as display:
        return *display.window.position, *display.window.size, display.opened_maximised


def move(game, position, size, *events):
    game.display.window.position, game.display.window.size = position, size
    game.frame(pygame.Event(pygame.WINDOWMOVED))
    game.frame(*map(pygame.Event, events))
    game.wait(0.6)


def test_the_placement_comes_back_unless_a_size_is_asked_for(window, monkeypatch):
    store = Store()
    game = window(store=store)
    move(game, (40, 60), (700, 500))
    assert reopened(monkeypatch, store) == (40, 60, 700, 500, False)
    move(game, (0, 20), (1024, 740), pygame.WINDOWMAXIMIZED, pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED)
    assert reopened(monkeypatch, store) == (40, 60, 700, 500, True)
    assert reopened(monkeypatch, store, (640, 480)) == (40, 60, 640, 480, False)


@pytest.mark.parametrize("launch", [{"kiosk": True}, {"fullscreen": True}])
def test_fullscreen_leaves_the_placement_alone(window, launch):
    store, placement = Store(), Placement(40, 60, 700, 500)
    placement.save(store)
    move(window(store=store, **launch), (0, 0), (900, 700))
    assert Placement.load(store) == placement


@pytest.mark.parametrize(
    "saved", [(0, 0, 50, 30), (0, 0, -5, 0), ("a", None, 1.5, []), (10**30, 0, 700, 500)]
)
def test_a_senseless_placement_still_opens_a_usable_window(monkeypatch, saved):
    store = Store()
    Placement(*saved).save(store)
    left, top, width, height, _maximised = reopened(monkeypatch, store)
    assert width >= 640 and height >= 480 and monitors.areas()[0].contains(left, top, width, height)
