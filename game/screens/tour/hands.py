"""The cards of a choice, as the bar and the summary recall them."""

from pygame import FRect

from game.rules.tour.judge import Showing
from game.view.drawing import styles
from game.view.drawing.canvas import Canvas
from game.view.drawing.containers import REST, Share, columns, rows
from game.view.widgets.cards import draw_cards
from game.words import _


def draw_showing(canvas: Canvas, showing: Showing, box: FRect) -> None:
    """Draw the player's hand, any card in the sleeve, and the dealer's hand, each over its name."""
    hands = [
        (showing.player.split(), _("You"), Share(1.6)),
        (showing.sleeve.split(), _("Sleeve"), REST),
        (showing.dealer.split(), _("Dealer"), Share(1.4) if " " in showing.dealer else REST),
    ]
    hands = [hand for hand in hands if hand[0]]
    places = columns(box, *(width for _cards, _whose, width in hands), gap=8)
    for (cards, whose, _width), column in zip(hands, places, strict=True):
        hand, name = rows(column, REST, 21)
        draw_cards(canvas, cards, hand)
        styles.NOTE.draw(canvas, whose, name)
