"""A clock whose hands stand some minutes before midnight."""

from pygame import FRect

from game.view.drawing import ornaments
from game.view.drawing.canvas import Canvas

LATE = 3  # minutes
_STEPS = 4  # pictures to a minute, as the hands move
_EARLY_WEDGE, _LATE_WEDGE = (122, 214, 240), (255, 110, 110)


def draw_clock_face(canvas: Canvas, box: FRect, minutes: float, zoom: float = 1, limit: int = 0) -> None:
    """Draw the clock as large as fits. A pale wedge shows `limit`, the most minutes that it can hold."""
    wedge = _LATE_WEDGE if round(minutes) <= LATE else _EARLY_WEDGE
    shape = canvas.px(min(box.size)), round(minutes * _STEPS) / _STEPS, wedge, limit
    canvas.put(
        canvas.baked(("clock", shape), lambda: ornaments.clock(*shape)), *box.center, zoom=(zoom, zoom)
    )
