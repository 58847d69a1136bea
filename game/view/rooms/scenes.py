"""The plan that the Tour's scenes away from the table share with their backdrops."""

from collections.abc import Iterable

from pygame import FRect, Surface

from game.rules.tour.plan import Floor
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

CORRIDOR = "corridor"
BAR, TOWER, ROOF = Room("bar"), Room("tower"), Room("roof")
FIREWORKS, STORM = Room("fireworks"), Room("storm")


def corridor_to(floor: Floor) -> Room:
    """Its paper has the colour of the floor's felt."""
    return Room(CORRIDOR, floor.felt)


def paint_scene(sheet: Sheet, soft: Iterable[str], sharp: Iterable[str]) -> Surface:
    """`soft` is the right half of its light, and `sharp` is all that has edges."""
    screen = backdrop(sheet, soft, [])
    paint_over(screen, sheet, sharp, sheet.bottom)
    add_grain(screen, 4)
    return screen


def sign_board(top: float) -> list[str]:
    """Dark, behind a scene's title."""
    board = f"M-262 {top - 2}V42h12V60h12V77H238V60h12V42h12V{top - 2}Z"
    inlay = f"M-255 {top - 2}V35h12V53h12V72H231V53h12V35h12V{top - 2}"
    return [
        line(board, SHADOW, 10, 0.4),
        blend(board, (0, 0), (0, 78), "#06060f", "#140e24"),
        line(board, BRASS, 2),
        line(inlay, BRASS, 0.7, 0.5),
    ]
