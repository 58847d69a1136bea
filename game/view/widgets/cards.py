"""Cards laid out on a page."""

from collections.abc import Sequence

from pygame import FRect

from game.view.drawing.canvas import Canvas
from game.view.table import layout

_TALLEST = 144


def draw_cards(canvas: Canvas, cards: Sequence[str], box: FRect) -> None:
    """Draw a hand, as large as the box allows."""
    fan = layout.fit_hand(len(cards), box.centerx, 0, box.width, min(box.height, _TALLEST) * canvas.stretch)
    for card, (x, drop) in zip(cards, fan.cards, strict=True):
        canvas.put(canvas.card(card, fan.card_height), x, box.centery + drop / canvas.stretch)
