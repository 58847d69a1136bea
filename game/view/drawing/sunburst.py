"""Rays that spread from a point and fade out."""

import math

from pygame import Surface, transform

from game.device.renderer import Colour
from game.view.drawing import bake
from game.view.drawing.canvas import Canvas, Point

_RAYS = 28
_FINEST = 640  # The widest drawn, in pixels. A larger one is stretched, as drawing it takes several frames.


def draw_sunburst(canvas: Canvas, at: Point, radius: float, colour: Colour, alpha: float = 1) -> None:
    size = canvas.px(2 * radius)
    canvas.put(canvas.baked(("sunburst", size, colour), lambda: _sunburst(size, colour)), *at, alpha=alpha)


def _sunburst(size: int, colour: Colour) -> Surface:
    drawn = min(size, _FINEST)
    half, ink = drawn / 2, "rgb({},{},{})".format(*colour)

    def tip(step: float) -> str:
        angle = math.tau * step / _RAYS
        return f"{half * (1 + math.sin(angle)):.1f} {half * (1 - math.cos(angle)):.1f}"

    rays = "".join(f"M{half} {half}L{tip(ray - 0.25)}L{tip(ray + 0.25)}Z" for ray in range(_RAYS))
    fade = (
        f'<radialGradient id="f" gradientUnits="userSpaceOnUse" cx="{half}" cy="{half}" r="{half}">'
        f'<stop offset=".4" stop-color="{ink}"/><stop offset="1" stop-color="{ink}" stop-opacity="0"/>'
        "</radialGradient>"
    )
    return transform.scale(bake.svg(f'{fade}<path d="{rays}" fill="url(#f)"/>', drawn, drawn), (size, size))
