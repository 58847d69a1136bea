"""How the editor's rows and tabs look, and which part of a row a click is on."""

from typing import NamedTuple

from pygame import FRect

from game.view.drawing import styles, theme
from game.view.drawing.bake import Plate
from game.view.drawing.canvas import Canvas, Point
from game.view.drawing.containers import END, REST, START, Share, columns, pad, place, rows
from game.view.widgets.buttons import Button, ButtonState, draw_body
from game.view.widgets.page import draw_icon

_NARROW = 320  # a narrower row has its label above its value
_ARROW, _ARROW_SIZE, _MARK_WIDTH = 28, 15, 4
_RANK_WIDTH, _CARD = 50, Plate(theme.IVORY, None, cut=3)
_RANK = styles.STRONG.sized(22)


class _Parts(NamedTuple):
    label: FRect
    less: FRect
    value: FRect
    more: FRect


def _parts(button: Button) -> _Parts:
    box = button.box
    if button.paint is draw_rank:
        return _Parts(*columns(box, _RANK_WIDTH, _ARROW, REST, _ARROW))
    if box.width < _NARROW:
        less, middle, more = columns(box, _ARROW, REST, _ARROW)
        label, value = rows(pad(middle, 0, 2, top=3), Share(4), Share(5))
        return _Parts(label, less, value, more)
    return _Parts(*columns(box.move(14, 0).clip(box), Share(4), _ARROW, Share(3), _ARROW))


def arrow_at(button: Button, point: Point) -> int:
    """Return -1 or 1 for a point on a row's left or right arrow, and 0 elsewhere."""
    parts = _parts(button)
    return int(parts.more.collidepoint(point)) - int(parts.less.collidepoint(point))


def draw_field(canvas: Canvas, button: Button, state: ButtonState) -> None:
    label = _draw_value(canvas, button, state).label
    if button.box.width < _NARROW:
        styles.NOTE.draw(canvas, button.label, label)
    else:
        styles.BODY.draw(canvas, button.label, label, align="left")


def draw_rank(canvas: Canvas, button: Button, state: ButtonState) -> None:
    card = pad(_draw_value(canvas, button, state).label, 10, 6).move(4, 0)
    canvas.plate(card, _CARD)
    _RANK.draw(canvas, button.label, card, theme.INK)


def _draw_value(canvas: Canvas, button: Button, state: ButtonState) -> _Parts:
    draw_body(canvas, button, state)
    parts = _parts(button)
    if button.edge == theme.MAGENTA:  # a change is marked by shape as well as by colour
        canvas.fill(place(pad(button.box, 3, 9), _MARK_WIDTH, x=START), theme.MAGENTA)
    if button.adjust:
        draw_icon(canvas, "icons/left", parts.less, _ARROW_SIZE, theme.CYAN)
        draw_icon(canvas, "icons/right", parts.more, _ARROW_SIZE, theme.CYAN)
    wide = not button.adjust and button.box.width >= _NARROW
    styles.STRONG.draw(canvas, button.note, parts.value.inflate(2 * _ARROW - 12, 0) if wide else parts.value)
    return parts


def draw_bonus(canvas: Canvas, button: Button, state: ButtonState) -> None:
    draw_body(canvas, button, state)
    name, words = rows(pad(button.box, 14, 4), 24, REST)
    styles.STRONG.draw(canvas, button.label, name, align="left")
    styles.NOTE.wrap(canvas, button.note, words, theme.IVORY, align="left")


def draw_tab(canvas: Canvas, button: Button, state: ButtonState) -> None:
    """Draw a tab. `focusable` marks the open one, since no other takes the focus."""
    if button.focusable or state.hovered:
        draw_body(canvas, button, state)
    else:
        canvas.fill(place(pad(button.box, 4, 0), height=1.5, y=END), theme.BRASS)
    styles.STRONG.draw(canvas, button.label, pad(button.box, 6, 0), None if button.focusable else theme.MIST)
