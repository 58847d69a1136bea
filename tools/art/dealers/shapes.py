"""Outlined shapes, lit from above and shaded on the right like the faces of the court cards."""

import re
from collections.abc import Iterable
from itertools import pairwise

from tools.art import svg
from tools.art.svg import GOLD, INK, IVORY, Point, at, disc, line, number, path

OUTLINE = 1.7
FINE = 1.0
SHADOW = "#240c48"


def mix(colour: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def light(colour: str, share: float = 0.25) -> str:
    return mix(colour, "#fff6dc", share)


def dark(colour: str, share: float = 0.3) -> str:
    return mix(colour, SHADOW, share)


def lit(colour: str) -> str:
    return svg.fade(light(colour, 0.14), mix(colour, "#5a1c3a", 0.13))


def whole(half: str) -> str:
    """A closed outline from its right half, which runs from x = 0 to x = 0 in M, L, Q and C steps."""
    steps = [(kind, re.findall(r"-?[\d.]+", rest)) for kind, rest in re.findall(r"([MLQC])([^MLQC]*)", half)]
    back = []
    for (_, before), (kind, values) in pairwise(steps):
        numbers = [float(value) for value in before[-2:] + values[:-2]]
        points = list(zip(numbers[::2], numbers[1::2], strict=True))
        back.append(kind + " ".join(f"{number(-x)} {number(y)}" for x, y in reversed(points)))
    return half + "".join(reversed(back)) + "Z"


def solid(d: str, colour: str, width: float = OUTLINE) -> str:
    return path(d, lit(colour), INK, width)


def flat(d: str, colour: str, width: float = FINE) -> str:
    return path(d, colour, INK, width)


def shade(d: str, opacity: float = 0.22) -> str:
    return path(d, SHADOW, opacity=opacity)


def shine(d: str, opacity: float = 0.3) -> str:
    return path(d, "#fffbe8", opacity=opacity)


def form(half: str, colour: str, *markings: str, width: float = OUTLINE) -> str:
    """A symmetrical shape from its right half. The markings lie under its shading and its outline."""
    outline = whole(half)
    edge = line(outline, INK, width) if width else ""
    return path(outline, lit(colour)) + "".join(markings) + shade(half + "Z", 0.13) + edge


def patch(half: str, colour: str) -> str:
    """A symmetrical marking with no outline."""
    return path(whole(half), colour)


def oval(x: float, y: float, across: float, down: float) -> str:
    radii = f"a{number(across)} {number(down)} 0 1 0"
    return f"M{number(x - across)} {number(y)}{radii} {number(2 * across)} 0{radii} {number(-2 * across)} 0Z"


def leaf(length: float, width: float, bend: float = 0) -> str:
    """A feather or a petal that points up from the origin."""
    waist = number(-length * 0.6)
    return f"M0 0Q{number(-width)} {waist} {number(bend)} {number(-length)}Q{number(width)} {waist} 0 0Z"


def fan(angles: Iterable[float], *parts: str) -> str:
    return "".join(at(0, 0, *parts, turn=angle) for angle in angles)


def left(*parts: str) -> str:
    return svg.group("scale(-1 1)", *parts)


def sag(across: float, top: float, depth: float, count: int) -> list[Point]:
    """Points along a string that hangs between (-across, top) and (across, top)."""
    points = (svg.polar(1, angle) for angle in svg.spread(count, 105, 255))
    return [(x * across / 0.966, top + (y - 0.259) * depth / 0.741) for x, y in points]


def beads(points: Iterable[Point], radius: float, colour: str = IVORY) -> str:
    return "".join(disc(x, y, radius, colour, INK, 0.7) for x, y in points)


def dots(points: Iterable[Point], radius: float, colour: str) -> str:
    return "".join(disc(x, y, radius, colour) for x, y in points)


def scallops(x: float, y: float, count: int, size: float) -> str:
    """A row of feather tips, centred on x."""
    tip = f"q{number(size / 2)} {number(size * 0.9)} {number(size)} 0"
    return f"M{number(x - count * size / 2)} {number(y)}" + tip * count


def cloud(across: float, down: float, count: int, puff: float = 1.22) -> str:
    """An oval of wool or fur, round the origin."""
    ring = [svg.polar(puff if index % 2 else 1, a) for index, a in enumerate(svg.spread(2 * count))]
    points = [f"{number(x * across)} {number(y * down)}" for x, y in [*ring, ring[0]]]
    return f"M{points[0]}" + "".join(f"Q{points[i]} {points[i + 1]}" for i in range(1, 2 * count, 2)) + "Z"


def gem(x: float, y: float, size: float, colour: str) -> str:
    setting = flat("M0-10L7.5 0L0 10L-7.5 0Z", GOLD, 9 / size)
    stone = path("M0-6.5L4.6 0L0 6.5L-4.6 0Z", colour) + shine("M0-6.5L0 0L-4.6 0Z", 0.6)
    return at(x, y, setting, stone, scale=size / 10)
