"""Switchback's room: a window on a fairground at night, where a car runs on the switchback railway."""

import math

from pygame import FRect

from game.view.drawing.paint import (
    BRASS,
    CYAN,
    GOLD,
    MAGENTA,
    Sheet,
    across,
    at,
    band,
    both_sides,
    fill,
    glow,
    inked,
    line,
    oval,
    polar,
    spokes,
    through,
)
from game.view.rooms.decor import Decor, Pose
from game.view.rooms.fittings import dado, stars
from game.view.table.layout import TABLE_EDGE

_SILL, _HUMP = 176, 250
_RUN = 200, 400  # The car goes back and forth between these values of x.
_TURN_STEP = 5  # degrees between the car's pictures


def _track_y(x: float, phase: float = 0) -> float:
    return 138 + 24 * math.cos((x - 300) * math.tau / _HUMP + phase)


def _wall(sheet: Sheet) -> list[str]:
    return [
        band(sheet, sheet.top, TABLE_EDGE, "#070620", "#1c1050", "#58206c"),
        stars(sheet, 120, round(sheet.right / 3)),
        both_sides(_railway(sheet, math.pi, "#2c1c5c", MAGENTA)),
        *_big_wheel(),
        both_sides(_railway(sheet, 0, "#140c30", CYAN)),
        *dado(sheet, _SILL, TABLE_EDGE, "#241848"),
    ]


def _railway(sheet: Sheet, phase: float, timber: str, light: str) -> list[str]:
    """Draw a humped track on its trestles. Two of them, out of step, cross like the cards of a switch."""
    track = through((x, _track_y(x, phase)) for x in across(sheet, 0, 5))
    posts = [(x, _track_y(x, phase)) for x in across(sheet, 0, 16)]
    trestles = "".join(f"M{x} {y:.1f}V{_SILL}M{x} {y + 6:.1f}L{x + 16} {_SILL}" for x, y in posts)
    return [
        line(trestles, timber, 1.8),
        line(track, light, 9, 0.12),
        line(track, timber, 5),
        line(track, light, 1.8),
        fill("".join(oval(x, y + 5, 1.3) for x, y in posts), "#ffe8b0"),
    ]


def _big_wheel() -> list[str]:
    hub, radius = (0, 160), 142
    bulbs = "".join(oval(*polar(hub, radius, angle), 2) for angle in range(0, 360, 5))
    cabins = (
        at(*polar(hub, radius, angle), [inked("M-8 3H8V12Q0 20-8 12Z", (MAGENTA, GOLD, CYAN)[n % 3], 0.9)])
        for n, angle in enumerate(range(-90, 91, 20))
    )
    return [
        glow(hub, (180, 180), "#ff70c8", 0.3),
        line(spokes(hub, 0, radius, range(-110, 111, 10)), BRASS, 1.1, 0.7),
        line(oval(*hub, radius) + oval(*hub, radius - 14) + oval(*hub, radius - 52), BRASS, 2, 0.9),
        fill(bulbs, "#ffe8b0"),
        *cabins,
    ]


def _car(frame: int) -> list[str]:
    parts = [
        fill(oval(-6, -16, 3.2) + oval(4, -16, 3.2), "#f8f1df"),
        inked("M-14-13H9L15-8V-3H-14Z", GOLD, 1),
        line("M-11-8H10", "#c02c54", 1.8),
        inked(oval(-8, -3, 2.8) + oval(9, -3, 2.8), "#e8e0f4", 0.8),
    ]
    return [at(0, 0, parts, turn=frame * _TURN_STEP)]


def _running(seconds: float) -> Pose:
    x = sum(_RUN) / 2 + (_RUN[1] - _RUN[0]) / 2 * math.cos(seconds * 1.3)
    slope = math.degrees(math.atan(_track_y(x + 0.5) - _track_y(x - 0.5)))
    return Pose(_car, round(slope / _TURN_STEP), FRect(-24, -26, 48, 36), x, _track_y(x))


def _zigzag(x: int, y: int) -> str:
    return f"M{x} {y + 10}l12-8l12 8m-24 12l12-8l12 8"


def _cast() -> list[str]:
    return [glow((x, TABLE_EDGE), (160, 120), colour, 0.07) for x, colour in ((300, CYAN), (600, MAGENTA))]


DECOR = Decor(
    _wall, _cast, _zigzag, "#0c0820", "#8c58d0", leather="#20486a", light="#a0e8ff", moving=_running
)
