"""The Heron: a patient aristocrat with a monocle, in a cape of plumes among gilded reeds."""

from tools.art import svg
from tools.art.dealers import dress, faces
from tools.art.dealers.arms import Arm
from tools.art.dealers.figure import Figure
from tools.art.dealers.poses import Pose
from tools.art.dealers.shapes import (
    OUTLINE,
    fan,
    flat,
    form,
    leaf,
    oval,
    shine,
    solid,
)
from tools.art.svg import (
    CYAN,
    GILT,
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
    ring,
)

PLUMAGE = "#f8f4ec"
SLATE = "#8fa6d4"
COAT = "#3f58a8"
CREST = "#2c3678"


def _marsh(pose: Pose) -> list[str]:
    """A low moon over ripples, behind the reeds."""
    ripples = line("M-78 34H-40M-68 44H-30M40 34H78M30 44H68M-84 24H-56M56 24H84", WHITE, 1.6)
    moon = [disc(0, 0, 94, GILT, INK, OUTLINE), disc(0, 0, 88, svg.fade("#bfe6f4", "#4a9ccc"), INK, 1.2)]
    rays = path(svg.rays(0, 87, svg.spread(18), 4), WHITE, opacity=0.14)
    return [at(0, -134, *moon, rays, ripples), _reeds(pose)]


def _reeds(pose: Pose) -> str:
    rush = (
        line("M0 0V-172", INK, 3.6)
        + line("M0 0V-172", GOLD, 1.6)
        + box(-4.5, -160, 9, 30, 4.5, GILT, INK, 1.2)
    )
    blade = solid(leaf(160, 20), "#23899c", 1.3) + line("M0 0V-146", "#8fe0e0", 0.9)
    bend = 12 * pose.wilt
    return mirrored(
        at(
            34,
            0,
            at(0, 0, blade, turn=37 + bend, scale=0.86),
            at(0, 0, rush, turn=29 + bend, scale=0.96),
            at(0, -10, blade, turn=14 + bend),
        )
    )


def _body(pose: Pose) -> list[str]:
    neck = "M-16-178C-30-146 2-134-10-112Q-18-100-17-84L0-70L17-84Q14-98 19-112C28-142 4-150 16-178Z"
    plume = solid(leaf(40, 13), SLATE, 1.2) + line("M0-4V-32", PLUMAGE, 0.9)
    cape = [
        at(x, y, plume, turn=turn)
        for x, y, turn in ((58, -80, 128), (52, -82, 148), (43, -85, 158), (33, -88, 166))
    ]
    bib = at(0, -92, fan((160, 200, 170, 190, 180), flat(leaf(46, 9), PLUMAGE, 0.9)))
    return [
        group("scale(.94 .9)", dress.coat(COAT), dress.shirt("#c9d3ea"), dress.peak_lapels(CREST)),
        mirrored(*cape, flat("M16-97L62-84L61-78L16-89Z", GOLD)),
        bib,
        path(neck, PLUMAGE),
        path("M16-178C4-150 28-142 19-112Q14-98 17-84L8-77Q5-98 11-114C18-140-6-148 6-178Z", "#c3cdea"),
        line("M-7-146l3 6M-1-136l2 6M-1-124l-1 6M-5-113l-2 5M5-130v5", CREST, 1.8),
        line(neck, INK, OUTLINE),
        dress.wing_collar(-93),
        dress.bow_tie(pose, CYAN, -82),
    ]


def _head(pose: Pose) -> list[str]:
    plumes = [
        at(
            0,
            0,
            solid(f"M0-5Q-{n * 0.55:g}-22-{n} 6Q-{n * 0.5:g}-9 0 6Z", CREST, 1.2),
            line(f"M-6-3Q-{n * 0.5:g}-15-{n - 10}-1", SLATE, 0.9),
            turn=turn,
        )
        for n, turn in ((48, -26), (62, -6), (70, 14))
    ]
    cap = mirrored(path("M5-30Q27-29 30-6Q27-23 8-25Z", CREST))
    lores = mirrored(path(oval(14, -3, 12, 10), "#dfe6f6"))
    return [
        at(-16, -18, *plumes, turn=-8 - 56 * pose.wilt),
        form("M0-30Q27-30 30-6Q31 12 18 22Q10 29 0 29", PLUMAGE, lores, cap),
    ]


def _monocle(pose: Pose) -> list[str]:
    """It drops out with a shock, and stays out."""
    fallen = pose.mood in ("shocked", "beaten")
    x, y = (-36, 34) if fallen else (-14, -4)
    chain = f"M-28 4Q-34 12{x} {y - 11}" if fallen else "M-24 3Q-38 30-22 34Q-14 34-12 26"
    return [
        line(chain, GOLD, 1.1),
        shine(oval(x, y, 11, 11), 0.25),
        ring(x, y, 12, INK, 4),
        ring(x, y, 12, GOLD, 2.2),
    ]


def _bill(pose: Pose, talking: bool) -> list[str]:
    drop = 24 * faces.gape(pose, talking)
    corner = {"calm": -3, "smug": -8, "shocked": 0}.get(pose.mood, 6)
    tip = svg.polar(52, 94 + drop)
    parts = [
        flat(svg.through([(-5, 1), (44, 1), tip, (-3, 6)]) + "Z", faces.THROAT) if drop else "",
        at(0, 0, solid("M-6 1L78 1Q34 11 2 10Q-5 8-6 1Z", "#d9922a", 1.4), turn=drop),
        solid("M-7 2Q-5-9 6-9Q44-8 84 1Z", GOLD, 1.4),
        shine("M2-7Q34-7 62-2Q30-4 2-4Z", 0.6),
        line(f"M14-3h9M-6 2Q-12 3-15 {2 + corner}", INK, 1.4),
    ]
    return [at(1, 13, *parts, turn=-2 if pose.mood == "smug" else 12 + 14 * pose.wilt)]


FIGURE = Figure(
    _body,
    _head,
    _bill,
    faces.Eye(14, -4, 8.5, 7.5, "#f4c430", SLATE, CREST, 5, 1, 0.6, heavy=0.24, brow_weight=3),
    Arm(COAT, SLATE, IVORY, "feathers", 0.9),
    _monocle,
    _marsh,
    height=180,
    breadth=0.94,
    head_size=1.2,
    cheek=34,
)
