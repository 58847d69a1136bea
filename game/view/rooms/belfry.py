"""The Belfry: behind the tower's clock face, among its gears, with the city far below."""

import math

from pygame import FRect

from game.view.drawing.paint import (
    BRASS,
    GOLD,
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
    flipped,
    glow,
    inked,
    line,
    oval,
    polar,
    rays,
    spokes,
    through,
)
from game.view.rooms.decor import Decor, Pose
from game.view.rooms.fittings import (
    BRASS_ROD,
    city,
    gear,
    moon,
    stars,
)
from game.view.table.layout import TABLE_EDGE

_IRON, _STONE = "#0e1024", "#1c2040"
_HUB, _DIAL = (0, 214), 236
_HOURS = {-90: "IX", -60: "X", -30: "XI", 0: "XII", 30: "I", 60: "II", 90: "III"}
_STROKES = {"I": ("M0-15V15", 8), "X": ("M-7-15L7 15M7-15L-7 15", 20)}  # Each letter's path and width.
_PIVOT, _SWING = (372, 14), 16  # the swing is in frames to each side
_WINDOWS, _WINDOW_HALF = (372, 196), 72  # The first window's x, and the step to the next.


def _wall(sheet: Sheet) -> list[str]:
    windows = across(sheet, *_WINDOWS)
    return [
        band(sheet, sheet.top, TABLE_EDGE, "#0a1038", "#22307c", "#a05a9c"),
        stars(sheet, 120, round(sheet.right / 3)),
        at(556, 96, moon(), 0.5),
        *city(sheet, 176, 38, "#3c3478"),
        *city(sheet, 192, 44, "#141438"),
        both_sides(_masonry(sheet, windows)),
        *_dial(),
        at(262, 164, gear(50, BRASS)),
        at(250, 34, gear(44, "#a8643a", 5)),
        at(-262, 164, gear(50, "#3c4474")),  # This one is dull, so that the bank's gold stands out.
        at(283, 97, gear(26, "#8890b4", 4)),
        both_sides(at(x + 98, 176, gear(36, "#a8643a", 5)) for x in windows),
        *(at(x + 98, 8, _bell()) for x in windows),
        *(at(-x - 98, 8, _bell()) for x in windows[1:]),
        band(sheet, -4, 10, "#1a1018", "#4a2c24", "#1a1018"),
        at(*_PIVOT, gear(20, BRASS, 4)),
    ]


def _masonry(sheet: Sheet, windows: range) -> list[str]:
    """The wall, with pointed openings left in it."""
    half, step = _WINDOW_HALF, _WINDOWS[1]
    parts = [fill(block(-1, sheet.top - 2, windows[0] - step / 2 + 1, TABLE_EDGE), _STONE)]
    for x in windows:
        opening = f"{x - half} {TABLE_EDGE}V92Q{x - half} 38 {x} 14Q{x + half} 38 {x + half} 92V{TABLE_EDGE}"
        wall = f"M{opening}H{x + step / 2 + 1}V{sheet.top - 2}H{x - step / 2}V{TABLE_EDGE}Z"
        joints = "".join(f"M{x + half} {y}h{step - 2 * half}m{-18 - y % 40} 0v20" for y in range(60, 190, 20))
        parts += [
            blend(wall, (0, 0), (0, TABLE_EDGE), "#10122a", _STONE),
            line(joints, SHADOW, 1, 0.6),
            line(f"M{opening}", "#343c70", 9),
            f'<g stroke-dasharray="1.2 15">{line(f"M{opening}", SHADOW, 9, 0.7)}</g>',
        ]
    return parts


def _dial() -> list[str]:
    """Draw the clock face from inside, so its hours run backwards. The moon lights it from the right."""
    glass = "#1c2450", "#4c62a4", "#a4b8e0", "#dcdcd0"
    rings = "".join(oval(*_HUB, radius) for radius in (_DIAL - 16, _DIAL - 64, _DIAL - 72))
    petals = "".join(oval(*polar(_HUB, 122, a), 42) for a in range(-90, 91, 30))
    hours = [at(*polar(_HUB, _DIAL - 40, a), _numeral(text), turn=a) for a, text in _HOURS.items()]
    return [
        glow((110, 130), (260, 200), "#a8c4ff", 0.4),
        blend(oval(*_HUB, _DIAL), (-230, 30), (190, 150), *glass),
        line(petals + spokes(_HUB, 0, _DIAL - 72, range(-75, 76, 30)), _IRON, 1.6, 0.55),
        line(rings + spokes(_HUB, _DIAL - 16, _DIAL, range(-96, 97, 6)), _IRON, 2.4),
        line(spokes(_HUB, _DIAL - 64, _DIAL - 16, range(-75, 76, 30)), _IRON, 1.2, 0.6),
        flipped(hours),
        at(*_HUB, [fill("M-9 0L-5-150L-15-168L0-222L15-168L5-150L9 0Z", _IRON, 0.6)], turn=45),
        line(oval(*_HUB, _DIAL + 5), _IRON, 13),
        line(oval(*_HUB, _DIAL + 5), BRASS, 2, 0.7),
    ]


def _numeral(text: str) -> list[str]:
    width = sum(_STROKES[letter][1] for letter in text)
    parts, x = [line(f"M{-width / 2 - 2} -15h{width + 4}m0 30h{-width - 4}", _IRON, 2.4)], -width / 2
    for strokes, room in (_STROKES[letter] for letter in text):
        parts.append(at(x + room / 2, 0, [line(strokes, _IRON, 4.4)]))
        x += room
    return parts


def _bell() -> list[str]:
    body = "M0 21C-28 21-13 56-34 71V76H34V71C13 56 28 21 0 21Z"
    return [
        inked(block(-4, 0, 4, 24) + block(-16, 11, 16, 17), "#6a4818"),
        inked(oval(0, 80, 6), "#6a4818"),
        blend(body, (-34, 0), (34, 0), *BRASS_ROD),
        line(f"{body}M-28 65H28M-17 36H17", "#120a18", 1.2),
    ]


def _pendulum(frame: int) -> list[str]:
    bob = 0, 112
    parts = [
        inked(block(-2.5, 0, 2.5, 140), BRASS, 1),
        inked(oval(*bob, 21), "#d8a440"),
        fill(rays(bob, 17, range(0, 360, 30), 14), SHINE, 0.8),
        inked(oval(*bob, 7), BRASS, 1),
        inked(oval(0, 0, 5), GOLD, 1),
    ]
    return [at(0, 0, parts, turn=frame * 0.7)]


def _swinging(seconds: float) -> Pose:
    return Pose(_pendulum, round(_SWING * math.sin(seconds * math.pi)), FRect(-45, -6, 90, 148), *_PIVOT)


def _grating(x: int, y: int) -> str:
    return f"M{x + 2} {y + 2}h20v20h-20Zl20 20m0-20l-20 20"


def _cast() -> list[str]:
    """Moonlight through the dial, with the shadows of its ironwork."""
    hub = 0, 150
    rings = "".join(oval(*hub, reach, reach * 0.62) for reach in (520, 545, 690))
    hours = "".join(
        through([(x * reach, hub[1] + y * reach * 0.62) for reach in (545, 690)])
        for x, y in (polar((0, 0), 1, a) for a in range(100, 180, 10))
    )
    return [line(oval(*hub, 617, 383), "#a8c4ff", 120, 0.07), line(rings + hours, SHADOW, 10, 0.3)]


DECOR = Decor(
    _wall, _cast, _grating, "#090b1c", pattern="#5c68b0", leather="#3a4270", light="#c4d4ff", moving=_swinging
)
