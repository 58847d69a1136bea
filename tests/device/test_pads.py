import pygame
import pytest

from game.device import controls
from game.device.intents import Device, Intent
from game.device.pad_labels import labels_of
from game.states import PlayerTurn
from game.view.drawing import fonts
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


@pytest.mark.parametrize(
    ("name", "guid", "printed"),
    [
        ("PS4 Controller", "", "✕ □ L1 Share"),
        ("DualSense Wireless Controller", "", "✕ □ L1 Create"),
        ("Sony PLAYSTATION(R)3 Controller", "", "✕ □ L1 Select"),
        ("Wireless Controller", "050000004c050000cc09000000810000", "✕ □ L1 Share"),
        ("Nintendo Switch Pro Controller", "", "A X L −"),
        ("Xbox 360 Controller", "030000005e0400008e02000010010000", "A X LB Back"),
    ],
)
def test_buttons_show_the_labels_of_the_pad_in_use(window, monkeypatch, name, guid, printed):
    monkeypatch.setattr(controls, "labels_of", lambda *_virtual: labels_of(name, guid))
    game = window(table="strip", cards=LOW_CARDS)
    with Virtual(game) as pad:
        game.wait(0.7)
        pad.press("a")
        game.settle()
        intents = Intent.HIT, Intent.DOUBLE, Intent.SURRENDER, Intent.CHART
        assert [game.stage.glyph(intent) for intent in intents] == printed.split()
        assert printed[0] in game.texts
        assert [text for text in game.stage.canvas.lettering if text.cut] == []


def test_the_playstation_shapes_are_drawn_even_within_a_sentence(window):
    window()
    pictures = [fonts.render(f"Hold {shape} here", "bold", 20, (255, 255, 255))[0] for shape in "✕○□△"]
    assert len({pygame.image.tobytes(picture, "RGBA") for picture in pictures}) == 4


@pytest.mark.parametrize("kiosk", [False, True])
def test_a_pad_holds_the_screen_saver_off_until_it_is_idle_and_a_cabinet_always(window, kiosk):
    game = window(kiosk=kiosk)
    assert pygame.display.get_allow_screensaver() is not kiosk
    with Virtual(game) as pad:
        pad.press("down")
    game.stage.controls.update(60)
    assert not pygame.display.get_allow_screensaver()
    game.stage.controls.update(61)
    assert pygame.display.get_allow_screensaver() is not kiosk


def test_the_controls_page_names_a_pads_shared_buttons_and_is_left_by_holding_b(window):
    game = window()
    game.click("settings", "controls")
    page = game.navigator.screen
    with Virtual(game) as pad:
        pad.press("b", "start")
        assert game.navigator.screen is page and "Back: hold B" in game.texts
        assert [game.button(name).note for name in ("confirm", "insure", "mute")] == ["A", "X", "–"]
        pad.push("Button", "b", 1, seconds=1)
    assert game.navigator.screens[-1].title() == "Settings"
