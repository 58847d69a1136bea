"""The Walrus: a retired admiral in mess dress."""

from tools.art import svg
from tools.art.dealers import dress, faces
from tools.art.dealers.arms import Arm
from tools.art.dealers.figure import Figure
from tools.art.dealers.poses import Pose
from tools.art.dealers.shapes import (
    FINE,
    beads,
    dark,
    dots,
    flat,
    form,
    oval,
    shade,
    shine,
    solid,
)
from tools.art.svg import (
    CYAN,
    GOLD,
    IVORY,
    RED,
    at,
    disc,
    line,
    mirrored,
    path,
)

HIDE = "#b07a5c"
COAT = "#27428f"
BRISTLE = "#f0e2c4"


def _medal(x: float, ribbon: str) -> str:
    return at(
        x,
        -62,
        flat("M-4 0H4V9L0 12L-4 9Z", ribbon, 0.8),
        line("M0 1V10", IVORY, 1.4),
        at(0, 17, flat(svg.star(8, 6, 3.8), GOLD, 0.8)),
    )


def _body(pose: Pose) -> list[str]:
    fringe = line("".join(f"M{x} 2v15" for x in range(-14, 19, 4)), dark(GOLD, 0.45), 0.9)
    epaulette = (
        flat("M-18 0H21L22 18H-17Z", GOLD, 1.2)
        + fringe
        + solid(oval(0, 0, 23, 7), GOLD, 1.3)
        + path(oval(0, -1, 14, 3), RED)
    )
    sash = flat("M-52-92L-34-98L52-4L46 4H30Z", "#c8283f", 1.2) + line("M-45-93L39 4", IVORY, 2)
    return [
        dress.broad(1.32, dress.coat(COAT)),
        mirrored(
            line("M0-50H26M0-34H24M0-18H22", GOLD, 1.6), beads([(26, -50), (24, -34), (22, -18)], 3.2, GOLD)
        ),
        sash,
        _medal(42, RED),
        _medal(53, CYAN),
        _medal(64, "#2fa860"),
        mirrored(at(76, -89, epaulette, turn=14 + 14 * pose.wilt)),
        form("M0-112L46-112L48-92Q24-78 0-76", "#c8283f", line("M-46-96Q0-68 46-96", GOLD, 2)),
    ]


def _head(pose: Pose) -> list[str]:
    creases = mirrored(
        line("M42 10Q50 24 44 38M10-2Q20 3 29-2M30 42Q22 49 10 50", dark(HIDE, 0.45), FINE),
        dots([(39, -4), (43, 2), (37, 3)], 1.1, dark(HIDE)),
        shine("M8-38Q24-38 32-26Q22-33 8-33Z"),
    )
    return [
        form(
            "M0-43Q34-43 40-12Q56 10 55 30Q50 56 0 57",
            HIDE,
            creases,
            shade("M-54 34Q0 66 54 34Q46 56 0 57Q-46 56-54 34Z", 0.16),
        )
    ]


def _cap(pose: Pose) -> list[str]:
    anchor = line("M0-7V5M-3-4H3M-6 1Q0 10 6 1", GOLD, 1.6)
    return [
        pose.wear(
            0,
            -40,
            form("M0-33Q30-32 46-19Q44-10 33-6L0-6", "#fbf7f0"),
            form("M0-11L34-8L34 2L0 0", dark(COAT), line("M-33-4Q0-9 33-4", GOLD, 2)),
            form("M0-2Q24-2 37 3Q22 9 0 9", "#1a1d3c", line("M-24 3Q0 8 24 3", GOLD, 1.4)),
            at(0, -19, disc(0, 0, 9.5, COAT, GOLD, 1.6), anchor, scale=0.95),
        )
    ]


def _mouth(pose: Pose, talking: bool) -> list[str]:
    tusk = (
        solid("M13 24Q12 62 22 88Q28 58 26 22Z", "#fffaf0", 1.4)
        + shade("M22 88Q28 58 26 22H21Q24 58 22 88Z", 0.15)
        + flat("M14 52L26.4 51L26 56L14.6 57Z", GOLD, 0.8)
    )
    half = [
        solid(
            "M-1-4Q22-14 36 4Q42 12 54 4Q54 22 38 23L35 20L30 26L25 21L19 26L15 20L8 23Q0 18-1 8Z",
            BRISTLE,
            1.4,
        ),
        line("M6 2Q12 8 12 16M14-1Q22 6 23 17M23-1Q31 7 33 16M38 13Q44 17 49 13", dark(BRISTLE, 0.35), 0.9),
    ]
    lift = -2.5 * talking
    return [
        faces.mouth(pose, talking, 35, 15),
        mirrored(tusk),
        pose.pair(0, 10 + lift, 30, at(0, 0, *half, turn=-4)),
        faces.nose(6 + lift, 10, "#4a2c34"),
    ]


FIGURE = Figure(
    _body,
    _head,
    _mouth,
    faces.Eye(19, -11, 9, 7.5, "#4f9fd8", dark(HIDE, 0.15), BRISTLE, 5, heavy=0.1, brow_weight=7),
    Arm(COAT, HIDE, GOLD, "feathers", 1.2),
    _cap,
    height=146,
    breadth=1.32,
    cheek=54,
    boast="paunch",
)
