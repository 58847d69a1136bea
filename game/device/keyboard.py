"""Which key a key event stands for, whatever the layout, Num Lock and the modifiers."""

import string
import sys
import unicodedata
from typing import NamedTuple

import pygame

from game.device.bindings import Bindings

# What a US keyboard has at each place, by scancode.
_LETTERS = dict(enumerate(string.ascii_lowercase, pygame.KSCAN_A))
_DIGITS = dict(enumerate("1234567890", pygame.KSCAN_1))
_KEYPAD_DIGITS = dict(enumerate("1234567890", pygame.KSCAN_KP_1))
_WITHOUT_NUM_LOCK = {
    pygame.KSCAN_KP_0: ("insert", pygame.KSCAN_INSERT),
    pygame.KSCAN_KP_1: ("end", pygame.KSCAN_END),
    pygame.KSCAN_KP_2: ("down", pygame.KSCAN_DOWN),
    pygame.KSCAN_KP_3: ("page down", pygame.KSCAN_PAGEDOWN),
    pygame.KSCAN_KP_4: ("left", pygame.KSCAN_LEFT),
    pygame.KSCAN_KP_5: ("clear", pygame.KSCAN_CLEAR),
    pygame.KSCAN_KP_6: ("right", pygame.KSCAN_RIGHT),
    pygame.KSCAN_KP_7: ("home", pygame.KSCAN_HOME),
    pygame.KSCAN_KP_8: ("up", pygame.KSCAN_UP),
    pygame.KSCAN_KP_9: ("page up", pygame.KSCAN_PAGEUP),
    pygame.KSCAN_KP_PERIOD: ("delete", pygame.KSCAN_DELETE),
}
_MODIFIERS = {
    pygame.KMOD_LCTRL: (pygame.K_LCTRL, pygame.KSCAN_LCTRL),
    pygame.KMOD_RCTRL: (pygame.K_RCTRL, pygame.KSCAN_RCTRL),
    pygame.KMOD_LALT: (pygame.K_LALT, pygame.KSCAN_LALT),
    pygame.KMOD_RALT: (pygame.K_RALT, pygame.KSCAN_RALT),
    pygame.KMOD_LGUI: (pygame.K_LGUI, pygame.KSCAN_LGUI),
    pygame.KMOD_RGUI: (pygame.K_RGUI, pygame.KSCAN_RGUI),
    pygame.KMOD_MODE: (pygame.K_MODE, pygame.KSCAN_MODE),  # AltGr, where it is not the right Alt
}


class Key(NamedTuple):
    names: tuple[str, ...]  # as bindings name it; the first that is bound counts
    letter: str = ""  # what it types


def desktop_key(code: int, scancode: int, mod: int, bindings: Bindings) -> Key:
    name, place = pygame.key.name(code), f"scan:{scancode}"
    printed = (f"key:{name}",) if name else ()
    if scancode in _WITHOUT_NUM_LOCK and not _num_lock(mod) and not bindings.intent(*printed):
        name, scancode = _WITHOUT_NUM_LOCK[scancode]
        return Key((f"key:{name}", f"scan:{scancode}"))
    if len(name) == 1 and name.isascii() and name.isalnum():
        return Key((*printed, place), name.upper())
    if usual := _by_place(code, scancode):
        return Key((place, f"key:{usual}", *printed), usual.upper())
    return Key((*printed, place), keypad_digit(scancode))


def panel_key(scancode: int, mod: int) -> Key:
    """Name a cabinet's button by its scancode alone, whatever the keyboard layout."""
    return Key((f"scan:{scancode}",), keypad_digit(scancode) if _num_lock(mod) else "")


def keypad_digit(scancode: int) -> str:
    return _KEYPAD_DIGITS.get(scancode, "")


def types(code: int, scancode: int, mod: int) -> bool:
    """Tell whether a key types a character."""
    if scancode in _WITHOUT_NUM_LOCK:
        return _num_lock(mod)
    return code <= sys.maxunicode and chr(code).isprintable()


def is_shortcut(mod: int, bindings: Bindings, code: int = 0) -> bool:
    """Tell whether Ctrl, Alt, AltGr or Cmd is held, other than the key `code` or one bound as a button."""
    return any(
        mod & bit and key != code and not bindings.intent(f"key:{pygame.key.name(key)}", f"scan:{scancode}")
        for bit, (key, scancode) in _MODIFIERS.items()
    )


def _num_lock(mod: int) -> bool:
    return bool(mod & pygame.KMOD_NUM) or sys.platform == "darwin"  # a Mac's keypad always types digits


def _by_place(code: int, scancode: int) -> str:
    """Return the US digit or letter that a key stands in for, or "".

    AZERTY's comma lies where the US has M, but is no M: that layout has one elsewhere.
    """
    letter = _LETTERS.get(scancode)
    if letter and (_is_other_script(code) or not _layout_has(letter)):
        return letter
    return _DIGITS.get(scancode, "")


def _is_other_script(code: int) -> bool:
    return 0xFF < code <= sys.maxunicode and not unicodedata.name(chr(code), "").startswith("LATIN")


def _layout_has(letter: str) -> bool:
    # This wrapper is pygame's only way from a key code to its scancode in the present layout.
    return bool(pygame.key.ScancodeWrapper(range(512))[ord(letter)])  # type: ignore[arg-type]
