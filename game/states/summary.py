"""The summary page: how a game ended, its figures, and the buttons to play again or leave."""

from collections.abc import Sequence
from functools import cached_property

from pygame import FRect

from game.device.intents import Intent
from game.states.page import TablePage
from game.view.drawing import styles, theme
from game.view.drawing.canvas import Canvas, box_at
from game.view.drawing.containers import REST, Grid, pad, rows
from game.view.drawing.viewport import Portrait, stretched
from game.view.widgets.buttons import Button
from game.view.widgets.lists import Pager, fold
from game.view.widgets.page import INSET, draw_icon, draw_page, draw_stat
from game.words import _, chips, number
from game.words.advice import accuracy_text
from game.words.endings import ENDINGS

PAGE = box_at(0, 350, 800, 540)
_TROPHIES = [box_at(side * 348, 124, 50, 50) for side in (-1, 1)]
_LINE, _MIDDLE, FOOT = rows(pad(PAGE, 30, 0, top=66, bottom=17), 28, REST, 58, gap=14)
CONTENT = pad(_MIDDLE, 16, 0, bottom=7)
STATS_HEIGHT = 84
_CAPTION, _CHIPS, _BELOW_CHIPS = rows(pad(CONTENT, top=6), 20, 85, REST)
_ROUNDS, _AMOUNTS = rows(pad(_BELOW_CHIPS, top=17), STATS_HEIGHT, STATS_HEIGHT, gap=14)
_STATS = Grid(least_width=130, columns=None, gap=12)
_BUTTONS = Grid(width=220, least_width=130, columns=None, gap=16)


def draw_heading(canvas: Canvas, title: str, line: str, *, won: bool) -> None:
    draw_page(canvas, PAGE, title, theme.MAGENTA if won else theme.CYAN)
    styles.HINT.draw(canvas, line, _LINE, theme.GOLD if won else None)
    for box in _TROPHIES if won else ():
        draw_icon(canvas, "icons/trophy", box, box.width, theme.GOLD)


def draw_row(canvas: Canvas, box: FRect, stats: Sequence[tuple[str, str]]) -> None:
    for (label, value), cell in fold(canvas, stats, _STATS, box):
        canvas.plate(cell, INSET)
        draw_stat(canvas, pad(cell, 7, 0, bottom=4), label, value)


class SummaryPage(TablePage):
    @property
    def foot(self) -> FRect:
        """Where its buttons go."""
        return FOOT

    @property
    def portrait(self) -> Portrait:
        return stretched(PAGE)

    @cached_property
    def _pager(self) -> Pager:
        return Pager()

    @property
    def again_label(self) -> str:
        return _("Play again")

    @property
    def accuracy(self) -> tuple[str, str]:
        tally = self.table.game.tally
        return _("Good moves"), accuracy_text(tally.accuracy) if tally.moves else "–"

    def more_buttons(self) -> list[Button]:
        """Return a mode's extra buttons, which go between Play again and Leave."""
        return []

    def buttons(self) -> list[Button]:
        exits = self.table.exits
        refusal = exits.why_not_again()
        buttons = [
            Button(
                "again", refusal or self.again_label, PAGE, self._again, Intent.CONFIRM, refusal, theme.CYAN
            ),
            *self.more_buttons(),
            Button("leave", _("Leave"), PAGE, exits.leave, Intent.BACK),
        ]
        buttons[0].spends = self.table.cabinet
        return self._pager.arrange_with_button(buttons, _BUTTONS, self.foot)

    def _again(self) -> None:
        self.table.take(self.table.exits.again(self.table.game))

    def draw(self) -> None:
        self.draw_content()
        super().draw()

    def draw_content(self) -> None:
        canvas, game, tally = self.canvas, self.table.game, self.table.game.tally
        assert game.ending
        title, line = map(_, ENDINGS[game.ending])
        draw_heading(canvas, title, line, won=game.ending.won)
        styles.CAPTION.draw(canvas, _("Chips"), _CAPTION)
        styles.BIG_FIGURE.draw(canvas, chips(game.bankroll), _CHIPS)
        rounds = (_("Rounds"), number(tally.rounds)), (_("Rounds won"), number(tally.won))
        draw_row(canvas, _ROUNDS, [*rounds, self.accuracy])
        amounts = (
            (_("Started with"), tally.start),
            (_("Most chips"), tally.peak),
            (_("Best win"), tally.best_win),
        )
        draw_row(canvas, _AMOUNTS, [(label, chips(amount)) for label, amount in amounts])
