"""The backdrop of play: the table in its room."""

import math

import pygame

from game.view.paint import (
    BRASS,
    CYAN,
    GOLD,
    Point,
    Sheet,
    add_grain,
    backdrop,
    block,
    fill,
    glow,
    line,
    polar,
    through,
)

_EDGE = 72  # the dealer's side of the table
_HALF_WIDTH, _DEPTH = 740, 532
_RAIL = 34
_SHADOW = "#02030a"


def paint_table(size: tuple[int, int], felt: tuple[int, int, int]) -> pygame.Surface:
    """The empty table under its light, filling a screen of any size."""
    sheet = Sheet(*size)
    soft = _felt_light(sheet, felt) + _floor(sheet) + _shadows(sheet)
    sharp = _carpet(sheet) + _felt_lines() + _rail() + _wall(sheet) + _dealer_edge(sheet)
    screen = backdrop(sheet, soft, sharp)
    add_grain(screen, 6)
    return screen


def _rim(angle: float, offset: float) -> Point:
    """The point `offset` outside the felt's superellipse, from the dealer's corner (0) to the middle (90)."""
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    radius = (cos**4 + sin**4) ** -0.25
    normal = cos**3 / _HALF_WIDTH, sin**3 / _DEPTH
    push = offset / math.hypot(*normal)
    return _HALF_WIDTH * radius * cos + normal[0] * push, _EDGE + _DEPTH * radius * sin + normal[1] * push


def _curve(offset: float) -> str:
    return through(_rim(step * 1.25, offset) for step in range(74))


def _shade(colour: tuple[int, int, int], factor: float) -> str:
    return "#" + "".join(f"{min(255, round(channel * factor)):02x}" for channel in colour)


def _felt_light(sheet: Sheet, felt: tuple[int, int, int]) -> list[str]:
    """The pool is barely lighter than the felt's own colour, which keeps the lettering on it legible."""
    return [
        fill(block(-9, sheet.top - 9, sheet.right + 9, sheet.bottom + 9), _shade(felt, 0.46)),
        glow((0, 330), (900, 500), _shade(felt, 1.02), 1),
        glow((0, 330), (560, 330), _shade(felt, 1.02), 0.5),
    ]


def _floor(sheet: Sheet) -> list[str]:
    """Everything beyond the rail, which hides the soft boundary."""
    beyond = f"{_curve(_RAIL / 2)}V{sheet.bottom + 9}H{max(sheet.right, _HALF_WIDTH) + _RAIL}V{_EDGE}Z"
    return [fill(beyond, "#0b1026")]


def _shadows(sheet: Sheet) -> list[str]:
    """Cast by the rail on the floor and the felt, and by the dealer's edge."""
    return [
        *(line(_curve(_RAIL), _SHADOW, width, 0.2) for width in (16, 34, 56)),
        *(line(_curve(0), _SHADOW, width, 0.1) for width in (12, 24, 38, 54)),
        *(fill(block(-9, _EDGE, sheet.right, _EDGE + depth), _SHADOW, 0.1) for depth in (8, 14, 22, 32)),
    ]


def _felt_lines() -> list[str]:
    centre = 0, _EDGE
    wedges = [[centre, *(_rim(angle + step, 4) for step in range(4))] for angle in range(1, 90, 6)]
    return [
        fill("".join(through(wedge) + "Z" for wedge in wedges), _SHADOW, 0.035),
        line(_curve(-15), GOLD, 1, 0.2),
        line(_curve(-19), GOLD, 0.6, 0.12),
    ]


def _carpet(sheet: Sheet) -> list[str]:
    """Rows of fans, which stop under the rail."""
    fans = []
    for row in range(math.ceil((sheet.bottom - _EDGE) / 24) + 1):
        y = _EDGE + 24 + row * 24
        for x in range(24 * (row % 2), int(sheet.right) + 24, 48):
            if (x / (_HALF_WIDTH + 24)) ** 4 + ((y - _EDGE - 12) / (_DEPTH + 16)) ** 4 > 1:
                fans.append(f"M{x - 24} {y}a24 24 0 0 1 48 0M{x} {y + 6}v-22m-9 4l6 14m12-14l-6 14")
    return [line("".join(fans), "#4a5cb0", 1, 0.2)]


def _rail() -> list[str]:
    """Leather, rounded by ever narrower and lighter strokes."""
    padding = [
        line(_curve(20 - step * 0.55), _shade((70, 34, 48), 0.36 + step * 0.125), 28 - step * 3.7)
        for step in range(8)
    ]
    seams = "".join(through([_rim(angle, 7), _rim(angle, _RAIL)]) for angle in range(5, 90, 10))
    return [
        *padding,
        line(_curve(15), "#ffd9c0", 1.2, 0.12),
        line(seams, _SHADOW, 1.2, 0.45),
        line(_curve(3.5), "#3a2610", 7),
        line(_curve(3.2), BRASS, 4),
        line(_curve(2.6), "#ffe7a0", 1.2),
        line(_curve(_RAIL - 0.6), BRASS, 1.2, 0.45),
    ]


def _wall(sheet: Sheet) -> list[str]:
    height = _EDGE - sheet.top
    centre = 0, _EDGE
    reach = sheet.right + height
    rays = "".join(
        through([centre, polar(centre, reach, angle), polar(centre, reach, angle + 3)]) + "Z"
        for angle in range(1, 90, 6)
    )
    steps = f"M0 {_EDGE - 68}H186v12h14v14h14v14h14V{_EDGE}H0Z"
    parts = [
        fill(block(0, sheet.top, sheet.right, _EDGE), "#0b1026"),
        fill(rays, "#3a4aa0", 0.2),
        fill(steps, "#080b1d"),
        line(steps.removesuffix("H0Z"), BRASS, 1.4, 0.9),
        line(f"M196 {_EDGE - 64}h12v14h14v14h14V{_EDGE}", BRASS, 0.8, 0.5),
    ]
    for x in range(310, int(sheet.right) + 60, 150):
        parts += _sconce(x, sheet.top)
    return parts


def _sconce(x: float, top: float) -> list[str]:
    """A fan-shaped lamp, and the fluting of the pilaster beside it."""
    hub = x, _EDGE - 12
    ribs = "".join(through([polar(hub, 8, a), polar(hub, 30 - abs(a) / 9, a)]) for a in range(-75, 76, 25))
    flutes = "".join(f"M{x + 75 + offset} {top}V{_EDGE}" for offset in (-7, 0, 7))
    return [
        glow((x, _EDGE - 30), (60, 32), "#f2a03e", 0.16),
        line(ribs, BRASS, 1.6, 0.6),
        fill(f"M{x - 5} {hub[1] + 2}a5 5 0 0 1 10 0Z", GOLD, 0.8),
        line(flutes, BRASS, 1, 0.22),
    ]


def _dealer_edge(sheet: Sheet) -> list[str]:
    end = _HALF_WIDTH + _RAIL
    return [
        line(f"M0 {_EDGE - 2}H{sheet.right}", "#1b2350", 6),
        line(f"M236 {_EDGE - 7}H{sheet.right}", CYAN, 1, 0.3),
        fill(block(0, _EDGE - 5, end, _EDGE + 2), "#3a2216"),
        line(f"M0 {_EDGE}H{end}", BRASS, 3),
        line(f"M0 {_EDGE - 0.8}H{end}", "#ffe7a0", 0.9),
    ]
