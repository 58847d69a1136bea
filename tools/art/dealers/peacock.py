"""The Peacock: a matinee idol in a white dinner jacket, before his own tail."""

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
    light,
    oval,
    scallops,
    shade,
    shine,
)
from tools.art.svg import (
    CYAN,
    GOLD,
    INK,
    IVORY,
    PALE_GOLD,
    at,
    disc,
    line,
    mirrored,
    path,
)

BLUE = "#2470dc"
GREEN = "#169a78"
COAT = "#f6eedd"


def _plume(length: float, colour: str) -> str:
    top = -length
    vane = f"M0 0L-17 {top + 30}Q-20 {top + 8} 0 {top}Q20 {top + 8} 17 {top + 30}Z"
    eye = [
        flat("M0-15Q14-3 10 6Q0 16-10 6Q-14-3 0-15Z", GOLD, 0.8),
        path(oval(0, 2, 7, 7.5), "#2fd5d0"),
        path("M0 7Q-7 3-3.5-1.5Q0-4 3.5-1.5Q7 3 0 7Z", "#1b2380"),
    ]
    barbs = "".join(f"M-9 {top + y}l9 9l9-9" for y in (36, 44, 52))
    return (
        flat(vane, colour, 1.4)
        + shade(f"M0 0V{top}Q20 {top + 8} 17 {top + 30}Z", 0.16)
        + line(f"M0 0V{top + 30}{barbs}", light(colour, 0.4), 0.8)
        + at(0, top + 20, *eye)
    )


def _tail(pose: Pose) -> str:
    gap, size = {"worried": (26, 0.9), "beaten": (58, 0.86), "smug": (6, 1.02)}.get(pose.mood, (8, 1))
    back, front = svg.spread(6, 96, gap), svg.spread(5, 88, gap + 9)
    plumes = fan(back, _plume(138, dark(GREEN, 0.2))) + fan(front, _plume(112, "#3cba6c"))
    return at(0, -72 + 30 * max(pose.wilt, 0), mirrored(plumes), scale=size)


def _body(pose: Pose) -> list[str]:
    scales = line("".join(scallops(0, y, n, 7) for y, n in ((-108, 3), (-101, 4), (-94, 3))), "#5fe3e0", 0.9)
    cravat = form("M0-88L13-92Q16-70 5-58L0-44", "#7b35c4", line("M-6-84L-2-62M6-84L2-62", "#b583f0", 1))
    return [
        _tail(pose),
        dress.broad(
            0.95,
            dress.coat(COAT),
            dress.shirt("#1b2f8f"),
            dress.shawl_lapels(GOLD, line("M27-96Q38-80 33-58", PALE_GOLD, 1.6)),
        ),
        form("M0-140L13-140Q11-114 19-100Q12-86 0-84", BLUE, scales, dress.chin_shadow(-116, 13)),
        cravat,
        gem(0, -75, 7, CYAN),
        flat("M-54-56L-51-68L-46-61L-42-69L-39-55Z", "#7b35c4"),
    ]


def _head(pose: Pose) -> list[str]:
    pin = (
        line("M0 0V-26", INK, 2.6)
        + line("M0 0V-26", GOLD, 1)
        + at(0, -23, flat(leaf(15, 9), "#2fd5d0"), disc(0, -8, 2, "#1b2380"))
    )
    crest = pose.pair(1, -28, 80, fan((9, 28), pin), at(0, 0, pin, turn=48, scale=0.85))
    streaks = mirrored(
        path("M5-4Q10-22 32-16Q35-6 33 2Q22 16 8 8Z", IVORY),
        shine("M4-31Q18-31 26-21Q16-27 4-26Z", 0.4),
        line(scallops(17, 20, 2, 6), "#5fe3e0", 0.9),
    )
    return [crest, form("M0-35Q28-35 33-12Q36 4 41 12L33 12L35 21L27 20Q18 36 0 38", BLUE, streaks)]


FIGURE = Figure(
    _body,
    _head,
    lambda pose, talking: [faces.beak(pose, talking, 12, 9.5, 19, "#f3c877")],
    faces.Eye(18, -4, 10.5, 7.5, "#8a4fe0", "#2fbfc4", "#141c5c", 5.6, 2.5, 0.75, heavy=0.16, brow_weight=3),
    Arm(COAT, BLUE, "#1b2f8f", "feathers", 0.95, "#1b2f8f"),
    height=154,
    breadth=0.95,
    cheek=38,
    boast="flourish",
)
