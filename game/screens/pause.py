"""The pause menu, beside the rules in force."""

from collections.abc import Callable

from pygame import FRect

from game.device.intents import Intent
from game.screens.help import Help
from game.screens.history import History
from game.screens.navigator import Navigator
from game.screens.page import Page
from game.screens.settings import SettingsPage
from game.screens.statistics import StatisticsPage
from game.screens.table import TableScreen
from game.view import theme
from game.view.buttons import Button
from game.view.canvas import box_at
from game.view.page import INSET
from game.words import _
from game.words.rule_names import rule_summary

_RULES = FRect(-116, 150, 516, 464)


class Pause(Page):
    box = box_at(0, 360, 860, 570)

    def __init__(self, navigator: Navigator, table: TableScreen, leave: Callable[[], None]) -> None:
        super().__init__(navigator, lambda: _("Paused"))
        self._table = table
        self._leave = leave

    def buttons(self) -> list[Button]:
        navigator = self.navigator
        entries: tuple[tuple[str, Callable[[], None]], ...] = (
            (_("Resume"), self.back),
            (_("Chart"), self._table.show_chart),
            (_("How to play"), lambda: navigator.push(Help(navigator))),
            (_("Settings"), lambda: navigator.push(SettingsPage(navigator))),
            (_("History"), lambda: navigator.push(History(navigator))),
            (_("Statistics"), lambda: navigator.push(StatisticsPage(navigator))),
            (_("Leave the table"), self._leave),
            (_("Quit"), navigator.quit),
        )
        buttons = [
            Button(str(n), label, FRect(-400, 150 + n * 59, 266, 51), act)
            for n, (label, act) in enumerate(entries)
        ]
        buttons[0].intent, buttons[0].fill = Intent.BACK, theme.CYAN
        return buttons

    def draw_content(self) -> None:
        canvas, hud = self.canvas, self._table.context.hud
        held = self._table.context.presenter.holdings()
        canvas.plate(_RULES, INSET)
        canvas.text(hud.name, _RULES.centerx, 178, 28, theme.GOLD, room=480, face="display")
        lines = rule_summary(hud.rules)
        step = min(31, (396 - 44 * len(held)) / len(lines))
        for n, line in enumerate(lines):
            canvas.art("suits/D", _RULES.left + 26, 214 + n * step, 10, theme.GOLD)
            canvas.text(line, _RULES.left + 42, 214 + n * step, min(20, step * 0.8), room=456, align="left")
        for n, holding in enumerate(held):
            y = _RULES.bottom - 28 - 44 * (len(held) - 1 - n)
            canvas.art(holding.art, _RULES.left + 30, y, 38)
            canvas.text(
                holding.name, _RULES.left + 58, y - 10, 17, theme.GOLD, room=446, face="bold", align="left"
            )
            canvas.text(holding.text, _RULES.left + 58, y + 9, 16, room=446, align="left")
