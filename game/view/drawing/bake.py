"""Makes the surfaces that the canvas keeps as pictures. Sizes are in pixels."""

import io
import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from game.device.renderer import Colour
from game.paths import ASSETS
from game.view.drawing import fonts, theme

_SHADOW = 0.08  # The margin for a card's shadow, as a share of its height.
_ARC_SIZE = 40  # smaller letters are set large and then shrunk, or whole pixels would space them unevenly
_FOUR_COLOURS = {"#c41230": "#1257c8", "#161a2f": "#0b7434"}  # diamonds and clubs


class Plate(NamedTuple):
    """A cut-cornered panel. `cut` and `line` are in design units."""

    fill: Colour | None = theme.INK
    edge: Colour | None = theme.BRASS
    cut: float = 8
    line: float = 1.5
    opacity: float = 1
    framed: bool = False  # a second, finer line inside the first
    sheen: bool = False  # lit from above


def hex_of(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


@lru_cache(maxsize=64)
def _source(name: str) -> str:
    return (ASSETS / "art" / f"{name}.svg").read_text("utf-8")


def svg(body: str, width: int, height: int) -> Surface:
    """Rasterise SVG shapes whose coordinates are pixels."""
    text = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{body}</svg>'
    return pygame.image.load(io.BytesIO(text.encode()), "shape.svg").convert(Surface((1, 1), pygame.SRCALPHA))


def art(name: str, width: int, tint: Colour | None = None) -> Surface:
    surface = pygame.image.load_sized_svg(io.BytesIO(_source(name).encode()), (width, width * 4))
    surface = surface.convert(Surface((1, 1), pygame.SRCALPHA))  # the byte order that SDL blends fastest
    if tint:
        surface.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
    return surface


def card(name: str, height: int, tilt: float, four_colour: bool) -> Surface:
    """Bake a card with its shadow. It is tilted before it is rasterised, so that it stays sharp."""
    text = _source(f"cards/{name}")
    body = text[text.index(">", text.index("<svg")) + 1 : text.rindex("</svg>")]
    for plain, own in _FOUR_COLOURS.items() if four_colour else ():
        body = body.replace(plain, own)
    shadow = "".join(
        f'<rect x="{-n}" y="{5 - n}" width="{250 + 2 * n}" height="{350 + 2 * n}" rx="22" opacity=".09"/>'
        for n in (2, 5, 8)
    )
    lean = abs(math.sin(math.radians(tilt)))
    size = round(height * (5 / 7 + lean + _SHADOW)), round(height * (1 + lean * 5 / 7 + _SHADOW))
    place = (
        f"translate({size[0] / 2} {size[1] / 2}) rotate({tilt}) scale({height / 350}) translate(-125 -175)"
    )
    return svg(f'<g transform="{place}">{shadow}{body}</g>', *size)


@lru_cache(maxsize=48)
def chip(value: int, width: int, side: bool = False) -> Surface:
    surface = art(f"chips/{value}-side" if side else f"chips/{value}", width)
    name = f"{value // 1000}K" if value >= 1000 else str(value)
    size = round(width * {1: 0.42, 2: 0.36, 3: 0.28}.get(len(name), 0.22))
    label, middle = fonts.render(name, "bold", size, theme.INK)
    squash = 0.62 if side else 1
    label = pygame.transform.smoothscale_by(label, (1, squash))
    surface.blit(label, ((width - label.width) / 2, width * (0.26 if side else 0.5) - middle * squash))
    return surface


def stack(values: tuple[int, ...], width: int) -> Surface:
    """Bake chips in up to three piles. The front pile stands on the picture's bottom edge."""
    piles = [values[first : first + 5] for first in range(0, len(values), 5)]
    places = ([(0.5, 0.0)], [(0.02, 0.0), (0.98, 0.0)], [(0.02, 0.2), (0.98, 0.2), (0.5, 0.0)])[
        len(piles) - 1
    ]
    size = 2 * width, round(width * 1.3)
    feet = [(x * width, size[1] - (0.68 + back) * width) for x, back in places]
    shade = '<ellipse cx="{}" cy="{}" rx="{}" ry="{}" opacity=".3"/>'
    surface = svg(
        "".join(shade.format(x + width / 2, y + width * 0.4, width / 2, width * 0.28) for x, y in feet), *size
    )
    chips = {value: chip(value, width, side=True) for value in set(values)}
    for pile, (x, y) in zip(piles, feet, strict=True):
        for level, value in enumerate(pile):
            surface.blit(chips[value], (x, y - level * width * 0.115))
    return surface


def _cut_corners(width: float, height: float, inset: float, cut: float) -> str:
    left, top, right, bottom = inset, inset, width - inset, height - inset
    return (
        f"M{left + cut} {top}H{right - cut}L{right} {top + cut}V{bottom - cut}L{right - cut} {bottom}"
        f"H{left + cut}L{left} {bottom - cut}V{top + cut}Z"
    )


def plate(style: Plate, width: int, height: int, scale: float) -> Surface:
    """Bake a plate small and stretch its middle, since rasterising a whole page would take a frame."""
    cut = min(style.cut * scale, height / 2 - 1, width / 2 - 1)
    corner = math.ceil(cut + 10 * scale)
    small = min(width, 2 * corner + 1), height if style.sheen else min(height, 2 * corner + 1)
    turned = _pull(pygame.transform.rotate(_small_plate(style, small, cut, scale), 90), height, corner)
    return _pull(pygame.transform.rotate(turned, -90), width, corner)


@lru_cache(maxsize=32)
def _small_plate(style: Plate, small: tuple[int, int], cut: float, scale: float) -> Surface:
    line = max(1, style.line * scale)
    outline = _cut_corners(*small, line / 2, cut)
    body = (
        f'<path d="{outline}" fill="{hex_of(style.fill)}" opacity="{style.opacity}"/>' if style.fill else ""
    )
    if style.sheen:
        body += (
            f'<linearGradient id="s" gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="0" y2="{small[1]}">'
            '<stop offset="0" stop-color="#fff" stop-opacity=".13"/><stop offset=".5" stop-color="#fff" '
            f'stop-opacity="0"/><stop offset="1" stop-opacity=".14"/></linearGradient><path d="{outline}" '
            'fill="url(#s)"/>'
        )
    if style.edge:
        stroke = f'fill="none" stroke="{hex_of(style.edge)}"'
        body += f'<path d="{outline}" {stroke} stroke-width="{line}"/>'
        if style.framed:
            inner = _cut_corners(*small, 6 * scale, cut - 3 * scale)
            body += f'<path d="{inner}" {stroke} stroke-width="{line / 2}" opacity=".6"/>'
    return svg(body, *small)


def _pull(surface: Surface, width: int, corner: int) -> Surface:
    """Widen a surface by repeating the column at `corner`."""
    if surface.width >= width:
        return surface
    wide = pygame.transform.scale(surface.subsurface(corner, 0, 1, surface.height), (width, surface.height))
    for source, target in ((0, 0), (surface.width - corner, width - corner)):
        wide.fill(0, (target, 0, corner, surface.height))
        wide.blit(surface, (target, 0), (source, 0, corner, surface.height), pygame.BLEND_RGBA_ADD)
    return wide


def ring(diameter: int, colour: Colour, line: float, shade: float = 0) -> Surface:
    half = diameter / 2
    circle = f'cx="{half}" cy="{half}" r="{half - line / 2 - 0.5}" fill-opacity="{shade}"'
    return svg(f'<circle {circle} stroke="{hex_of(colour)}" stroke-width="{line}"/>', diameter, diameter)


def _blurred(shape: Surface, reach: int, colour: Colour | None) -> Surface:
    """Bake a shape's glow, `reach` wider on each side. It is blurred small, since blurring is slow."""
    shrink = max(1, reach / 6)
    size = shape.width + 2 * reach, shape.height + 2 * reach
    small = Surface((round(size[0] / shrink), round(size[1] / shrink)), pygame.SRCALPHA)
    inner = pygame.transform.smoothscale_by(shape, 1 / shrink)
    small.fill((*(colour or (90, 150, 255)), 0))
    small.blit(inner, inner.get_rect(center=small.get_rect().center))
    if colour:
        small.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
        small.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    return pygame.transform.smoothscale(
        pygame.transform.box_blur(pygame.transform.box_blur(small, 2), 3), size
    )


def neon(shape: Surface, reach: int, colour: Colour | None = None) -> Surface:
    """Bake a shape with a glow around it."""
    glow = _blurred(shape, reach, colour)
    glow.blit(glow.copy(), (0, 0))
    glow.blit(shape, (reach, reach))
    return glow


def glow(width: int, height: int, reach: int, colour: Colour, strength: float) -> Surface:
    """Bake the glow around a box. The inside is only tinted, since a card may not cover it yet."""
    shrink = max(1, reach // 6)
    box = Surface((max(1, width // shrink), max(1, height // shrink)), pygame.SRCALPHA)
    box.fill((*colour, round(255 * strength)))
    light = pygame.transform.smoothscale(_blurred(box, 6, colour), (width + 2 * reach, height + 2 * reach))
    inset = min(reach // 4, width // 3, height // 3)
    light.fill(
        (*colour, round(40 * strength)), light.get_rect().inflate(-2 * (reach + inset), -2 * (reach + inset))
    )
    return light


def arc_text(text: str, face: str, size: int, colour: Colour, radius: float) -> tuple[Surface, int]:
    """Bake text along the bottom of a circle. Also return the row of the middle letter's centre."""
    fine = math.ceil(_ARC_SIZE / size)
    size, radius = size * fine, radius * fine
    widths = [fonts.width(char, face, size) + size * 0.08 for char in text]
    along = -sum(widths) / 2
    rise = radius * (1 - math.cos(along / radius))
    surface = Surface((round(sum(widths) + 2 * size), round(rise + 2 * size)), pygame.SRCALPHA)
    surface.fill((*colour, 0))
    for char, advance in zip(text, widths, strict=True):
        angle = (along + advance / 2) / radius
        along += advance
        if not char.isspace():
            glyph, middle = fonts.render(char, face, size, colour)
            reach = radius + glyph.height / 2 - middle
            turned = pygame.transform.rotozoom(glyph, math.degrees(angle), 1)
            x, y = surface.width / 2 + reach * math.sin(angle), rise + size + reach * math.cos(angle) - radius
            surface.blit(turned, turned.get_rect(center=(x, y)))
    return pygame.transform.smoothscale_by(surface, 1 / fine), round((rise + size) / fine)


def lifted_corner(size: int) -> Surface:
    """Bake a card's bottom right corner bent back, with a shadow where it lay."""
    near = size * 0.8
    shadow = f'<path d="M0 {size}L{size} 0V{near}Q{size} {size} {near} {size}Z" fill="#012"/>'
    bend = f"M0 {size}Q{size / 5} {size * 0.6} {size / 7} {size / 7}Q{size * 0.6} {size / 5} {size} 0Z"
    return svg(f'{shadow}<path d="{bend}" fill="{hex_of(theme.IVORY)}" stroke="#a89f88"/>', size, size)


def card_edges(width: int, height: int) -> Surface:
    surface = Surface((width, height))
    shades = (theme.IVORY, (196, 186, 164), (232, 224, 204), (150, 142, 128))
    thickness = max(1, height // 48)
    for row in range(height):
        surface.fill(shades[row // thickness % len(shades)], (0, row, width, 1))
    surface.fill((34, 48, 128), (0, 0, width, 3 * thickness))  # the back of the last card
    return surface


def coin(size: int, turned: float) -> Surface:
    return pygame.transform.smoothscale_by(art("coin", size), (turned, 1))


def plot(shares: Sequence[float], width: int, height: int, line: float) -> Surface:
    """Bake a line graph of heights from 0 to 1, shaded below."""
    shares = list(shares) * (2 if len(shares) == 1 else 1)
    step, rise = width / (len(shares) - 1), height - 2 * line
    path = "M" + " ".join(f"{n * step:.1f} {line + rise * (1 - share):.1f}" for n, share in enumerate(shares))
    gold = hex_of(theme.GOLD)
    shade = f'<path d="{path}V{height}H0Z" fill="{gold}" opacity=".16"/>'
    stroke = f'fill="none" stroke="{gold}" stroke-width="{line}" stroke-linejoin="round"'
    return svg(f'{shade}<path d="{path}" {stroke}/>', width, height)
