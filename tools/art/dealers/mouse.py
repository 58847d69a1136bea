"""The Mouse: small, in a thimble, a cheese-yellow jacket and a tie that is too big."""

from tools.art.dealers import dress, faces
from tools.art.dealers.arms import Arm
from tools.art.dealers.figure import Figure
from tools.art.dealers.poses import Pose
from tools.art.dealers.shapes import dark, dots, flat, form, lit, oval, patch, shade, shine, solid
from tools.art.svg import (
    GOLD,
    INK,
    IVORY,
    WHITE,
    at,
    box,
    disc,
    group,
    line,
    mirrored,
    path,
)

FUR = "#b3a3b0"
PINK = "#f7a3b0"
COAT = "#f4bd3a"
TIE = "#e0344b"


def _body(pose: Pose) -> list[str]:
    tail = "M0 0C40-6 50-40 34-62C22-80 34-102 50-96C62-90 56-76 47-80"
    holes = (
        (46, -66, 5),
        (42, -40, 4),
        (38, -16, 6),
        (-45, -58, 6),
        (-40, -28, 4),
        (-43, -9, 3),
        (68, -52, 4),
        (-66, -66, 3),
        (-71, -40, 5),
    )
    cheese = [disc(x, y, r, dark(COAT, 0.3)) + disc(x + 0.8, y + 1, r - 1.2, "#e09a26") for x, y, r in holes]
    spots = "" if pose.mood == "beaten" else mirrored(dots([(12, -4), (14, 3), (8, 1.5)], 1.3, IVORY))
    suit = [
        dress.coat(COAT),
        *cheese,
        dress.shirt("#2a5fb0"),
        dress.shawl_lapels("#2a5fb0"),
        dress.wing_collar(),
    ]
    return [
        at(
            43,
            -8,
            line(tail, INK, 6.6),
            line(tail, PINK, 3.8),
            turn=20 * pose.wilt,
            scale=1 - 0.2 * pose.wilt,
        ),
        group("scale(.8 .86)", *suit),
        dress.bow_tie(pose, TIE, -70, 1.55),
        at(0, -70, spots, scale=1.55, turn=pose.hat[1] * 1.4),
    ]


def _head(pose: Pose) -> list[str]:
    ear = [
        solid(oval(24, -28, 31, 32), FUR),
        path(oval(23, -26, 23, 24), lit(PINK)),
        shade("M0-26A23 24 0 0 1 46-26A25 22 0 0 0 6-10Z", 0.16),
        shine("M4-48Q22-64 42-49Q22-58 4-48Z", 0.5),
    ]
    markings = [
        patch("M0 0Q8 2 12 8Q28 6 40 14Q28 34 0 43", "#f6ece6"),
        mirrored(path(oval(26, 15, 7, 4.4), PINK, opacity=0.8), shine("M6-30Q20-30 27-20Q18-26 6-26Z")),
    ]
    return [
        pose.pair(21, -12, 62, *ear),
        form("M0-34Q28-34 34-6Q36 4 44 9L39 12L42 18L35 19Q20 40 0 43", FUR, *markings),
    ]


def _thimble(pose: Pose) -> list[str]:
    dimples = dots([(x + y % 2 * 2, y) for y in (-23, -18, -13) for x in range(-9, 9, 4)], 0.9, "#66739c")
    cup = form("M0-30Q11-30 12-20L14 0L0 2", "#d5deee", dimples)
    return [pose.wear(0, -31, cup, flat("M-15-6Q0-3 15-6V0Q0 4-15 0Z", GOLD), turn=-8)]


def _mouth(pose: Pose, talking: bool) -> list[str]:
    teeth = box(-3.5, 0, 7, 6, 1.2, WHITE, INK, 1) + line("M0 0V6", INK, 0.7)
    return [
        line("M0 18V26", INK, 1.2),
        at(0, 24, faces.mouth(pose, talking, 0, 17, teeth), scale=0.85),
        faces.nose(15, 6, "#e8587c"),
        faces.whiskers(pose, 18, 18, 40),
    ]


FIGURE = Figure(
    _body,
    _head,
    _mouth,
    faces.Eye(
        16, -5, 10, 11, "#6b4030", dark(FUR, 0.15), dark(FUR, 0.6), 7.8, pupil=(0.66, 0.66), brow_weight=2.6
    ),
    Arm(COAT, PINK, IVORY, "glove", 0.8, "#2a5fb0"),
    _thimble,
    height=130,
    breadth=0.8,
    head_size=1.1,
    cheek=58,
)
