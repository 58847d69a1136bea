"""The table chooser, which lists the tables in groups beside the details of the selected one."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

from pygame import FRect

from game.device.intents import Device, Intent, Press
from game.rules import CHIP, Rules
from game.screens.editor.actions import TableActions
from game.screens.navigator import Navigator
from game.screens.page import ANYWHERE, Page
from game.screens.table_card import TableCard
from game.tables.catalogue import Table, list_tables
from game.tables.own import is_own
from game.view.drawing import styles, theme
from game.view.drawing.canvas import Canvas
from game.view.drawing.containers import END, REST, Grid, columns, pad, place
from game.view.widgets.buttons import Button, ButtonState, draw_body
from game.view.widgets.lists import placed
from game.view.widgets.page import FOOTER, PAGE, body_of, draw_icon, footer_of
from game.words import N_, _

_LIST, _CARD = columns(pad(body_of(PAGE), top=-10, bottom=-2), 290, REST, gap=18)
_UNDER_LIST, _UNDER_CARD = columns(footer_of(PAGE), _LIST.width, REST, gap=18)
_LEAVING = FOOTER._replace(gap=10)
_ACTIONS = Grid(width=260, least_width=100, columns=None, gap=10)
_SLOTS = Grid(height=52, least_height=35, gap=5)  # each holds a table or a heading
_ROW_COLUMNS, _ROW_EMBLEM, _ROW_WARNING = (52, REST, 10), 40, 26
_ROW_NAME = styles.LARGE_STRONG
_GROUPS = (
    N_("Casino games"),
    N_("House games: hit or stand"),
    N_("Your tables"),
    N_("Other saved games"),
)
_RESTS_FOR = 0.12  # seconds; a mouse on its way to a button passes over other tables
_HEADING_HEIGHT, _HEADING_LINE, _HEADING_GAP = 26, 1.5, 10


def starting_chips(key: str, rules: Rules) -> int:
    return rules.bankroll * CHIP


def _group(table: Table) -> int:
    if is_own(table.key):
        return 3 if table.deleted else 2
    return int(bool(table.rules and table.rules.hit_or_stand_only))


def _pages(tables: Sequence[Table]) -> list[list[int | str]]:
    """Split the list into pages of headings and table indices. A group is cut only if no page holds it."""
    room = _SLOTS.capacity(_LIST)
    pages: list[list[int | str]] = [[]]
    for group, grouped in groupby(range(len(tables)), lambda index: _group(tables[index])):
        indices, headed = list(grouped), False
        if len(indices) < room <= len(pages[-1]) + len(indices):
            pages.append([])
        for index in indices:
            if len(pages[-1]) + (not headed) >= room:
                pages.append([])
                headed = False
            pages[-1] += [index] if headed else [_GROUPS[group], index]
            headed = True
    return pages


class Chooser(Page):
    def __init__(
        self,
        navigator: Navigator,
        tables: Sequence[Table],
        then: Callable[[str, Rules], None],
        *,
        chips_at: Callable[[str, Rules], int] | None = starting_chips,
        deleted: Callable[[], list[Table]] = list,
        current: str | None = None,
    ) -> None:
        """`then` receives the chosen table. `deleted` lists tables that have a saved game but no file.

        A choice that starts no game gives the `current` table's key, and opens on that table.
        """
        super().__init__(navigator, lambda: _("Choose a table"))
        self.tables = sorted([*tables, *deleted()], key=_group)
        self._deleted = deleted
        self._pointed: tuple[int, float] | None = None  # the row under the mouse, and when it last moved
        keys = [table.key for table in self.tables]
        self.index = keys.index(current) if current in keys else 0  # of the selected table
        self._then = then
        self._sits = current is None
        self._chips_at = chips_at  # None where nothing is staked
        self._edge: float | None = None
        self._card = TableCard(self.tables[self.index], _CARD)
        self._actions = None if navigator.launch.kiosk else TableActions(navigator, self._list_again)
        self._beside: str | None = None  # the name of the focused button; None while the list has the focus

    def _slots(self) -> list[tuple[int | str, FRect]]:
        """Turn to the page of the selected table, and return its headings and indices with their boxes."""
        pages = _pages(self.tables)
        self.pager.pages = len(pages)
        self.pager.page = next(number for number, page in enumerate(pages) if self.index in page)
        return list(zip(pages[self.pager.page], _SLOTS.cells(_LIST, len(pages[0])), strict=False))

    def buttons(self) -> list[Button]:
        self.focus = self._beside or str(self.index)
        shown = [(index, box) for index, box in self._slots() if isinstance(index, int)]
        leaving = [self.back_button(), *self.pager.buttons(ANYWHERE)]
        for more in leaving[1:]:
            more.act, more.sound = partial(self._turn, shown[-1][0] + 1), ""
        return [
            *(self._row(index, box) for index, box in shown),
            *self._card.buttons(),
            *self._table_buttons(),
            *placed(zip(leaving, _LEAVING.cells(_UNDER_LIST, len(leaving)), strict=True)),
        ]

    def _table_buttons(self) -> list[Button]:
        buttons = self._actions.buttons(self.tables[self.index], self.tables) if self._actions else []
        pick = partial(self._pick, self.index)
        label = _("Sit down") if self._sits else _("Done")
        buttons.append(Button("sit", label, ANYWHERE, pick, fill=theme.CYAN, sound=""))
        return placed(zip(buttons, _ACTIONS.cells(_UNDER_CARD, len(buttons)), strict=True))

    def _row(self, index: int, box: FRect) -> Button:
        table, pick = self.tables[index], partial(self._pick, index)
        emblem = theme.look_of(table.key).emblem if table.rules else ""
        return Button(str(index), table.name, box, pick, sound="", paint=_draw_row, icon=emblem)

    def handle(self, press: Press) -> bool:
        """Up and down change the table. Left and right go through its rules' pages, then its buttons."""
        self._pointed = None
        if not press.direction:
            return super().handle(press)
        across, pager = press.direction[0], self._card.pager
        paged = across and self._card.buttons()
        if paged and not self._beside and (not self._actions or 0 <= pager.page + across < pager.pages):
            pager.turn(across)
            self.stage.sound("tick")
        elif across and self._actions:
            stops = [None, *(button.name for button in self._table_buttons())]
            self._beside = stops[(stops.index(self._beside) + across) % len(stops)]
            self.stage.sound("tick")
        else:
            self._turn((self.index + sum(press.direction)) % len(self.tables))
        return True

    def point_at(self, button: Button, press: Press) -> None:
        """Select the table that a mouse rests on or clicks. A finger selects with its first touch instead."""
        if button.name.isdigit() and press.device is Device.MOUSE and int(button.name) != self.index:
            if Intent.CLICK in press.intents:
                self._turn(int(button.name))
            else:
                self._pointed = int(button.name), self.stage.now

    def _turn(self, index: int) -> None:
        self.index, self._edge = index if index < len(self.tables) else 0, None
        self._card, self._beside = TableCard(self.tables[self.index], _CARD), None
        self.stage.sound("tick")

    def _list_again(self, key: str) -> None:
        """Reload the list and select the table with this key, or a neighbour if it is gone."""
        self.tables = sorted([*list_tables(self.navigator.launch.data_dir), *self._deleted()], key=_group)
        keys = [table.key for table in self.tables]
        self._turn(keys.index(key) if key in keys else min(self.index, len(keys) - 1))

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
        if self._pointed:
            self.stage.wake()
            if self.stage.now - self._pointed[1] >= _RESTS_FOR:
                self._turn(self._pointed[0])
                self._pointed = None
        rules = self.tables[self.index].rules
        if rules and self._edge is None:
            self._edge = self.navigator.analyst.edge_percent(rules)
            if self._edge is not None:
                self.stage.wake()

    def draw_content(self) -> None:
        canvas, table = self.canvas, self.tables[self.index]
        for heading, box in self._slots():
            if isinstance(heading, str):
                _draw_heading(canvas, _(heading), box)
        waiting = self._chips_at(table.key, table.rules) if self._chips_at and table.rules else None
        self._card.draw(canvas, self._edge, waiting)


def _draw_heading(canvas: Canvas, heading: str, box: FRect) -> None:
    line = place(pad(box, 4, 0), height=_HEADING_HEIGHT, y=END)
    width = styles.CAPTION.draw(canvas, heading, line, theme.GOLD, align="left")
    canvas.fill(place(line, max(0, line.width - width - _HEADING_GAP), _HEADING_LINE, x=END), theme.BRASS)


def _draw_row(canvas: Canvas, button: Button, state: ButtonState) -> None:
    ink = draw_body(canvas, button, state)
    icon, name, _margin = columns(button.box, *_ROW_COLUMNS)
    if button.icon:
        draw_icon(canvas, f"emblems/{button.icon}", pad(icon, 3), _ROW_EMBLEM)
    else:
        draw_icon(canvas, "icons/warning", icon, _ROW_WARNING, theme.CORAL)
    _ROW_NAME.draw(canvas, button.label, name, ink, align="left")
