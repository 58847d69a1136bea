"""The gaming hall of the Casino tables and Practice: a sunburst, fluted piers and neon suits."""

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
    both_sides,
    fill,
    glow,
    inked,
    line,
    oval,
    rays,
    spokes,
)
from game.view.rooms.decor import Decor
from game.view.rooms.fittings import (
    carpet_fan,
    dado,
    neon,
    pier,
)
from game.view.table.layout import TABLE_EDGE

_DADO = 158
_SUITS = (
    ("M0 22C-34-2-22-30 0-12C22-30 34-2 0 22Z", MAGENTA),
    ("M0-24C34 2 18 24 3 10L8 24H-8L-3 10C-18 24-34 2 0-24Z", CYAN),
    ("M0-25Q7-10 19 0Q7 10 0 25Q-7 10-19 0Q-7-10 0-25Z", MAGENTA),
    ("M-7-5A11 11 0 1 1 7-5A11 11 0 1 1 3 11L8 24H-8L-3 11A11 11 0 1 1-7-5Z", CYAN),
)


def _wall(sheet: Sheet) -> list[str]:
    bays = across(sheet, 272, 164)
    signs = [at(x, 88, neon(*_SUITS[n % 4])) for n, x in enumerate(bays)]
    signs += [at(-x, 88, neon(*_SUITS[n % 4])) for n, x in enumerate(bays) if x > 640]
    return [
        band(sheet, sheet.top, TABLE_EDGE, "#090d24", "#1a2258"),
        both_sides(part for x in bays for part in _bay(x)),
        *signs,
        *dado(sheet, _DADO, TABLE_EDGE, "#161c48"),
        both_sides(part for x in bays for part in pier(x + 82, sheet.top, TABLE_EDGE, 142)),
        *_sunburst(),
    ]


def _bay(x: float) -> list[str]:
    opening = arch(x, 22, 56, _DADO)
    return [
        blend(opening, (0, 22), (0, _DADO), "#070a1e", "#141448", "#3a2270"),
        line(spokes((x, _DADO), 22, 76, range(-45, 46, 15)), "#8a7cff", 1, 0.2),
        line(opening, BRASS, 1.4, 0.6),
        line(arch(x, 16, 62, _DADO), BRASS, 0.7, 0.35),
        inked(arch(x, _DADO - 16, 16, _DADO), "#8a6428"),
        line(spokes((x, _DADO), 4, 15, range(-60, 61, 30)), SHADOW, 1, 0.6),
    ]


def _sunburst() -> list[str]:
    """A stepped frame for the croupier."""
    hub = 0, TABLE_EDGE
    steps = f"M-186 {TABLE_EDGE}V120h18V84h20V52h26V26h34V8H88V26h34V52h26V84h20V120h18V{TABLE_EDGE}Z"
    return [
        blend(steps, (0, 8), hub, "#10143a", "#2c2c78"),
        glow(hub, (184, 184), "#f2a03e", 0.5),
        fill(rays(hub, 166, range(-84, 85, 12), 5), GOLD, 0.22),
        fill(rays(hub, 140, range(-78, 85, 12), 2), GOLD, 0.3),
        line(oval(*hub, 170), BRASS, 1, 0.5),
        line(steps, SHADOW, 7, 0.6),
        line(steps, BRASS, 2.4, 0.85),
    ]


def _cast() -> list[str]:
    return [glow((x, TABLE_EDGE), (170, 130), "#8a7cff", 0.1) for x in (354, 682)]


DECOR = Decor(
    _wall, _cast, carpet_fan, floor="#0b1026", pattern="#4a5cb0", leather="#562a3a", light="#b9b0ff"
)
