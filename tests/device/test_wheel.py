import pygame
import pytest

from game.device.wheel import Wheel


def scroll(amount, **more):
    return pygame.Event(pygame.MOUSEWHEEL, y=int(amount), precise_y=float(amount), **more)


def steps(amounts, every, **more):
    wheel = Wheel()
    return sum(wheel.step(scroll(amount, **more), n * every) for n, amount in enumerate(amounts))


@pytest.mark.parametrize("every", [0.025, 0.1, 1])
def test_each_notch_of_a_wheel_counts(every):
    assert steps([1] * 12, every) == 12
    assert steps([1 / 8] * 8 * 12, every / 8) == 12
    assert steps([-1, -2, -3, 1], every) == -2  # macOS speeds a wheel up


@pytest.mark.parametrize("speed", [0.6, 3, 20])
def test_a_flick_with_its_inertia_is_one_step(speed):
    flick = [speed * share for share in (0.11, 0.43, 0.77)] + [speed * 0.96**n for n in range(1, 90)]
    assert steps(flick, 1 / 60) == 1


def test_a_burst_of_whole_notches_is_a_few_steps():
    assert steps([1] * 40, 0.008) == 3


def test_a_steady_swipe_goes_on_stepping_and_a_brush_does_nothing():
    assert steps([0.2] * 120, 1 / 60) == 5
    assert steps([0.1] * 3, 1 / 60) == steps([0.3] * 30, 1 / 60, precise_x=2.0) == 0


def test_natural_scrolling_goes_by_the_finger():
    assert steps([-1], 1, flipped=True) == 1


def test_the_wheel_changes_the_bet(window):
    game = window(table="strip")
    game.frame(scroll(1))
    assert game.state.draft.total == 10
    game.wait(0.4)
    for _ in range(6):
        game.frame(scroll(-0.3), scroll(-1.2), scroll(-2.5))
    game.wait(0.4)
    game.frame(scroll(1))
    assert game.state.draft.total == 10
