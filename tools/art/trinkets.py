"""The parts that small objects share. An object is drawn about x = 0, from y = 2 down to the rail at 95."""

import re
from collections.abc import Callable

from tools.art import svg
from tools.art.glyphs import RANKS
from tools.art.materials import GOLD, IVORY, JET, ORANGE, Material, document
from tools.art.svg import WHITE, at, box, disc, line, number, path

OUTLINE = "#17122b"
FIGURES = {**RANKS, "1": "M-10-17L3-26V26"}


def oval(x: float, y: float, rx: float, ry: float) -> str:
    arc = f"a{number(rx)} {number(ry)} 0 1 0 "
    return f"M{number(x - rx)} {number(y)}{arc}{number(2 * rx)} 0{arc}{number(-2 * rx)} 0Z"


def symmetric(half: str) -> str:
    """One outline from its right half, which is written in absolute M, L, Q and C, one segment to each."""
    letters = re.findall("[LQC]", half)
    values = [float(value) for value in re.findall(r"-?[\d.]+", half)]
    back = [f"{number(-x)} {number(y)}" for x, y in zip(values[::2], values[1::2], strict=True)]
    outline = f"{half}L{back.pop()}"
    for letter in reversed(letters):
        outline += letter + " ".join(back.pop() for _ in range("LQC".index(letter) + 1))
    return outline + "Z"


def spiral(half_turns: int, step: float) -> str:
    """Clockwise from the origin, `step` further out at each half turn."""
    arcs = (f"A1 1 0 0 1 {number((-1) ** turn * step * turn)} 0" for turn in range(1, half_turns + 1))
    return "M0 0" + "".join(arcs)


def solid(d: str, fill: str, edge: float = 1.7) -> str:
    return path(d, fill, OUTLINE, edge)


def lathed(half: str, material: Material) -> str:
    return solid(symmetric(half), material.turned)


def inlaid(d: str, fill: str, rim: Material = GOLD) -> str:
    """Enamel in a metal rim."""
    return line(d, OUTLINE, 5.4) + path(d, fill, rim.flat, 2.4)


def slab(x: float, top: float, width: float, height: float, fill: str, corner: float = 1.5) -> str:
    return box(x - width / 2, top, width, height, corner, fill, OUTLINE, 1.6)


def dial(x: float, y: float, r: float, fill: str) -> str:
    return disc(x, y, r, fill, OUTLINE, min(1.7, 0.7 + r / 9))


def ball(x: float, y: float, r: float, material: Material) -> str:
    return dial(x, y, r, material.domed) + disc(x - r * 0.36, y - r * 0.42, r * 0.17, WHITE)


def drum(x: float, top: float, bottom: float, rx: float, side: Material, lid: str) -> str:
    """A cylinder seen from a little above."""
    wall = f"M{x - rx:g} {top:g}V{bottom:g}a{rx:g} {rx / 4:g} 0 0 0 {2 * rx:g} 0V{top:g}Z"
    return solid(wall, side.turned) + solid(oval(x, top, rx, rx / 4), lid, 1.3)


def tube(d: str, material: Material, width: float) -> str:
    lit = at(-width * 0.1, -width * 0.1, line(d, material.mid, width * 0.7))
    gleam = at(-width * 0.2, -width * 0.2, line(d, material.light, width * 0.22))
    return line(d, OUTLINE, width + 3) + line(d, material.dark, width) + lit + gleam


def shine(d: str, width: float = 1.8) -> str:
    return line(d, WHITE, width, 0.75)


def shade(d: str, opacity: float = 0.25) -> str:
    return path(d, OUTLINE, opacity=opacity)


def etch(d: str, width: float = 1) -> str:
    return line(d, OUTLINE, width, 0.7)


def gem(x: float, y: float, r: float, material: Material) -> str:
    cut = solid("M0-10L8 0L0 10L-8 0Z", material.mid, 11 / r)
    facets = path("M0-9L0 0H-7Z", material.light) + path("M0 9L0 0H7Z", material.dark)
    return at(x, y, cut, facets, scale=r / 10)


def figures(text: str, x: float, y: float, height: float, colour: str) -> str:
    marks = (at(44 * i - 22 * (len(text) - 1), 0, line(FIGURES[c], colour, 11)) for i, c in enumerate(text))
    return at(x, y, *marks, scale=height / 62)


def flame(x: float, foot: float, height: float) -> str:
    outer = solid("M1-20C2-14 7-11 7-6C7 2-7 2-7-6C-7-11-1-14 1-20Z", ORANGE.mid, 24 / height)
    core = path("M0-13C1-9 4-8 4-5C4 0-4 0-4-5C-4-8-1-9 0-13Z", GOLD.light)
    return at(x, foot, outer, core, scale=height / 20)


def spark(x: float, y: float, r: float) -> str:
    burst = path(svg.star(8, r, r * 0.38), ORANGE.mid) + path(svg.star(8, r * 0.68, r * 0.26), GOLD.light)
    return at(x, y, burst, disc(0, 0, r * 0.2, WHITE), turn=12)


def plinth(enamel: Material, width: float = 48, metal: Material = GOLD) -> str:
    """A stepped stand, whose top is at y = 82."""
    steps = slab(0, 82, width - 16, 4, metal.turned) + slab(0, 85.5, width - 7, 6.5, enamel.turned)
    return steps + slab(0, 91.5, width, 3.5, metal.turned)


def card(*face: str, fill: str = IVORY.flat) -> str:
    """A playing card, 34 by 48 about the origin."""
    return slab(0, -24, 34, 48, fill, 3.5) + "".join(face)


def card_back(enamel: Material) -> str:
    """A card that stands for any card."""
    return card(box(-13, -20, 26, 40, 2, enamel.flat), line("M0-15L9 0L0 15L-9 0Z", IVORY.mid, 1.8))


def chip(x: float, y: float, r: float, clay: Material) -> str:
    spots = path(svg.rays(14, 19, svg.spread(6), 13), IVORY.mid)
    return at(x, y, dial(0, 0, 20, clay.domed), spots, svg.ring(0, 0, 10.5, IVORY.mid, 2), scale=r / 20)


def drop(x: float, y: float, r: float, material: Material) -> str:
    """A falling drop, whose round end is about (x, y)."""
    return at(
        x, y, solid("M0-20Q10-6 10 0A10 10 0 0 1-10 0Q-10-6 0-20Z", material.domed, 10 / r), scale=r / 10
    )


def flipped(*parts: str) -> str:
    """The parts' reflection in x = 0."""
    return svg.group("scale(-1 1)", *parts)


def pointer(enamel: Material, *, left: bool = False, right: bool = False) -> str:
    """A stand that points to the charms on which its own acts. Its top is at y = 82."""
    tips = ("L-43 88.5" if left else "", "L43 88.5" if right else "")
    plate = inlaid(f"M-32 83H32{tips[1]}L32 94H-32{tips[0]}Z", enamel.dark)
    places = (14, 26) if left and right else (-14, 2, 18)
    chevrons = "".join(path(f"M{x - 4} 84.5L{x + 7} 88.5L{x - 4} 92.5Z", WHITE) for x in places)
    return plate + (chevrons if right else "") + (flipped(chevrons) if left else "")


def clock_face(r: float, hands: str) -> str:
    """An ivory dial about the origin. The hands are drawn for a radius of 25."""
    parts = (
        dial(0, 0, 25, IVORY.domed),
        line(svg.spokes(20, 22.5, svg.spread(12)), JET.mid, 1.3),
        line(svg.spokes(17.5, 22, svg.spread(4)), OUTLINE, 2.4),
        hands,
        ball(0, 0, 2.6, GOLD),
    )
    return at(0, 0, *parts, scale=r / 25)


def standing(folder: str, *drawings: Callable[[], list[str]]) -> dict[str, str]:
    """Each drawing over its contact shadow, named after its function."""
    shadow = "".join(path(oval(0, 95, rx, rx / 8), "#000000", opacity=0.22) for rx in (37, 29))
    return {
        f"{folder}/{draw.__name__.replace('_', '-')}": document(100, at(50, 0, shadow, *draw()))
        for draw in drawings
    }
