"""The pictures that lessons and questions are made of."""

from collections.abc import Sequence

from pygame import FRect

from game.device.renderer import Colour
from game.modes.course.setup import Setup
from game.rules import CHIP
from game.rules.cards import DECK, SUITS
from game.rules.counting import Count
from game.rules.course.questions import Kind, Question, ask_true, with_spare_aces
from game.rules.course.steps import Step
from game.rules.ramp import bet_of
from game.view.drawing import styles, theme
from game.view.drawing.bake import Plate
from game.view.drawing.canvas import Canvas, box_at
from game.view.drawing.containers import END, MIDDLE, REST, Grid, Share, columns, pad, place, rows
from game.view.table.sprites import draw_stack
from game.view.widgets.tray import draw_tray
from game.words import _, chips, number
from game.words.counting import signed
from game.words.course import choice_text, decks_number, quotient_text

PANEL = Plate(theme.INK, theme.BRASS, cut=12)
CARD_SHAPE = 5 / 7
_TAG_WIDTH, _TAG_HEIGHT, _TAG_SIZE = 40, 26, 19
_CARD_GAP, _TALLEST_CARD = 6, 130
_FIGURE_ROWS, _SIGN_WIDTH, _FIGURE_HEIGHT = (REST, 34), 56, 150
_EXAMPLE_CARDS, _EXAMPLE_RUNNING = ("5H", "3C", "KS", "8D", "6S", "4D", "AH", "2C"), 7
_LONE_FIGURE = 260
_TRAY_SHARES = (0.17, 0.5, 0.75)
_STEPS, _CHIP_WIDTH = Grid(width=160, least_width=90, columns=None, gap=10), 52


def tag_colour(tag: float) -> Colour:
    return theme.MINT if tag > 0 else theme.CORAL if tag < 0 else theme.MIST


def draw_tag(canvas: Canvas, tag: float, x: float, y: float, zoom: float = 1) -> None:
    box = box_at(x, y, _TAG_WIDTH * zoom, _TAG_HEIGHT * zoom)
    canvas.plate(box, Plate(tag_colour(tag), theme.INK, cut=5))
    styles.Style(_TAG_SIZE * zoom, theme.INK, "bold").draw(canvas, signed(tag), box)


def draw_tagged(canvas: Canvas, count: Count, cards: Sequence[str], box: FRect) -> list[FRect]:
    """Draw cards side by side, each above its tag, and return each card's column."""
    tallest = min(_TALLEST_CARD, box.height - _TAG_HEIGHT - _CARD_GAP)
    width = min(box.width / len(cards) - _CARD_GAP, tallest * CARD_SHAPE)
    cells = columns(box, *[width] * len(cards), gap=_CARD_GAP, x=MIDDLE)
    for card, cell in zip(cards, cells, strict=True):
        face, tag = rows(cell, width / CARD_SHAPE, _TAG_HEIGHT, gap=_CARD_GAP, y=MIDDLE)
        canvas.put(canvas.card(card, face.height), *face.center)
        draw_tag(canvas, count.tag(card), *tag.center)
    return cells


def draw_figure(canvas: Canvas, box: FRect, label: str, value: str, colour: Colour = theme.GOLD) -> None:
    box = place(box, height=_FIGURE_HEIGHT)
    canvas.plate(box, PANEL)
    figure, caption = rows(pad(box, 10), *_FIGURE_ROWS)
    styles.BIG_FIGURE.draw(canvas, value, figure, colour)
    styles.HINT.draw(canvas, label, caption)


def draw_tags(canvas: Canvas, count: Count, box: FRect) -> None:
    """Draw one card for each tag that there is to learn."""
    draw_tagged(canvas, count, _to_learn(count, "23456789TA"), box)


def _to_learn(count: Count, ranks: str) -> list[str]:
    """Return a card of each rank, and one of each colour where the colours differ."""
    return [
        rank + suit
        for n, rank in enumerate(ranks)
        for suit in ("SH" if count.tag(rank + "S") != count.tag(rank + "H") else SUITS[n % len(SUITS)])
    ]


def draw_division(canvas: Canvas, box: FRect, count: Count, question: Question, *, solved: bool) -> None:
    """Draw the figures that a true count is made from. An unbalanced count has only its running count."""
    if not count.balanced:
        draw_figure(canvas, place(box, _LONE_FIGURE), _("Running count"), signed(question.running))
        return
    if question.aces is not None:
        aces, box = columns(box, REST, Share(4.2), gap=14)
        draw_figure(canvas, aces, _("Aces left"), number(question.aces))
    first, divided, second, equals, answer = columns(box, REST, _SIGN_WIDTH, REST, _SIGN_WIDTH, REST)
    draw_figure(canvas, first, _("Running count"), signed(question.running))
    draw_figure(canvas, second, _("Decks left"), decks_number(question.decks_left))
    running = with_spare_aces(count, question.running, question.unseen, question.aces)
    true = quotient_text(running, question.unseen, count.rounding) if solved else "?"
    draw_figure(
        canvas, answer, _("True count") if question.aces is None else _("With the aces"), true, theme.CYAN
    )
    for sign, cell in (("÷", divided), ("=" if question.aces is None else "»", equals)):
        styles.BANNER.draw(canvas, sign, cell)


def draw_ramp(canvas: Canvas, box: FRect, setup: Setup, lit: float | None = None) -> None:
    """Draw the bet ramp as a stair, with a step for each bet. The step of `lit` minimum bets is outlined."""
    steps = setup.ramp.steps
    for n, ((true, units), cell) in enumerate(zip(steps, _STEPS.cells(box, len(steps)), strict=True)):
        stair = place(cell, height=cell.height * (0.7 + 0.3 * n / (len(steps) - 1)), y=END)
        canvas.plate(stair, PANEL._replace(edge=theme.CYAN, line=3) if units == lit else PANEL)
        pile, bet, start = rows(pad(stair, 6), REST, 32, 24)
        amount = bet_of(units, setup.rules) * CHIP
        draw_stack(canvas, amount, pile.centerx, pile.centery + 8, min(_CHIP_WIDTH, box.height / 5))
        styles.LARGE_STRONG.draw(canvas, f"{choice_text(Kind.BET, units)} = {chips(amount)}", bet)
        label = _("from {count}") if n else _("under {count}")
        styles.SMALL.draw(canvas, label.format(count=signed(true if n else steps[1][0])), start)


def draw_lesson(canvas: Canvas, box: FRect, step: Step, setup: Setup) -> None:
    """Draw a lesson's picture. The index plays have none, since their lesson shows a list instead."""
    if step is Step.TAGS:
        cards = _to_learn(setup.count, "23456789TJQKA")
        ten = [card[0] for card in cards].index("T")
        for half, row in zip((cards[:ten], cards[ten:]), rows(box, REST, REST, gap=4), strict=True):
            draw_tagged(canvas, setup.count, half, row)
    elif step is Step.DECK:
        _draw_running(canvas, box, setup.count)
    elif step is Step.TRAY:
        _draw_trays(canvas, box, setup.shoe_size)
    elif step is Step.TRUE:
        example = ask_true(setup.count, _EXAMPLE_RUNNING, 5 * len(DECK) // 2)
        draw_division(canvas, pad(box, 30, 0), setup.count, example, solved=True)
    elif step is Step.BETS:
        draw_ramp(canvas, box, setup)
    else:
        tags, ramp = rows(box, REST, Share(1.5), gap=6)
        draw_tags(canvas, setup.count, tags)
        draw_ramp(canvas, ramp, setup)


def _draw_running(canvas: Canvas, box: FRect, count: Count) -> None:
    cards, sums, caption = rows(box, REST, 44, 24)
    running: float = 0
    for card, cell in zip(_EXAMPLE_CARDS, draw_tagged(canvas, count, _EXAMPLE_CARDS, cards), strict=True):
        running += count.tag(card)
        styles.FIGURE.draw(canvas, signed(running), cell.move(0, sums.centery - cell.centery))
    styles.CAPTION.draw(canvas, _("Running count"), caption)


def _draw_trays(canvas: Canvas, box: FRect, size: int) -> None:
    quarter = len(DECK) // 4
    for share, cell in zip(_TRAY_SHARES, columns(box, REST, REST, REST), strict=True):
        left = max(1, round(size * (1 - share) / quarter)) * quarter
        picture, words = columns(cell, 150, REST)
        figure, caption = rows(words, 44, 24, y=MIDDLE)
        draw_tray(canvas, picture, max(0, size - left), size, ruler=True)
        styles.FIGURE.draw(canvas, decks_number(left / len(DECK)), figure)
        styles.NOTE.draw(canvas, _("Decks left"), caption)
