"""The palette. Gold is money, cyan is "your move" and magenta is celebration."""

import re
import tomllib
import zlib
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from game.device.renderer import Colour
from game.paths import ASSETS
from game.rules import Outcome

if TYPE_CHECKING:
    from game.rules.tour.plan import Floor

INK = (11, 16, 38)
NIGHT = (20, 27, 60)
SLATE = (38, 48, 94)
IVORY = (248, 241, 223)
MIST = (172, 181, 212)
DIM = (128, 137, 172)
GOLD = (247, 203, 92)
BRASS = (184, 137, 58)
CYAN = (63, 224, 255)
MAGENTA = (255, 120, 200)
MINT = (120, 232, 168)
CORAL = (255, 146, 134)


def outcome_colour(outcome: Outcome) -> Colour:
    good = {Outcome.BLACKJACK: MAGENTA, Outcome.WIN: GOLD, Outcome.CHARLIE: GOLD, Outcome.PUSH: IVORY}
    return good.get(outcome, CORAL)


class Room(NamedTuple):
    """Names a backdrop of `game.view.rooms.catalogue`. A floor's room has the floor's name."""

    name: str
    felt: Colour = INK  # The colour of its table's felt, if it has one.
    floors: tuple[int, ...] = ()  # The tower has these floors of the plan, from the ground up.
    dusk: int = 0  # How many steps its light is dimmed and reddened: one for each bank that a boss has lost.


LOBBY = Room("lobby")


class Look(NamedTuple):
    room: Room
    emblem: str


def room_of(floor: "Floor", dusk: int = 0) -> Room:
    return Room(floor.name, floor.felt, dusk=dusk)


# A table with no felt gets one of these tables' felts. Changing the list would recolour players' own tables.
_DEFAULTS = (
    *("strip", "downtown", "single-deck", "monte-carlo"),
    *("vienna", "stockholm", "stockholm-pips", "shanghai"),
)
OWN_ROOMS = {"seville": "patio", "on-the-house": "party", "switchback": "fairground"}


@cache
def _felts() -> dict[str, list[int]]:
    return tomllib.loads((ASSETS / "felts.toml").read_text("utf-8"))


@cache
def look_of(table: str) -> Look:
    """Return the room and emblem for a game's key. A table with no felt gets one picked by its name."""
    name, felts = re.split("[+?]", table)[0], _felts()
    red, green, blue = felts.get(name) or felts[_DEFAULTS[zlib.crc32(ascii(name).encode()) % len(_DEFAULTS)]]
    drawn = name in felts and (ASSETS / "art" / "emblems" / f"{name}.svg").exists()
    return Look(Room(OWN_ROOMS.get(name, "casino"), (red, green, blue)), name if drawn else "custom")
