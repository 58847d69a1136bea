"""The Magpie: a flapper who wears everything she has found, spoons included."""

from tools.art.dealers import dress, faces
from tools.art.dealers.arms import Arm
from tools.art.dealers.figure import Figure
from tools.art.dealers.poses import Pose
from tools.art.dealers.shapes import (
    beads,
    cloud,
    dark,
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

BLACK = "#323a6e"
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
        dress.broad(0.94, dress.gown(BLACK, TEAL, fringe), mirrored(*stole)),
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
    bob = solid("M-6-8Q16-8 18 20Q18 34 24 38Q8 44 0 34Q-4 42-12 40Z", dark(BLACK, 0.25)) + line(
        "M8 2Q13 14 11 28", SHEEN, 1.6
    )
    face = patch("M0 2Q6-20 22-19Q35-16 33 6Q28 32 0 38", "#f4f1f4")
    gleam = mirrored(
        path("M4-34Q22-34 30-22Q18-29 4-28Z", SHEEN), path(oval(22, 13, 6, 3.6), "#f79ab0", opacity=0.7)
    )
    earring = line("M0 0V8", GOLD, 1.2) + gem(0, 14, 7, CYAN)
    return [
        pose.pair(28, -14, -14, bob),
        mirrored(at(36, 22, earring)),
        form("M0-39Q32-39 36-8Q39 28 0 41", BLACK, face, gleam),
    ]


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
    lambda pose, talking: [faces.beak(pose, talking, 11, 10, 23, "#5b6288")],
    faces.Eye(18, -4, 10.5, 8.5, "#f0a92c", SHEEN, "#141a40", 6, 2, 0.7, lashes=True, brow_weight=2.5),
    Arm(BLACK, "#f4f1f4", GOLD, "feathers", 0.85, SHEEN, RED),
    _headband,
    height=146,
    breadth=0.92,
)
