"""How a game ended, what it came to, and the way to the next one."""

from collections.abc import Sequence

from game.device.intents import Intent
from game.rules.table import Ending
from game.states.page import TablePage
from game.view import theme
from game.view.buttons import Button
from game.view.canvas import Canvas, box_at
from game.view.page import INSET, draw_page, draw_stat
from game.words import N_, _, chips, number, percent

PAGE = box_at(0, 350, 800, 540)
ENDINGS = {
    Ending.BROKE: (N_("Out of chips"), N_("You cannot cover the minimum bet.")),
    Ending.GOAL: (N_("Goal reached"), N_("You leave the table a winner.")),
    Ending.TIME: (N_("Last round played"), N_("Thank you for playing.")),
    Ending.LEFT: (N_("Game over"), N_("Thank you for playing.")),
}


def draw_heading(canvas: Canvas, title: str, line: str, *, won: bool) -> None:
    draw_page(canvas, PAGE, title, theme.MAGENTA if won else theme.CYAN)
    canvas.text(line, 0, 160, 20, theme.GOLD if won else theme.MIST, room=740)
    for side in (-1, 1) if won else ():
        canvas.art("icons/trophy", side * 348, 124, 50, theme.GOLD)


def draw_row(canvas: Canvas, y: float, stats: Sequence[tuple[str, str]]) -> None:
    width = 720 / len(stats)
    for n, (label, value) in enumerate(stats):
        box = box_at((n - (len(stats) - 1) / 2) * width, y + 12, width - 12, 84)
        canvas.plate(box, INSET)
        draw_stat(canvas, box.inflate(-14, 0), label, value)


class SummaryPage(TablePage):
    @property
    def again_label(self) -> str:
        return _("Play again")

    @property
    def accuracy(self) -> tuple[str, str]:
        tally = self.table.game.tally
        return _("Sound moves"), percent(tally.accuracy) if tally.moves else "–"

    def more_buttons(self) -> list[Button]:
        """A mode's own, which are placed between the other two."""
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
        for n, button in enumerate(buttons):
            button.box = box_at((n - (len(buttons) - 1) / 2) * 236, 574, 220, 58)
        return buttons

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
        canvas.text(_("Chips").upper(), 0, 206, 16, theme.MIST, room=300, face="bold")
        canvas.text(chips(game.bankroll), 0, 254, 68, theme.GOLD, room=700, face="display")
        rounds = (_("Rounds"), number(tally.rounds)), (_("Rounds won"), number(tally.won))
        draw_row(canvas, 346, [*rounds, self.accuracy])
        amounts = (
            (_("Started with"), tally.start),
            (_("Most chips"), tally.peak),
            (_("Best win"), tally.best_win),
        )
        draw_row(canvas, 444, [(label, chips(amount)) for label, amount in amounts])
