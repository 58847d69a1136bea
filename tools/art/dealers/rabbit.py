"""The Rabbit: a conjuror in a cape and a very small top hat."""

from tools.art import svg
from tools.art.dealers import dress, faces
from tools.art.dealers.arms import Arm
from tools.art.dealers.figure import Figure
from tools.art.dealers.poses import Pose
from tools.art.dealers.shapes import (
    FINE,
    beads,
    dark,
    flat,
    form,
    oval,
    sag,
    shade,
    shine,
    solid,
)
from tools.art.svg import (
    GOLD,
    INK,
    PALE_GOLD,
    WHITE,
    at,
    box,
    line,
    mirrored,
    path,
)

FUR = "#fbf4ea"
PINK = "#f79ab0"
COAT = "#3d3785"
LINING = "#d92b48"


def _body(pose: Pose) -> list[str]:
    stars = [svg.sparkle(x, y, r, GOLD) for x, y, r in ((88, -30, 5), (78, -62, 4), (98, -10, 3))]
    return [
        mirrored(
            solid("M20-100Q66-102 78-76Q98-40 116 4H20Z", dark(COAT)),
            flat("M50-86Q72-84 78-66Q96-30 106 4H40Z", LINING),
            *stars,
            solid("M12-96L34-132Q52-134 68-144Q62-108 42-90Z", LINING),
            line("M24-100L44-128M32-98L60-134", dark(LINING), FINE),
            line("M67-141Q61-110 43-92", GOLD, 1.6),
        ),
        dress.broad(0.94, dress.coat(COAT), dress.shirt(LINING), dress.peak_lapels(dark(COAT, 0.45))),
        at(42, -46, box(-2, -30, 4, 32, 1, INK, INK, 1), box(-2, -34, 4, 9, 1, WHITE, INK, 1), turn=16),
        flat("M32-52L50-50L49-44L32-46Z", GOLD),
        svg.sparkle(54, -84, 7, PALE_GOLD),
        beads(sag(32, -80, 22, 19), 1.6, GOLD),
        mirrored(at(33, -82, flat(svg.star(5, 7, 3.4), GOLD))),
        dress.wing_collar(-95),
        dress.bow_tie(pose, GOLD, -80, 0.9),
    ]


def _head(pose: Pose) -> list[str]:
    ear = [
        solid("M-7 6C-18-30-10-68 6-82C22-62 20-26 8 8Z", FUR),
        path("M-1-2C-9-28-4-56 6-68C14-52 12-24 3 0Z", PINK),
        shade("M6-68C14-52 12-24 3 0Q7-36 6-68Z", 0.18),
    ]
    skull = "M0-36Q27-36 32-8Q36 4 47 10L42 14L48 21L41 22Q36 44 0 45"
    markings = mirrored(
        path(oval(29, 17, 8, 5), PINK, opacity=0.6), path("M8 2Q6-22 22-21Q33-16 31 4Q20 10 8 2Z", "#dcd0e0")
    )
    return [pose.pair(18, -19, 114, at(0, 0, *ear, turn=15, scale=0.9)), form(skull, FUR, markings)]


def _hat(pose: Pose) -> list[str]:
    crown = form(
        "M0-30L15-29Q11-14 12 0L0 1", COAT, path("M-12-9H12V-2H-12Z", LINING), shine("M-11-26H-7L-6-11H-9Z")
    )
    return [pose.wear(0, -34, crown, form("M0-2Q14-2 23-7Q22 5 0 5", COAT), turn=-6)]


def _mouth(pose: Pose, talking: bool) -> list[str]:
    teeth = box(-5, 0, 10, 9, 1.6, WHITE, INK, 1.1) + line("M0 0V9", INK, 0.8)
    return [
        line("M0 16V26", INK, 1.3),
        faces.mouth(pose, talking, 24, 18, teeth),
        faces.nose(13, 6, "#ee6a86"),
        faces.whiskers(pose, 22, 18, 34, "#b9aec8"),
    ]


FIGURE = Figure(
    _body,
    _head,
    _mouth,
    faces.Eye(18, -6, 10.5, 9, "#d8386a", "#c9b6d8", "#6b5a86", 6.6, 1.5, 0.65, brow_weight=3, heavy=0.08),
    Arm(COAT, FUR, LINING, girth=0.95),
    _hat,
    height=134,
    breadth=0.94,
    boast="flourish",
)
