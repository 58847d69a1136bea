"""Scrolling goes through SDL's queue, so that pygame drops and changes events as it does in play."""

import struct

import pygame
import pytest

from game.device.wheel import Wheel
from tests.device.virtual import _sdl


class Mouse:
    """Adds up fractions of a notch as SDL's own `SDL_SendMouseWheel` does, which it does not export."""

    def __init__(self):
        pygame.display.init()
        pygame.event.clear()
        self._sdl, self._x, self._y = _sdl(), 0.0, 0.0

    def scroll(self, y, x=0.0, flipped=False):
        """The events that pygame gives for one report of the device."""
        self._x, self._y = self._x + x, y + (self._y if self._y * y > 0 else 0)
        whole_x, whole_y = int(self._x), int(self._y)
        self._x, self._y = self._x - whole_x, self._y - whole_y
        event = struct.pack("4I2iI2f", pygame.MOUSEWHEEL, 0, 0, 0, whole_x, whole_y, flipped, x, y)
        self._sdl.SDL_PushEvent(event.ljust(56, b"\0"))
        return [event for event in pygame.event.get() if event.type == pygame.MOUSEWHEEL]


@pytest.fixture
def steps(monkeypatch):
    def steps(amounts, every, **more):
        wheel, mouse = Wheel(), Mouse()
        sent = [
            (event, n * every) for n, amount in enumerate(amounts) for event in mouse.scroll(amount, **more)
        ]
        return sum(wheel.step(*each) for each in sent)

    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    return steps


@pytest.mark.parametrize("every", [0.025, 0.1, 1])
@pytest.mark.parametrize("parts", [1, 2, 4, 8, 16])
def test_each_notch_of_a_wheel_counts(steps, every, parts):
    assert steps([1 / parts] * parts * 12, every / parts) == 12
    assert steps([-1 / parts] * parts, every / parts) == -1


def test_a_wheel_that_the_system_speeds_up_or_reports_in_tenths_counts_too(steps):
    assert steps([-1, -2, -3, 1], 0.1) == -2
    assert steps([0.1] * 125, 0.01) == 12


@pytest.mark.parametrize("speed", [0.6, 3, 20])
def test_a_flick_with_its_inertia_is_one_step(steps, speed):
    flick = [speed * share for share in (0.11, 0.43, 0.77)] + [speed * 0.96**n for n in range(1, 150)]
    assert steps(flick, 1 / 60) == 1


def test_a_burst_of_whole_notches_is_a_few_steps(steps):
    assert steps([1] * 40, 0.008) == 3


def test_a_slow_swipe_steps_for_each_notch_and_a_faster_one_at_a_steady_pace(steps):
    assert steps([0.024, 0.03, 0.028] * 40, 1 / 60) == 3
    assert steps([0.19, 0.23, 0.21] * 40, 1 / 60) == 5


def test_a_brush_and_a_sideways_swipe_do_nothing(steps):
    assert steps([0.1] * 3, 1 / 60) == steps([0.3] * 30, 1 / 60, x=2.0) == 0


def test_natural_scrolling_goes_by_the_finger(steps):
    assert steps([-1], 1, flipped=True) == 1


def test_a_high_resolution_wheel_changes_the_bet(window):
    game, mouse = window(table="strip"), Mouse()
    for _ in range(8):
        game.frame(*mouse.scroll(1 / 8))
    assert game.state.draft.total == 10
