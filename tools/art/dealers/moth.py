"""The Moth: a dreamy hostess in a fur ruff, with wings like a stained-glass lamp."""

import math

from tools.art import svg
from tools.art.dealers import dress, faces
from tools.art.dealers.arms import Arm
from tools.art.dealers.figure import Figure
from tools.art.dealers.poses import Pose
from tools.art.dealers.shapes import (
    dark,
    fan,
    flat,
    form,
    gem,
    leaf,
    oval,
    scallops,
    solid,
)
from tools.art.svg import (
    CYAN,
    GOLD,
    INK,
    MAGENTA,
    PALE_GOLD,
    at,
    disc,
    line,
    mirrored,
    path,
)

FUZZ = "#fbf0d8"
MINT = "#b4f0d8"
JADE = "#5cc4ac"
GOWN = "#6a3fc0"


def _eyespot(x: float, y: float, size: float) -> str:
    rays = path(svg.star(12, 20, 14), GOLD, INK, 0.8)
    return at(
        x,
        y,
        rays,
        disc(0, 0, 12, MAGENTA, INK, 1.2),
        disc(0, 0, 6.5, "#3a1a66"),
        path("M0-5A5 5 0 1 0 5 1A4 4 0 0 1 0-5Z", PALE_GOLD),
        scale=size,
    )


def _wing() -> list[str]:
    upper = "M0 0Q24-96 116-118Q130-96 119-78Q126-58 110-44Q112-22 92-14Q60 12 0 14Z"
    lower = "M0 4L92-14Q116 2 108 24Q112 44 96 52Q98 72 108 86Q80 80 66 64Q20 60 0 20Z"
    return [
        solid(lower, JADE),
        line("M10 10L106 24M10 14L94 52M10 18L66 62", dark(JADE, 0.35), 1.1),
        line("M94-7Q108 4 102 22Q105 40 91 49", GOLD, 2.4),
        _eyespot(84, 22, 0.62),
        solid(upper, MINT),
        path("M0 0Q14-54 52-86Q66-40 56 4Q30 14 0 14Z", JADE, opacity=0.55),
        line("M4 2Q50-70 114-110M4 4L117-78M4 6L108-44M4 8L92-16", dark(JADE, 0.25), 1.1),
        line("M113-110Q122-95 112-79Q118-60 104-47Q105-27 88-20", GOLD, 3),
        flat("M0 0Q24-96 116-118Q36-88 8 2Z", GOWN),
        _eyespot(80, -60, 1),
    ]


def _wings(pose: Pose) -> list[str]:
    return [pose.pair(10, -92 + 14 * pose.wilt, 30, at(0, 0, *_wing(), scale=0.96 - 0.16 * abs(pose.wilt)))]


def _body(pose: Pose) -> list[str]:
    bands = line("".join(f"M-38 {y}L0 {y + 16}L38 {y}" for y in (-48, -36, -24, -12)), GOLD, 3)
    sleeve = solid("M40-84Q66-88 72-62Q80-36 86-8Q70 6 58-6Q50-36 40-56Z", GOWN)
    sequins = line(scallops(62, -52, 3, 7) + scallops(66, -42, 3, 7) + scallops(68, -32, 3, 7), GOLD, 0.9)
    ruff = [
        at(0, y, solid(_fuzz(across, down, 26), colour, 1.4))
        for y, across, down, colour in ((-84, 62, 28, "#e8c98e"), (-92, 48, 22, FUZZ))
    ]
    return [
        dress.broad(0.9, dress.gown(dark(GOWN), GOWN, bands), mirrored(sleeve, sequins)),
        *ruff,
        dress.chin_shadow(-104, 26),
        dress.bow_tie(pose, MAGENTA, -82),
        gem(0, -82, 6, CYAN),
    ]


def _fuzz(across: float, down: float, tufts: int) -> str:
    points = (svg.polar(0.86 if index % 2 else 1, a) for index, a in enumerate(svg.spread(2 * tufts)))
    return svg.through((x * across, y * down) for x, y in points) + "Z"


def _antenna() -> str:
    """A comb that curls outwards."""
    barb = flat(leaf(17, 5.5), GOLD, 0.8)
    stem = [(n * n * 0.3, -n * 5.2, 4 + n * 6, math.sin((n + 1.5) / 4.2)) for n in range(11, 1, -1)]
    pairs = (at(x, y, fan((-58, 58), barb), turn=turn, scale=max(size, 0.4)) for x, y, turn, size in stem)
    quill = svg.through([(x, y) for x, y, _, _ in stem] + [(0, 6)])
    return "".join(pairs) + line(quill, INK, 3.4) + line(quill, PALE_GOLD, 1.6)


def _head(pose: Pose) -> list[str]:
    markings = [
        mirrored(
            path("M5 2Q8-20 28-20Q44-16 42 2Q36 18 20 16Q8 14 5 2Z", "#d9c2f2"),
            path(oval(24, 22, 7, 3.6), MAGENTA, opacity=0.4),
        ),
        line("M-7-22L0-12L7-22M-4-11L0-5L4-11", "#d8b070", 1.2),
    ]
    topknot = at(0, -28, fan((-50, 50, -25, 25, 0), flat(leaf(22, 10), FUZZ)))
    return [
        pose.pair(12, -32, 70, at(0, 0, _antenna(), turn=10, scale=0.92)),
        at(0, 1, solid(_fuzz(54, 42, 22), "#e8c98e", 1.4)),
        form("M0-33Q38-36 44-4Q46 12 34 24Q18 38 0 39", FUZZ, *markings, width=1.2),
        topknot,
        gem(0, -28, 8, CYAN),
    ]


FIGURE = Figure(
    _body,
    _head,
    lambda pose, talking: [at(0, 24, faces.mouth(pose, talking, 0, 14), scale=0.75)],
    faces.Eye(23, -1, 15, 13, "#4fd8f0", "#9d6ae0", GOWN, 9.6, 3, 0.55, "#41309a", (0.62, 0.62), True, 2.4),
    Arm(GOWN, FUZZ, FUZZ, girth=0.88, ring=CYAN),
    behind=_wings,
    height=140,
    breadth=0.9,
)
