"""The Owl: the head of the house, crowned and robed, before the clock."""

from tools.art import svg
from tools.art.dealers import dress, faces
from tools.art.dealers.arms import Arm
from tools.art.dealers.figure import Figure
from tools.art.dealers.poses import Pose
from tools.art.dealers.shapes import (
    OUTLINE,
    beads,
    dots,
    flat,
    form,
    gem,
    oval,
    patch,
    sag,
    scallops,
    shine,
    solid,
)
from tools.art.svg import (
    BRASS,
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
    ring,
)

BROWN = "#99622f"
UMBER = "#55301c"
ROBE = "#7a1f44"


def _clock(pose: Pose) -> str:
    """Its hands show as his head sinks, and meet at midnight when he is beaten."""
    hand = flat("M-2 0V-62L-7-68L0-88L7-68L2-62V0Z", PALE_GOLD)
    hours = path(svg.rays(80, 93, svg.spread(12), 1.8), GOLD)
    minutes = line(svg.spokes(89, 93, svg.spread(60)), PALE_GOLD, 0.8)
    return at(
        0,
        -122,
        flat(svg.star(36, 114, 100), BRASS, 1.2),
        disc(0, 0, 102, GILT, INK, OUTLINE),
        disc(0, 0, 96, "#22307a", INK, 1.3),
        path(svg.rays(0, 76, svg.spread(24), 3.6), WHITE, opacity=0.09),
        ring(0, 0, 77, GOLD, 1),
        hours,
        minutes,
        at(0, 0, hand, turn=0 if pose.mood == "beaten" else -24),
        at(0, 0, hand, scale=0.8),
    )


def _body(pose: Pose) -> list[str]:
    breast = line("".join(scallops(0, y, 6, 9) for y in range(-84, 0, 9)), BROWN, 1.1)
    tails = [
        at(x, y, path("M0-4L2.4 3L0 1.6L-2.4 3Z", INK))
        for x, y in ((36, -86), (54, -84), (70, -74), (46, -72), (33, -62), (34, -40), (32, -18))
    ]
    ermine = solid(
        "M20-106Q60-104 80-86Q88-74 86-62Q76-54 68-60Q58-52 50-58Q44-52 42-50L42 4H24Q28-50 20-106Z",
        "#fbf7f0",
    )
    key = line("M0-30V-8H6M0-14H5", INK, 4.6) + line("M0-30V-8H6M0-14H5", GOLD, 2.6)
    return [
        dress.broad(1.16, dress.coat(ROBE, mirrored(line("M41-52V4M45-52V4", GOLD, 1.2)))),
        form("M0-104L30-104L30 4L0 4", "#f0d9a8", breast),
        mirrored(ermine, *tails),
        beads(sag(38, -104, 60, 23), 3.4, GOLD),
        key,
        at(
            0,
            -40,
            flat(svg.star(12, 13, 9.5), GOLD),
            disc(0, 0, 6.5, RED, INK, 1),
            shine(oval(-2, -2, 2, 1.6), 0.7),
        ),
        dress.chin_shadow(-96, 34),
        dress.bow_tie(pose, RED, -82),
    ]


def _head(pose: Pose) -> list[str]:
    tuft = solid("M-16 4Q-4-18 24-36Q22-26 18-20L26-22Q22-10 16-6L21-5Q14 8 4 12Z", UMBER) + line(
        "M-4-2Q6-14 16-24", "#d9a05a", 1.2
    )
    dial = at(22, 0, disc(0, 0, 25, IVORY, UMBER, 2.4), line(svg.spokes(18, 23, svg.spread(24)), BRASS, 1))
    markings = [
        mirrored(dial, line(scallops(24, 31, 3, 7), GOLD, 1.1)),
        patch("M0-40L22-36Q6-24 3-4L0 2", UMBER),
        dots([(0, -22), (-5, -29), (5, -29)], 1.3, GOLD),
    ]
    return [
        pose.pair(30, -24, 74, tuft),
        form("M0-40Q40-41 50-16Q57 4 52 18L55 25L47 26Q34 46 0 47", BROWN, *markings),
    ]


def _crown(pose: Pose) -> list[str]:
    steps = form(
        "M0-36L6-24L6-16L13-27L16-14L25-24L20 2L0 4",
        GOLD,
        line("M-20-4Q0 0 20-4", svg.BRONZE, 1.2),
        width=1.4,
    )
    return [
        pose.wear(
            0,
            -39,
            steps,
            beads([(0, -36), (-13, -27), (13, -27), (-25, -24), (25, -24)], 2.4),
            gem(0, -11, 7, RED),
        )
    ]


FIGURE = Figure(
    _body,
    _head,
    lambda pose, talking: [faces.beak(pose, talking, 16, 8.5, 21, svg.ORANGE)],
    faces.Eye(22, 0, 14.5, 13.5, "#ffb81f", "#b98046", UMBER, 10, 2.5, heavy=0.1, brow_weight=6.5),
    Arm(ROBE, BROWN, "#fbf7f0", "feathers", 1.1, ring=RED),
    _crown,
    lambda pose: [_clock(pose)],
    height=144,
    breadth=1.16,
    cheek=54,
)
