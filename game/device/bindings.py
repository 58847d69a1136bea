"""Which control means what. The defaults are data, in `assets/bindings.toml`."""

import tomllib
from functools import cache

import pygame

from game.device.intents import Device, Intent, meanings
from game.paths import ASSETS
from game.words import N_, _

Changes = dict[str, list[str]]  # a player's own controls, by intent
_ARCADE_BUTTONS = (
    Intent.HIT,
    Intent.STAND,
    Intent.DOUBLE,
    Intent.SPLIT,
    Intent.SURRENDER,
    Intent.HINT,
    Intent.CHART,
)
_NAMES = {
    "space": N_("Space"),
    "return": N_("Enter"),
    "enter": N_("Enter"),
    "backspace": N_("Bksp"),
    "escape": N_("Esc"),
    "delete": N_("Del"),
    "up": N_("Up"),
    "down": N_("Down"),
    "left": N_("Left"),
    "right": N_("Right"),
}


@cache
def _defaults() -> dict[str, Changes]:
    return tomllib.loads((ASSETS / "bindings.toml").read_text("utf-8"))


@cache
def _scancode_names() -> dict[str, str]:
    codes = {name: getattr(pygame, name) for name in dir(pygame) if name.startswith("KSCAN_")}
    return {str(code): name.removeprefix("KSCAN_").replace("_", " ").lower() for name, code in codes.items()}


def family(control: str) -> str:
    """ "key", "pad" or "joy"."""
    return control.partition(":")[0].replace("scan", "key")


def control_name(control: str) -> str:
    kind, _colon, name = control.partition(":")
    if kind == "scan":
        name = _scancode_names().get(name, f"#{name}")
    if kind == "joy" and name.startswith("b"):
        return str(int(name[1:]) + 1)
    return _(_NAMES[name]) if name in _NAMES else name.upper() if len(name) <= 3 else name.title()


class Bindings:
    """`changes` is edited in place, for its owner to save."""

    def __init__(self, layout: str, changes: Changes) -> None:
        self.layout = layout
        self.changes = changes

    @property
    def intents(self) -> list[Intent]:
        return [Intent(name) for name in _defaults()[self.layout]]

    def controls(self, intent: Intent) -> list[str]:
        return self.changes.get(intent, _defaults()[self.layout].get(intent, []))

    def intent(self, *names: str) -> Intent | None:
        """What a control means. A key has two names: its place and its letter."""
        return next(
            (intent for name in names for intent in self.intents if name in self.controls(intent)), None
        )

    def bind(self, intent: Intent, *names: str) -> bool:
        """Give a control to an intent, in place of its others of that family.

        An intent that loses its last such control gets those in exchange. If there are none to give,
        and the menus cannot do without it, nothing changes and the answer is False.
        """
        kind = family(names[0])
        freed = [c for c in self.controls(intent) if family(c) == kind]
        owner = self.intent(*names)
        if owner and owner != intent:
            kept = [c for c in self.controls(owner) if c not in names]
            if not any(family(c) == kind for c in kept):
                if not freed and kind == "key":
                    return False
                kept += freed
            self.changes[owner] = kept
        self.changes[intent] = [names[0], *(c for c in self.controls(intent) if family(c) != kind)]
        return True

    def glyph(self, intent: Intent, device: Device) -> str:
        """What to print on a button for this intent, or nothing if the device has no control for it."""
        if device is Device.MOUSE:
            device = Device.PANEL if self.layout == "cabinet" else Device.KEYBOARD
        kind = {Device.PAD: "pad", Device.JOYSTICK: "joy", Device.TOUCH: ""}.get(device, "key")
        # The last that serves: Stand's button is the natural "no", rather than Hit's.
        serving = [other for other in reversed(self.intents) if intent in meanings(other, device)]
        for other in sorted(serving, key=lambda other: other != intent):
            for control in self.controls(other):
                if family(control) == kind:
                    return self._panel_glyph(other) if device is Device.PANEL else control_name(control)
        return ""

    @staticmethod
    def _panel_glyph(intent: Intent) -> str:
        if intent in _ARCADE_BUTTONS:
            return str(_ARCADE_BUTTONS.index(intent) + 1)
        return _("Start") if intent is Intent.CONFIRM else ""
