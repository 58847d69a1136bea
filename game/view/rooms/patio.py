"""Seville's room: a patio at dusk, with horseshoe arches, tiles, orange trees and a swinging lantern."""

import math
import random

from pygame import FRect

from game.view.drawing.paint import (
    BRASS,
    GOLD,
    SHADOW,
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
    oval,
    polar,
    post,
    through,
)
from game.view.rooms.decor import Decor, Pose
from game.view.table.layout import TABLE_EDGE

_DADO, _BAY = 158, 176
_LANTERN = 282, 34
_SWAY_FRAMES = 24


def _wall(sheet: Sheet) -> list[str]:
    bays = across(sheet, 282, _BAY)
    return [
        band(sheet, sheet.top, TABLE_EDGE, "#1c0c16", "#58281e"),
        both_sides(part for x in bays for part in _arch(x, 84, 50)),
        both_sides(at(x, _DADO, _orange_tree(x)) for x in bays),
        band(sheet, sheet.top, _DADO, (SHADOW, 0.55), (SHADOW, 0.4), (SHADOW, 0.32), (SHADOW, 0)),
        *_arch(0, 126, 112),
        *_tiled_dado(sheet),
        both_sides(part for x in across(sheet, 282 - _BAY // 2, _BAY) for part in _column(x)),
    ]


def _arch(x: float, y: float, radius: float) -> list[str]:
    """Draw a horseshoe arch of striped stones, open to the evening sky. `y` is the middle of its circle."""
    hub, stone = (x, y), 10 + radius / 7
    curve = [polar(hub, radius, angle) for angle in range(-120, 121, 4)]
    opening = through([(curve[0][0], TABLE_EDGE), *curve, (curve[-1][0], TABLE_EDGE)]) + "Z"
    stones = []
    for n, first in enumerate(range(-120, 120, 16)):
        inner, outer = (
            [polar(hub, r, first + step) for step in range(0, 17, 4)] for r in (radius, radius + stone)
        )
        stones.append(
            inked(through([*inner, *reversed(outer)]) + "Z", "#8c2a24" if n % 2 else "#9c7c50", 0.9)
        )
    return [
        blend(opening, (0, y - radius), (0, _DADO + 10), "#0c0c34", "#2c1c5c", "#8c3858", "#e8843c"),
        *stones,
        line(through(curve), GOLD, 1, 0.6),
    ]


def _orange_tree(seed: int) -> list[str]:
    dice = random.Random(seed)
    leaves = "".join(oval(*polar((0, -30), 15, angle), 12) for angle in range(0, 360, 45)) + oval(0, -30, 15)
    fruit = "".join(oval(*polar((0, -30), dice.uniform(7, 22), angle), 2.8) for angle in range(0, 360, 36))
    return [line("M0 0V-14", "#1c0e0a", 4), fill(leaves, "#0e2c1c"), fill(fruit, "#ff9a30")]


def _column(x: float) -> list[str]:
    return [
        post(x, 7, 124, TABLE_EDGE, "#3a2418", "#b89868", "#3a2418"),
        inked(f"M{x - 15} 112H{x + 15}v5l-7 10h-16l-7-10Z", BRASS),
    ]


def _tiled_dado(sheet: Sheet) -> list[str]:
    places = [(x, _DADO + 16) for x in across(sheet, 0, 28)]
    stars = "".join(
        through(polar(place, 7.5 if n % 2 else 12, n * 22.5) for n in range(16)) + "Z" for place in places
    )
    dots = "".join(oval(*place, 3.4) for place in places)
    return [
        band(sheet, _DADO, TABLE_EDGE, "#14306c", "#0a1436"),
        both_sides([fill(stars, "#c8c0a8", 0.75), fill(dots, "#d8882c")]),
        band(sheet, _DADO - 2, _DADO + 2, "#d8b060", "#4a3010"),
    ]


def _lantern(frame: int) -> list[str]:
    glass = "M-7 24H7L12 32V46L6 54H-6L-12 46V32Z"
    parts = [
        line("M0 0V18", BRASS, 1.2),
        inked(glass, "#ffc860", 1),
        fill(block(-4, 32, 4, 46), "#fff4d0"),
        line("M-4 24V54M4 24V54M-12 32H12M-12 46H12", "#5a3410", 1.1),
        inked("M-8 25L0 15L8 25ZM-5 54H5L0 61Z", BRASS, 0.8),
    ]
    return [at(0, 0, parts, turn=6 * math.sin(frame * math.tau / _SWAY_FRAMES))]


def _swaying(seconds: float) -> Pose:
    return Pose(_lantern, int(seconds * 9) % _SWAY_FRAMES, FRect(-22, 0, 44, 64), *_LANTERN)


def _star_tile(x: int, y: int) -> str:
    return f"M{x + 5} {y + 5}h14v14h-14ZM{x + 12} {y + 2}l10 10l-10 10l-10-10Z"


def _cast() -> list[str]:
    return [glow((x, TABLE_EDGE), (150, 120), "#ff9a40", 0.08) for x in (282, 634)]


DECOR = Decor(
    _wall, _cast, _star_tile, "#180c10", "#c8703c", leather="#6a3418", light="#ffc890", moving=_swaying
)
