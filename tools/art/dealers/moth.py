"""The Moth: a dreamy hostess in a fur ruff, with wings like a stained-glass lamp."""

from tools.art import svg
from tools.art.dealers import dress, faces
from tools.art.dealers.arms import Arm
from tools.art.dealers.figure import Figure
from tools.art.dealers.poses import Pose
from tools.art.dealers.shapes import (
    cloud,
    dark,
    flat,
    form,
    gem,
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
    WHITE,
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
        flat("M0 0Q24-96 116-118L118-111Q34-88 6 2Z", GOWN),
        _eyespot(80, -60, 1),
    ]


def _body(pose: Pose) -> list[str]:
    bands = line("".join(f"M-38 {y}L0 {y + 16}L38 {y}" for y in (-48, -36, -24, -12)), GOLD, 3)
    wings = at(0, 0, *_wing(), scale=1 - 0.2 * max(pose.wilt, 0))
    return [
        pose.pair(14, -92, 34, wings),
        dress.broad(0.9, dress.gown("#ecd5ae", GOWN, bands)),
        at(0, -88, solid(cloud(50, 19, 18, 1.25), "#ead9bc", 1.4)),
        at(
            0, -95, solid(cloud(38, 16, 14, 1.3), FUZZ, 1.3), line(scallops(0, 5, 7, 8), dark(FUZZ, 0.3), 0.9)
        ),
        dress.bow_tie(pose, MAGENTA, -80, 0.9),
        gem(0, -80, 6, CYAN),
    ]


def _head(pose: Pose) -> list[str]:
    barbs = "".join(
        f"M{-w} {y - 6}L{y * y / 400:g} {y}L{w + 3} {y - 5}"
        for y, w in ((-14, 5), (-21, 7), (-28, 8), (-35, 6), (-42, 3))
    )
    feeler = (
        solid("M0-6Q-22-36 9-60Q22-30 0-6Z", GOLD, 1.3)
        + line(barbs, svg.BRONZE, 0.9)
        + line("M0 8Q0-28 8-56", INK, 1.4)
    )
    blush = mirrored(path(oval(23, 17, 7, 4), MAGENTA, opacity=0.35))
    waves = form(
        "M0-40Q30-42 38-14Q42-2 37 8Q35-8 30-18Q22-20 17-26Q6-24 0-30",
        "#c9a6f0",
        mirrored(line("M5-35Q14-30 20-32Q24-25 31-24", WHITE, 1.2)),
        width=1.3,
    )
    return [
        pose.pair(12, -32, 88, at(0, 0, feeler, turn=18)),
        solid(cloud(39, 36, 20, 1.14), "#ead9bc", 1.4),
        form("M0-36Q34-36 35-2Q34 26 0 39", FUZZ, blush, width=1.2),
        waves,
        gem(0, -31, 8, CYAN),
        mirrored(disc(2, 14, 0.9, INK)),
    ]


FIGURE = Figure(
    _body,
    _head,
    lambda pose, talking: [at(0, 23, faces.mouth(pose, talking, 0, 13, lip="#e0347c"), scale=0.75)],
    faces.Eye(
        17.5,
        0,
        12,
        11,
        "#3358d8",
        "#b48af0",
        "#6a3fc0",
        8.4,
        1.5,
        0.6,
        pupil=(0.66, 0.66),
        lashes=True,
        brow_weight=2,
    ),
    Arm(GOWN, FUZZ, FUZZ, girth=0.82, ring=CYAN),
    height=142,
    breadth=0.88,
)
