"""Buttons, and how they look."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from game.device.intents import Intent
from game.device.renderer import Colour
from game.view.drawing import styles, theme
from game.view.drawing.bake import Plate
from game.view.drawing.canvas import Canvas, box_at
from game.view.drawing.containers import REST, columns, pad, rows

_ARROW, _ARROW_MARGIN, _VALUE_SHARE = 16, 18, 0.46  # An option's value lies between its arrows.
_HIGH_BUTTON = 110  # A higher button has room for its note and its control on separate lines.
_TILE_ART, _FOCUSED_TILE_ART, _TILE_NAME = 100, 112, styles.HEADING.sized(25)


class ButtonState(NamedTuple):
    """What the player is doing to a button."""

    focused: bool = False
    hovered: bool = False
    pressed: bool = False
    glyph: str = ""


class Tip(NamedTuple):
    """The explanation that appears under the pointer, the focus or a long touch."""

    title: str
    text: str
    colour: Colour = theme.GOLD


@dataclass
class Button:
    """A button. It is made afresh on each use and keeps no state, so `name` identifies it."""

    name: str
    label: str
    box: FRect
    act: Callable[[], object] | None = None
    intent: Intent | None = None  # its shortcut
    refusal: str = ""  # why it is dimmed
    fill: Colour | None = None  # a fill marks the main button
    edge: Colour = theme.BRASS
    icon: str = ""
    note: str = ""  # a second line, or an option's value
    adjust: Callable[[int], object] | None = None  # makes it an option, changed with left and right
    focusable: bool = True
    spends: bool = False  # It spends chips or a credit, so a repeated press does not work it.
    sound: str = "select"
    size: float = 22
    face: str = "bold"
    tip: Tip | None = None
    paint: Callable[[Canvas, "Button", ButtonState], None] | None = None  # in place of the usual look


def _lifted(button: Button, state: ButtonState) -> FRect:
    """Return the button's box, lowered under a press or raised under the pointer."""
    return button.box.move(0, 2 if state.pressed else -2 * (state.hovered and not button.refusal))


def draw_button(canvas: Canvas, button: Button, state: ButtonState) -> None:
    box = _lifted(button, state)
    ink = draw_body(canvas, button, state)
    if button.adjust:
        _draw_option(canvas, button, box)
    elif button.icon and not button.label:
        canvas.art(f"icons/{button.icon}", box.centerx, box.centery - 9 * bool(state.glyph), 24, ink)
        draw_glyph(canvas, state.glyph, box.centerx, box.bottom - 14, box.width - 8)
    elif box.height >= 54 and (state.glyph or button.note):
        _draw_two_lines(canvas, button, box, state.glyph, ink)
    else:
        room = box.width - 16 - (40 if button.icon else 0)
        if button.icon:
            canvas.art(f"icons/{button.icon}", box.left + 24, box.centery, 20, ink)
        x = box.centerx + (12 if button.icon and box.width < 260 else 0)
        canvas.text(button.label, x, box.centery, button.size, ink, room=room, face="bold")


def draw_body(canvas: Canvas, button: Button, state: ButtonState) -> Colour:
    """Draw a button's plate and focus ring. Return the colour for its text."""
    box = _lifted(button, state)
    lit = state.focused or state.hovered or state.pressed
    if button.refusal:
        style, ink = Plate(theme.INK, theme.SLATE), theme.DIM
    elif button.fill:
        style, ink = Plate(button.fill, theme.IVORY if lit else button.fill, sheen=True), theme.INK
    else:
        style = Plate(theme.SLATE if lit else theme.NIGHT, theme.IVORY if lit else button.edge, sheen=True)
        ink = theme.IVORY
    if state.focused:
        canvas.glow(box, theme.CYAN, 14, strength=0.55)
        canvas.plate(box.inflate(8, 8), Plate(theme.INK, theme.CYAN, cut=10.5, line=2.5))
    canvas.plate(box, style)
    return ink


def draw_glyph(canvas: Canvas, glyph: str, x: float, y: float, room: float = 70) -> None:
    """Draw a control's name as a key cap, or as a round button for a pad or a cabinet."""
    if canvas.round_buttons and len(glyph) == 1:
        canvas.ring(x, y, 11, theme.CORAL, 2, 1)
        canvas.text(glyph, x, y, 13, room=16, face="bold")
    elif glyph:
        width = min(room, max(20, canvas.measure(glyph, 13, "bold") + 10))
        canvas.plate(box_at(x, y, width, 19), Plate(theme.INK, theme.DIM, cut=3, line=1))
        canvas.text(glyph, x, y, 13, room=width - 4, face="bold")


def _draw_two_lines(canvas: Canvas, button: Button, box: FRect, glyph: str, ink: Colour) -> None:
    high = box.height > _HIGH_BUTTON
    upper, lower = (box.centery - 18, box.centery + 28) if high else (box.centery - 11, box.centery + 15)
    if button.icon:  # marks it by shape as well as by colour
        canvas.ring(box.right - 8, box.top + 2, 11, ink, 1, 1)
        canvas.art(f"icons/{button.icon}", box.right - 8, box.top + 2, 15, theme.GOLD)
    canvas.text(button.label, box.centerx, upper, button.size, ink, room=box.width - 10, face=button.face)
    if button.note and glyph and high:
        canvas.text(button.note, box.centerx, box.centery + 14, 19, ink, room=box.width - 14, face="bold")
        draw_glyph(canvas, glyph, box.centerx, box.bottom - 22, box.width - 10)
    elif button.note and glyph:
        cap = min(box.width / 3, max(30, canvas.measure(glyph, 13, "bold") + 10))
        draw_glyph(canvas, glyph, box.left + 5 + cap / 2, lower, cap)
        canvas.text(
            button.note, box.centerx + cap / 2, lower, 17, ink, room=box.width - 14 - cap, face="bold"
        )
    elif button.note:
        canvas.text(button.note, box.centerx, lower, 16, ink, room=box.width - 16)
    else:
        draw_glyph(canvas, glyph, box.centerx, lower, box.width - 10)


def option_arrows(box: FRect) -> tuple[float, float]:
    """Return the x of an option's left and right arrows."""
    return box.right - box.width * _VALUE_SHARE, box.right - _ARROW_MARGIN


def _draw_option(canvas: Canvas, button: Button, box: FRect) -> None:
    left, right = option_arrows(box)
    label, value = columns(box, left - box.left, right - left)
    styles.BODY.draw(canvas, button.label, pad(label, 15, 0), align="left")
    canvas.art("icons/left", left, box.centery, _ARROW, theme.CYAN)
    canvas.art("icons/right", right, box.centery, _ARROW, theme.CYAN)
    styles.STRONG.draw(canvas, button.note, pad(value, 11, 0))


def draw_tile(canvas: Canvas, button: Button, state: ButtonState) -> None:
    """Draw a button as a tile: a large picture, a name and a few lines."""
    art, name, words, glyph = rows(pad(button.box, 10, 0, top=14, bottom=4), 116, 48, REST, 28)
    draw_body(canvas, button, state)
    canvas.art(button.icon, *art.center, min(art.height, _FOCUSED_TILE_ART if state.focused else _TILE_ART))
    _TILE_NAME.draw(canvas, button.label, name)
    styles.BODY.wrap(canvas, button.note, pad(words, 6, 0), middle=False)
    draw_glyph(canvas, state.glyph, *glyph.center)


def draw_wide_tile(canvas: Canvas, button: Button, state: ButtonState) -> None:
    """Draw a tile with its picture at the left, for a column of them."""
    art, words = columns(pad(button.box, 20, 6), _FOCUSED_TILE_ART, REST, gap=24)
    name, note = rows(words, REST, REST)
    draw_body(canvas, button, state)
    canvas.art(button.icon, *art.center, _FOCUSED_TILE_ART if state.focused else _TILE_ART)
    _TILE_NAME.sized(36).draw(canvas, button.label, name, align="left")
    styles.LARGE.wrap(canvas, button.note, note, align="left")


def draw_nothing(canvas: Canvas, button: Button, state: ButtonState) -> None:
    """Draw nothing. It is the `paint` of a button that the table already shows."""
