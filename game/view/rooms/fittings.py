"""Things that stand in more than one room."""

import random

from game.view.drawing.paint import (
    BRASS,
    SHADOW,
    SHINE,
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
    polar,
    post,
    spokes,
    through,
)

BRASS_ROD = "#4a3010", "#f0cf7c", BRASS, "#4a3010"  # The gradient across any round brass thing.


def neon(d: str, colour: str) -> list[str]:
    halo = [line(d, colour, width, 0.09) for width in (16, 11, 7)]
    return [glow((0, 0), (58, 58), colour, 0.2), *halo, line(d, colour, 3), line(d, "#ffffff", 1, 0.8)]


def dado(sheet: Sheet, top: float, bottom: float, colour: str) -> list[str]:
    """Panelling along the foot of a wall."""
    panels = "".join(block(x + 5, top + 9, x + 55, bottom - 9) for x in across(sheet, 0, 60))
    return [
        band(sheet, top, bottom, colour, mix(colour, SHADOW, 0.55)),
        both_sides([fill(panels, SHADOW, 0.25), line(panels, BRASS, 0.7, 0.35)]),
        band(sheet, top - 2, top + 2, "#d8b060", "#4a3010"),
    ]


def pier(x: float, top: float, bottom: float, lamp_y: float) -> list[str]:
    """Draw a fluted pier with a lamp on it."""
    flutes = "".join(f"M{x + offset} {top}V{bottom}" for offset in (-8, -3, 3, 8))
    return [
        post(x, 14, top - 2, bottom, "#0c1030", "#262e6c", "#0c1030"),
        line(flutes, BRASS, 0.8, 0.35),
        at(x, lamp_y, sconce()),
    ]


def sconce() -> list[str]:
    """A fan of lit glass on a brass foot."""
    leaves = [
        at(0, 6, [inked("M0 0L-5-21Q0-30 5-21Z", colour, 0.8)], size, turn)
        for lean, size, colour in ((52, 0.8, "#e89a48"), (26, 0.92, "#ffc870"), (0, 1.05, "#fff0c0"))
        for turn in sorted({-lean, lean})
    ]
    return [glow((0, -10), (52, 52), "#ffb050", 0.4), *leaves, inked("M-8 2H8L5 9H2L0 17L-2 9H-5Z", BRASS)]


def bottles(left: float, right: float, shelf: float, seed: int, size: float = 1) -> list[str]:
    """Draw a row of bottles that stand at the height of `shelf`."""
    dice = random.Random(seed)
    places = range(int(left), int(right) + 1, round(24 * size))
    return [at(x + dice.uniform(-2, 2), shelf, _bottle(dice), size) for x in places]


def _bottle(dice: random.Random) -> list[str]:
    half, shoulder, height = dice.choice(((7, 30, 54), (9, 26, 42), (6, 36, 60), (10, 18, 38)))
    glass = dice.choice(("#2c8a54", "#c8782a", "#a02c3c", "#3a78b0", "#d8a840", "#7c4aa0"))
    side = f"V{-shoulder}q0-6 {half - 2.5}-9V{-height}h5V{-shoulder - 9}q{half - 2.5} 3 {half - 2.5} 9V0Z"
    return [
        inked(f"M{-half} 0{side}", glass, 1),
        fill(block(1 - half, -shoulder * 0.75, half - 1, -shoulder * 0.25), "#f0dcb0", 0.8),
        fill(oval(0, -shoulder / 2, 2.4), glass),
        line(f"M{2.5 - half} -3V{-shoulder}", "#ffffff", 1.3, 0.4),
        inked(block(-3, -height - 2, 3, 4 - height), BRASS, 0.7),
    ]


def drape(left: float, right: float, top: float, bottom: float, cloth: str) -> list[str]:
    """Draw a curtain that hangs straight, in folds of uneven width."""
    dice, folds = random.Random(left), []
    colours = mix(cloth, SHADOW, 0.75), cloth, mix(cloth, "#ff8080", 0.16), mix(cloth, SHADOW, 0.4)
    while left < right:
        end = min(right, left + dice.uniform(16, 32))
        folds.append(blend(block(left, top, end + 0.6, bottom), (left, 0), (end, 0), *colours))
        left = end
    return folds


def stars(sheet: Sheet, bottom: float, count: int) -> str:
    dice = random.Random(5)
    places = [
        (dice.uniform(-sheet.right, sheet.right), dice.uniform(sheet.top, bottom)) for _ in range(count)
    ]
    return fill("".join(oval(x, y, dice.uniform(0.4, 1.2)) for x, y in places), "#dfe4ff", 0.7)


def city(sheet: Sheet, foot: float, height: float, colour: str) -> list[str]:
    """A row of stepped towers with lit windows, none taller than `height`."""
    dice, walls, windows, x = random.Random(height), "", "", -sheet.right
    pane = min(2.8, max(1.2, height / 70))
    while x < sheet.right:
        width, top = pane * dice.choice((13, 16, 19, 22)), foot - height * dice.uniform(0.3, 0.85)
        walls += block(x, top, x + width, foot) + block(
            x + 2 * pane, top - 4 * pane, x + width - 2 * pane, top + 1
        )
        if dice.random() < 0.25:
            middle = x + width / 2
            walls += through([(middle - pane, top), (middle, top - 14 * pane), (middle + pane, top)]) + "Z"
        for _ in range(round((foot - top) / pane / 3)):
            left = x + pane * (1.5 + 3 * dice.randrange(round(width / pane) // 3))
            y = top + pane * (2 + 4 * dice.randrange(max(1, int((foot - top) / pane / 4))))
            windows += block(left, y, left + pane, y + 1.8 * pane)
        x += width - dice.uniform(0.2, pane)
    return [fill(walls, colour), fill(windows, "#ffd27a", 0.7)]


def gear(radius: float, metal: str, arms: int = 6) -> list[str]:
    hub, teeth = (0, 0), round(radius / 2.6)
    profile = (0, radius - 7), (0.14, radius), (0.42, radius), (0.56, radius - 7)
    edge = through(polar(hub, out, (n + part) * 360 / teeth) for n in range(teeth) for part, out in profile)
    inner = radius * 0.8 - 7
    hole = through(polar(hub, inner, -a) for a in range(0, 360, 6))
    bars, dark = spokes(hub, 0, inner + 1, range(15, 375, 360 // arms)), mix(metal, SHADOW, 0.6)
    return [
        line(bars, "#120a18", radius / 8 + 2.4),
        line(bars, mix(metal, SHADOW, 0.3), radius / 8),
        blend(f"{edge}Z{hole}Z", (-radius, -radius), (radius, radius), mix(metal, SHINE, 0.4), metal, dark),
        line(f"{edge}Z{hole}Z", "#120a18", 1.2),
        line(oval(0, 0, inner + 3), SHINE, 0.8, 0.3),
        inked(oval(0, 0, radius / 5), metal),
        inked(oval(0, 0, radius / 12), dark),
    ]


def carpet_fan(x: int, y: int) -> str:
    return f"M{x} {y + 12}a12 12 0 0 1 24 0a12 12 0 0 0-12 12a12 12 0 0 0-12-12m12 6v-15m-6 2l4 9m8-9l-4 9"


def moon() -> list[str]:
    seas = oval(-12, -10, 9) + oval(11, 8, 12, 10) + oval(-10, 19, 5) + oval(14, -18, 4)
    return [
        glow((0, 0), (120, 120), "#c8d0ff", 0.35),
        fill(oval(0, 0, 38), "#f6ecd0"),
        fill(seas, BRASS, 0.2),
    ]
