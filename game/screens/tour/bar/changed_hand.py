"""The hand whose right move a purchase or a sale has changed, laid out on the bar's counter."""

from functools import partial

from pygame import FRect

from game.rules.tour.judge import ChangedHand, Showing
from game.screens.tour.hands import draw_showing
from game.screens.tour.notes import Note, Thing
from game.view.drawing import styles, theme
from game.view.drawing.bake import Plate
from game.view.drawing.canvas import Canvas
from game.view.drawing.containers import REST, columns, pad, rows
from game.view.widgets.buttons import Button, ButtonState
from game.view.widgets.page import draw_icon
from game.words import _
from game.words.tour_verdicts import changed_hand_text, choice_name

_FELT, _ARROW = Plate((10, 58, 46), theme.MAGENTA, cut=10, line=2), 14


def changed_hand_note(hand: ChangedHand) -> Note:
    return Note(_("A new right move"), changed_hand_text(hand))


def changed_hand_mat(hand: ChangedHand, box: FRect) -> Thing:
    return Thing("changed hand", "", box, about=changed_hand_note(hand), paint=partial(_paint, hand))


def _with_suits(ranks: str, suits: str) -> str:
    return " ".join(rank + suit for rank, suit in zip(ranks, suits, strict=False))


def _paint(hand: ChangedHand, canvas: Canvas, button: Button, state: ButtonState) -> None:
    canvas.plate(button.box, _FELT._replace(edge=theme.CYAN) if state.focused else _FELT)
    cards, moves = rows(pad(button.box, 8, 3, top=4), REST, 26)
    suited = (
        _with_suits(hand.player, "SHCDSHCD"),
        _with_suits(hand.dealer, "DC"),
        _with_suits(hand.sleeve, "C"),
    )
    draw_showing(canvas, Showing(*suited), cards)
    before, arrow, after = columns(moves, REST, _ARROW, REST, gap=6)
    was, now = (choice_name(move, hand.player) for move in (hand.before, hand.after))
    styles.SMALL.draw(canvas, _("Was: {move}").format(move=was), before, theme.MIST)
    draw_icon(canvas, "icons/right", arrow, _ARROW, theme.MAGENTA)
    styles.STRONG.draw(canvas, _("Now: {move}").format(move=now), after, theme.MAGENTA)
