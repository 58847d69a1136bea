import pygame
import pytest

from game.device.intents import Device
from game.states import PlayerTurn
from tests.device.virtual import Virtual

LOW_CARDS = "2S 9H 3D 8C 2H 2D 2C"


@pytest.mark.parametrize(("raw", "device"), [(False, Device.PAD), (True, Device.JOYSTICK)])
def test_a_desktop_hand_is_played_across_a_pull_and_a_plug_and_each_press_counts_once(window, raw, device):
    game = window(table="strip", cards=LOW_CARDS)
    with Virtual(game, raw=raw) as pad:
        game.wait(0.7)
        pad.press(0)
        game.settle()
        pad.press(0)
        game.settle()
        assert game.stage.controls.device is device
    assert isinstance(game.state, PlayerTurn)
    assert len(game.game.round.hand.cards) == 3
    with Virtual(game, raw=raw) as pad:
        pad.press(1)
    game.until(lambda: game.game.tally.rounds == 1)


@pytest.mark.parametrize(
    ("raw", "up"),
    [
        (False, ("Button", "up", 1)),
        (False, ("Axis", 1, -30000)),
        (True, ("Axis", 1, -30000)),
        (True, ("Hat", 0, 1)),
    ],
)
def test_a_held_direction_repeats_until_the_stick_is_pulled_out(window, raw, up):
    game = window(table="strip")
    with Virtual(game, raw=raw) as pad:
        pad.push(*up)
        assert game.state.draft.total == 10
        pad.set(*up)
        game.wait(0.6)
    raised = game.state.draft.total
    game.wait(1)
    assert game.state.draft.total == raised > 15


def test_a_trembling_stick_presses_once(window):
    game = window(table="strip")
    with Virtual(game) as pad:
        for lean in (-21000, -18000, -21000, -18000, 0):
            pad.set("Axis", 1, lean)
    assert game.state.draft.total == 10


def test_a_pad_that_is_gone_before_it_is_opened_is_ignored(window):
    game = window(table="strip")
    game.frame(pygame.Event(pygame.JOYDEVICEADDED, device_index=7))
    game.press("up")
    assert game.state.draft.total == 10


def test_a_finger_counts_once_though_sdl_echoes_it_as_a_mouse(window):
    game = window(table="strip")
    place = game.place_of("up")
    game.touch("up")
    game.frame(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=place, button=1, touch=True))
    assert game.state.draft.total == 10
