"""The Shallows: a wall of riveted glass, with kelp, coral and fish in the water behind it."""

import math
import random
from itertools import product

from pygame import FRect

from game.view.drawing.paint import (
    BRASS,
    SHADOW,
    SHINE,
    Point,
    Sheet,
    across,
    at,
    band,
    blend,
    both_sides,
    fill,
    glow,
    inked,
    line,
    mix,
    oval,
    polar,
    post,
    through,
)
from game.view.rooms.decor import Decor, Pose
from game.view.table.layout import TABLE_EDGE

_SILL, _PANE, _FIRST_RIB = 178, 330, 156
_DEEP = "#06324e"
_TAIL_FRAMES, _TURN_FRAMES = 8, 4


def _wall(sheet: Sheet) -> list[str]:
    ribs = across(sheet, _FIRST_RIB, _PANE)
    return [
        band(sheet, sheet.top, TABLE_EDGE, "#0a5878", "#0a6c88", "#07405e"),
        glow((300, 0), (520, 190), "#5ce8e0", 0.6),
        glow((-360, 30), (330, 150), "#03182e", 0.85),
        *_sunbeams(sheet),
        *_sea_bed(sheet),
        *(at(x, y, _shoal(x)) for x, y in ((400, 60), (-250, 132), (690, 110), (-730, 76))),
        *(at(x, y, _jellyfish(), size) for x, y, size in ((560, 62, 1), (604, 104, 0.6), (-650, 90, 0.8))),
        both_sides(part for x in ribs for part in _pane(x, sheet.top)),
        *_pane(-_FIRST_RIB, sheet.top, 2 * _FIRST_RIB)[:3],
        both_sides(part for x in ribs for part in _rib(x, sheet.top)),
        band(sheet, _SILL, TABLE_EDGE, "#3c8a84", "#123c44", "#0a2028"),
        both_sides([fill("".join(oval(x, _SILL + 5, 1.3) for x in across(sheet, 0, 16)), SHINE, 0.6)]),
    ]


def _sunbeams(sheet: Sheet) -> list[str]:
    dice = random.Random(4)
    beams = "".join(
        f"M{x} 0h{dice.uniform(8, 26):.0f}l-30 {_SILL}h{-dice.uniform(30, 56):.0f}Z"
        for x in across(sheet, -60, 74)
    )
    ripples = "".join(
        f"M{x + dice.uniform(0, 30):.0f} {y}q9-4 18 0t18 0"
        for y in (22, 30, 40)
        for x in across(sheet, -90, 62)
    )
    return [
        blend(beams, (0, 0), (0, _SILL), ("#c8fff4", 0.26), ("#c8fff4", 0)),
        line(ripples, "#c8fff4", 1, 0.25),
    ]


def _sea_bed(sheet: Sheet) -> list[str]:
    dice, far, near = random.Random(9), [], []
    for x in (side * x for x in across(sheet, 20, 44) for side in (-1, 1)):
        low = -570 < x < -130  # under the lettering
        far.append(
            at(x + dice.uniform(-14, 14), _SILL, _kelp(dice.uniform(50, 80 if low else 150), "#074a60"))
        )
        far.append(fill(oval(x, _SILL + 4, dice.uniform(24, 40), dice.uniform(14, 28)), _DEEP))
        if dice.random() < 0.5:
            colour = dice.choice(("#f2708a", "#ff9a5a", "#b878e0"))
            near.append(at(x, _SILL + 2, _coral(dice, colour), dice.uniform(0.7, 1.1)))
        else:
            near.append(at(x, _SILL + 2, _kelp(dice.uniform(40, 66 if low else 100), "#1ca078")))
        if not low and dice.random() < 0.3:
            bubbles = (oval(x + dice.uniform(-6, 6), 130 - n * 19, 1.4 + n * 0.55) for n in range(6))
            near.append(line("".join(bubbles), "#d0faff", 0.9, 0.55))
    return far + near


def _kelp(height: float, colour: str) -> list[str]:
    def frond(lean: float, tall: float) -> str:
        spine = [(lean * n / 12 + 4 * math.sin(n * 0.9 + height), -tall * n / 12) for n in range(13)]
        widths = [4.2 * math.sin(0.4 + n * (math.pi - 0.4) / 12) for n in range(13)]
        left, right = ([(x + s * w, y) for (x, y), w in zip(spine, widths, strict=True)] for s in (-1, 1))
        return through(left + right[::-1]) + "Z"

    fronds = frond(-14, height * 0.7), frond(13, height * 0.55), frond(2, height)
    return [blend(d, (0, -height), (0, 0), colour, mix(colour, _DEEP, 0.6)) for d in fronds]


def _coral(dice: random.Random, colour: str) -> list[str]:
    def branch(start: Point, angle: float, length: float) -> str:
        end = polar(start, length, angle)
        forks = (angle - dice.uniform(18, 36), angle + dice.uniform(18, 36)) if length > 7 else ()
        return through([start, end]) + "".join(branch(end, fork, length * 0.74) for fork in forks)

    d = branch((0, 0), dice.uniform(-10, 10), 15)
    return [f'<g stroke-linecap="round">{line(d, "#06243a", 5)}{line(d, mix(colour, _DEEP, 0.2), 3)}</g>']


def _shoal(seed: int) -> list[str]:
    dice = random.Random(seed)
    fry = fill("M-7 0Q0-5 6-1L10-4V4L6 1Q0 5-7 0Z", "#a8ecf0", 0.5)
    return [at(n * 9 - 50, dice.uniform(-15, 15), [fry], dice.uniform(0.6, 1), 8) for n in range(12)]


def _jellyfish() -> list[str]:
    strands = "".join(f"M{x} 4q-6 12 0 22t{x / 4} {24 - abs(x)}" for x in (-12, -6, 0, 6, 12))
    bell = "M-19 4C-21-22 21-22 19 4q-5 5-9.5 0q-5 5-9.5 0q-5 5-9.5 0q-5 5-9.5 0Z"
    return [
        glow((0, 0), (48, 48), "#ffa0e0", 0.35),
        line(strands, "#ffc8f0", 1.2, 0.6),
        blend(bell, (0, -16), (0, 6), ("#ffe0f8", 0.9), ("#f078c8", 0.7)),
    ]


def _pane(left: float, top: float, width: float = _PANE) -> list[str]:
    """The frame's arched head, and a glint on the glass."""
    curve = (
        f"M{left} 62Q{left + 4} 9 {left + 76} 9H{left + width - 76}Q{left + width - 4} 9 {left + width} 62"
    )
    glint = f"M{left + 150} 9h34l-84 {_SILL - 9}h-34Zm44 0h8l-84 {_SILL - 9}h-8Z"
    return [
        fill(f"{curve}V{top - 2}H{left}Z", "#08202c"),
        line(curve, "#1e5c60", 6),
        line(curve, BRASS, 1.4, 0.7),
        fill(glint, "#ffffff", 0.04),
    ]


def _rib(x: float, top: float) -> list[str]:
    rivets = "".join(oval(x, y, 1.8) for y in range(12, _SILL, 15))
    return [
        post(x, 8, top - 2, _SILL, "#08202c", "#2a7472", "#123c44", "#08202c"),
        fill(rivets, "#d8b060", 0.8),
    ]


def _fish(frame: int) -> list[str]:
    """Draw the fish. `frame` encodes both the tail's beat and how far it has turned from facing left."""
    turned, beat = divmod(frame, _TAIL_FRAMES)
    sway = 3.5 * math.sin(beat * math.tau / _TAIL_FRAMES)
    tail = f"M16 0Q26-5 {39 + sway} {sway - 16}Q{33 - sway} 0 {39 + sway} {sway + 16}Q26 5 16 0Z"
    shapes = [
        inked(tail, "#ffc24a"),
        line(f"M20 0L{34 + sway} {sway - 9}M20 0L{34 + sway} {sway + 9}", "#d8641c", 0.9),
        inked("M-14-11Q-2-28 16-17Q10-11 13-4ZM-6 11Q2 25 13 17Q8 11 11 5Z", "#ffc24a"),
        inked("M-33 1C-22-19 6-18 21 0C6 17-22 18-33 1Z", "#ff7a2a"),
        fill("M-13-13Q-7 0-13 13L-6 13Q0 0-6-13ZM4-10Q8 0 4 10L9 8Q12 0 9-8Z", "#fff4dc"),
        inked(f"M-12 3q8 {sway / 2} 11 7q-8 2-11-7Z", "#ffc24a", 0.9),
        inked(oval(-22, -2, 3.6), "#ffffff", 0.9),
        fill(oval(-23, -2, 1.9), SHADOW),
    ]
    width = 1 - 2 * turned / (2 * _TURN_FRAMES - 1)
    return [f'<g transform="scale({width:.3f} 1)">{"".join(shapes)}</g>']


def _swimming(seconds: float) -> Pose:
    """Return the pose of the fish, which swims to and fro behind one pane."""
    phase = seconds * 0.42
    facing = max(-1, min(1, math.cos(phase) * 9))
    turned = round((1 - facing) / 2 * (2 * _TURN_FRAMES - 1))
    beat = int(seconds * 11) % _TAIL_FRAMES if abs(facing) == 1 else 0
    x, y = _FIRST_RIB + _PANE / 2 - 108 * math.sin(phase), 104 + 12 * math.sin(seconds * 0.7)
    return Pose(_fish, turned * _TAIL_FRAMES + beat, FRect(-45, -24, 90, 48), x, y)


def _waves(x: int, y: int) -> str:
    return f"M{x} {y + 6}q6-7 12 0t12 0M{x} {y + 18}q6-7 12 0t12 0"


def _cast() -> list[str]:
    """Draw the pattern of light that ripples throw on the felt."""
    dice, net = random.Random(3), ""

    def knot(column: int, row: int) -> Point:
        return column * 74 + 30 * math.sin(row * 2.1 + column) * (column > 0), 170 + row * 46 + 15 * math.sin(
            column * 2.6 + row
        )

    for column, row in product(range(12), range(11)):
        start = knot(column, row)
        for x, y in knot(column + 1, row), knot(column, row + 1):
            bend = (start[0] + x) / 2 + dice.uniform(-14, 14), (start[1] + y) / 2 + dice.uniform(-12, 12)
            net += f"{through([start])}Q{bend[0]:.0f} {bend[1]:.0f} {x:.0f} {y:.0f}"
    return [line(net, "#5ce8e0", 14, 0.035), line(net, "#5ce8e0", 5, 0.07)]


DECOR = Decor(
    _wall, _cast, _waves, "#051622", pattern="#2a9ab0", leather="#1c5a62", light="#8cf0f0", moving=_swimming
)
