"""Draws tips. Give a `Button` a `tip`, or lay a `label` over something that is not a button."""

from pygame import FRect

from game.view.drawing import styles, theme
from game.view.drawing.bake import Plate
from game.view.drawing.canvas import Canvas
from game.view.drawing.containers import REST, pad, rows
from game.view.widgets.buttons import Button, ButtonState, Tip

_WIDTH, _MARGIN, _TITLE, _GAP = 300, 12, 28, 10
_TEXT = styles.SMALL.sized(18)


def label(name: str, box: FRect, tip: Tip, *, focusable: bool = False) -> Button:
    """Make an inert button that gives a tip to something that is already drawn."""
    return Button(name, "", box, focusable=focusable, tip=tip, paint=draw_focus)


def draw_focus(canvas: Canvas, button: Button, state: ButtonState) -> None:
    if state.focused:
        canvas.plate(button.box, Plate(None, theme.CYAN, line=2.5))


def draw_tip(canvas: Canvas, tip: Tip, beside: FRect) -> None:
    """Draw a tip above `beside` if there is room, and otherwise below. It hides any text under it."""
    height = canvas.paragraph_height(tip.text, _WIDTH - 2 * _MARGIN, _TEXT.size) if tip.text else 0
    box = FRect(0, 0, _WIDTH, height + _TITLE + _MARGIN + 4)
    box.midbottom = beside.centerx, beside.top - _GAP
    if box.top < canvas.top:
        box.top = beside.bottom + _GAP
    box.clamp_ip(pad(canvas.whole, 16))
    canvas.cover(box)
    canvas.plate(box, Plate(theme.INK, tip.colour, line=2))
    title, text = rows(pad(box, _MARGIN, _MARGIN / 2), _TITLE, REST)
    styles.STRONG.draw(canvas, tip.title, title, tip.colour, align="left")
    _TEXT.wrap(canvas, tip.text, text, align="left", middle=False)
