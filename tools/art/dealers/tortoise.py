"""The Tortoise: a very old gentleman, in spectacles and an inlaid shell."""

from tools.art import svg
from tools.art.dealers import dress, faces
from tools.art.dealers.arms import Arm
from tools.art.dealers.figure import Figure
from tools.art.dealers.poses import Pose
from tools.art.dealers.shapes import (
    FINE,
    OUTLINE,
    dark,
    dots,
    fan,
    flat,
    form,
    light,
    oval,
    patch,
    shade,
    shine,
    solid,
)
from tools.art.svg import (
    GILT,
    GOLD,
    INK,
    IVORY,
    PALE_GOLD,
    RED,
    WHITE,
    at,
    disc,
    line,
    mirrored,
    path,
)

SKIN = "#b3b56c"
SHELL = "#9a5a24"
COAT = "#2f6b58"


def _shell() -> str:
    plate = "M-14-72L-20-102Q0-110 20-102L14-72Z"
    inlay = (
        flat(plate, "#d08f34", 1.3)
        + line("M-10-77L-14-98Q0-103 14-98L10-77Z", SHELL, 1.4)
        + path("M-5-82L-7-94H7L5-82Z", PALE_GOLD)
    )
    rim = line(svg.spokes(110, 120, svg.spread(21, -120, 120)), INK, 1.1)
    return at(
        0,
        -50,
        disc(0, 0, 120, GILT, INK, OUTLINE),
        rim,
        disc(0, 0, 110, dark(SHELL), INK, 1.3),
        fan(svg.spread(10, -108, 108), inlay),
        disc(0, 0, 69, dark(SHELL, 0.6)),
        shade("M0-120A120 120 0 0 1 0 120Z", 0.14),
    )


def _body(pose: Pose) -> list[str]:
    tweed = line(
        "".join(f"M-52 {y}H52" for y in range(-80, 0, 12)) + "M-44-90V4M44-90V4M-32-94V4M32-94V4",
        light(COAT, 0.2),
        0.8,
    )
    plates = line("M-24-30H24M-24-17H24M-24-5H24", dark(GOLD, 0.45), 1.2)
    folds = line("M-14-112Q0-106 14-112M-15-104Q0-98 15-104M-15-96Q0-90 15-96", dark(SKIN, 0.45), FINE)
    scarf = (
        solid("M15-104L27-102Q33-70 30-34H18Q22-70 15-104Z", IVORY, 1.3)
        + line("M19-33v7M22.5-33v7M26-33v7M29.5-33v7", IVORY, 1.3)
        + line("M19-40H30M20-44H30", RED, 1.4)
    )
    return [
        dress.broad(
            1.05, dress.coat(COAT, tweed), dress.shirt("#e3bd62", plates), dress.shawl_lapels(dark(COAT))
        ),
        form("M0-135L16-135Q13-110 19-92Q10-82 0-82", SKIN, folds),
        mirrored(scarf),
        dress.bow_tie(pose, "#b5304f", -78, 0.85),
    ]


def _head(pose: Pose) -> list[str]:
    crown = dark(SKIN, 0.2)
    markings = [
        patch("M0 16Q20 16 37 12Q34 38 0 40", light(SKIN, 0.4)),
        patch("M0-38L7-35L7-29L0-26", crown),
        mirrored(
            path("M10-35L18-33L21-27L11-28Z", crown),
            dots([(33, 6), (29, 11)], 1.6, crown),
            line("M24 13Q31 22 26 31", dark(SKIN, 0.45), FINE),
        ),
        shine("M-26-24Q-20-36-6-37Q-18-32-26-24Z", 0.5),
    ]
    tuft = solid("M0-8Q10-16 18-12L13-8Q20-6 22 0L14-1Q17 4 16 9Q6 8 0 4Z", WHITE, 1.2)
    beard = form("M0 32L9 34Q9 46 4 50L3 47L0 57", WHITE, width=1.2)
    return [
        pose.pair(31, -12, 55, tuft),
        beard,
        form("M0-41Q31-41 35-10Q42 6 38 20Q30 40 0 40", SKIN, *markings),
        mirrored(path(oval(3.5, 10, 1.2, 1.8), INK)),
    ]


def _spectacles(pose: Pose) -> list[str]:
    frames = oval(-17, 0, 14, 13) + oval(17, 0, 14, 13) + "M-3-2Q0-5 3-2M31-2L37-6M-31-2L-37-6"
    return [at(0, -3, line(frames, INK, 3.6), line(frames, GOLD, 1.8), turn=pose.hat[1] * 0.3)]


FIGURE = Figure(
    _body,
    _head,
    lambda pose, talking: [faces.mouth(pose, talking, 21, 22)],
    faces.Eye(17, -4, 9.5, 8.5, "#8a5a2a", dark(SKIN, 0.15), WHITE, 5.6, heavy=0.28, brow_weight=8),
    Arm(COAT, SKIN, IVORY, "claws", 1.08),
    _spectacles,
    lambda pose: [_shell()],
    height=150,
    breadth=1.05,
    head_size=1.08,
    cheek=42,
    boast="paunch",
)
