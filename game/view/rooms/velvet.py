"""The Velvet: a cabaret's stage, with drapes, footlights and a chandelier."""

import math

from pygame import FRect

from game.view.drawing.paint import (
    BRASS,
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
    rays,
    spokes,
)
from game.view.rooms.decor import Decor, Pose
from game.view.rooms.fittings import (
    drape,
    stars,
)
from game.view.table.layout import TABLE_EDGE

_CLOTH, _BOARDS = "#8c1038", 178
_OPENING = 412  # half the stage's width
_CHANDELIER = 278, 16
_SWAY_FRAMES = 24


def _wall(sheet: Sheet) -> list[str]:
    wings = drape(_OPENING - 30, sheet.right + 2, sheet.top, _BOARDS, _CLOTH)
    return [
        band(sheet, sheet.top, TABLE_EDGE, "#0e0620", "#2c0c4a", "#661a6c"),
        stars(sheet, 150, round(sheet.right / 4)),
        *_shell(),
        at(292, _BOARDS, _piano(), 0.92),
        at(206, _BOARDS, _microphone()),
        *(_spot(x) for x in (226, 340)),
        glow((_CHANDELIER[0], 84), (96, 80), "#ffd9a0", 0.4),
        both_sides([*wings, *_tied_drape()]),
        band(sheet, sheet.top, 130, (SHADOW, 0.6), (SHADOW, 0)),
        both_sides(part for x in across(sheet, 0, 106) for part in _swag(x, sheet.top)),
        band(sheet, _BOARDS - 3, TABLE_EDGE, "#7a4428", "#2a1014", "#14060c"),
        both_sides(at(x, _BOARDS + 8, _footlight()) for x in across(sheet, 150, 62)),
    ]


def _shell() -> list[str]:
    """Arches of bulbs behind the dealer."""
    hub, parts = (0, _BOARDS), []
    for radius, colour in (178, "#4a1060"), (150, "#6a1870"), (122, "#8c2480"):
        bulbs = [polar(hub, radius - 8, a) for a in range(-87, 88, 6)]
        parts += [
            inked(oval(*hub, radius), colour),
            line(oval(*hub, radius - 1), BRASS, 1.4, 0.8),
            fill("".join(oval(*bulb, 5) for bulb in bulbs), "#ffc870", 0.2),
            fill("".join(oval(*bulb, 2.1) for bulb in bulbs), "#ffe8b0"),
        ]
    return [*parts, fill(rays(hub, 104, range(-80, 81, 16), 8), "#ffc870", 0.16)]


def _spot(x: float) -> str:
    beam = f"M{x + 70} 0h14L{x + 20} {_BOARDS}h-96Z"
    return blend(beam, (0, 0), (0, _BOARDS), ("#ffd0f4", 0.3), ("#ffd0f4", 0.08))


def _piano() -> list[str]:
    body = "M-62-36H46V-28H60V-20H-62ZM-54-20h7l-2 20h-3ZM36-20h7l-2 20h-3ZM-8-20h5v16h-5Z"
    lid = "M40-37L-52-68L-54-64L28-37Z"
    return [
        glow((0, -20), (110, 56), MAGENTA, 0.4),
        line("M-28-36L-22-56", SHADOW, 2),
        inked(body + lid, "#100818"),
        line("M-62-36H46M40-37L-52-68", "#ff9ad8", 1, 0.8),
        fill(block(46, -31, 60, -28), "#f8f1df"),
    ]


def _microphone() -> list[str]:
    return [
        line("M0 0V-62M-12-3H12", "#c8c0dc", 2.2),
        line(oval(0, -72, 10), "#c8c0dc", 1.6),
        inked(oval(0, -72, 5, 7), "#e8e0f4", 0.8),
    ]


def _tied_drape() -> list[str]:
    """Each fold runs from the rod to the cord that holds it back, and falls from there."""
    folds = []
    for n in range(7):
        top, tie, foot = _OPENING - 84 + n * 17, _OPENING - 4 + n * 5, _OPENING - 34 + n * 11
        d = f"M{top} 0Q{top + 6} 92 {tie} 126Q{foot} 146 {foot} {_BOARDS}h13Q{foot + 12} 146 {tie + 6} 126"
        d += f"Q{top + 24} 92 {top + 18} 0Z"
        folds += [fill(d, mix(_CLOTH, "#e83c64" if n % 2 else SHADOW, 0.3)), line(d, "#2a0414", 1.2, 0.7)]
    x = _OPENING - 6
    cord = line(f"M{x} 126q20 7 40-4M{x + 4} 127v18", GOLD, 2.6)
    return [*folds, cord, inked(f"M{x + 1} 143h6l3 17h-12Z", GOLD, 0.8)]


def _swag(x: float, top: float) -> list[str]:
    hem = f"M{x - 53} 2Q{x} 40 {x + 53} 2"
    creases = "".join(f"M{x - 53} 0Q{x} {depth} {x + 53} 0" for depth in (12, 26))
    return [
        f'<g stroke-dasharray="1.4 1.6">{line(f"M{x - 53} 5Q{x} 44 {x + 53} 5", BRASS, 6)}</g>',
        blend(f"{hem}V{top - 2}H{x - 53}Z", (0, -6), (0, 22), "#3a0618", "#b01c48"),
        line(creases, "#2a0414", 1.4, 0.6),
        line(hem, GOLD, 1.2, 0.8),
        inked(oval(x + 53, 3, 4.5), BRASS, 0.8),
    ]


def _footlight() -> list[str]:
    """A brass shell with the lamp behind it."""
    return [
        glow((0, -14), (40, 52), "#ffc070", 0.5),
        fill(oval(0, -12, 7, 5), "#fff4d0"),
        inked(arch(0, -13, 13, 1, 13), "#a8742c", 1),
        line(spokes((0, 1), 3, 13, range(-60, 61, 30)), "#3a2008", 0.9),
    ]


def _chandelier(frame: int) -> list[str]:
    phase = frame * math.tau / _SWAY_FRAMES
    parts = [line("M0 0V40M0 22Q-8 44-36 52M0 22Q8 44 36 52", GOLD, 1.2)]
    for x in (-36, -18, 0, 18, 36):
        parts += [line(f"M{x} 52v-9", "#fff4dc", 2.6), fill(oval(x, 38, 5, 6), "#ffc870", 0.35)]
        parts.append(fill(oval(x, 38, 1.8, 3.6), "#fff8d8"))
    for half, y in (12, 80), (25, 67), (38, 54):
        for x in range(-half + 2, half, 7):
            glint = max(0, math.sin(phase + x * 0.13 + y))
            parts.append(fill(f"M{x} {y}l3 9l-3 5l-3-5Z", mix("#b48ce0", "#ffffff", glint)))
        parts.append(inked(f"M{-half - 2} {y - 2}H{half + 2}l-2 4H{-half}Z", GOLD, 0.7))
    return [at(0, 0, parts, turn=2.2 * math.sin(phase))]


def _swaying(seconds: float) -> Pose:
    return Pose(_chandelier, int(seconds * 9) % _SWAY_FRAMES, FRect(-46, 0, 92, 96), *_CHANDELIER)


def _diamonds(x: int, y: int) -> str:
    return f"M{x + 12} {y}l12 12l-12 12l-12-12Zm0 9l3 3l-3 3l-3-3Z"


def _cast() -> list[str]:
    """A spotlight's ring, and specks from the chandelier."""
    specks = (
        polar((0, 200), reach, a + reach / 9) for reach in range(440, 800, 70) for a in range(40, 130, 9)
    )
    outside = "M-600 180H900V700H-600Z M-520 410a520 215 0 0 0 1040 0a520 215 0 0 0-1040 0Z"
    return [fill(outside, SHADOW, 0.3), fill("".join(oval(x, y, 8, 5) for x, y in specks), "#ff9ad8", 0.16)]


DECOR = Decor(
    _wall, _cast, _diamonds, "#160616", pattern="#b03c88", leather="#46205e", light="#ff9ad8", moving=_swaying
)
