"""On the House's room: a party, with bunting, balloons and towers of champagne."""

import math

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
    mix,
    oval,
    polar,
    rays,
)
from game.view.rooms.decor import Decor, Pose
from game.view.rooms.fittings import dado
from game.view.table.layout import TABLE_EDGE

_DADO, _SWAG = 172, 150
_COLOURS = "#e8b040", "#d8488c", "#40c8d8", "#e8e0c8"
_BALLOONS = 420, _DADO
_BOB_FRAMES = 24


def _wall(sheet: Sheet) -> list[str]:
    stripes = "".join(block(x, sheet.top, x + 18, _DADO) for x in across(sheet, 9, 36))
    return [
        band(sheet, sheet.top, TABLE_EDGE, "#03161a", "#0c4442"),
        both_sides([fill(stripes, SHADOW, 0.2)]),
        *_rosette(),
        both_sides(at(x, _DADO, _tower(), 0.9) for x in across(sheet, 272, 300)),
        *(at(x, _DADO, _balloons(0)) for x in (-_BALLOONS[0], *across(sheet, 720, 300))),
        *(at(-x, _DADO, _balloons(0)) for x in across(sheet, 720, 300)),
        both_sides(part for x in across(sheet, 0, _SWAG) for part in _bunting(x)),
        *dado(sheet, _DADO, TABLE_EDGE, "#0c3838"),
    ]


def _rosette() -> list[str]:
    """Draw a pleated fan behind the croupier."""
    hub = 0, TABLE_EDGE
    scallops = "".join(oval(*polar(hub, 146, angle), 16) for angle in range(-84, 85, 12))
    return [
        inked(scallops, BRASS),
        inked(oval(*hub, 146), "#0e5450"),
        fill(rays(hub, 145, range(-84, 85, 12), 6), "#7ce8c8", 0.2),
        glow(hub, (170, 170), "#ffd070", 0.4),
        line(oval(*hub, 136), GOLD, 1.2, 0.7),
    ]


def _tower() -> list[str]:
    places = [(22 * (n - (3 - row) / 2), -17 * row) for row in range(4) for n in range(4 - row)]
    return [glow((0, -24), (84, 60), "#ffd070", 0.3), *(at(x, y - 2, _coupe()) for x, y in places)]


def _coupe() -> list[str]:
    return [
        line("M0 0V-9M-5 0H5", "#d8f0f0", 1.1, 0.8),
        fill("M-10-16H10Q8-8 0-8Q-8-8-10-16Z", "#f0c860", 0.9),
        line("M-10-16H10Q8-8 0-8Q-8-8-10-16Z", "#fff4d8", 0.8, 0.9),
    ]


def _bunting(left: float) -> list[str]:
    flags = []
    for n in range(6):
        share = (n + 0.5) / 6
        flag = inked("M-9 0H9L0 19Z", mix(_COLOURS[(n + int(left)) % 4], SHADOW, 0.52), 0.7)
        flags.append(at(left + _SWAG * share, -2 + 48 * share * (1 - share), [flag], turn=18 - 36 * share))
    return [line(f"M{left} -2q{_SWAG / 2} 24 {_SWAG} 0", BRASS, 1), *flags]


def _balloons(frame: int) -> list[str]:
    parts = []
    for n, (rest, y) in enumerate(((-24, -32), (25, -35), (0, -44))):
        x = rest + round(2.5 * math.sin(frame * math.tau / _BOB_FRAMES + 2 * n), 2)
        colour = _COLOURS[n]
        parts += [
            line(f"M0 0Q{x / 4} {y / 3} {x} {y + 17}", "#d8f0f0", 0.7, 0.6),
            blend(oval(x, y, 14, 17), (x - 10, y - 14), (x + 10, y + 16), colour, mix(colour, SHADOW, 0.6)),
            fill(f"M{x} {y + 16}l3 5h-6Z", mix(colour, SHADOW, 0.5)),
            fill(oval(x - 5, y - 7, 2.5, 4), "#ffffff", 0.5),
        ]
    return parts


def _bobbing(seconds: float) -> Pose:
    return Pose(_balloons, int(seconds * 8) % _BOB_FRAMES, FRect(-44, -64, 88, 68), *_BALLOONS)


def _bubbles(x: int, y: int) -> str:
    return oval(x + 7, y + 7, 5) + oval(x + 18, y + 18, 2.5)


def _cast() -> list[str]:
    return [glow((x, TABLE_EDGE), (150, 110), "#ffd070", 0.07) for x in (272, 572)]


DECOR = Decor(
    _wall, _cast, _bubbles, "#041416", "#38a898", leather="#7a6238", light="#fff0c0", moving=_bobbing
)
