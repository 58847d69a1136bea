"""The plan that the Tour's scenes away from the table share with their backdrops."""

from collections.abc import Iterable

from pygame import FRect, Surface

from game.rules.tour.plan import Floor
from game.view.containers import REST, columns, pad, rows
from game.view.paint import (
    BRASS,
    SHADOW,
    Sheet,
    add_grain,
    backdrop,
    blend,
    line,
    paint_over,
)
from game.view.theme import Room

FLOOR_Y = 508  # the wall ends, and the belongings lie below
COUNTER_Y = 464  # of the bar
CABINET = FRect(-140, 80, 608, 380)  # behind the bar, with two shelves of four places
PLACES = [cell for shelf in rows(pad(CABINET, 8, 6), REST, REST) for cell in columns(shelf, *[REST] * 4)]
STANDING, PLANK = 108, 28  # down a place: the room for the thing, and the plank that carries its price
STOREYS = FRect(-350, 226, 700, 494)  # of the tower
_SETBACK = 22  # each storey is this much narrower, on both sides, than the one below

CORRIDOR = "corridor"
BAR, TOWER, ROOF = Room("bar"), Room("tower"), Room("roof")
FIREWORKS, STORM = Room("fireworks"), Room("storm")


def corridor_to(floor: Floor) -> Room:
    """Its paper has the colour of the floor's felt."""
    return Room(CORRIDOR, floor.felt)


def storeys(count: int) -> list[FRect]:
    """From the ground up."""
    return [
        pad(box, _SETBACK * level, 0) for level, box in enumerate(reversed(rows(STOREYS, *[REST] * count)))
    ]


def paint_scene(sheet: Sheet, soft: Iterable[str], sharp: Iterable[str]) -> Surface:
    """`soft` is the right half of its light, and `sharp` is all that has edges."""
    screen = backdrop(sheet, soft, [])
    paint_over(screen, sheet, sharp, sheet.bottom)
    add_grain(screen, 4)
    return screen


def sign_board(top: float) -> list[str]:
    """Dark, behind a scene's title."""
    board = f"M-228 {top - 2}V62h8v8h8v8H212v-8h8v-8h8V{top - 2}Z"
    inlay = f"M-222 {top - 2}V57h8v8h8v8H206v-8h8v-8h8V{top - 2}"
    return [
        line(board, SHADOW, 10, 0.4),
        blend(board, (0, 0), (0, 78), "#06060f", "#140e24"),
        line(board, BRASS, 2),
        line(inlay, BRASS, 0.7, 0.5),
    ]
