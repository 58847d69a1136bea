"""Shows a switch before it is made: the two cards that would trade places, and the result."""

from pygame import FRect

from game.view.drawing import theme
from game.view.drawing.bake import Plate
from game.view.drawing.canvas import Canvas, box_at
from game.view.table import layout
from game.view.table.shown_hand import badge
from game.view.table.sprites import CardSprite
from game.view.widgets.buttons import Button, ButtonState

_RADIUS, _RISE = 30, 26


def between_hands() -> FRect:
    return box_at(0, layout.HANDS_Y - _RISE, 2 * _RADIUS, 2 * _RADIUS)


def draw_card_mark(canvas: Canvas, card: CardSprite) -> None:
    """Outline a card that would change hands. Under the pointer, the card rises instead."""
    if not card.pointed_at:
        canvas.plate(card.box.inflate(4, 4), Plate(None, theme.MAGENTA, cut=7, line=4))


def draw_arrows(canvas: Canvas, button: Button, state: ButtonState) -> None:
    """Draw the round button between the hands. Its note is the two totals that a switch would make."""
    lit, (x, y) = state.hovered or state.pressed, button.box.center
    canvas.glow(button.box.inflate(-14, -14), theme.MAGENTA, 18, strength=0.9 if lit else 0.5)
    canvas.ring(x, y, _RADIUS, theme.IVORY if lit else theme.MAGENTA, 3, 1)
    canvas.art("icons/switch", x, y, 1.2 * _RADIUS, theme.IVORY if lit else theme.MAGENTA)
    badge(canvas, button.note, (x, y + _RADIUS + 22), 108, theme.MAGENTA, size=20)
