"""Paints the table in its room, to the measures in `game.view.table.layout`."""

import math

import pygame

from game.device.renderer import Colour
from game.view.drawing.paint import (
    BRASS,
    GOLD,
    SHADOW,
    SHINE,
    Point,
    Sheet,
    across,
    add_grain,
    backdrop,
    band,
    blend,
    block,
    fill,
    glow,
    line,
    mix,
    oval,
    paint_over,
    through,
)
from game.view.rooms.decor import Decor
from game.view.table import layout
from game.view.table.layout import FELT_DEPTH, FELT_HALF_WIDTH, RAIL_WIDTH, TABLE_EDGE

TILE = 24  # The size of a floor tile. A tile is drawn if its centre lies beyond the middle of the rail.
_DUSK_FILTER, _DUSK_GLOW = (215, 110, 150), (30, 0, 12)


def paint_table(size: tuple[int, int], decor: Decor, felt: Colour, dusk: int = 0) -> pygame.Surface:
    """The empty table, filling a screen of any size. Each step of `dusk` dims and reddens its light."""
    sheet = Sheet(*size, layout.PORTRAIT)
    soft = _felt_light(sheet, felt, decor) + _floor(sheet, decor) + _shadows(sheet)
    screen = backdrop(sheet, soft, _tiles(sheet, decor) + _felt_lines(sheet) + _rail(sheet, decor))
    wall = decor.wall(sheet) + _shade_for_lettering(sheet) + _far_edge(sheet, decor)
    paint_over(screen, sheet, wall, TABLE_EDGE + 3)
    for _step in range(dusk):
        screen.fill(_DUSK_FILTER, special_flags=pygame.BLEND_RGB_MULT)
        screen.fill(_DUSK_GLOW, special_flags=pygame.BLEND_RGB_ADD)
    add_grain(screen, 6)
    return screen


def _felt_size(sheet: Sheet) -> Point:
    """Return half of the felt's width, and its depth."""
    return layout.TALL_FELT if sheet.tall else (FELT_HALF_WIDTH, FELT_DEPTH)


def _rim(sheet: Sheet, angle: float, offset: float) -> Point:
    """The point `offset` outside the felt's superellipse, from the dealer's corner (0) to the middle (90)."""
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    radius = (cos**4 + sin**4) ** -0.25
    half, depth = _felt_size(sheet)
    normal = cos**3 / half, sin**3 / depth
    push = offset / math.hypot(*normal)
    x, y = half * radius * cos, TABLE_EDGE + depth * radius * sin
    return x + normal[0] * push, y + normal[1] * push


def _curve(sheet: Sheet, offset: float) -> str:
    return through(_rim(sheet, step * 1.25, offset) for step in range(74))


def _shade(colour: Colour, factor: float) -> str:
    return "#" + "".join(f"{min(255, round(channel * factor)):02x}" for channel in colour)


def _felt_light(sheet: Sheet, felt: Colour, decor: Decor) -> list[str]:
    """Light the felt. The brightest part is barely lighter than the felt, so that text stays legible."""
    deeper = (_felt_size(sheet)[1] - FELT_DEPTH) / 2
    return [
        fill(block(-9, sheet.top - 9, sheet.right + 9, sheet.bottom + 9), _shade(felt, 0.4)),
        glow((0, 400 + deeper), (880, 400 + deeper), _shade(felt, 1.02), 1),
        *decor.cast(),
        glow((0, 400 + deeper), (560, 280 + deeper), _shade(felt, 1.02), 0.8),
    ]


def _floor(sheet: Sheet, decor: Decor) -> list[str]:
    """Fill the floor beyond the rail. The rail hides this layer's blurred edge."""
    far = max(sheet.right, FELT_HALF_WIDTH) + RAIL_WIDTH
    beyond = f"{_curve(sheet, RAIL_WIDTH / 2)}V{sheet.bottom + 9}H{far}V{TABLE_EDGE}Z"
    return [blend(beyond, (300, 0), (900, 0), decor.floor, mix(decor.floor, decor.light, 0.13))]


def _shadows(sheet: Sheet) -> list[str]:
    """Draw the shadows of the rail, on the floor and the felt, and of the table's far edge."""
    return [
        *(line(_curve(sheet, RAIL_WIDTH), SHADOW, width, 0.24) for width in (16, 34, 56)),
        *(line(_curve(sheet, 0), SHADOW, width, 0.1) for width in (12, 24, 38, 54)),
        band(sheet, TABLE_EDGE - 4, TABLE_EDGE + 36, (SHADOW, 0.55), (SHADOW, 0.16), (SHADOW, 0)),
    ]


def _felt_lines(sheet: Sheet) -> list[str]:
    centre = 0, TABLE_EDGE
    wedges = [[centre, *(_rim(sheet, angle + step, -19) for step in range(4))] for angle in range(1, 90, 6)]
    return [
        fill("".join(through(wedge) + "Z" for wedge in wedges), SHADOW, 0.028),
        line(_curve(sheet, -15), GOLD, 1, 0.2),
        line(_curve(sheet, -19), GOLD, 0.6, 0.12),
    ]


def _tiles(sheet: Sheet, decor: Decor) -> list[str]:
    half, depth = (length + RAIL_WIDTH / 2 for length in _felt_size(sheet))

    def beyond_rail(x: float, y: float) -> bool:
        return ((x + TILE / 2) / half) ** 4 + ((y + TILE / 2 - TABLE_EDGE) / depth) ** 4 > 1

    rows = range(TABLE_EDGE, int(sheet.bottom) + TILE, TILE)
    tiles = "".join(decor.tile(x, y) for y in rows for x in across(sheet, 0, TILE) if beyond_rail(x, y))
    return [line(tiles, decor.pattern, 1, 0.24), line(_curve(sheet, RAIL_WIDTH + 5), SHADOW, 12, 0.4)]


def _rail(sheet: Sheet, decor: Decor) -> list[str]:
    """Draw the leather rail. Ever narrower and lighter strokes make it look round."""
    padding = [
        line(_curve(sheet, 20 - step * 0.4), mix(SHADOW, decor.leather, 0.3 + step * 0.078), 28 - step * 2.6)
        for step in range(10)
    ]
    seams = "".join(
        through([_rim(sheet, angle, 7), _rim(sheet, angle, RAIL_WIDTH)]) for angle in range(5, 90, 10)
    )
    studs = "".join(oval(*_rim(sheet, step / 2, RAIL_WIDTH - 4), 1.1) for step in range(1, 180, 2))
    return [
        *padding,
        line(_curve(sheet, 15), decor.light, 5, 0.07),
        line(_curve(sheet, 14.5), decor.light, 1.2, 0.2),
        line(seams, SHADOW, 5, 0.16),
        line(seams, SHADOW, 1.2, 0.5),
        fill(studs, BRASS, 0.7),
        line(_curve(sheet, 3.5), "#3a2610", 7),
        line(_curve(sheet, 3.2), BRASS, 4),
        line(_curve(sheet, 2.6), SHINE, 1.2),
        line(_curve(sheet, RAIL_WIDTH - 0.6), BRASS, 1.2, 0.45),
    ]


def _shade_for_lettering(sheet: Sheet) -> list[str]:
    box = layout.wall_lettering(layout.PORTRAIT.width / 2 if sheet.tall else sheet.right)
    places = (box.left + box.width * share for share in (0.12, 0.37, 0.62, 0.87))
    return [glow((x, box.centery - 14), (box.width * 0.42, box.height * 1.1), SHADOW, 0.62) for x in places]


def _far_edge(sheet: Sheet, decor: Decor) -> list[str]:
    end, y = FELT_HALF_WIDTH + RAIL_WIDTH, TABLE_EDGE
    return [
        band(sheet, y - 3, y + 4, decor.floor, SHADOW),
        blend(block(-end, y - 5, end, y + 4), (0, y - 5), (0, y + 4), decor.leather, SHADOW),
        line(f"M{-end} {y - 5}H{end}", SHADOW, 1, 0.8),
        line(f"M{-end} {y + 0.5}H{end}", BRASS, 3),
        line(f"M{-end} {y - 0.4}H{end}", SHINE, 0.9),
    ]
