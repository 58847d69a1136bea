"""A boss's banks, each with its rule, as they are announced at the doors and at the bar."""

from pygame import FRect

from game.rules.tour.opponents import Opponent
from game.rules.tour.run import Run
from game.view.drawing import styles, theme
from game.view.drawing.canvas import Canvas
from game.view.drawing.containers import REST, START, columns, place, rows
from game.view.widgets.page import draw_icon
from game.words import _, ngettext
from game.words.tour import rule_text, short_number

_AMOUNT, _RULE = styles.SUBHEADING.sized(19), styles.SMALL.sized(16)
_ICON, _AMOUNT_WIDTH, _AMOUNT_HEIGHT = 16, 76, 24


def boss_text(run: Run, boss: Opponent) -> str:
    count = len(boss.rules)
    text = ngettext("{dealer}, with {count} bank", "{dealer}, with {count} banks", count)
    return text.format(dealer=_(run.plan.dealers[boss.dealer].name), count=count)


def draw_banks(canvas: Canvas, run: Run, boss: Opponent, table: int, box: FRect, *, beside: bool) -> None:
    """Draw a boss's banks in playing order. Each amount is `beside` its rule, or else above it."""
    for phase, row in enumerate(rows(box, *[REST] * len(boss.rules), gap=2)):
        canvas.fill(place(row, height=1, y=START).move(0, -1), theme.SLATE)
        amount, rule = short_number(run.bank_of(boss, table, phase)), rule_text(run.plan, boss, phase)
        if beside:
            figure, words = columns(row, _AMOUNT_WIDTH + _ICON * canvas.tall, REST, gap=8)
            stacked = rows(figure, _ICON, _AMOUNT_HEIGHT, y=0.5)
            _draw_amount(canvas, amount, *canvas.pick(stacked, columns(figure, _ICON, REST)))
            _RULE.wrap(canvas, rule, words, theme.CORAL, align="left")
        else:
            figure, words = rows(row, _AMOUNT_HEIGHT + 2, REST)
            _draw_amount(canvas, amount, *columns(figure, _ICON, _AMOUNT_WIDTH, x=0.5))
            styles.SMALL.sized(18).wrap(canvas, rule, words, theme.CORAL, middle=False)


def _draw_amount(canvas: Canvas, amount: str, icon: FRect, figure: FRect) -> None:
    draw_icon(canvas, "icons/bank", icon, _ICON, theme.GOLD)
    _AMOUNT.draw(canvas, amount, figure, theme.GOLD)
