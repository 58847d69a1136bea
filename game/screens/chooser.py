"""The table chooser: each table's rules, its house edge and the chips waiting there."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.device.intents import Intent, Press
from game.rules import CHIP, Rules
from game.screens.navigator import Navigator
from game.screens.page import Page
from game.tables.catalogue import Table
from game.view import styles, theme
from game.view.bake import Plate
from game.view.buttons import Button, ButtonState, draw_body
from game.view.canvas import Canvas
from game.view.containers import REST, Grid, columns, pad, place, rows
from game.view.lists import Bullets
from game.view.page import FOOTER, PAGE, body_of, draw_icon, draw_stat, footer_of
from game.words import _, chips, explain, percent
from game.words.rule_names import rule_summary

_LEFT, _CARD = columns(pad(body_of(PAGE), top=-8, bottom=4), 290, REST, gap=18)
_LIST, _MORE = rows(_LEFT, REST, 40, gap=8)
_BACK, _SIT = columns(footer_of(PAGE), _LEFT.width, REST, gap=18)
_SIT_WIDTH, _MORE_SIZE = 260, 18
_TABLES = Grid(height=52, gap=8)
_ROW_COLUMNS, _ROW_EMBLEM, _ROW_WARNING = (60, REST, 10), 40, 28
_ROW_NAME = styles.LARGE_STRONG.sized(23)

_CARD_PLATE, _CARD_BORDER = Plate(theme.NIGHT, theme.BRASS, cut=16, framed=True), 28
_HEAD, _RULES, _FIGURES = rows(pad(_CARD, 20, 18), 88, REST, 76, gap=9)
_EMBLEM, _NAME = columns(_HEAD, 100, REST, gap=10)
_UNREADABLE, _PROBLEM = rows(pad(_RULES.union(_FIGURES), 10), 46, REST)
_EDGE, _CHIPS = columns(pad(_FIGURES, 10, 0), 280, REST, gap=8)


def starting_chips(key: str, rules: Rules) -> int:
    return rules.bankroll * CHIP


class Chooser(Page):
    def __init__(
        self,
        navigator: Navigator,
        tables: Sequence[Table],
        then: Callable[[str, Rules], None],
        *,
        chips_at: Callable[[str, Rules], int] | None = starting_chips,
    ) -> None:
        super().__init__(navigator, lambda: _("Choose a table"))
        self.tables = tables
        self.index = 0  # of the table on show
        self._then = then
        self._chips_at = chips_at  # None where nothing is staked
        self._edge: float | None = None
        self._rules = Bullets("rules")

    def buttons(self) -> list[Button]:
        self.focus = str(self.index)
        shown = self.pager.show(range(len(self.tables)), _TABLES, _LIST, holding=self.index)
        buttons = [self._row(index, box) for index, box in shown]
        if self.pager.pages > 1:
            onward = partial(self._turn, shown[-1][0] + 1)
            buttons.append(
                Button("more", f"{_('More tables')}  {self.pager}", _MORE, onward, size=_MORE_SIZE)
            )
        pick = partial(self._pick, self.index)
        sit = Button("sit", _("Sit down"), place(_SIT, _SIT_WIDTH), pick, fill=theme.CYAN, sound="")
        back = self.back_button(place(_BACK, FOOTER.width))
        return [*buttons, *self._rules.buttons(self._lines(), _RULES), sit, back]

    def _row(self, index: int, box: FRect) -> Button:
        table, pick = self.tables[index], partial(self._pick, index)
        emblem = theme.look_of(table.key).emblem if table.rules else ""
        return Button(str(index), table.name, box, pick, sound="", paint=_draw_row, icon=emblem)

    def _lines(self) -> list[str]:
        rules = self.tables[self.index].rules
        return rule_summary(rules) if rules else []

    def handle(self, press: Press) -> bool:
        """The focus stays on the table, so left and right turn the pages of its rules, if it has several."""
        if not press.direction:
            return super().handle(press)
        if press.direction[0] and self._rules.buttons(self._lines(), _RULES):
            self._rules.pager.turn(press.direction[0])
            self.stage.sound("tick")
        else:
            self._turn((self.index + sum(press.direction)) % len(self.tables))
        return True

    def point_at(self, button: Button, press: Press) -> None:
        """A mouse shows a table as it passes; a finger has to touch it first."""
        if button.name.isdigit() and Intent.POINT in press.intents and int(button.name) != self.index:
            self._turn(int(button.name))

    def _turn(self, index: int) -> None:
        self.index, self._edge = index if index < len(self.tables) else 0, None
        self._rules.pager.page = 0
        self.stage.sound("tick")

    def _pick(self, index: int) -> None:
        table = self.tables[index]
        if index != self.index:
            self._turn(index)
        elif table.rules:
            self.stage.sound("select")
            self._then(table.key, table.rules)
        else:
            self.stage.sound("deny")

    def update(self, dt: float) -> None:
        rules = self.tables[self.index].rules
        if rules and self._edge is None:
            self._edge = self.navigator.analyst.edge_percent(rules)
            if self._edge is not None:
                self.stage.wake()

    def draw_content(self) -> None:
        canvas, table = self.canvas, self.tables[self.index]
        look = theme.look_of(table.key)
        canvas.frame(
            _CARD, _CARD_PLATE._replace(fill=look.felt) if table.rules else _CARD_PLATE, _CARD_BORDER
        )
        draw_icon(canvas, f"emblems/{look.emblem}", _EMBLEM, _EMBLEM.height)
        styles.BANNER.draw(canvas, table.name, _NAME, align="left")
        if table.rules:
            self._rules.draw(canvas, self._lines(), _RULES)
            self._draw_figures(table.key, table.rules)
        else:
            unreadable = _("This table's file cannot be read:")
            styles.LARGE_STRONG.draw(canvas, unreadable, _UNREADABLE, theme.CORAL, align="left")
            styles.BODY.wrap(canvas, explain(table.problem), _PROBLEM, align="left", middle=False)

    def _draw_figures(self, key: str, rules: Rules) -> None:
        self.canvas.plate(_FIGURES, Plate(theme.INK, None))
        edge = "…" if self._edge is None else percent(self._edge / 100, 2)
        box = _EDGE if self._chips_at else _FIGURES
        draw_stat(self.canvas, box, _("House edge with perfect play"), edge, theme.CYAN)
        if self._chips_at:
            draw_stat(self.canvas, _CHIPS, _("Your chips"), chips(self._chips_at(key, rules)))


def _draw_row(canvas: Canvas, button: Button, state: ButtonState) -> None:
    ink = draw_body(canvas, button, state)
    icon, name, _margin = columns(button.box, *_ROW_COLUMNS)
    if button.icon:
        draw_icon(canvas, f"emblems/{button.icon}", icon, _ROW_EMBLEM)
    else:
        draw_icon(canvas, "icons/warning", icon, _ROW_WARNING, theme.CORAL)
    _ROW_NAME.draw(canvas, button.label, name, ink, align="left")
