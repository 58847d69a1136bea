"""The Magpie: a flapper who wears everything she has found, spoons included."""

from tools.art.dealers import dress, faces
from tools.art.dealers.arms import Arm
from tools.art.dealers.figure import Figure
from tools.art.dealers.poses import Pose
from tools.art.dealers.shapes import (
    beads,
    cloud,
    dots,
    fan,
    flat,
    form,
    gem,
    leaf,
    light,
    oval,
    patch,
    sag,
    scallops,
    shade,
    shine,
    solid,
)
from tools.art.svg import (
    CYAN,
    GOLD,
    INK,
    IVORY,
    MAGENTA,
    RED,
    at,
    disc,
    line,
    mirrored,
    path,
    ring,
)

BLACK = "#363a68"
SHEEN = "#2f8fe0"
TEAL = "#17a89a"
SILVER = "#d5deee"


def _tail(pose: Pose) -> str:
    feathers = [
        at(
            0,
            0,
            solid(leaf(length, 22), colour),
            line(f"M0 0V{14 - length}", light(colour, 0.5), 1),
            turn=turn,
        )
        for length, turn, colour in ((110, -26, "#7a45c8"), (140, -15, SHEEN), (172, -4, TEAL))
    ]
    return at(-56, 0, *feathers, turn=-12 - 20 * pose.wilt, scale=1 - 0.28 * max(pose.wilt, 0))


def _body(pose: Pose) -> list[str]:
    fringe = line("".join(f"M{x} {-34 - abs(x) // 2}V4" for x in range(-35, 36, 5)), light(TEAL, 0.45), 0.9)
    stole = [
        at(x, y, solid(cloud(r, r * 0.85, 9), "#fbf7f0", 1.3), line(scallops(0, 0, 2, 6), "#a9b2d0", 1))
        for x, y, r in ((62, -58, 16), (54, -78, 18), (34, -92, 15))
    ]
    watch = disc(0, -30, 9, GOLD, INK, 1.2) + disc(0, -30, 6.3, IVORY) + line("M0-35V-30L3-28", INK, 1)
    return [
        _tail(pose),
        dress.broad(0.94, dress.gown("#f4f1f4", TEAL, fringe), mirrored(*stole)),
        form("M0-122L15-122Q14-102 26-95L20-88L18-80L10-80L0-68", BLACK),
        beads(sag(20, -92, 54, 23), 1.7, GOLD),
        beads(sag(19, -96, 34, 15), 2.6),
        beads(sag(15, -101, 14, 9), 2.4, CYAN),
        watch,
        gem(0, -79, 8, MAGENTA),
        gem(-54, -77, 7, RED),
        at(
            52,
            -80,
            ring(0, 0, 3.5, INK, 3.4),
            line("M0 4V18H4M0 14H3", INK, 3.4),
            ring(0, 0, 3.5, GOLD, 1.8),
            line("M0 4V18H4M0 14H3", GOLD, 1.8),
            turn=-20,
        ),
    ]


def _head(pose: Pose) -> list[str]:
    bob = solid("M-6-10Q16-10 18 14Q18 26 28 28Q20 36 10 32Q14 40 20 42Q2 46-12 34Z", BLACK) + line(
        "M8 0Q14 12 12 24", "#6fd0ff", 1.6
    )
    markings = [
        patch("M0-30Q14-22 9-6L6 8L0 8", "#3f6fc0"),
        mirrored(
            path("M34-10Q38 12 24 29Q10 28 6 12Q28 12 34-10Z", "#f4f1f4"),
            path(oval(26, 14, 4.5, 3), "#f79ab0", opacity=0.8),
            line("M31-22Q35-14 34-6", "#6fd0ff", 1.4),
            path("M4-37Q20-37 27-29Q16-33 4-33Z", "#6fd0ff"),
        ),
    ]
    earring = line("M0 0V8", GOLD, 1.2) + gem(0, 14, 7, CYAN)
    skull = form("M0-40Q32-40 36-8Q38 18 22 32L20 38L13 37L0 44", BLACK, *markings)
    return [pose.pair(28, -14, -14, bob), skull, mirrored(at(36, 12, earring))]


def _headband(pose: Pose) -> list[str]:
    spoon = (
        flat("M-1.5 0L-1.2-24H1.2L1.5 0Z", SILVER, 0.9)
        + flat(oval(0, -32, 6, 9.5), SILVER)
        + shade(oval(1, -31, 3.4, 6.4))
        + shine(oval(-2, -35, 1.2, 3), 0.9)
    )
    spoons = at(20, -32, fan([turn + 60 * pose.wilt for turn in (-16, 34, 9)], spoon))
    band = flat("M-33-23Q0-37 33-23L30-30Q0-44-30-30Z", GOLD) + dots(
        [(x, -33.5 + x * x / 150) for x in range(-25, 20, 6)], 1.4, RED
    )
    return [spoons, band, gem(20, -31, 9, MAGENTA)]


FIGURE = Figure(
    _body,
    _head,
    lambda pose, talking: [faces.beak(pose, talking, 10, 10, 25, "#7f88b0")],
    faces.Eye(18, -4, 10.5, 8.5, "#f0a92c", "#c04ab0", "#bfe4ff", 6, 2, 0.7, lashes=True, brow_weight=2.5),
    Arm(BLACK, "#f4f1f4", GOLD, "feathers", 0.85, SHEEN, RED),
    _headband,
    height=148,
    head_size=1.06,
    breadth=0.92,
    boast="flourish",
)
