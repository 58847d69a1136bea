"""A clock whose hands stand some minutes before midnight."""

import math

from pygame import FRect, Surface

from game.view import bake
from game.view.canvas import Canvas

_STEPS = 4  # the hands' places within a minute, each of which is baked once


def draw_clock_face(canvas: Canvas, box: FRect, minutes: float) -> None:
    """As large as fits. The minutes that are left are a red wedge."""
    size, minutes = canvas.px(min(box.size)), round(minutes * _STEPS) / _STEPS
    canvas.put(canvas.baked(("clock face", size, minutes), lambda: _clock(size, minutes)), *box.center)


def _clock(size: int, minutes: float) -> Surface:
    turn = math.tau * min(minutes, 59.9) / 60
    end = f"{-39 * math.sin(turn):.2f} {-39 * math.cos(turn):.2f}"
    wedge = f'<path d="M0 0V-39A39 39 0 {int(minutes > 30)} 0 {end}Z" fill="#f0776b"/>' if minutes else ""
    marks = "".join(
        f'<path d="M0-38v{9 if hour % 3 == 0 else 5}" transform="rotate({30 * hour})" stroke="#141b3c" '
        f'stroke-width="{3 if hour % 3 == 0 else 1.5}"/>'
        for hour in range(12)
    )
    hands = "".join(
        f'<path d="M0 8L-{width} 0L0-{length}L{width} 0Z" transform="rotate({angle})" fill="#0b1026"/>'
        for length, width, angle in ((25, 4.5, -minutes / 2), (37, 3, -minutes * 6))
    )
    case = (
        '<circle r="49" fill="#7a5620"/><circle r="47" fill="#f7cb5c"/><circle r="43" fill="#b8893a"/>'
        '<circle r="41" fill="#f8f1df"/>'
    )
    body = f'{case}{wedge}{marks}{hands}<circle r="3" fill="#f7cb5c"/>'
    return bake.svg(f'<g transform="scale({size / 100}) translate(50 50)">{body}</g>', size, size)
