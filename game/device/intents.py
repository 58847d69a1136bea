"""What the player means, whatever they pressed."""

from enum import StrEnum, auto
from typing import NamedTuple


class Intent(StrEnum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    CONFIRM = auto()
    HIT = auto()
    STAND = auto()
    DOUBLE = auto()  # the hand, or the bet
    SPLIT = auto()
    SURRENDER = auto()
    SWAP_FIRST = "swap-first"
    SWAP_SECOND = "swap-second"
    INSURE = auto()
    DECLINE = auto()
    HINT = auto()
    CHART = auto()
    CHIP_1 = auto()
    CHIP_2 = auto()
    CHIP_3 = auto()
    CHIP_4 = auto()
    CHIP_5 = auto()
    UNDO = auto()
    CLEAR = auto()
    MENU = auto()
    HELP = auto()
    FULLSCREEN = auto()
    MUTE = auto()
    COIN = auto()
    OPERATOR = auto()
    # These have no control of their own.
    SWITCH = auto()
    KEEP = auto()
    REPEAT = auto()
    BACK = auto()
    POINT = auto()
    CLICK = auto()


DIRECTIONS = {Intent.UP: (0, -1), Intent.DOWN: (0, 1), Intent.LEFT: (-1, 0), Intent.RIGHT: (1, 0)}
CHIPS = (Intent.CHIP_1, Intent.CHIP_2, Intent.CHIP_3, Intent.CHIP_4, Intent.CHIP_5)


class Device(StrEnum):
    KEYBOARD = auto()
    PANEL = auto()  # a cabinet's stick and buttons, which arrive as keys
    PAD = auto()
    JOYSTICK = auto()  # one that SDL does not know as a pad
    MOUSE = auto()
    TOUCH = auto()

    @property
    def few_buttons(self) -> bool:
        return self in (Device.PANEL, Device.PAD, Device.JOYSTICK)


class Station(StrEnum):
    """The controls that one of several players can have to themselves."""

    FIRST = auto()  # the keyboard and the pointer, or a panel's first side
    SECOND = auto()  # a panel's second side
    PAD_1 = auto()
    PAD_2 = auto()
    PAD_3 = auto()
    PAD_4 = auto()  # and any after it


PADS = (Station.PAD_1, Station.PAD_2, Station.PAD_3, Station.PAD_4)


class Press(NamedTuple):
    intents: tuple[Intent, ...]  # a screen takes the first that it has a use for
    device: Device = Device.KEYBOARD
    point: tuple[float, float] = (0, 0)  # in pixels
    letter: str = ""  # what it would type
    control: str = ""  # as bindings name it
    repeated: bool = False  # by holding it down
    lifted: bool = False  # a touch that is sent again when the finger lifts soon enough
    text: str = ""  # typed in any script, while a screen asks for that
    station: Station = Station.FIRST

    @property
    def direction(self) -> tuple[int, int] | None:
        return next((DIRECTIONS[intent] for intent in self.intents if intent in DIRECTIONS), None)


_EVERYWHERE = {
    Intent.SURRENDER: (Intent.REPEAT,),
    Intent.SWAP_SECOND: (Intent.CLEAR,),
    Intent.INSURE: (Intent.SWITCH,),
    Intent.DECLINE: (Intent.KEEP,),
    Intent.MENU: (Intent.BACK,),
}
# Buttons 1 and 2 both decline insurance, so that mashing never buys it. They also keep the cards of a switch.
_FEW_BUTTONS = {
    **_EVERYWHERE,
    Intent.SWAP_SECOND: (),
    Intent.HIT: (Intent.DECLINE, Intent.KEEP, Intent.CONFIRM),
    Intent.STAND: (Intent.DECLINE, Intent.KEEP, Intent.UNDO, Intent.BACK),
    Intent.DOUBLE: (Intent.INSURE, Intent.SWITCH),
    Intent.SPLIT: (Intent.CLEAR,),
}


def meanings(intent: Intent, device: Device) -> tuple[Intent, ...]:
    """Return an intent, followed by what its control also means where there is no hand to play."""
    return intent, *(_FEW_BUTTONS if device.few_buttons else _EVERYWHERE).get(intent, ())
