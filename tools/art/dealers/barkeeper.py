"""The barkeeper: a ram in a white mess jacket, with a towel on his shoulder."""

from tools.art.dealers import dress, faces
from tools.art.dealers.arms import Arm
from tools.art.dealers.figure import Figure
from tools.art.dealers.poses import Pose
from tools.art.dealers.shapes import cloud, dark, flat, form, patch, solid
from tools.art.svg import (
    CYAN,
    GOLD,
    INK,
    PALE_GOLD,
    RED,
    at,
    disc,
    line,
    mirrored,
    path,
)

WOOL = "#fbf3e0"
FACE = "#d9b08c"
HORN = "#e0ac4c"
COAT = "#f3ecdc"
GREEN = "#177a6c"


def _body(pose: Pose) -> list[str]:
    towel = (
        solid("M-66-88Q-52-100-36-97Q-32-66-36-36L-62-34Q-60-64-66-88Z", "#8fd0e8", 1.4)
        + line("M-61-42L-36-44M-61-48L-35-50", "#2a5fb0", 2)
        + line("M-52-92Q-47-74-49-56", "#5a9cc4", 1)
    )
    glass = (
        flat("M-8-9H8L0 1Z", CYAN, 0.9) + line("M0 1V9M-4 9H4", INK, 1.2) + disc(3, -9, 2.2, RED, INK, 0.7)
    )
    apron = flat("M-56-16H56V4H-56Z", "#8c1f4b", 1.2) + line("M-56-11H56", GOLD, 1.2)
    return [
        dress.broad(
            1.12,
            dress.coat(COAT),
            dress.shirt("#8c1f4b"),
            dress.shawl_lapels(GREEN, line("M28-97Q40-80 34-56", GOLD, 1.2)),
        ),
        apron,
        towel,
        at(51, -54, glass, scale=0.9),
        dress.wing_collar(),
        dress.chin_shadow(),
        dress.bow_tie(pose, RED, -80),
    ]


def _horn() -> str:
    outline = "M14-34C30-66 78-58 80-16C81 14 56 28 42 14"
    outline += "C34 4 40-10 52-9Q47-2 52 3C60 8 66-4 63-17C58-36 40-36 30-20Z"
    ridges = "M26-46L36-27M41-53L45-31M58-50L53-29M72-39L60-23M79-22L64-14M78-3L63-5M68 14L59 3M52 18L53 5"
    return (
        solid(outline, HORN)
        + line(ridges, dark(HORN, 0.45), 1.1)
        + line("M26-41C40-56 66-50 73-28", PALE_GOLD, 2, 0.8)
    )


def _head(pose: Pose) -> list[str]:
    ear = solid("M0-6Q18-12 32 2Q16 14 0 6Z", FACE, 1.4) + path("M6-1Q16-5 25 2Q15 7 6 3Z", "#e88a90")
    muzzle = patch("M0-30Q8-26 9 2Q24 12 24 28Q20 46 0 47", WOOL)
    curls = line("M-18-2a4 4 0 1 1 5 4M-2-7a4 4 0 1 1 5 4M13-1a4 4 0 1 1 5 4", dark(WOOL, 0.3), 1)
    return [
        at(0, 12, solid(cloud(40, 34, 14), "#ebdfc6", 1.4)),
        mirrored(_horn()),
        pose.pair(32, -4, 62, ear),
        form("M0-36Q32-36 37-8Q37 6 26 16Q28 48 0 48", FACE, muzzle),
        at(0, -39, solid(cloud(27, 12, 10, 1.35), WOOL, 1.4), curls),
    ]


def _mouth(pose: Pose, talking: bool) -> list[str]:
    moustache = flat("M0-2Q8-6 15-1Q21 2 23-6Q27 6 15 6Q6 6 0 2Z", "#8a5a34", 0.9)
    return [
        faces.mouth(pose, talking, 31, 15),
        pose.pair(0, 24 - talking, 36, moustache),
        faces.nose(16, 10.5, "#c8707c"),
    ]


FIGURE = Figure(
    _body,
    _head,
    _mouth,
    faces.Eye(
        21, -6, 10, 8.5, "#e09a26", dark(FACE, 0.15), "#55301c", 5.6, 0, 0.6, pupil=(0.72, 0.45), heavy=0.1
    ),
    Arm(COAT, FACE, GREEN, girth=1.08, braid=GREEN),
    height=152,
    breadth=1.12,
    head_size=1.1,
    cheek=72,
    boast="paunch",
)
