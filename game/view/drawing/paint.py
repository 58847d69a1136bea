"""Functions that paint the backdrops. They need no display, so a worker thread may use them.

Shapes are SVG text, in design units. A symmetric picture is drawn as its right half and mirrored. Its light
is drawn small and enlarged, with edges on top at full size. Grain over it all hides the gradients' steps.
"""

import io
import math
import random
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import pygame

from game.view.drawing.viewport import UPRIGHT, Portrait, Viewport, viewport
from game.worker import give_way

GOLD = "#f2c14e"
BRASS = "#b8893a"
CYAN = "#3fe0ff"
MAGENTA = "#ff4fb8"
SHADOW = "#04040e"
SHINE = "#ffe7a0"

Point = tuple[float, float]

_SOFT_SCALE = 0.25  # pixels to the design unit in the layer of light and shade
_GRAIN_TILE = 256
_BLEND_ROWS = 64  # a blit holds up every other thread, so a large one is done in parts
_QUICK_ORDER = pygame.Surface((1, 1), pygame.SRCALPHA)  # the byte order that SDL blends fastest


@dataclass(frozen=True)
class Sheet:
    """The screen in design units, which on a tall screen are those of `portrait`."""

    width: int
    height: int
    portrait: Portrait = UPRIGHT

    @cached_property
    def _view(self) -> Viewport:
        return viewport((self.width, self.height), self.portrait)

    @property
    def tall(self) -> bool:
        return self._view.tall

    @property
    def scale(self) -> float:
        return self._view.scale

    @property
    def right(self) -> float:
        return (self.width + 1) // 2 / self.scale

    @property
    def top(self) -> float:
        return self._view.top

    @property
    def bottom(self) -> float:
        return self.top + self.height / self.scale

    def pixel(self, x: float, y: float) -> tuple[int, int]:
        return round(self.width / 2 + x * self.scale), round((y - self.top) * self.scale)


def through(points: Iterable[Point]) -> str:
    give_way()
    return "M" + " ".join(f"{x:.2f} {y:.2f}" for x, y in points)


def polar(centre: Point, radius: float, degrees: float) -> Point:
    """Return the point at `radius` from `centre`. Degrees run clockwise from twelve o'clock."""
    angle = math.radians(degrees)
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)


def fill(d: str, colour: str, opacity: float = 1) -> str:
    give_way()
    return f'<path d="{d}" fill="{colour}" opacity="{opacity:.3f}"/>'


def line(d: str, colour: str, width: float, opacity: float = 1) -> str:
    return f'<path d="{d}" fill="none" stroke="{colour}" stroke-width="{width}" opacity="{opacity:.3f}"/>'


def block(left: float, top: float, right: float, bottom: float) -> str:
    return f"M{left:.2f} {top:.2f}H{right:.2f}V{bottom:.2f}H{left:.2f}Z"


def oval(x: float, y: float, across: float, down: float | None = None) -> str:
    """Return the path of an ellipse, given its middle and its radii."""
    arc = f"a{across:.2f} {down or across:.2f} 0 0 1"
    return f"M{x - across:.2f} {y:.2f}{arc} {2 * across:.2f} 0{arc} {-2 * across:.2f} 0Z"


def arch(x: float, top: float, half: float, bottom: float, rise: float | None = None) -> str:
    rise = rise or half
    return f"M{x - half} {bottom}V{top + rise}a{half} {rise} 0 0 1 {2 * half} 0V{bottom}Z"


def spokes(centre: Point, inner: float, outer: float, angles: Iterable[float]) -> str:
    return "".join(through([polar(centre, inner, angle), polar(centre, outer, angle)]) for angle in angles)


def rays(centre: Point, reach: float, angles: Iterable[float], width: float) -> str:
    """Return the path of a wedge at each angle, `width` degrees wide."""
    edges = ((polar(centre, reach, a - width / 2), polar(centre, reach, a + width / 2)) for a in angles)
    return "".join(through([centre, *ends]) + "Z" for ends in edges)


def mix(one: str, other: str, share: float) -> str:
    return pygame.Color(one).lerp(other, max(0, min(1, share))).hex[:7]


def inked(d: str, colour: str, width: float = 1.2) -> str:
    """Fill a path and give it a dark outline, in the style of the dealers' art."""
    return f'<path d="{d}" fill="{colour}" stroke="#120a18" stroke-width="{width}" stroke-linejoin="round"/>'


def blend(d: str, start: Point, end: Point, *colours: str | tuple[str, float]) -> str:
    """Fill a path with a gradient from `start` to `end`. A colour may come with an opacity."""
    pairs = [(colour, 1.0) if isinstance(colour, str) else colour for colour in colours]
    stops = "".join(
        f'<stop offset="{n / (len(pairs) - 1):.3f}" stop-color="{colour}" stop-opacity="{opacity:.3f}"/>'
        for n, (colour, opacity) in enumerate(pairs)
    )
    run = f'x1="{start[0]:.2f}" y1="{start[1]:.2f}" x2="{end[0]:.2f}" y2="{end[1]:.2f}"'
    name = f"blend{zlib.crc32((run + stops).encode())}"
    return (
        f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" {run}>{stops}</linearGradient>'
        f'<path d="{d}" fill="url(#{name})"/>'
    )


def band(sheet: Sheet, top: float, bottom: float, *colours: str | tuple[str, float]) -> str:
    """Fill a band across the whole screen with a gradient that runs downwards."""
    whole = block(-sheet.right - 2, top, sheet.right + 2, bottom)
    return blend(whole, (0, top), (0, bottom), *colours)


def post(x: float, half: float, top: float, bottom: float, *colours: str) -> str:
    """Draw an outlined upright post, with a gradient that runs across it."""
    d = block(x - half, top, x + half, bottom)
    return blend(d, (x - half, 0), (x + half, 0), *colours) + line(d, SHADOW, 1, 0.7)


def at(x: float, y: float, parts: Iterable[str], size: float = 1, turn: float = 0) -> str:
    """Move, scale and turn shapes that were drawn around the origin."""
    place = f"translate({x:.2f} {y:.2f}) rotate({turn:.2f}) scale({size:.3f})"
    return f'<g transform="{place}">{"".join(parts)}</g>'


def flipped(parts: Iterable[str]) -> str:
    return f'<g transform="scale(-1 1)">{"".join(parts)}</g>'


def both_sides(parts: Iterable[str]) -> str:
    right = "".join(parts)
    return right + flipped([right])


def across(sheet: Sheet, first: int, step: int) -> range:
    """Return x values, `step` apart, from `first` to the screen's right edge or beyond."""
    return range(first, int(sheet.right) + step, step)


def glow(centre: Point, reach: Point, colour: str, strength: float) -> str:
    """An ellipse of light that falls away smoothly to nothing."""
    name = f"glow{centre[0]:.0f}_{centre[1]:.0f}_{strength:.2f}{colour[1:]}"
    stops = "".join(
        f'<stop offset="{step / 8}" stop-color="{colour}" '
        f'stop-opacity="{strength * (1 - (step / 8) ** 2) ** 2:.3f}"/>'
        for step in range(9)
    )
    return (
        f'<radialGradient id="{name}" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="100">{stops}'
        f'</radialGradient><circle r="100" fill="url(#{name})" '
        f'transform="translate({centre[0]} {centre[1]}) scale({reach[0] / 100} {reach[1] / 100})"/>'
    )


def render(parts: Iterable[str], size: tuple[int, int], origin: Point, scale: Point) -> pygame.Surface:
    """Draw SVG shapes with the design point `origin` at the top left."""
    text = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}">'
        f'<g transform="scale({scale[0]:.6f} {scale[1]:.6f}) translate({-origin[0]:.3f} {-origin[1]:.3f})">'
        f"{''.join(parts)}</g></svg>"
    )
    return pygame.image.load_sized_svg(io.BytesIO(text.encode()), size)


def backdrop(sheet: Sheet, soft: Iterable[str], sharp: Iterable[str]) -> pygame.Surface:
    """Paint an opaque screen from the soft and sharp layers of its right half, mirrored."""
    size = (sheet.width + 1) // 2, sheet.height
    units = sheet.right, sheet.bottom - sheet.top
    small = math.ceil(units[0] * _SOFT_SCALE), math.ceil(units[1] * _SOFT_SCALE)
    origin = 0, sheet.top
    light = _opaque(small)
    light.blit(render(soft, small, origin, (small[0] / units[0], small[1] / units[1])))
    half = pygame.transform.smoothscale(light, size)
    _lay(half, render(sharp, size, origin, (sheet.scale, sheet.scale)))
    screen = _opaque((sheet.width, sheet.height))
    _lay(screen, pygame.transform.flip(half, True, False))
    _lay(screen, half, sheet.width // 2)
    return screen


def paint_over(screen: pygame.Surface, sheet: Sheet, parts: Iterable[str], bottom: float) -> None:
    """Paint shapes over the screen without mirroring them, cut off at `bottom`."""
    size = sheet.width, min(sheet.height, sheet.pixel(0, bottom)[1])
    origin = -sheet.width / 2 / sheet.scale, sheet.top
    _lay(screen, render(parts, size, origin, (sheet.scale, sheet.scale)))


def _lay(screen: pygame.Surface, layer: pygame.Surface, left: int = 0) -> None:
    for top in range(0, layer.height, _BLEND_ROWS):
        give_way()
        strip = layer.subsurface(layer.get_rect().clip(0, top, layer.width, _BLEND_ROWS))
        screen.blit(strip.convert(_QUICK_ORDER) if strip.get_masks()[3] else strip, (left, top))


def add_grain(screen: pygame.Surface, depth: int) -> None:
    """Lighten each pixel by a fixed random amount below `depth`."""
    size = _GRAIN_TILE, _GRAIN_TILE
    specks = pygame.image.frombytes(random.Random(21).randbytes(size[0] * size[1]), size, "P")
    specks.set_palette([(level % depth,) * 3 for level in range(256)])
    tile = _opaque(size)
    tile.blit(specks)
    for y in range(0, screen.height, _GRAIN_TILE):
        give_way()
        for x in range(0, screen.width, _GRAIN_TILE):
            screen.blit(tile, (x, y), special_flags=pygame.BLEND_RGB_ADD)


def _opaque(size: tuple[int, int]) -> pygame.Surface:
    return pygame.Surface(size, 0, 32)
