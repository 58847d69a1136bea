"""Draws the cards and figures of a course question on the felt."""

from pygame import FRect

from game.modes.course.setup import Setup
from game.rules import Move
from game.rules.cards import DECK
from game.rules.course.questions import Kind, Question
from game.screens.course.pictures import PANEL, draw_division, draw_figure, draw_ramp, draw_tag, draw_tagged
from game.view.drawing import styles
from game.view.drawing.canvas import Canvas, box_at
from game.view.drawing.containers import END, MIDDLE, REST, Share, columns, pad, place, rows
from game.view.widgets.cards import draw_cards
from game.view.widgets.tray import draw_tray
from game.words import _, number
from game.words.counting import count_label, signed
from game.words.course import decks_number

AREA = box_at(0, 396, 880, 372)
_CARD_HEIGHT, _CARD_WIDTH, _PILE_HEIGHT = 260, 196, 170
_PILE, _TURNED, _AID = columns(AREA, 170, REST, 170, gap=14)
_SLIDE, _TAG_ZOOM = 60, 2
_SHOE_PANEL, _TRAY = columns(AREA, 220, 200, 220, gap=30, x=MIDDLE)[:2]
_DEALER, _PLAYER = rows(columns(AREA, REST, 440, REST)[1], REST, REST, gap=8)
_TRUE_COUNT = pad(columns(AREA, REST, 440, REST)[2], 6, 0)


def draw_question(canvas: Canvas, question: Question, setup: Setup, arrived: float, *, solved: bool) -> None:
    """Draw a question. `arrived` goes from 0 to 1 as its card slides in."""
    if question.kind is Kind.TAG:
        card = place(AREA, _CARD_WIDTH, _CARD_HEIGHT)
        _draw_sliding(canvas, question.cards[0], card, arrived)
        if solved:
            draw_tag(canvas, setup.count.tag(question.cards[0]), *card.midbottom, _TAG_ZOOM)
    elif question.kind is Kind.TRAY:
        size = setup.shoe_size
        draw_figure(canvas, _SHOE_PANEL, _("Decks in the game"), decks_number(size / len(DECK)))
        draw_tray(canvas, _TRAY.move(_TRAY.width / 9, 0), size - question.unseen, size, ruler=solved)
    elif question.kind is Kind.PLAY:
        _draw_play(canvas, question, count_label(setup.count))
    elif question.kind is Kind.BET and solved and not isinstance(question.right, Move):
        division, ramp = rows(pad(AREA, 40, 0), REST, Share(1.2), gap=12)
        draw_division(canvas, division, setup.count, question, solved=True)
        draw_ramp(canvas, ramp, setup, question.right)
    else:
        draw_division(canvas, pad(AREA, 40, 0), setup.count, question, solved=solved)


def _draw_sliding(canvas: Canvas, card: str, box: FRect, arrived: float) -> None:
    canvas.put(canvas.card(card, box.height), box.centerx - _SLIDE * (1 - arrived), box.centery)


def _draw_play(canvas: Canvas, question: Question, counted: str) -> None:
    for box, label, cards in ((_DEALER, _("Dealer"), question.dealer), (_PLAYER, _("You"), question.cards)):
        hand, name = rows(box, REST, 26)
        draw_cards(canvas, cards, hand)
        canvas.plate(place(name, 140), PANEL._replace(cut=6))
        styles.SMALL_STRONG.draw(canvas, label, place(name, 130))
    draw_figure(canvas, _TRUE_COUNT, counted, signed(question.true))


def draw_countdown(canvas: Canvas, question: Question, setup: Setup, turned: int, arrived: float) -> None:
    """Draw a deck with `turned` cards turned. A repeated deck also shows its tags and running count."""
    left, at_once = max(0, len(question.cards) - turned), setup.options.cards_at_once
    if left:
        pile, label = rows(_PILE, _PILE_HEIGHT, 40, gap=10, y=MIDDLE)
        for depth in range(left // 8, -1, -1):
            canvas.put(canvas.card("back", _PILE_HEIGHT), pile.centerx - 2 * depth, pile.centery + 2 * depth)
        styles.SUBHEADING.draw(canvas, number(left), label)
    cards = question.cards[max(0, turned - at_once) : turned]
    cells = columns(_TURNED, *[_CARD_WIDTH] * at_once, x=MIDDLE)
    for card, cell in zip(cards, cells, strict=False):
        box = place(cell, height=_CARD_HEIGHT * cell.width / _CARD_WIDTH)
        _draw_sliding(canvas, card, box, arrived)
        if question.again:
            draw_tag(canvas, setup.count.tag(card), *box.midbottom, _TAG_ZOOM / 1.5)
    if question.again:
        running = sum(map(setup.count.tag, question.cards[:turned]))
        draw_figure(canvas, _AID, _("Running count"), signed(running))


def draw_held_back(canvas: Canvas, question: Question, setup: Setup, *, solved: bool) -> None:
    cards, caption = rows(AREA, 190, 30, y=MIDDLE)
    if solved:
        draw_tagged(canvas, setup.count, question.held_back, cards)
    else:
        draw_cards(canvas, ["back"] * len(question.held_back), cards)
    styles.LARGE.draw(canvas, _("Held back"), place(caption, y=END))
