"""Notices over any screen: a brief message (a toast), and tabs for conditions that last."""

from collections.abc import Iterable

from pygame import FRect

from game.device.renderer import Colour
from game.view.drawing import styles, theme
from game.view.drawing.bake import Plate
from game.view.drawing.canvas import Canvas, box_at
from game.view.drawing.containers import pad

_TOAST, _TOAST_PADDING = box_at(0, 50, 900, 62), (15, 5)  # it grows downwards for a long text
_TALL_TOAST = box_at(0, 108, 690, 62)  # It keeps below a cabinet's credits and countdown.
_TAB, _TAB_PLATE = styles.Style(13, theme.INK, "bold"), Plate(None, None, cut=3)
_TAB_HEIGHT, _TAB_MARGINS, _TAB_GAP = 17, 16, 6


def draw_toast(canvas: Canvas, text: str) -> None:
    least = canvas.pick(_TOAST, _TALL_TOAST)
    inside = pad(least, *_TOAST_PADDING)
    extra = max(0, canvas.paragraph_height(text, inside.width, styles.BODY.size) - inside.height)
    box = pad(least, bottom=-extra)
    canvas.plate(box, Plate(theme.NIGHT, theme.GOLD, line=2))
    styles.BODY.wrap(canvas, text, pad(box, *_TOAST_PADDING))


def draw_tabs(canvas: Canvas, tabs: Iterable[tuple[str, Colour]]) -> None:
    """Draw tabs along the top edge of the screen, from right to left."""
    right = canvas.right - _TAB_GAP
    for text, colour in tabs:
        width = canvas.measure(text, _TAB.size, _TAB.face) + _TAB_MARGINS
        box = FRect(right - width, canvas.top, width, _TAB_HEIGHT)
        canvas.plate(box, _TAB_PLATE._replace(fill=colour))
        _TAB.draw(canvas, text, box)
        right -= width + _TAB_GAP
