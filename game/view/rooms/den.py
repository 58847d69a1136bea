"""The Den: a speakeasy in a brick vault, with casks, bare bulbs and a slow fan."""

import random

from pygame import FRect

from game.view.drawing.paint import (
    BRASS,
    GOLD,
    SHADOW,
    SHINE,
    Point,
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
from game.view.rooms.decor import Decor, Pose
from game.view.rooms.fittings import (
    bottles,
)
from game.view.table.layout import TABLE_EDGE

_MORTAR, _IRON = "#170b0a", "#1c1a22"
_BRICKS = "#54241a", "#612a1c", "#481e18", "#6c3420", "#3e1c18"
_BAY, _SPRING = 304, 138  # from one vault to the next, and where their arches start
_VENT, _VENT_RADIUS = (304, 108), 47
_BLADES, _FAN_FRAMES = 5, 30


def _wall(sheet: Sheet) -> list[str]:
    vaults = across(sheet, _BAY, _BAY)
    return [
        *_bricks(sheet),
        *(at(side * x, 0, _vault(126, 34)) for x in vaults for side in (-1, 1)),
        *_vault(134, 8),
        glow((0, 120), (170, 150), "#ff9a3c", 0.5),
        *_vent(),
        *(at(x, 172, _cask(), 0.8) for x in (216, 392)),
        *(at(x, 166, _cask()) for x in (-388, -332)),
        *(at(x, 0, _still_room(x)) for x in vaults[1:]),
        *(at(-x, 0, _still_room(x, right=24)) for x in vaults[1:]),
        band(sheet, sheet.top, 70, (SHADOW, 0.7), (SHADOW, 0)),
        *_pipe(sheet),
        *(at(x - _BAY / 2, 18, _bulb(58)) for x in vaults),
        *(at(_BAY / 2 - x, 18, _bulb(118)) for x in vaults),
    ]


def _bricks(sheet: Sheet) -> list[str]:
    dice, courses = random.Random(2), dict.fromkeys(_BRICKS, "")
    for row, y in enumerate(range(TABLE_EDGE, int(sheet.top) - 12, -12)):
        for x in range(-int(sheet.right) - 30 + row % 2 * 15, int(sheet.right), 30):
            courses[dice.choice(_BRICKS)] += f"M{x} {y}h28.4v10.4h-28.4Z"
    mortar = band(sheet, sheet.top, TABLE_EDGE, _MORTAR, _MORTAR)
    return [mortar, *(fill(bricks, colour) for colour, bricks in courses.items())]


def _vault(half: float, top: float) -> list[str]:
    """A recess under a ring of bricks on end."""
    rise, dice = _SPRING - top, random.Random(top)

    def point(out: float, degrees: float) -> Point:
        x, y = polar((0, 0), 1, degrees)
        return x * (half + out), _SPRING + y * (rise + out)

    ring = [
        inked(
            through([point(0, a), point(20, a), point(20, a + 5), point(0, a + 5)]) + "Z",
            mix(dice.choice(_BRICKS), "#c8703c", 0.34),
        )
        for a in range(-90, 90, 5)
    ]
    imposts = both_sides([inked(block(half - 4, _SPRING, half + 26, _SPRING + 8), "#7c6450")])
    return [
        fill(arch(0, top, half, TABLE_EDGE, rise), SHADOW, 0.58),
        line(arch(0, top + 7, half - 7, TABLE_EDGE + 20, rise - 7), SHADOW, 16, 0.45),
        *ring,
        inked(f"M-10 {top - 23}h20l-4 28h-12Z", "#7c6450"),
        imposts,
    ]


def _cask() -> list[str]:
    """Draw a cask, seen from its end."""
    return [
        inked(oval(0, 0, 28), "#3c2414"),
        line(oval(0, 0, 25), "#6c6a74", 2.2),
        blend(oval(0, 0, 22), (0, -22), (0, 22), "#a86c34", "#54301a"),
        line("M-13-18v36M-4.5-22v44M4.5-22v44M13-18v36" + oval(0, 0, 22), "#2a160c", 1, 0.8),
        line("M-14-11l7 8m0-8l-7 8M-3.5-11l7 8m0-8l-7 8M7-11l7 8m0-8l-7 8", "#24100a", 1.8, 0.85),
        inked("M-5 7h10v3h-3v9h-4v-9h-3Z", GOLD, 0.8),
    ]


def _still_room(seed: int, right: int = 96) -> list[str]:
    """A shelf of bottles, as far as `right`, over more casks."""
    return [
        glow((0, 110), (120, 80), "#ff9a3c", 0.3),
        *bottles(-96, right, 122, seed, 0.8),
        inked(block(-112, 122, 112, 128), "#6a4020"),
        *(at(x, 166, _cask()) for x in (-84, -28, 28, 84)),
    ]


def _vent() -> list[str]:
    """Draw the round vent behind the fan, with moonlight coming through it."""
    (x, y), radius = _VENT, _VENT_RADIUS
    shaft = f"M{x - radius + 4} {y - 18}L{x - 150} {TABLE_EDGE}H{x + 10}L{x + radius - 4} {y + 18}Z"
    return [
        glow(_VENT, (120, 100), "#6aa8e8", 0.36),
        blend(shaft, (0, y), (0, TABLE_EDGE + 20), ("#a8d4ff", 0.34), ("#a8d4ff", 0)),
        inked(oval(x, y, radius + 9), "#3a3844"),
        fill("".join(oval(*polar(_VENT, radius + 4.5, a), 1.5) for a in range(0, 360, 30)), "#a8a8b8"),
        inked(oval(x, y, radius), "#4478b8"),
        glow(_VENT, (radius + 4, radius + 4), "#e4f4ff", 0.95),
        line(spokes(_VENT, 0, radius, range(0, 360, 90)) + oval(x, y, 32), _IRON, 1.2, 0.5),
    ]


def _pipe(sheet: Sheet) -> list[str]:
    joints = [post(x, 3, 5, 19, "#3a1c10", "#a8643a", "#3a1c10") for x in across(sheet, 152, 152)]
    return [band(sheet, 8, 16, "#2a140c", "#8a4c2a", "#2a140c"), both_sides(joints)]


def _bulb(drop: float) -> list[str]:
    """Draw a bulb under a green shade, on a cord of length `drop`."""
    lamp = [
        glow((0, 22), (84, 74), "#ffa440", 0.42),
        blend("M-17 14L-52 90H52L17 14Z", (0, 14), (0, 90), ("#ffd890", 0.4), ("#ffd890", 0)),
        fill(oval(0, 15, 6.5), "#fff4cc"),
        inked("M-4-4h8v5Q17 3 20 14H-20Q-17 3-4 1Z", "#1c6a4c"),
        line("M-14 10Q-11 5-4 4", "#8ad8b0", 1.2, 0.7),
        line("M-20 14H20", SHINE, 1.4),
    ]
    return [line(f"M0 0V{drop}", SHADOW, 1.6), at(0, drop, lamp)]


def _fan(frame: int) -> list[str]:
    blade = inked("M-3-6C-18-22-16-42 0-44C16-43 14-24 3-6Z", _IRON) + line("M0-10Q5-26 1-40", "#56607c", 1)
    blades = [at(0, 0, [blade], turn=(n + frame / _FAN_FRAMES) * 360 / _BLADES) for n in range(_BLADES)]
    return [*blades, inked(oval(0, 0, 8), BRASS), fill(oval(-2, -2, 2.5), SHINE)]


def _turning(seconds: float) -> Pose:
    return Pose(_fan, int(seconds * 30) % _FAN_FRAMES, FRect(-46, -46, 92, 92), *_VENT)


def _boards(x: int, y: int) -> str:
    return f"M{x} {y}h24m-24 12h24" + {0: f"M{x} {y}v12", 48: f"M{x} {y + 12}v12"}.get((x + y) % 96, "")


def _cast() -> list[str]:
    """The shadows of a cellar grating."""
    bars = "".join(f"M{x} {TABLE_EDGE}l{x * 0.5} 440" for x in range(270, 760, 62))
    return [
        glow((500, 250), (300, 230), "#ffc078", 0.14),
        line(f"{bars}M240 290H800M280 440H800", SHADOW, 13, 0.2),
    ]


DECOR = Decor(
    _wall, _cast, _boards, "#170d0a", pattern="#9a6034", leather="#24523c", light="#ffc078", moving=_turning
)
