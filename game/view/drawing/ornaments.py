"""Bakes the pictures of the things on the Tour's table. Sizes are in pixels."""

import math
from collections.abc import Sequence
from functools import lru_cache

from pygame import SRCALPHA, Surface

from game.device.renderer import Colour
from game.view.drawing import bake, theme
from game.view.drawing.bake import hex_of
from game.view.drawing.paint import polar, through

_GOLD, _BRASS, _INK, _IVORY = map(hex_of, (theme.GOLD, theme.BRASS, theme.INK, theme.IVORY))
_SHINE = (
    '<linearGradient id="g" gradientUnits="userSpaceOnUse" x1="{0}" y1="{0}" x2="{1}" y2="{1}">'
    '<stop offset="0" stop-color="#fff0b8"/><stop offset=".45" stop-color="#e6b23e"/>'
    '<stop offset="1" stop-color="#8a5c16"/></linearGradient>'
)
_MOST_STARS = 5
# The bank's piles, from the back: each one's x and bottom in coin widths, and the most coins that it holds.
_PILES = ((-0.52, -0.42, 17), (0.52, -0.42, 15), (-1, -0.06, 8), (1, -0.06, 10), (0, 0.06, 12))
_COIN_STEP = 0.15
BANK_COINS = sum(most for _x, _foot, most in _PILES)


def _round(body: str, size: int) -> Surface:
    """Rasterise SVG shapes that lie within 100 of the origin, as a square of `size`."""
    place = f"translate({size / 2} {size / 2}) scale({size / 200})"
    return bake.svg(f'{_SHINE.format(-80, 80)}<g transform="{place}">{body}</g>', size, size)


def _stroke(path: str, colour: str, width: float, cap: str = "round") -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="{cap}"/>'


def _spokes(inner: float, outer: float, angles: range) -> str:
    return "".join(through([polar((0, 0), inner, angle), polar((0, 0), outer, angle)]) for angle in angles)


def _arc(radius: float, start: float, end: float) -> list[tuple[float, float]]:
    return [polar((0, 0), radius, start + (end - start) * step / 32) for step in range(33)]


def gilding(height: int, tilt: float, layers: int) -> Surface:
    """Bake gold leaf to lay over a card, with a star under its index for each layer."""
    leaf = (
        f'{_SHINE.format(0, 330)}<rect width="250" height="350" rx="18" fill="#ffc020" opacity=".17"/>'
        '<rect x="3" y="3" width="244" height="344" rx="17" fill="none" stroke="url(#g)" stroke-width="11"/>'
    )
    corners = [
        [polar((34, 160 + 38 * n), 9 if k % 2 else 20, 36 * k) for k in range(10)] for n in range(layers)
    ]
    outline = "".join(through(star) + "Z" for star in corners[:_MOST_STARS])
    stars = f'<path d="{outline}" fill="#ffb81c" stroke="#640" stroke-width="3"/>'
    size = round(height * 0.8), round(height * 1.08)
    place = (
        f"translate({size[0] / 2} {size[1] / 2}) rotate({tilt}) scale({height / 350}) translate(-125 -175)"
    )
    return bake.svg(f'<g transform="{place}">{leaf}{stars}</g>', *size)


def clock(size: int, minutes: float, colour: Colour, limit: int = 0) -> Surface:
    """Bake a clock at `minutes` before twelve, with the time that is left as a coloured wedge."""
    minute, hour = -6 * minutes, -minutes / 2
    wedge = through([(0, 0), *_arc(78, max(minute, -360), 0)]) + "Z"
    whole = through([(0, 0), *_arc(78, -6 * limit, 0)]) + "Z"

    def hand(angle: float, length: float, width: float) -> str:
        shape = f"M0 14L{-width} 0L0 {-length}L{width} 0Z"
        return f'<path d="{shape}" fill="{_INK}" transform="rotate({angle})"/>'

    return _round(
        f'<circle r="97" cy="3" opacity=".4"/><circle r="96" fill="url(#g)"/><circle r="85" fill="{_INK}"/>'
        f'<circle r="81" fill="{_IVORY}"/><path d="{whole}" fill="{_INK}" opacity=".16"/>'
        f'<path d="{wedge}" fill="{hex_of(colour)}"/>'
        + _stroke(_spokes(73, 78, range(0, 360, 6)), _INK, 1.4, "butt")
        + _stroke(_spokes(62, 78, range(30, 360, 30)), _INK, 4, "butt")
        + '<path d="M0-54L-11-80H11Z" fill="#c41230"/>'
        + hand(hour, 48, 8)
        + hand(minute, 76, 6)
        + f'<circle r="8" fill="{_GOLD}" stroke="{_INK}" stroke-width="3"/>',
        size,
    )


def medallion(size: int, colour: Colour, lit: int) -> Surface:
    """Bake a sunburst in a ring of 24 lamps, of which `lit` are on, clockwise from the bottom."""
    lamps = ""
    for n in range(24):
        x, y = polar((0, 0), 76.5, 187.5 + 15 * n)
        halo = f'<circle cx="{x}" cy="{y}" r="7.5" fill="{hex_of(colour)}" opacity=".7"/>' * (n < lit)
        lamps += f'{halo}<circle cx="{x}" cy="{y}" r="3.8" fill="{"#fff" if n < lit else "#3a4478"}"/>'
    surface = _medallion_face(size, colour).copy()
    surface.blit(_round(lamps, size))
    return surface


@lru_cache(maxsize=1)
def _medallion_face(size: int, colour: Colour) -> Surface:
    star = through(polar((0, 0), 99 if n % 2 else 88, n * 7.5) for n in range(48)) + "Z"
    rays = "".join(through([(0, 0), *_arc(68, a, a + 7.5)[::32]]) + "Z" for a in range(0, 360, 15))
    return _round(
        f'<path d="{star}" fill="url(#g)"/><circle r="85" fill="{_INK}"/>'
        f'<path d="{rays}" fill="{hex_of(colour)}" opacity=".13"/>'
        f'<circle r="68" fill="none" stroke="{hex_of(colour)}" stroke-width="2"/>',
        size,
    )


def dial(size: int, share: float) -> Surface:
    """Bake a dial whose needle stands at `share` of a green, gold and red scale."""
    bands = zip(range(-120, 120, 80), (theme.MINT, theme.GOLD, (255, 96, 96)), strict=True)
    scale = "".join(_stroke(through(_arc(64, a + 2, a + 78)), hex_of(c), 22, "butt") for a, c in bands)
    needle = f'<path d="M-9 8L0-78L9 8Z" fill="{_IVORY}" transform="rotate({240 * share - 120})"/>'
    rim = f'<circle r="96" cy="4" opacity=".3"/><circle r="95" fill="url(#g)"/><circle r="85" fill="{_INK}"/>'
    return _round(f'{rim}{scale}{needle}<circle r="14" fill="{_GOLD}"/>', size)


@lru_cache(maxsize=2)
def _coin(width: int) -> Surface:
    edge = "M1 22v14a49 21 0 0 0 98 0V22Z"
    milling = "".join(
        f"M{50 + 48 * math.sin(a / 5):.1f} {22 + 21 * math.cos(a / 5):.1f}v13" for a in range(-7, 8)
    )
    body = (
        f'{_SHINE.format(0, 90)}<path d="{edge}" fill="url(#g)" stroke="#5c3a0a" stroke-width="2.5"/>'
        + _stroke(milling, "#8a5c16", 1.6, "butt")
        + '<ellipse cx="50" cy="22" rx="49" ry="21" fill="#ffdf7e" stroke="#a8741e" stroke-width="2"/>'
        '<ellipse cx="50" cy="22" rx="37" ry="15" fill="#f2c14e" stroke="#c8922c" stroke-width="2.5"/>'
        '<path d="M50 12l6 7l18 3l-18 3l-6 7l-6-7l-18-3l18-3Z" fill="#fff3c4"/>'
    )
    return bake.svg(f'<g transform="scale({width / 100})">{body}</g>', width, round(width * 0.6))


def bank(coin_width: int, coins: int) -> Surface:
    """Bake piles of gold on a tray. The tray's middle is 0.7 coin widths above the picture's bottom."""
    width, height = round(coin_width * 3.5), round(coin_width * 4)
    oval = f'cx="{width / 2}" rx="{width * 0.48}" ry="{coin_width * 0.56}"'
    middle = height - coin_width * 0.7
    surface = bake.svg(
        f'<ellipse {oval} cy="{middle + coin_width * 0.12}" fill="#5c3a0a"/>'
        f'<ellipse {oval} cy="{middle}" fill="{_INK}" stroke="{_BRASS}" stroke-width="{coin_width / 16}"/>',
        width,
        height,
    )
    order = sorted((level / pile[2], n) for n, pile in enumerate(_PILES) for level in range(pile[2]))
    standing = [n for _share, n in order[:coins]]
    for n, (x, foot, _most) in enumerate(_PILES):
        for level in range(standing.count(n)):
            lean = 0.035 * math.sin(level * 2.4 + n)
            top = middle + (foot - 0.22 - level * _COIN_STEP) * coin_width
            surface.blit(_coin(coin_width), (width / 2 + (x + lean - 0.5) * coin_width, top))
    return surface


def rank_piles(size: tuple[int, int], piles: Sequence[tuple[int, int, bool]], thickest: float) -> Surface:
    """Bake piles of cards seen edge on. Each is (cards left, cards in all, whether they are gilded)."""
    surface, pitch = Surface(size, SRCALPHA), size[0] / len(piles)
    for column, (left, whole, gilded) in enumerate(piles):
        step = min(thickest, size[1] / max(1, whole))
        for level in range(max(left, whole)):
            colour = (*(theme.GOLD if gilded else theme.IVORY), 255) if level < left else (*theme.SLATE, 255)
            top, bottom = round(size[1] - (level + 1) * step), round(size[1] - level * step)
            edge = round((column + 0.1) * pitch), top, round(pitch * 0.8), bottom - top - (step > 2.5)
            surface.fill(colour, edge)
    return surface


def stand(width: int, colour: Colour, lit: bool) -> Surface:
    """Bake a round stand like a coaster, with a rim of `colour`."""
    top = hex_of(colour) if lit else _INK
    body = (
        '<ellipse cx="50" cy="23" rx="49" ry="13" fill="#3a2408"/>'
        f'<ellipse cx="50" cy="17" rx="47" ry="13" fill="{top}" stroke="{hex_of(colour)}" stroke-width="4"/>'
    )
    return bake.svg(f'<g transform="scale({width / 100})">{body}</g>', width, round(width * 0.38))


def halo(size: int, colour: Colour) -> Surface:
    """Bake a round glow with rays in it."""
    light = (
        '<radialGradient id="h" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="100">'
        f'<stop offset=".3" stop-color="{hex_of(colour)}" stop-opacity=".85"/>'
        f'<stop offset="1" stop-color="{hex_of(colour)}" stop-opacity="0"/></radialGradient>'
    )
    star = through(polar((0, 0), 100 if n % 2 else 50, n * 11.25) for n in range(32)) + "Z"
    return _round(
        f'{light}<circle r="100" fill="url(#h)" opacity=".5"/><path d="{star}" fill="url(#h)"/>', size
    )


def bubble_tail(size: int) -> Surface:
    """Bake a speech bubble's tail, which points left and down."""
    return _round(f'<path d="M100-90V20Q0 90-100 90Q10 20 30-90Z" fill="{_IVORY}"/>', size)
