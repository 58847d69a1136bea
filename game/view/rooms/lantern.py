"""The Lantern: a tea house with a moon gate, paper screens and strings of lanterns."""

import math
import random

from pygame import FRect

from game.view.drawing.paint import (
    BRASS,
    GOLD,
    Point,
    Sheet,
    across,
    at,
    band,
    blend,
    block,
    both_sides,
    fill,
    glow,
    inked,
    line,
    mix,
    oval,
    post,
    spokes,
    through,
)
from game.view.rooms.decor import Decor, Pose
from game.view.rooms.fittings import (
    BRASS_ROD,
)
from game.view.table import layout
from game.view.table.layout import TABLE_EDGE

_PAPERS = "#f0452c", "#ff9a2e", "#f2566e", "#ffc24a"
_WOOD, _SILL = "#24090c", 170
_SWING = 12  # frames to each side


def _wall(sheet: Sheet) -> list[str]:
    posts = across(sheet, 196, 250)
    return [
        band(sheet, sheet.top, TABLE_EDGE, "#16060e", "#3c1014"),
        both_sides(part for x in posts for part in _screen(x + 18, x + 232)),
        *_moon_gate(),
        band(sheet, _SILL, TABLE_EDGE, "#6a1c16", _WOOD, _WOOD),
        both_sides(part for x in posts for part in _post(x, sheet.top)),
        band(sheet, -4, 11, _WOOD, "#5a1614", _WOOD),
        *_strings(sheet),
        *(at(x, y, _moth(), 1, x) for x, y in ((282, 92), (372, 84), (212, 78), (530, 96))),
    ]


def _screen(left: float, right: float) -> list[str]:
    """Paper lit from behind, with the shadows of bamboo on it."""
    paper = block(left, 22, right, _SILL)
    bars = "".join(f"M{left + (right - left) * n / 8} 22V{_SILL}" for n in range(1, 8))
    bars += "".join(f"M{left} {y}H{right}" for y in (34, 72, 110, 148, 158))
    dice = random.Random(left)
    canes = [(left + dice.uniform(30, 180), dice.uniform(-8, 8)) for _ in range(4)]
    leaves = [
        at(x + lean * (_SILL - y) / 148, y, [fill("M0 0Q10-6 27 0Q10 4 0 0Z", _WOOD, 0.4)], 1, turn)
        for x, lean in canes
        for y in (dice.uniform(60, 100), dice.uniform(110, 146))
        for turn in (dice.uniform(-30, 0), dice.uniform(20, 50), dice.uniform(140, 190))
    ]
    return [
        blend(paper, (0, 22), (0, _SILL), "#2a0c10", "#5c2014", "#b0581e"),
        line("".join(f"M{x} {_SILL}l{lean}-148" for x, lean in canes), _WOOD, 3.5, 0.35),
        *leaves,
        line(bars, _WOOD, 1.8, 0.85),
        line(paper, _WOOD, 5),
    ]


def _moon_gate() -> list[str]:
    centre = 0, 138
    hills = "M-150 176Q-128 120-98 150Q-60 100 0 150Q70 108 104 146Q132 116 150 176V200H-150Z"
    return [
        blend(oval(*centre, 156), (0, -10), (0, 190), "#140c30", "#3a1846", "#b0483a"),
        fill(hills, "#2a1030", 0.85),
        line(oval(*centre, 162), _WOOD, 20),
        line(oval(*centre, 162), "#7c1c18", 14),
        line(spokes(centre, 157, 167, range(-110, 111, 5)), GOLD, 1.2, 0.3),
        line(oval(*centre, 154) + oval(*centre, 170), BRASS, 1.2, 0.7),
    ]


def _post(x: float, top: float) -> list[str]:
    return [
        post(x, 11, top - 2, TABLE_EDGE, "#2c080c", "#92241a", "#5c1212", "#2c080c"),
        post(x, 13, 172, 178, *BRASS_ROD),
        inked(f"M{x - 40} 10H{x + 40}v6q-16 0-18 9q-9 0-11 10h-22q-2-10-11-10q-2-9-18-9Z", "#5a1614"),
    ]


def _strings(sheet: Sheet) -> list[str]:
    """Draw the strings of lanterns. On the left they hang low, to stay under the lettering."""
    words = layout.wall_lettering(sheet.right)
    parts = _string((-446, 104), (-150, 108), 14, 6, 0.62) + _string((160, 96), (446, 104), 24, 6, 0.55)
    parts += _string((120, 4), (446, 10), 22, 4, 0.95, gap=2)
    for x in across(sheet, 446, 250):
        parts += _string((x, 10), (x + 250, 10), 30, 3, 1.15) + _string((x, 104), (x + 250, 100), 22, 5, 0.6)
        parts += _string((-x - 250, 100), (-x, 104), 22, 5, 0.6)
    for x in across(sheet, round(-words.left) + 30, 250):
        parts += _string((-x - 250, 6), (-x, 6), 30, 3, 1.15)
    return parts


def _string(start: Point, end: Point, sag: float, count: int, size: float, gap: int = -1) -> list[str]:
    """Lanterns on a cord. The place numbered `gap` is left for the one that swings."""

    def along(share: float) -> Point:
        x, y = (one + (other - one) * share for one, other in zip(start, end, strict=True))
        return x, y + 4 * sag * share * (1 - share)

    hung = [
        at(*along((n + 0.5) / count), _lantern(_PAPERS[(n + count) % 4], 21 if n % 2 else 16), size)
        for n in range(count)
        if n != gap
    ]
    return [line(through(along(n / 16) for n in range(17)), "#120608", 1.4), *hung]


def _lantern(paper: str, half: float, halo: float = 0.34) -> list[str]:
    """Draw a paper lantern that hangs from the origin."""
    body = oval(0, 26, half, 18)
    ribs = "".join(oval(0, 26, half * share, 18) for share in (0.28, 0.68))
    return [
        glow((0, 26), (62, 58), paper, halo) if halo else "",
        line("M0 0V56", "#120608", 1.2),
        inked(body, mix(paper, "#701010", 0.25), 1),
        glow((0, 28), (half, 17), "#fff2b0", 0.95),
        line(ribs, "#8a2010", 0.7, 0.5),
        inked(block(-7, 6, 7, 10) + block(-7, 42, 7, 46), "#8a5a1c", 0.9),
        inked("M-1.5 50h3l2 14h-7Z", "#d8342a", 0.7),
    ]


def _moth() -> list[str]:
    return [both_sides([fill("M0-1Q5-8 8-4Q8 0 3 1Q6 5 3 6Q1 5 0 2Z", "#ffeccc", 0.85)])]


def _swung(frame: int) -> list[str]:
    hung = [line("M0 0V30", "#120608", 1.6), at(0, 26, _lantern(_PAPERS[0], 21, halo=0), 1.45)]
    return [at(0, 0, hung, turn=frame * 0.5)]


def _swinging(seconds: float) -> Pose:
    return Pose(_swung, round(_SWING * math.sin(seconds * 1.9)), FRect(-40, 0, 80, 122), 324, 8)


def _mat(x: int, y: int) -> str:
    """Return one tile of woven matting. Its strands lie across those of its neighbours."""
    return (
        f"M{x + 2} {y + 4}h20m-20 8h20m-20 8h20" if (x + y) % 48 else f"M{x + 4} {y + 2}v20m8-20v20m8-20v20"
    )


def _cast() -> list[str]:
    """Draw warm light that falls on the felt from its far edge."""
    return [
        blend(
            block(-9, 180, 900, 380), (0, 180), (0, 380), ("#ff8a2e", 0.24), ("#ff8a2e", 0.06), ("#ff8a2e", 0)
        )
    ]


DECOR = Decor(
    _wall, _cast, _mat, "#1a0a0e", pattern="#b0582e", leather="#7a2018", light="#ffb060", moving=_swinging
)
