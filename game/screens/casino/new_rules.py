"""Asks whether to keep the old rules or start again, when a change to a table's file would end its game."""

from game.device.intents import Intent
from game.modes.casino import Casino
from game.screens.navigator import Navigator
from game.screens.page import Confirm
from game.states.context import TableContext
from game.states.page import Interlude
from game.view.drawing import styles, theme
from game.view.drawing.canvas import box_at
from game.view.drawing.containers import REST, columns, pad, rows
from game.view.drawing.viewport import Portrait, stretched
from game.view.widgets.buttons import Button
from game.view.widgets.page import draw_page
from game.words import _, number
from game.words.rule_names import changed_table_text

_PAGE = box_at(0, 360, 760, 340)
_TEXT, _CHOICES = rows(pad(_PAGE, 50, 0, top=85, bottom=42), 110, 64, gap=39)
# Start again lies where the confirming page has Cancel, so a double click loses nothing.
_START_AGAIN, _KEEP = columns(_CHOICES, REST, REST, gap=20)
_TEXT_STYLE = styles.LARGE.sized(24)


class NewRules(Interlude):
    def __init__(self, table: TableContext, game: Casino, navigator: Navigator) -> None:
        super().__init__(table)
        self._navigator = navigator
        assert game.new_rules
        self._game, self._rules = game, game.new_rules

    @property
    def portrait(self) -> Portrait:
        return stretched(_PAGE)

    def buttons(self) -> list[Button]:
        fresh = _("With {chips} chips, under the new rules").format(chips=number(self._rules.bankroll))
        old = _("Under the old rules")
        return [
            Button("keep", _("Play on"), _KEEP, self._keep, Intent.CONFIRM, fill=theme.CYAN, note=old),
            Button("start-again", _("Start again"), _START_AGAIN, self._confirm, note=fresh),
        ]

    def _keep(self) -> None:
        self._game.keep_old_rules()
        self.done = True

    def _confirm(self) -> None:
        """Ask before starting again, since a press that was meant to hurry the last round may land here."""
        if self.table.guard.deliberate():
            question = _("The chips that you have at this table will be lost.")
            self._navigator.push(Confirm(self._navigator, _("Start again"), question, self._start_again))

    def _start_again(self) -> None:
        self.table.take(self._game.start_again())
        self.done = True

    def draw(self) -> None:
        draw_page(self.canvas, _PAGE, _("New rules"), theme.CYAN)
        text = changed_table_text(self._rules, self._game.bankroll)
        _TEXT_STYLE.wrap(self.canvas, text, _TEXT)
        super().draw()
