"""Cards laid out on a page."""

from collections.abc import Sequence

from game.view import layout
from game.view.canvas import Canvas


def draw_cards(
    canvas: Canvas, cards: Sequence[str], x: float, y: float, width: float, height: float = 144
) -> None:
    fan = layout.fit_hand(len(cards), x, y, width, height)
    for card, place in zip(cards, fan.cards, strict=True):
        canvas.put(canvas.card(card, fan.card_height), *place)
