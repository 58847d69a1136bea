"""The pause menu, which also shows the table's rules or what the player holds on the Tour."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.device.intents import Intent
from game.screens.history import History
from game.screens.navigator import Navigator
from game.screens.page import ANYWHERE, Page
from game.screens.settings import SettingsPage
from game.screens.statistics import StatisticsPage
from game.screens.table_screen import TableScreen
from game.states.presenter import Holding
from game.view.drawing import styles, theme
from game.view.drawing.canvas import Canvas, box_at
from game.view.drawing.containers import END, REST, START, Grid, columns, pad, place, rows
from game.view.widgets.buttons import Button
from game.view.widgets.lists import Bullets, Pager
from game.view.widgets.page import INSET, PAGE, draw_icon
from game.words import _
from game.words.rule_names import rule_summary

_PAGE = box_at(0, 360, 860, 570)
_ENTRIES = Grid(height=51, least_height=38, gap=8)
_MENU_WIDTH, _NARROW_MENU = 266, 216
_TURN_WIDTH, _TURN_SIZE = 170, 18
_HOLDINGS = Grid(height=72, least_height=62)
_ART, _HOLDING_NAME = 40, 150
_HOLDING_TEXT = styles.SMALL.sized(16)


class Pause(Page):
    listed = True  # otherwise Down could jump from the menu to a button of the panel

    def __init__(self, navigator: Navigator, table: TableScreen, leave: Callable[[], None]) -> None:
        super().__init__(navigator, lambda: _("Paused"))
        self._table = table
        self._leave = leave
        self._rules, self._holdings = Bullets("rules"), Pager("holdings")
        self._held = table.context.presenter.holdings()
        self._shows_rules = not self._held
        self.box, menu_width = (PAGE, _NARROW_MENU) if self._held else (_PAGE, _MENU_WIDTH)
        self._menu, self._panel = columns(pad(self.box, 30, top=45), menu_width, REST, gap=18)
        self._head, self._list = rows(pad(self._panel, 10, 7), 38, REST, gap=4)

    def buttons(self) -> list[Button]:
        navigator = self.navigator
        entries: tuple[tuple[str, Callable[[], None]], ...] = (
            (_("Resume"), self.back),
            (_("Chart"), self._table.show_chart),
            (_("How to play"), self._table.show_help),
            (_("Settings"), lambda: navigator.push(SettingsPage(navigator, self._table.context.hud.rules))),
            (_("History"), lambda: navigator.push(History(navigator))),
            (_("Statistics"), lambda: navigator.push(StatisticsPage(navigator))),
            (_("Leave the table"), self._leave),
            (_("Quit"), navigator.quit),
        )
        menu = [Button(str(n), label, ANYWHERE, act) for n, (label, act) in enumerate(entries)]
        menu[0].intent, menu[0].fill = Intent.BACK, theme.CYAN
        return [*self.pager.arrange_with_button(menu, _ENTRIES, self._menu), *self._panel_buttons()]

    def _panel_buttons(self) -> list[Button]:
        if self._shows_rules:
            pages = self._rules.buttons(rule_summary(self._table.context.hud.rules), self._list)
        else:
            pages = self._holdings.show_with_button(self._held, _HOLDINGS, self._list)[1]
        if not self._held:
            return pages
        label = _("Your run") if self._shows_rules else _("Table rules")
        turn = partial(setattr, self, "_shows_rules", not self._shows_rules)
        return [*pages, Button("panel", label, place(self._head, _TURN_WIDTH, x=END), turn, size=_TURN_SIZE)]

    def draw_content(self) -> None:
        canvas, hud = self.canvas, self._table.context.hud
        canvas.plate(self._panel, INSET)
        name = columns(self._head, REST, _TURN_WIDTH * bool(self._held))[0]
        styles.HEADING.draw(canvas, hud.name if self._shows_rules else _("Your run"), name)
        if self._shows_rules:
            self._rules.draw(canvas, rule_summary(hud.rules), self._list)
            return
        for holding, cell in self._holdings.show_with_button(self._held, _HOLDINGS, self._list)[0]:
            _draw_holding(canvas, holding, cell)


def _draw_holding(canvas: Canvas, holding: Holding, box: FRect) -> None:
    art, name, text = columns(pad(box, 0, 1), _ART, _HOLDING_NAME, REST, gap=8)
    canvas.fill(place(box, height=1, y=START), theme.SLATE)
    draw_icon(canvas, holding.art, art, _ART)
    styles.SMALL.wrap(canvas, holding.name, name, theme.GOLD, align="left")
    _HOLDING_TEXT.wrap(canvas, holding.text, text, align="left")
