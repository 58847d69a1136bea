"""The croupier: a badger in an eyeshade, a waistcoat and sleeve garters."""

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
    gem,
    oval,
    shine,
    solid,
)
from tools.art.glyphs import pip
from tools.art.svg import (
    GOLD,
    INK,
    IVORY,
    RED,
    at,
    box,
    disc,
    line,
    mirrored,
    path,
    ring,
)

WHITE_FUR = "#faf5ea"
STRIPE = "#3a3a58"
GREY = "#9496ae"
VEST = "#b82840"
LINEN = "#f4efe4"


def _rake(pose: Pose) -> list[str]:
    """It leans behind his shoulder."""
    shaft = box(-2.5, -186, 5, 190, 2, "#c98a4a", INK, 1.3) + box(-3.5, -184, 7, 16, 1, GOLD, INK, 1)
    blade = solid("M-27-200H27V-190H19V-186H9V-182H-9V-186H-19V-190H-27Z", GOLD, 1.4)
    return [at(42, 0, shaft, blade, line("M-22-195H22", svg.BRONZE, 1), turn=15 + 6 * pose.wilt)]


def _body(pose: Pose) -> list[str]:
    garter = flat("M53-52L76-58L78-50L55-44Z", VEST) + line("M55-48L77-54", GOLD, 1)
    stripes = mirrored(line("M24-78V4M31-94V4M38-90V4", dark(VEST), 1), flat("M20-24H40V-20H20Z", GOLD, 0.8))
    chips = [
        disc(x, -26, 5, colour, INK, 0.9) + ring(x, -26, 2.8, IVORY, 1)
        for x, colour in ((-34, "#2a74d0"), (-26, "#2fa860"))
    ]
    badge = box(20, -62, 22, 11, 2, GOLD, INK, 1) + pip("S", 26, -56.5, 7) + pip("H", 36, -56.5, 7, RED)
    return [
        dress.broad(1.06, dress.coat(LINEN), mirrored(garter)),
        beads([(0, -70), (0, -60)], 1.6, INK),
        form("M0-44Q16-66 20-103L42-94Q40-64 52-50L52 4L0 4", VEST, *chips, stripes),
        line("M-24-100Q-20-62 0-39Q20-62 24-100", GOLD, 1.3),
        line("M0-44V4", INK, FINE),
        beads([(0, y) for y in (-33, -22, -11)], 2.4, GOLD),
        badge,
        dress.wing_collar(),
        dress.chin_shadow(),
        dress.bow_tie(pose, STRIPE, -82),
    ]


def _head(pose: Pose) -> list[str]:
    ear = solid(oval(6, -14, 13, 14), WHITE_FUR) + path(oval(5, -12, 8, 9), STRIPE)
    markings = mirrored(
        path("M40-16Q44-4 55 6L48 9L55 18L46 19L47 27Q38 28 30 33Q44 14 40-16Z", GREY),
        path("M9-39Q28-39 37-24Q40 2 24 14Q16 20 11 26Q5 0 9-39Z", STRIPE),
    )
    return [
        pose.pair(32, -20, 60, ear),
        form(
            "M0-40Q30-40 40-18Q44-4 55 6L48 9L55 18L46 19L47 27Q32 30 22 40Q12 50 0 50", WHITE_FUR, markings
        ),
    ]


def _eyeshade(pose: Pose) -> list[str]:
    peak = form(
        "M0-10Q24-10 36-2L47 10Q24-1 0 2",
        "#2fc47c",
        shine("M-30-1Q-18-8-4-7L-6-2Q-20-2-36 4Z", 0.45),
        width=1.4,
    )
    return [
        pose.wear(0, -31, peak, flat("M-36-2Q0-17 36-2L33-9Q0-24-33-9Z", "#14704c"), gem(0, -13, 5.5, RED))
    ]


FIGURE = Figure(
    _body,
    _head,
    lambda pose, talking: [
        line("M0 26V33", INK, 1.4),
        faces.mouth(pose, talking, 31, 18),
        faces.nose(21, 9.5, "#2a2440"),
    ],
    faces.Eye(21, -3, 10, 8.5, "#c9822e", GREY, WHITE_FUR, 5.8, 0, 0.6, brow_weight=3.4),
    Arm(LINEN, GREY, VEST, "claws", 1.02, IVORY),
    _eyeshade,
    _rake,
    height=152,
    breadth=1.06,
    head_size=1.13,
    cheek=52,
)
