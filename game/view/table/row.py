"""The row of face-up cards that the players of Versus pick their sleeve cards from."""

from pygame import FRect

from game.view.drawing import theme
from game.view.drawing.bake import Plate
from game.view.drawing.canvas import Canvas
from game.view.drawing.containers import REST, START, columns, pad, place
from game.view.table import layout
from game.view.table.sprites import CardSprite

_BESIDE_THE_DEALER, _TOP, _HEIGHT = 162, 196, 196
_MARGIN, _GAP = 9, 6
_CARD_HEIGHTS = 122, 104, 86
LINE = 24  # The height of a line of text under a card.


class Row:
    """It has one place more than there are players, and room under each card for a line for each player."""

    def __init__(self, players: int) -> None:
        self.places = players + 1
        self.cards: dict[int, CardSprite] = {}  # by place

    def box(self, right: float) -> FRect:
        if layout.is_tall(right):
            return layout.TALL_MIDDLE.union(layout.side(right, 1)).inflate(0, 8).move(0, 4)
        return FRect(_BESIDE_THE_DEALER, _TOP, layout.edge(right) - _BESIDE_THE_DEALER, _HEIGHT)

    def cell(self, number: int, right: float) -> FRect:
        return columns(pad(self.box(right), _MARGIN), *[REST] * self.places, gap=_GAP)[number]

    def card_box(self, number: int, right: float) -> FRect:
        cell = self.cell(number, right)
        room = min(cell.width * 7 / 5, cell.height - LINE * (self.places - 1))
        height = next((height for height in _CARD_HEIGHTS if height <= room), _CARD_HEIGHTS[-1])
        return place(cell, height * 5 / 7, height, y=START)

    def arrange(self, right: float) -> None:
        for number, card in self.cards.items():
            box = self.card_box(number, right)
            card.move_to(box.center)
            card.height = box.height

    def draw(self, canvas: Canvas) -> None:
        """Draw the tray that its cards lie on."""
        canvas.plate(self.box(canvas.right), Plate(theme.INK, theme.GOLD, cut=10, line=2, opacity=1))
