"""Brushes for the backdrops. They need no display, so a worker thread may use them.

A backdrop is symmetric, so only its right half is drawn: light and shade small and then enlarged, edges at
full size on top. Grain goes over the whole, which also hides the steps in the gradients.
"""

import io
import math
import random
from collections.abc import Iterable
from dataclasses import dataclass

import pygame

GOLD = "#f2c14e"
BRASS = "#b8893a"
CYAN = "#3fe0ff"
MAGENTA = "#ff4fb8"

Point = tuple[float, float]

_SOFT_SCALE = 0.25  # pixels to the design unit in the layer of light and shade
_GRAIN_TILE = 256


@dataclass(frozen=True)
class Sheet:
    """The screen in design units: x runs from its centre, and y = 360 is its middle."""

    width: int
    height: int

    @property
    def scale(self) -> float:
        return min(self.height / 720, self.width / 960)

    @property
    def right(self) -> float:
        return (self.width + 1) // 2 / self.scale

    @property
    def top(self) -> float:
        return 360 - self.height / 2 / self.scale

    @property
    def bottom(self) -> float:
        return 720 - self.top

    def pixel(self, x: float, y: float) -> tuple[int, int]:
        return round(self.width / 2 + x * self.scale), round((y - self.top) * self.scale)


def through(points: Iterable[Point]) -> str:
    return "M" + " ".join(f"{x:.2f} {y:.2f}" for x, y in points)


def polar(centre: Point, radius: float, degrees: float) -> Point:
    """Degrees run clockwise from twelve o'clock."""
    angle = math.radians(degrees)
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)


def fill(d: str, colour: str, opacity: float = 1) -> str:
    return f'<path d="{d}" fill="{colour}" opacity="{opacity:.3f}"/>'


def line(d: str, colour: str, width: float, opacity: float = 1) -> str:
    return f'<path d="{d}" fill="none" stroke="{colour}" stroke-width="{width}" opacity="{opacity:.3f}"/>'


def block(left: float, top: float, right: float, bottom: float) -> str:
    return f"M{left:.2f} {top:.2f}H{right:.2f}V{bottom:.2f}H{left:.2f}Z"


def glow(centre: Point, reach: Point, colour: str, strength: float) -> str:
    """An ellipse of light that falls away smoothly to nothing."""
    name = f"glow{centre[0]:.0f}_{centre[1]:.0f}_{reach[0]:.0f}{colour[1:]}"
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
    """An opaque screen from the two layers of its right half."""
    size = (sheet.width + 1) // 2, sheet.height
    units = sheet.right, sheet.bottom - sheet.top
    small = math.ceil(units[0] * _SOFT_SCALE), math.ceil(units[1] * _SOFT_SCALE)
    origin = 0, sheet.top
    light = _opaque(small)
    light.blit(render(soft, small, origin, (small[0] / units[0], small[1] / units[1])))
    half = pygame.transform.smoothscale(light, size)
    half.blit(render(sharp, size, origin, (sheet.scale, sheet.scale)))
    screen = _opaque((sheet.width, sheet.height))
    screen.blit(pygame.transform.flip(half, True, False))
    screen.blit(half, (sheet.width // 2, 0))
    return screen


def add_grain(screen: pygame.Surface, depth: int) -> None:
    """Lighten each pixel by a fixed random amount below `depth`."""
    size = _GRAIN_TILE, _GRAIN_TILE
    specks = pygame.image.frombytes(random.Random(21).randbytes(size[0] * size[1]), size, "P")
    specks.set_palette([(level % depth,) * 3 for level in range(256)])
    tile = _opaque(size)
    tile.blit(specks)
    for y in range(0, screen.height, _GRAIN_TILE):
        for x in range(0, screen.width, _GRAIN_TILE):
            screen.blit(tile, (x, y), special_flags=pygame.BLEND_RGB_ADD)


def _opaque(size: tuple[int, int]) -> pygame.Surface:
    return pygame.Surface(size, 0, 32)
