"""The pause menu, beside the rules in force."""

from collections.abc import Callable

from pygame import FRect

from game.device.intents import Intent
from game.screens.help import Help
from game.screens.history import History
from game.screens.navigator import Navigator
from game.screens.page import ANYWHERE, Page
from game.screens.settings import SettingsPage
from game.screens.statistics import StatisticsPage
from game.screens.table import TableScreen
from game.states.presenter import Holding
from game.view import styles, theme
from game.view.buttons import Button
from game.view.canvas import Canvas, box_at
from game.view.containers import REST, Grid, columns, pad, rows
from game.view.lists import Bullets, Pager, more_box
from game.view.page import INSET, draw_icon
from game.words import _
from game.words.rule_names import rule_summary

_PAGE = box_at(0, 360, 860, 570)
_MENU, _PANEL = columns(pad(_PAGE, 30, top=45), 266, REST, gap=18)
_ENTRIES = Grid(height=51, least_height=38, gap=8)
_NAME, _LISTS = rows(pad(_PANEL, 10, 7), 42, REST)
_HOLDINGS, _MOST_HOLDINGS = Grid(height=44), 5  # on one page
_ART_COLUMN, _ART = 40, 38
_HOLDING_TEXT = styles.SMALL.sized(16)


class Pause(Page):
    box = _PAGE
    listed = True  # or down could leave the menu halfway, for a button that turns the panel's pages

    def __init__(self, navigator: Navigator, table: TableScreen, leave: Callable[[], None]) -> None:
        super().__init__(navigator, lambda: _("Paused"))
        self._table = table
        self._leave = leave
        self._rules, self._holdings = Bullets("rules"), Pager("holdings")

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
        menu = [Button(str(n), label, ANYWHERE, act) for n, (label, act) in enumerate(entries)]
        menu[0].intent, menu[0].fill = Intent.BACK, theme.CYAN
        context = self._table.context
        held = context.presenter.holdings()
        rules_box, held_box = _share_panel(len(held))
        self._holdings.show_with_button(held, _HOLDINGS, held_box)  # counts the pages
        return [
            *self.pager.arrange_with_button(menu, _ENTRIES, _MENU),
            *self._rules.buttons(rule_summary(context.hud.rules), rules_box),
            *self._holdings.buttons(more_box(held_box)),
        ]

    def draw_content(self) -> None:
        canvas, context = self.canvas, self._table.context
        held = context.presenter.holdings()
        rules_box, held_box = _share_panel(len(held))
        canvas.plate(_PANEL, INSET)
        styles.HEADING.draw(canvas, context.hud.name, _NAME)
        self._rules.draw(canvas, rule_summary(context.hud.rules), rules_box)
        for holding, cell in self._holdings.show_with_button(held, _HOLDINGS, held_box)[0]:
            _draw_holding(canvas, holding, cell)


def _share_panel(holdings: int) -> list[FRect]:
    """The rules have what the holdings leave."""
    return rows(_LISTS, REST, min(holdings, _MOST_HOLDINGS) * _HOLDINGS.height, gap=8)


def _draw_holding(canvas: Canvas, holding: Holding, box: FRect) -> None:
    art, words = columns(box, _ART_COLUMN, REST, gap=8)
    name, text = rows(pad(words, 0, 1), REST, REST)
    draw_icon(canvas, holding.art, art, _ART)
    styles.SMALL_STRONG.draw(canvas, holding.name, name, align="left")
    _HOLDING_TEXT.draw(canvas, holding.text, text, align="left")
