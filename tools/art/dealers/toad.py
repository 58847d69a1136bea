"""The Toad: a clubman in a fez and a quilted smoking jacket."""

from tools.art.dealers import dress, faces
from tools.art.dealers.arms import Arm
from tools.art.dealers.figure import Figure
from tools.art.dealers.poses import Pose
from tools.art.dealers.shapes import FINE, beads, dark, flat, form, light, oval, patch, shade, shine
from tools.art.svg import (
    GOLD,
    INK,
    RED,
    at,
    disc,
    group,
    line,
    mirrored,
    path,
)

SKIN = "#7fae3e"
BELLY = "#f1e3a0"
COAT = "#c9562b"
SATIN = "#5c2338"


def _body(pose: Pose) -> list[str]:
    quilting = line(
        "M23-86L40-72M23-72L39-56M23-56L34-42M21-38L27-28M38-90L23-72M42-76L23-56M39-56L21-38", GOLD, 0.7
    )
    checks = line("".join(f"M-24 {y}H24M{y + 24}-40V4" for y in range(-40, 0, 8)), dark(GOLD, 0.35), 0.8)
    frogging = line("M36-30H48M32-20H47M28-10H46", GOLD, 1.8) + beads(
        [(48, -30), (47, -20), (46, -10)], 2, GOLD
    )
    return [
        dress.broad(
            1.22,
            dress.coat(COAT, mirrored(frogging)),
            dress.shirt(GOLD, checks),
            dress.shawl_lapels(SATIN, quilting),
        ),
        dress.chin_shadow(-82, 44),
        at(-48, -52, flat("M0 0L9-6A12 12 0 1 0 11 3Z", "#3f9d5a"), dress.flower(0, -3, "#ff9fcf")),
        dress.bow_tie(pose, "#1f8f86", -72, 1.2),
    ]


def _head(pose: Pose) -> list[str]:
    skull = "M0-34Q8-34 14-36C20-58 52-54 51-24Q66-10 67 12Q66 44 0 48"
    warts = ((50, -6, 3.4), (57, 2, 2.2), (43, -3, 1.8), (12, -12, 2), (34, -4, 1.4), (61, 10, 1.5))
    markings = [
        patch("M0 18Q40 20 66 14Q64 44 0 48", BELLY),
        patch("M0-33Q11-28 7-12Q3-4 0-3", dark(SKIN, 0.18)),
        mirrored(
            *(
                disc(x, y, r, dark(SKIN, 0.3)) + disc(x - 0.4, y - 0.7, r * 0.6, light(SKIN))
                for x, y, r in warts
            ),
            shine("M21-42Q33-54 45-39Q33-48 21-42Z", 0.5),
            line("M17-11Q30-4 44-12", dark(SKIN, 0.5), FINE),
        ),
        shade("M-62 26Q0 52 62 26Q50 46 0 48Q-50 46-62 26Z", 0.14),
    ]
    puff = {"shocked": 22, "smug": 14, "beaten": 2}.get(pose.mood, 8)
    throat = form(f"M0 20L50 30Q48 {46 + puff} 0 {46 + puff}", BELLY)
    return [throat, form(skull, SKIN, *markings), mirrored(path(oval(6, -1, 1.6, 2.2), INK))]


def _fez(pose: Pose) -> list[str]:
    band = path("M-17-9Q0-5 17-9L18-3Q0 1-18-3Z", GOLD) + line("M-15-12l5-6l5 7l5-7l5 7l5-7l5 6", GOLD, 1)
    tassel = (
        line("M0-38Q20-40 23-24", GOLD, 1.6) + flat("M23-26L29-8H18Z", GOLD) + beads([(23, -25)], 2.6, GOLD)
    )
    return [
        pose.wear(
            -pose.hat[1] * 0.3, -33, form("M0-39Q10-39 13-36L18 0Q10 4 0 4", RED, band), tassel, turn=-3
        )
    ]


FIGURE = Figure(
    _body,
    _head,
    lambda pose, talking: [at(0, 14, group("scale(1.25)", faces.mouth(pose, talking, 0, 41)))],
    faces.Eye(31, -24, 13, 11.5, "#f0a92c", dark(SKIN, 0.15), "#4d7a2a", 8, pupil=(0.75, 0.36), heavy=0.2),
    Arm(COAT, SKIN, SATIN, "pads", 1.1),
    _fez,
    height=136,
    breadth=1.22,
    cheek=64,
    boast="paunch",
)
