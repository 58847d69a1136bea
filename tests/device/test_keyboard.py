import pygame
import pytest

from game.device import keyboard
from game.device.intents import Intent
from game.screens.controls import ControlsPage

LOW_CARDS = "2S 9H 3D 8C 2H 2D 2C"
MODIFIERS = ["LCTRL", "RCTRL", "LALT", "RALT", "LGUI", "RGUI", "MODE"]


def key(code, place, mod=0, kind=pygame.KEYDOWN):
    """The key at a US keyboard's `place`, which this layout calls `code`."""
    code = ord(code) if isinstance(code, str) else code
    return pygame.Event(kind, key=code, scancode=getattr(pygame, f"KSCAN_{place}"), mod=mod)


def keypad(name, mod=0, kind=pygame.KEYDOWN):
    return key(getattr(pygame, f"K_KP_{name}"), f"KP_{name}", mod, kind)


def meaning(game, event):
    presses = game.stage.controls.read(event)
    return [(next(iter(press.intents), None), press.letter) for press in presses]


@pytest.fixture
def game(window, monkeypatch):
    monkeypatch.setattr(keyboard, "sys", type("Linux", (), {"platform": "linux", "maxunicode": 0x10FFFF}))
    return window(table="strip", cards=LOW_CARDS)


def test_a_key_with_no_latin_letter_goes_by_its_place(game):
    for h, s in ("ры", "ησ", "יד", "اس", "\u0e49ห"):
        assert meaning(game, key(h, "H")) == [(Intent.HIT, "H")]
        assert meaning(game, key(s, "S")) == [(Intent.STAND, "S")]
    assert meaning(game, key("/", "2")) == [(Intent.CHIP_2, "2")]  # Thai; elsewhere / asks for a hint


def test_punctuation_stands_in_for_a_letter_that_the_layout_lacks(game, monkeypatch):
    assert meaning(game, key(";", "Q")) == [(None, "")]
    monkeypatch.setattr(keyboard, "_layout_has", lambda letter: False)
    assert meaning(game, key(";", "Q")) == [(None, "Q")]  # Greek


def test_a_latin_layout_goes_by_the_letter(game):
    assert meaning(game, key("h", "J")) == [(Intent.HIT, "H")]  # Dvorak
    assert meaning(game, key("d", "H")) == [(Intent.DOUBLE, "D")]
    assert meaning(game, key(",", "M")) == [(None, "")]  # AZERTY
    assert meaning(game, key("&", "1")) == [(Intent.CHIP_1, "1")]
    assert meaning(game, key("\u0131", "R")) == [(None, "")]  # Turkish F


def test_a_key_of_another_script_is_remapped_and_labelled_by_its_place(game):
    page = ControlsPage(game.navigator)
    game.navigator.push(page)
    game.wait(0.4)
    game.click("stand")
    game.frame(key("\u0440", "H"))
    assert (game.stage.glyph(Intent.STAND), game.stage.glyph(Intent.HIT)) == ("H", "S")
    assert meaning(game, key("\u0440", "H")) == meaning(game, key("h", "H")) == [(Intent.STAND, "H")]


def test_a_place_that_the_player_has_bound_comes_before_its_us_letter(game):
    game.stage.controls.bindings.changes["stand"] = ["scan:11"]
    assert meaning(game, key("\u0440", "H")) == [(Intent.STAND, "H")]


def test_no_key_counts_under_a_modifier(game):
    keys = [("s", "S"), ("\u044b", "S"), ("1", "1"), (" ", "SPACE"), (pygame.K_UP, "UP"), ("m", "M")]
    for name in MODIFIERS:
        mod = getattr(pygame, f"KMOD_{name}")
        assert [meaning(game, key(*pressed, mod)) for pressed in keys] == [[]] * len(keys)
    locks = pygame.KMOD_SHIFT | pygame.KMOD_CAPS | pygame.KMOD_NUM
    assert meaning(game, key("s", "S", locks)) == [(Intent.STAND, "S")]
    for enter in (key("\r", "RETURN", pygame.KMOD_LALT), keypad("ENTER", pygame.KMOD_RALT)):
        assert meaning(game, enter) == [(Intent.FULLSCREEN, "")]


def test_ctrl_can_be_bound_and_is_then_a_button(game):
    ctrl = key(pygame.K_LCTRL, "LCTRL", pygame.KMOD_LCTRL)
    game.navigator.push(ControlsPage(game.navigator))
    game.wait(0.4)
    game.click("hit")
    game.frame(ctrl)
    assert meaning(game, ctrl) == [(Intent.HIT, "")]
    assert meaning(game, key("s", "S", pygame.KMOD_LCTRL)) == [(Intent.STAND, "S")]
    assert meaning(game, key("s", "S", pygame.KMOD_RCTRL)) == []


def test_the_cabinets_ctrl_and_alt_are_buttons_even_when_held_together(game):
    game.stage.use_layout("cabinet")
    both = pygame.KMOD_LCTRL | pygame.KMOD_LALT
    presses = [
        (pygame.K_LCTRL, "LCTRL"),
        (pygame.K_LALT, "LALT"),
        (" ", "SPACE"),
        ("5", "5"),
        ("\r", "RETURN"),
    ]
    meant = [meaning(game, key(*pressed, both))[0][0] for pressed in presses]
    assert meant == [Intent.HIT, Intent.STAND, Intent.DOUBLE, Intent.COIN, Intent.CONFIRM]


def test_the_keypad_follows_num_lock(game):
    meant = {"8": Intent.UP, "2": Intent.DOWN, "4": Intent.LEFT, "6": Intent.RIGHT, "PERIOD": Intent.CLEAR}
    for name in [*"0123456789", "PERIOD"]:
        assert meaning(game, keypad(name)) == [(meant.get(name), "")]
    assert meaning(game, keypad("2", pygame.KMOD_NUM)) == [(Intent.CHIP_2, "2")]
    keyboard.sys.platform = "darwin"
    assert meaning(game, keypad("2")) == [(Intent.CHIP_2, "2")]


def test_a_keypad_key_that_the_player_has_bound_needs_no_num_lock(game):
    game.stage.controls.bindings.bind(Intent.HIT, "key:[2]", "scan:90")
    assert meaning(game, keypad("2"))[0][0] is Intent.HIT


def test_a_pin_is_typed_with_num_lock_off(game):
    game.stage.controls.servicing = True
    for layout in ("desktop", "cabinet"):
        game.stage.use_layout(layout)
        assert meaning(game, keypad("2"))[0][1] == "2"


def test_a_key_is_released_though_num_lock_changed_meanwhile(game):
    game.frame(keypad("8"), keypad("8", pygame.KMOD_NUM | pygame.KMOD_LCTRL, pygame.KEYUP))
    game.wait(1)
    assert game.state.draft.total == 10
