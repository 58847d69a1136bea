"""What a control, such as `key:space`, `scan:59` or `pad:a4+`, is called on the screen."""

from functools import cache

import pygame

from game.words import N_, _

_NAMES = {  # by SDL's names, in lower case
    "space": N_("Space"),
    "return": N_("Enter"),
    "keypad enter": N_("Enter"),
    "backspace": N_("Bksp"),
    "escape": N_("Esc"),
    "delete": N_("Del"),
    "up": N_("Up"),
    "down": N_("Down"),
    "left": N_("Left"),
    "right": N_("Right"),
    "left ctrl": N_("Left Ctrl"),
    "left alt": N_("Left Alt"),
    "left shift": N_("Left Shift"),
    "right ctrl": N_("Right Ctrl"),
    "right alt": N_("Right Alt"),
    "right shift": N_("Right Shift"),
}
_TRIGGERS = {"pad:a4+": "LT", "pad:a5+": "RT"}
_HAT = {"h0-": "left", "h0+": "right", "h1+": "up", "h1-": "down"}
_BY_SCANCODE = 1 << 30  # SDL's mark for a key code that is a scancode


def family(control: str) -> str:
    """Return a control's kind of device: "key", "pad" or "joy"."""
    return control.partition(":")[0].replace("scan", "key")


def control_name(control: str) -> str:
    kind, _colon, name = control.partition(":")
    if family(control) == "key":
        name = _key_name(kind, name)
    elif name in _HAT:
        return _("Hat {direction}").format(direction=_(_NAMES[_HAT[name]]))
    elif name[-1] in "+-":
        axis, way = int(name[1:-1]) + 1, name[-1].replace("-", "−")
        return _TRIGGERS.get(control) or _("Axis {number}").format(number=axis) + way
    elif name[1:].isdigit():
        return str(int(name[1:]) + 1)
    if name.lower() in _NAMES:
        return _(_NAMES[name.lower()])
    if name.startswith("Keypad "):
        return _("Num {key}").format(key=name.removeprefix("Keypad "))
    return name.upper() if len(name) <= 2 else name[0].upper() + name[1:]


@cache
def _key_name(kind: str, name: str) -> str:
    try:
        code = int(name) | _BY_SCANCODE if kind == "scan" else pygame.key.key_code(name)
    except ValueError:
        return name.upper()
    return pygame.key.name(code, use_compat=False) or f"#{name}"
