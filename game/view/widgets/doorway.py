"""A stepped brass doorway, with a sunburst of light inside."""

import math

from pygame import FRect, Surface

from game.device.renderer import Colour
from game.view.drawing import bake, theme
from game.view.drawing.canvas import Canvas

_STEP, _JAMB, _RAYS = 11, 14, 13
_SUN_DOWN = 0.56  # How far down the sunburst's centre is, as a share of the doorway's height.


def draw_doorway(canvas: Canvas, box: FRect, colour: Colour, *, lit: bool, frame: Colour) -> None:
    """Draw a doorway. `colour` is that of the light inside."""
    shape = box.width, box.height, canvas.scale, colour, lit, frame
    canvas.put(canvas.baked_aside(("doorway", shape), lambda: _doorway(*shape)), *box.center)


def _shade(colour: Colour, gain: float, white: int = 0) -> str:
    return "rgb({},{},{})".format(*(min(255, round(part * gain) + white) for part in colour))


def _outline(width: float, height: float, inset: float) -> str:
    up, down = f"v-{_STEP}h{_STEP * 1.5}", f"v{_STEP}h{_STEP * 1.5}"
    across = width - 2 * inset - 9 * _STEP
    return f"M{inset} {height}V{inset + 3 * _STEP}h{_STEP * 1.5}{up * 2}v-{_STEP}h{across}{down * 3}V{height}"


def _doorway(width: float, height: float, scale: float, colour: Colour, lit: bool, frame: Colour) -> Surface:
    x, y, reach = width / 2, height * _SUN_DOWN, width / 2 - _JAMB
    middle, edge = (
        (_shade(colour, 2.2, 70), _shade(colour, 1.1, 8)) if lit else (_shade(colour, 1.2, 12), "#0b1026")
    )
    light = (
        f'<radialGradient id="l" gradientUnits="userSpaceOnUse" cx="{x}" cy="{y * 0.8}" r="{y}">'
        f'<stop offset="0" stop-color="{middle}"/><stop offset="1" stop-color="{edge}"/></radialGradient>'
    )

    def tip(step: float) -> str:
        angle = math.pi * step / _RAYS
        return f"{x - reach * math.cos(angle):.1f} {y - (y - 3 * _STEP) * math.sin(angle):.1f}"

    rays = "".join(f"M{x} {y}L{tip(ray + 0.25)}L{tip(ray + 0.75)}Z" for ray in range(_RAYS))
    tube, brass = _shade(theme.CYAN if lit else frame, 1), _shade(frame, 1.3 if lit else 1)
    body = (
        f'{light}<path d="{_outline(width, height, 3)}" fill="#0b1026" stroke="{tube}" '
        f'stroke-width="{3 + 2 * lit}"/>'
        f'<path d="{_outline(width, height, 10)}" fill="none" stroke="{brass}"/>'
        f'<path d="{_outline(width, height, _JAMB)}" fill="url(#l)" stroke="{brass}" stroke-width="3"/>'
        f'<path d="{rays}" fill="#fff3c8" opacity="{0.16 if lit else 0.05}"/>'
    )
    return bake.svg(f'<g transform="scale({scale})">{body}</g>', round(width * scale), round(height * scale))
