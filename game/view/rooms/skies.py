"""Out of doors: the sky around the tower, and its roof on a clear night, in triumph and in a storm."""

import random

from pygame import Surface

from game.view.drawing.paint import (
    BRASS,
    CYAN,
    GOLD,
    MAGENTA,
    SHADOW,
    Sheet,
    across,
    arch,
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
    polar,
    post,
    spokes,
    through,
)
from game.view.rooms.fittings import (
    city,
    moon,
    stars,
)
from game.view.rooms.scenes import FLOOR_Y, PORTRAIT, carpet, paint_scene

_PARAPET = FLOOR_Y - 52


def night_sky(sheet: Sheet) -> tuple[list[str], list[str]]:
    """Return the soft and sharp layers of the sky behind the tower."""
    sky = [band(sheet, sheet.top - 9, sheet.bottom + 9, "#070a20", "#141a50", "#3a2478", "#b0448c")]
    parts = [
        stars(sheet, 420, round(sheet.right / 2)),
        at(-270 if sheet.tall else -350, 96, moon()),
        both_sides([_searchlight(400, sheet.bottom, -13), _searchlight(470, sheet.bottom, 15)]),
        *_clouds(sheet, (230, 330), "#4a4494"),
        *city(sheet, sheet.bottom, 330, "#281c5c"),
        band(sheet, 500, sheet.bottom, (MAGENTA, 0), (MAGENTA, 0.3)),
        *city(sheet, sheet.bottom, 190, "#0c0c28"),
    ]
    return sky, parts


def paint_roof(size: tuple[int, int]) -> Surface:
    sheet = Sheet(*size, PORTRAIT)
    above = [
        stars(sheet, 400, round(sheet.right / 2)),
        at(-260, -90, moon()) if sheet.tall else at(-560, 130, moon()),
        both_sides([_searchlight(330, FLOOR_Y, 16), _searchlight(640, FLOOR_Y, -12)]),
        *_clouds(sheet, (350,), "#3a3884"),
    ]
    return _roof(sheet, ("#060920", "#121848", "#4a2878"), above, "#ffb050")


def paint_fireworks(size: tuple[int, int]) -> Surface:
    sheet = Sheet(*size, PORTRAIT)
    bursts = (
        (-350, 150, 96, GOLD),
        (340, 170, 110, MAGENTA),
        (-226, 270, 48, CYAN),
        (222, 296, 42, GOLD),
        (-450, 290, 54, MAGENTA),
        (446, 56, 50, CYAN),
        (-570, 120, 84, CYAN),
        (570, 270, 80, GOLD),
        (-730, 250, 104, GOLD),
        (740, 130, 100, MAGENTA),
        (-256, -80, 92, CYAN),
        (250, -50, 104, GOLD),
    )
    above = [
        stars(sheet, 400, round(sheet.right / 3)),
        *(at(x, y, _burst(r, hue)) for x, y, r, hue in bursts if y > sheet.top),
    ]
    return _roof(sheet, ("#140826", "#40104a", "#a02c58"), above, "#ffb050")


def paint_storm(size: tuple[int, int]) -> Surface:
    sheet, dice = Sheet(*size, PORTRAIT), random.Random(6)
    drops = "".join(
        f"M{dice.uniform(-sheet.right, sheet.right + 9):.0f} {dice.uniform(sheet.top, FLOOR_Y):.0f}l-7 26"
        for _ in range(round(sheet.right / 2))
    )
    above = [
        *_clouds(sheet, (40, 100, 170, 330, *(-60, -150) * sheet.tall), "#242c4c"),
        line(drops, "#8a9cd0", 0.8, 0.2),
    ]
    return _roof(sheet, ("#04060f", "#0c1228", "#1c2644"), above, "")


def _roof(sheet: Sheet, sky: tuple[str, str, str], above: list[str], lamplight: str) -> Surface:
    """A parapet with the city beyond it. With no `lamplight`, its lamps are out."""
    parts = [
        *above,
        *city(sheet, FLOOR_Y, 130, mix(sky[2], SHADOW, 0.5)),
        band(sheet, FLOOR_Y - 130, FLOOR_Y, (sky[2], 0), (sky[2], 0.6)),
        both_sides(_parapet(sheet, lamplight)),
        glow((0, 452), (230, 84), SHADOW, 0.95),  # behind the score
        *carpet(sheet),
    ]
    return paint_scene(
        sheet,
        [fill(block(-9, sheet.top - 9, sheet.right + 9, 9), sky[0]), band(sheet, 0, FLOOR_Y + 9, *sky)],
        parts,
    )


def _parapet(sheet: Sheet, lamplight: str) -> list[str]:
    ironwork = "".join(
        arch(x, _PARAPET + 8, 30, FLOOR_Y, 40) + spokes((x, FLOOR_Y), 0, 42, (-36, -18, 0, 18, 36))
        for x in across(sheet, 180, 60)
    )
    parts = [
        line(ironwork, "#080a1c", 3),
        line(f"M150 {_PARAPET + 3}H{sheet.right}", "#080a1c", 8),
        line(f"M150 {_PARAPET}H{sheet.right}", BRASS, 1.4, 0.7),
        post(156, 8, _PARAPET - 8, FLOOR_Y, "#080a1c", "#262e5c", "#080a1c"),
    ]
    for x in across(sheet, 520, 240):
        parts += [
            glow((x, 372), (80, 80), lamplight, 0.5) if lamplight else "",
            post(x, 15, _PARAPET - 16, FLOOR_Y, "#080a1c", "#262e5c", "#080a1c"),
            inked(f"M{x - 9} {_PARAPET - 16}l6-12v-32l-8-8h22l-8 8v32l6 12Z", "#6a4c20"),
            inked(oval(x, 372, 17), "#fff0c0" if lamplight else "#2c3454"),
        ]
    return parts


def _searchlight(x: float, foot: float, turn: float) -> str:
    beam = blend("M-4 0L-46-640H46L4 0Z", (0, 0), (0, -640), ("#c8d8ff", 0.26), ("#c8d8ff", 0))
    return at(x, foot, [beam], turn=turn)


def _clouds(sheet: Sheet, heights: tuple[int, ...], colour: str) -> list[str]:
    """Draw a row of clouds at each height. They are flat underneath, and fade downwards."""
    dice, parts = random.Random(8), []
    cloud = "M-130 0q14-18 42-14q12-26 46-18q24-28 58-6q34-8 46 18q44-4 68 20Z"
    for y in heights:
        for x in range(-int(sheet.right), int(sheet.right) + 200, 300):
            shape = blend(cloud, (0, -50), (0, 0), (colour, 0.85), (colour, 0.05))
            parts.append(
                at(x + dice.uniform(-90, 90), y + dice.uniform(-24, 24), [shape], dice.uniform(0.8, 1.4))
            )
    return parts


def _burst(radius: float, colour: str) -> list[str]:
    dice, trails, sparks = random.Random(radius), "", ""
    for share, step in (1, 12), (0.62, 18), (0.34, 30):
        for angle in range(0, 360, step):
            reach = radius * share * dice.uniform(0.86, 1)
            start, bend, (x, y) = (
                polar((0, 0), reach * part, angle + step * share) for part in (0.5, 0.82, 1)
            )
            y += reach * 0.1  # it falls a little
            trails += f"{through([start])}Q{bend[0]:.1f} {bend[1]:.1f} {x:.1f} {y:.1f}"
            sparks += oval(x, y, 1 + radius / 110)
    return [
        glow((0, 0), (radius * 1.4, radius * 1.4), colour, 0.3),
        line(trails, colour, 1.5, 0.85),
        fill(sparks, mix(colour, "#ffffff", 0.7)),
    ]
