"""The layout that the Tour's screens away from the table share with their backdrops."""

from collections.abc import Iterable
from typing import NamedTuple

from pygame import FRect, Surface

from game.rules.tour.plan import Floor
from game.view.drawing.containers import REST, columns, pad, rows
from game.view.drawing.paint import (
    BRASS,
    SHADOW,
    Sheet,
    across,
    add_grain,
    at,
    backdrop,
    band,
    blend,
    both_sides,
    line,
    paint_over,
    post,
)
from game.view.drawing.theme import Room
from game.view.drawing.viewport import Portrait
from game.view.rooms.fittings import (
    BRASS_ROD,
    carpet_fan,
)

FLOOR_Y = 508  # The wall ends here, and the player's build is shown below.
DESK = FRect(-482, FLOOR_Y, 964, 720 - FLOOR_Y)  # The plain area behind the build.
COUNTER_Y = 464
PORTRAIT = Portrait(top=-332)  # On a tall screen the floor stays at `FLOOR_Y`, and the ceiling is higher.
_PLANK = 28
_STOREYS, _TALL_STOREYS = FRect(-350, 226, 700, 494), FRect(-334, 226, 668, 1054)
_SETBACK = 22  # each storey is this much narrower, on both sides, than the one below

CORRIDOR, TOWER = "corridor", "tower"
BAR, ROOF = Room("bar"), Room("roof")
FIREWORKS, STORM = Room("fireworks"), Room("storm")


def corridor_to(floor: Floor) -> Room:
    """Return the corridor that leads to a floor. Its wallpaper has the colour of the floor's felt."""
    return Room(CORRIDOR, floor.felt)


def tower_of(floors: tuple[int, ...]) -> Room:
    return Room(TOWER, floors=floors)


class BackBar(NamedTuple):
    """The cabinet behind the bar, with shelves of four and five places, and where the barkeeper stands."""

    cabinet: FRect
    keeper: FRect

    @property
    def places(self) -> list[FRect]:
        upper, lower = rows(pad(self.cabinet, 8, 6), REST, REST)
        return [*columns(upper, *[REST] * 4), *columns(lower, *[REST] * 5)]

    def parts(self, place: int) -> list[FRect]:
        """Cut a place into three boxes: the item, the plank with its price, and its name."""
        box = self.places[place]
        return rows(box, REST, _PLANK, 48 if box.centery < self.cabinet.centery else 58)


_BACK_BAR = BackBar(FRect(-140, 80, 608, 380), FRect(-468, 264, 318, COUNTER_Y - 264))
_TALL_BACK_BAR = BackBar(FRect(-350, -182, 700, 392), FRect(-350, 274, 318, COUNTER_Y - 274))


def back_bar(tall: bool) -> BackBar:
    return _TALL_BACK_BAR if tall else _BACK_BAR


def ceiling(tall: bool) -> float:
    """Return the y from which the sign and the cornice hang."""
    return PORTRAIT.top if tall else 0


def tower_box(tall: bool) -> FRect:
    """Return the box that holds the tower's storeys."""
    return _TALL_STOREYS if tall else _STOREYS


def storeys(count: int, tall: bool) -> list[FRect]:
    """Return a box for each of the tower's storeys, from the ground up."""
    boxes = reversed(rows(tower_box(tall), *[REST] * count))
    return [pad(box, _SETBACK * level, 0) for level, box in enumerate(boxes)]


def paint_scene(sheet: Sheet, soft: Iterable[str], sharp: Iterable[str]) -> Surface:
    """Paint a backdrop. `soft` is the right half of its light, and `sharp` is every shape with edges."""
    screen = backdrop(sheet, soft, [])
    paint_over(screen, sheet, sharp, sheet.bottom)
    add_grain(screen, 4)
    return screen


def carpet(sheet: Sheet) -> list[str]:
    """A carpet on both sides of the `DESK`."""
    rows_down = range(FLOOR_Y, int(sheet.bottom) + 24, 24)
    fans = "".join(carpet_fan(x, y) for y in rows_down for x in across(sheet, int(DESK.right), 24))
    side = [line(fans, "#4a5cb0", 1, 0.3), post(DESK.right + 2, 2, FLOOR_Y, sheet.bottom + 2, *BRASS_ROD)]
    return [
        band(sheet, FLOOR_Y, sheet.bottom + 1, "#161c48", "#0b1026"),
        both_sides(side),
        band(sheet, FLOOR_Y, FLOOR_Y + 40, (SHADOW, 0.7), (SHADOW, 0)),
    ]


def sign_board(sheet: Sheet) -> str:
    """Draw the dark board behind a screen's title."""
    top = sheet.top - ceiling(sheet.tall)
    board = f"M-228 {top - 2}V62h8v8h8v8H212v-8h8v-8h8V{top - 2}Z"
    inlay = f"M-222 {top - 2}V57h8v8h8v8H206v-8h8v-8h8V{top - 2}"
    parts = [
        line(board, SHADOW, 10, 0.4),
        blend(board, (0, 0), (0, 78), "#06060f", "#140e24"),
        line(board, BRASS, 2),
        line(inlay, BRASS, 0.7, 0.5),
    ]
    return at(0, ceiling(sheet.tall), parts)
