"""The Fox: a card sharp in a wine-red tailcoat."""

from tools.art import svg
from tools.art.dealers import dress, faces
from tools.art.dealers.arms import Arm
from tools.art.dealers.figure import Figure
from tools.art.dealers.poses import Pose
from tools.art.dealers.shapes import (
    OUTLINE,
    beads,
    dark,
    fan,
    flat,
    form,
    gem,
    lit,
    patch,
    sag,
    shade,
    shine,
    solid,
)
from tools.art.glyphs import pip
from tools.art.svg import (
    GOLD,
    INK,
    IVORY,
    MAGENTA,
    RED,
    at,
    box,
    line,
    mirrored,
    path,
)

FUR = "#f5822a"
RUST = "#cf5518"
SOOT = "#43263f"
COAT = "#8c1f4b"


def _brush(pose: Pose) -> str:
    outline = "M-14 8C-18-40 8-52 2-84C-2-108 8-130 30-146Q27-132 36-120C62-92 66-62 54-40L60-42Q54-10 26 8Z"
    tip = "M2-84C-2-108 8-130 30-146Q27-132 36-120Q52-102 57-82L46-92L44-76L33-91L25-74L18-92L8-76Z"
    brush = [
        path(outline, lit(FUR)),
        path(tip, IVORY),
        shade(
            "M30-146Q27-132 36-120C62-92 66-62 54-40L60-42Q54-10 26 8L10 8C50-40 46-80 28-112Q22-128 30-146Z"
        ),
        line("M18-62Q20-46 12-32M32-62Q34-44 26-26", RUST, 1.4),
        line(outline, INK, OUTLINE),
    ]
    return at(66, 4, *brush, turn=9 + 20 * pose.wilt, scale=0.86 - 0.2 * pose.wilt)


def _hand_of_cards(pose: Pose) -> list[str]:
    """Spread behind him like a throne. It falls apart with his luck."""
    back = [
        box(-27, -128, 54, 100, 5, IVORY, INK, OUTLINE),
        box(-23, -124, 46, 92, 2.5, lit("#12695f")),
        at(0, -92, path(svg.rays(0, 20, svg.spread(12), 6), GOLD, opacity=0.55)),
        line("M-14-120H14V-116H19V-40H-19V-116H-14Z", GOLD, 1.1),
        gem(0, -92, 10, MAGENTA),
    ]
    gap = 13 + 34 * max(pose.wilt, 0)
    return [
        at(0, -76 + 16 * pose.wilt, mirrored(fan(svg.spread(3, 66 + 22 * pose.wilt, gap), *back))),
        _brush(pose),
    ]


def _body(pose: Pose) -> list[str]:
    card = box(-7, -20, 14, 22, 2, IVORY, INK, 1)
    chevrons = line("".join(f"M-24 {y}L0 {y + 14}L24 {y}" for y in range(-48, -8, 9)), "#63d6b8", 0.9)
    return [
        dress.coat(COAT, mirrored(line("M42-90L38 4M50-88L44-20", dark(COAT), 0.8))),
        dress.shirt("#14806f", chevrons),
        dress.peak_lapels(SOOT),
        at(-45, -52, card, pip("S", 0, -12, 9), turn=-20),
        at(-39, -52, card, pip("H", 0, -12, 9, RED), turn=4),
        flat("M-53-56L-32-53L-33-48L-52-51Z", GOLD),
        dress.flower(39, -70, IVORY, 0.9),
        at(12, 0, beads(sag(11, -26, 8, 8), 1.3, GOLD)),
        dress.wing_collar(),
        dress.chin_shadow(),
        dress.bow_tie(pose, MAGENTA, -83),
    ]


def _head(pose: Pose) -> list[str]:
    ear = [
        solid("M-16 8Q-14-28 10-53Q26-22 17 12Z", FUR),
        path("M-3-36Q2-45 10-53Q16-42 18-30L11-35L7-30Z", "#7a3420", INK, 1),
        flat("M-7 4Q-5-18 8-31Q16-12 11 8Z", SOOT),
        path("M-7 5L-3-10L0-3L5-15L6-3L11-7L11 9Z", IVORY),
    ]
    skull = "M0-37Q24-38 36-22Q42-8 57 2L48 6L59 16L46 18L50 27Q32 29 21 38Q12 52 0 52"
    mask = "M0 21L7 20Q11 6 24 6Q40 8 52-1L57 2L48 6L59 16L46 18L50 27Q32 29 21 38Q12 52 0 52"
    markings = [
        patch(mask, IVORY),
        patch("M0-37L9-22Q4-6 6 21L0 21", RUST),
        mirrored(shade("M50 27Q32 29 21 38Q12 52 0 52Q12 47 18 33Q30 22 46 21Z", 0.14)),
        mirrored(path("M9-2Q7 8 7 18Q11 8 17 3Z", SOOT), shine("M10-33Q26-33 33-20Q24-28 13-27Z")),
    ]
    return [pose.pair(22, -18, 80, at(1, -8, *ear)), form(skull, FUR, *markings)]


def _mouth(pose: Pose, talking: bool) -> list[str]:
    return [
        line("M0 26V33", INK, 1.4),
        faces.mouth(pose, talking, 31, 20),
        faces.nose(22, 8, SOOT),
        faces.whiskers(pose, 26, 19, 20, dark(IVORY, 0.5)),
    ]


FIGURE = Figure(
    _body,
    _head,
    _mouth,
    faces.Eye(21, -5, 12, 8, "#8fd14a", RUST, SOOT, slant=3, heavy=0.1, point=0.8, pupil=(0.36, 0.8)),
    Arm(COAT, IVORY, SOOT, ring=MAGENTA),
    behind=_hand_of_cards,
    height=146,
    cheek=52,
)
