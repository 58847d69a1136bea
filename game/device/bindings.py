"""Which control means what. The defaults are data, in `assets/bindings.toml`."""

import tomllib
from functools import cache

from game.device.control_names import control_name, family
from game.device.intents import Device, Intent, meanings
from game.device.pad_labels import Labels
from game.paths import ASSETS
from game.words import _

Changes = dict[str, list[str]]  # a player's own controls, by intent
_ARCADE_BUTTONS = (  # A panel has six. The stick reaches the chart.
    Intent.HIT,
    Intent.STAND,
    Intent.DOUBLE,
    Intent.SPLIT,
    Intent.SURRENDER,
    Intent.HINT,
)
_F2 = ("scan:59", "key:f2")  # always opens the operator's menu


@cache
def _defaults() -> dict[str, Changes]:
    return tomllib.loads((ASSETS / "bindings.toml").read_text("utf-8"))


def service_intent(*names: str) -> Intent | None:
    """Return what a key means in the operator's menu, whatever it is bound to."""
    return _fixed_intent("service", names)


def second_side_intent(*names: str) -> Intent | None:
    """Return what a key means on a panel's second side."""
    return _fixed_intent("second-side", names)


def _fixed_intent(section: str, names: tuple[str, ...]) -> Intent | None:
    keys = _defaults()[section]
    return next((Intent(intent) for intent in keys if set(keys[intent]) & set(names)), None)


@cache
def _serving(intent: Intent, device: Device, layout: str) -> list[Intent]:
    """List the intents that can mean `intent`: itself, then the rest reversed, so that "no" is Stand."""
    serving = [
        Intent(name) for name in reversed(_defaults()[layout]) if intent in meanings(Intent(name), device)
    ]
    return sorted(serving, key=lambda other: other != intent)


class Bindings:
    """A layout's controls with the player's `changes`, which are edited in place for the caller to save."""

    def __init__(self, layout: str, changes: Changes) -> None:
        self.layout = layout
        self.changes = changes
        self.pad_labels: Labels = {}  # of the pad last used
        self.takes_coins = False  # True while a cabinet has a price

    @property
    def intents(self) -> list[Intent]:
        return [Intent(name) for name in _defaults()[self.layout]]

    def controls(self, intent: Intent) -> list[str]:
        bound = self.changes[intent] if intent in self.changes else self._free_defaults(intent)
        return [*bound, *self._borrowed_slots] if intent is Intent.COIN else bound

    def _free_defaults(self, intent: Intent) -> list[str]:
        """Return an intent's default controls, less those that the player has bound to something else."""
        defaults = _defaults()[self.layout].get(intent, [])
        if not self.changes:
            return defaults
        taken = {control for controls in self.changes.values() for control in controls}
        return [control for control in defaults if control not in taken]

    @property
    def _borrowed_slots(self) -> list[str]:
        """The cabinet's coin keys, if there is a price and this layout has none, so that no coin is lost."""
        own = self.changes.get(Intent.COIN, _defaults()[self.layout][Intent.COIN])
        borrows = self.takes_coins and not any(family(control) == "key" for control in own)
        return _defaults()["cabinet"][Intent.COIN] if borrows else []

    def intent(self, *names: str) -> Intent | None:
        """Return what a control means. A key has two names: its place and its letter."""
        if set(names) & set(self._borrowed_slots):
            return Intent.COIN
        return next(
            (intent for name in names for intent in self.intents if name in self.controls(intent)), None
        )

    def bind(self, intent: Intent, *names: str) -> bool:
        """Give a control to an intent, in place of its others of that family.

        An intent that loses its last such control gets those in exchange, but a coin or the operator's
        menu is never moved unasked. If that leaves it no key, nothing changes and the answer is False.
        """
        kind, owner = family(names[0]), self.intent(*names)
        if set(names) & set(_F2):
            return owner is intent
        freed = [c for c in self.controls(intent) if family(c) == kind and c not in _F2]
        if owner and owner != intent:
            kept = [c for c in self.controls(owner) if c not in names]
            if not any(family(c) == kind for c in kept):
                if owner in (Intent.COIN, Intent.OPERATOR) or (not freed and kind == "key"):
                    return False
                kept += freed
            self.changes[owner] = kept
        self.changes[intent] = [names[0], *(c for c in self.controls(intent) if c not in freed)]
        return True

    def label(self, control: str) -> str:
        """Return what is printed on a control."""
        return self.pad_labels.get(control) or control_name(control)

    def glyph(self, intent: Intent, device: Device) -> str:
        """Return the label of the device's control for this intent, or "" if it has none."""
        if device is Device.MOUSE:
            device = Device.PANEL if self.layout == "cabinet" else Device.KEYBOARD
        kind = {Device.PAD: "pad", Device.JOYSTICK: "joy", Device.TOUCH: ""}.get(device, "key")
        for other in _serving(intent, device, self.layout):
            for control in self.controls(other):
                if family(control) == kind:
                    return self._panel_glyph(other) if device is Device.PANEL else self.label(control)
        return ""

    @staticmethod
    def _panel_glyph(intent: Intent) -> str:
        if intent in _ARCADE_BUTTONS:
            return str(_ARCADE_BUTTONS.index(intent) + 1)
        return _("Start") if intent is Intent.CONFIRM else ""
