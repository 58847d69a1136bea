"""What sets one room with a table apart from the others."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.view.drawing.paint import (
    Sheet,
)


class Pose(NamedTuple):
    """A small picture at one moment. Each `frame` is baked once, so there must be few of them."""

    shapes: Callable[[int], list[str]]  # Gives a frame's shapes, around the origin.
    frame: int
    box: FRect  # The bounds of those shapes.
    x: float
    y: float


class Decor(NamedTuple):
    wall: Callable[[Sheet], list[str]]  # the whole wall, down to the table's edge
    cast: Callable[[], list[str]]  # faint light and shadow on the right half of the felt
    tile: Callable[[int, int], str]  # the floor's pattern, as a path for the tile at x and y
    floor: str
    pattern: str  # the colour of the tiles' lines
    leather: str
    light: str  # the colour of the lamps' light on the rail and the floor
    moving: Callable[[float], Pose] | None = None  # Gives the moving thing's pose after so many seconds.
