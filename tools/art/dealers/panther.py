"""The Panther: a torch singer in pearls, before a gilded fan of a collar."""

from tools.art import svg
from tools.art.dealers import dress, faces
from tools.art.dealers.arms import Arm
from tools.art.dealers.figure import Figure
from tools.art.dealers.poses import Pose
from tools.art.dealers.shapes import (
    beads,
    fan,
    flat,
    form,
    gem,
    leaf,
    left,
    patch,
    sag,
    shade,
    solid,
)
from tools.art.svg import (
    CYAN,
    GOLD,
    INK,
    MAGENTA,
    WHITE,
    at,
    line,
    mirrored,
    path,
)

FUR = "#332f5e"
GLOSS = "#7d7ad0"
GOWN = "#d62c8c"


def _collar(pose: Pose) -> str:
    def rib(length: float, colour: str) -> str:
        blade = f"M0 0L-13 {16 - length}L0 {-length}L13 {16 - length}Z"
        return (
            flat(blade, colour, 1.3)
            + shade(f"M0 0V{-length}L13 {16 - length}Z", 0.16)
            + gem(0, 17 - length, 5.5, GOWN if colour == GOLD else CYAN)
        )

    gap = 7 + 40 * max(pose.wilt, 0)
    ribs = fan(svg.spread(6, 97, gap + 8), rib(116, "#a02078")) + fan(svg.spread(7, 105, gap), rib(100, GOLD))
    return at(0, -96 + 20 * pose.wilt, mirrored(ribs), scale=1.12 - 0.08 * pose.wilt)


def _body(pose: Pose) -> list[str]:
    tail = "M0 0C24 0 46-6 44-26C42-42 52-50 60-44"
    beading = at(0, 4, line(svg.spokes(8, 50, svg.spread(7, -42, 42)), GOLD, 1.1)) + line(
        "M-44-58Q-28-74 0-42Q28-74 44-58", GOLD, 2.4
    )
    return [
        left(
            at(
                70,
                -8,
                line(tail, INK, 14),
                line(tail, FUR, 10.6),
                at(-2, -1, line(tail, GLOSS, 2)),
                turn=12 * pose.wilt,
            )
        ),
        dress.gown(FUR, GOWN, beading),
        mirrored(at(62, -58, flat("M-11-3L10-6L12 1L-9 4Z", GOLD), gem(1, -1, 5, CYAN))),
        beads(sag(23, -94, 44, 21), 2.7),
        beads(sag(19, -98, 24, 13), 2.9),
        beads(sag(15, -103, 11, 8), 2.9),
        gem(0, -42, 9, "#b8f04a"),
    ]


def _head(pose: Pose) -> list[str]:
    ear = (
        solid("M-14 2Q-12-30 8-31Q24-22 14 8Z", FUR)
        + path("M-6-4Q-4-22 7-23Q15-16 9 2Z", "#b04a9c")
        + line("M-10-12Q-6-27 6-28", GLOSS, 1.4)
    )
    markings = [
        patch("M0-30L12-22Q5-6 9 12L0 12", "#48447f"),
        mirrored(
            path("M8-35Q28-35 37-20Q26-30 10-30Z", GLOSS),
            path("M42 4Q28 14 19 10Q26 22 36 20Z", "#48447f"),
            shade("M44 10Q36 36 14 44L22 28Q36 26 44 10Z", 0.3),
        ),
        patch("M0 10Q10 8 18 17Q24 26 17 34Q12 45 0 45", "#aaa4e0"),
    ]
    hoop = beads([(44, 17), (44, 22)], 2.2) + gem(44, 32, 8, CYAN)
    return [
        pose.pair(26, -20, 66, at(0, 0, ear, turn=14)),
        mirrored(hoop),
        form("M0-38Q30-39 40-18Q45-4 45 10Q38 32 19 40Q12 47 0 47", FUR, *markings),
    ]


def _diadem(pose: Pose) -> list[str]:
    return [
        at(0, -36, fan((-52, 52, -26, 26, 0), flat(leaf(20, 7), GOLD, 0.9))),
        beads(sag(25, -35, 5, 13), 1.7),
        gem(0, -29, 9, GOWN),
    ]


def _mouth(pose: Pose, talking: bool) -> list[str]:
    fangs = mirrored(flat("M5-.5L7.5 7L10-1.5Z", WHITE, 0.8))
    return [
        line("M0 18V29", INK, 1.4),
        faces.mouth(pose, talking, 27, 18, fangs),
        faces.nose(15, 7.5, MAGENTA),
        faces.whiskers(pose, 16, 21, 36, WHITE),
    ]


FIGURE = Figure(
    _body,
    _head,
    _mouth,
    faces.Eye(
        21,
        -4,
        12.5,
        8.5,
        "#b8e83a",
        "#c04ab0",
        "#a9a2e8",
        7,
        3.5,
        0.8,
        "#f6ffd0",
        (0.26, 0.86),
        True,
        2.4,
        0.1,
    ),
    Arm("#f3e8f0", "#f3e8f0", GOLD, "claws", 0.86, GOWN, CYAN),
    _diadem,
    lambda pose: [_collar(pose)],
    height=152,
    head_size=1.06,
    boast="flourish",
)
