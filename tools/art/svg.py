"""The palette, and the small part of SVG that pygame's loader draws."""

import math
import re
from collections.abc import Iterable

INK = "#0b1026"
NAVY = "#1a2452"
GOLD = "#f2c14e"
BRASS = "#b8893a"
BRONZE = "#6e4c1c"
PALE_GOLD = "#ffedb0"
CYAN = "#3fe0ff"
MAGENTA = "#ff4fb8"
IVORY = "#f8f1df"
WHITE = "#ffffff"
RED = "#e0344b"
ORANGE = "#f58a34"
TEAL = "#1f9e8c"

Point = tuple[float, float]


def number(value: float) -> str:
    """Two decimals at most and no negative zero, so that every platform writes the same bytes."""
    return f"{round(value + 1e-7, 2) + 0.0:g}"


def fade(top: str, bottom: str) -> str:
    """A vertical gradient, usable as any colour. `document` defines it from its name."""
    return f"url(#fade-{top[1:]}-{bottom[1:]})"


GILT = fade(PALE_GOLD, BRASS)


def document(width: int, height: int, *parts: str) -> str:
    body = "\n".join(parts)
    gradients = "".join(
        f'<linearGradient id="fade-{top}-{bottom}" x1="0%" y1="0%" x2="0%" y2="100%">'
        f'<stop offset="0" stop-color="#{top}"/><stop offset="1" stop-color="#{bottom}"/></linearGradient>'
        for top, bottom in sorted(set(re.findall(r"#fade-(\w+)-(\w+)", body)))
    )
    size = f'width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>\n<defs>{gradients}</defs>\n{body}\n</svg>\n'


def _paint(fill: str, edge: str, width: float, opacity: float) -> str:
    paint = f'fill="{fill}"'
    if edge:
        paint += f' stroke="{edge}" stroke-width="{number(width)}"'
        paint += ' stroke-linejoin="round" stroke-linecap="round"'
    return paint if opacity == 1 else f'{paint} opacity="{number(opacity)}"'


def path(d: str, fill: str, edge: str = "", width: float = 1.5, opacity: float = 1) -> str:
    return f'<path d="{d}" {_paint(fill, edge, width, opacity)}/>'


def pierced(d: str, fill: str) -> str:
    """A shape whose inner outlines are holes."""
    return f'<path d="{d}" fill="{fill}" fill-rule="evenodd"/>'


def line(d: str, colour: str, width: float = 1.5, opacity: float = 1) -> str:
    return path(d, "none", colour, width, opacity)


def disc(x: float, y: float, r: float, fill: str, edge: str = "", width: float = 1.5) -> str:
    return f'<circle cx="{number(x)}" cy="{number(y)}" r="{number(r)}" {_paint(fill, edge, width, 1)}/>'


def ring(x: float, y: float, r: float, colour: str, width: float = 1.5) -> str:
    return disc(x, y, r, "none", colour, width)


def box(
    x: float, y: float, w: float, h: float, r: float, fill: str, edge: str = "", width: float = 1.5
) -> str:
    shape = f'x="{number(x)}" y="{number(y)}" width="{number(w)}" height="{number(h)}" rx="{number(r)}"'
    return f"<rect {shape} {_paint(fill, edge, width, 1)}/>"


def group(transform: str, *parts: str) -> str:
    return f'<g transform="{transform}">\n' + "\n".join(parts) + "\n</g>"


def at(x: float, y: float, *parts: str, scale: float = 1, turn: float = 0) -> str:
    return group(f"translate({number(x)} {number(y)}) rotate({number(turn)}) scale({number(scale)})", *parts)


def mirrored(*parts: str) -> str:
    """The parts and their reflection in x = 0."""
    return "\n".join([*parts, group("scale(-1 1)", *parts)])


def polar(radius: float, degrees: float) -> Point:
    """Degrees run clockwise from twelve o'clock."""
    return radius * math.sin(math.radians(degrees)), -radius * math.cos(math.radians(degrees))


def through(points: Iterable[Point]) -> str:
    return "M" + " ".join(f"{number(x)} {number(y)}" for x, y in points)


def spread(count: int, start: float = 0, end: float | None = None) -> list[float]:
    """Even angles from start to end inclusive, or right round the circle."""
    step = 360 / count if end is None else (end - start) / (count - 1)
    return [start + index * step for index in range(count)]


def spokes(inner: float, outer: float, angles: Iterable[float]) -> str:
    return "".join(through([polar(inner, angle), polar(outer, angle)]) for angle in angles)


def rays(inner: float, outer: float, angles: Iterable[float], half: float) -> str:
    """Wedges that reach `half` degrees to each side of their angle."""
    corners = ((inner, -half), (outer, -half), (outer, half), (inner, half))
    return "".join(through(polar(r, angle + side) for r, side in corners) + "Z" for angle in angles)


def star(points: int, outer: float, inner: float) -> str:
    return through(polar(inner if i % 2 else outer, a) for i, a in enumerate(spread(points * 2))) + "Z"


def sparkle(x: float, y: float, r: float, colour: str) -> str:
    return at(x, y, path("M0-10Q1-1 10 0Q1 1 0 10Q-1 1-10 0Q-1-1 0-10Z", colour), scale=r / 10)
