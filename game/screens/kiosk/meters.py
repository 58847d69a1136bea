"""The operator's page of meters."""

from functools import partial

from pygame import FRect

from game.cabinet.cabinet import Cabinet
from game.cabinet.meters import meter_rows
from game.screens.navigator import Navigator
from game.screens.page import ANYWHERE, Confirm, Page
from game.view.drawing import styles, theme
from game.view.drawing.containers import REST, columns, pad
from game.view.widgets.buttons import Button
from game.view.widgets.page import FOOTER, INSET, PAGE, TABLE_ROWS, table_of
from game.words import _

_METER_CAPTIONS, _METER_LIST = table_of(PAGE)
_METER_FOOTER = FOOTER._replace(width=230, gap=50)


class Meters(Page):
    def __init__(self, navigator: Navigator, cabinet: Cabinet) -> None:
        super().__init__(navigator, lambda: _("Meters"))
        self.cabinet = cabinet

    def buttons(self) -> list[Button]:
        question = _("The lifetime meters are never reset.")
        confirm = Confirm(self.navigator, _("Clear the meters"), question, self.cabinet.clear_meters)
        clear = Button("clear", _("Clear the meters"), ANYWHERE, partial(self.navigator.push, confirm))
        self._shown()  # the footer needs the count of pages
        return self.footer(self.back_button(), clear, grid=_METER_FOOTER)

    def _shown(self) -> list[tuple[tuple[str, str, str], FRect]]:
        return self.pager.show(meter_rows(self.cabinet.ledger), TABLE_ROWS, _METER_LIST)

    def update(self, dt: float) -> None:
        if self.stage.now % 1 < dt:  # the uptime ticks
            self.stage.wake(0)

    def draw_content(self) -> None:
        canvas = self.canvas
        for title, cell in zip(
            ("", _("Since cleared"), _("Lifetime")), _meter_columns(_METER_CAPTIONS), strict=True
        ):
            styles.CAPTION.draw(canvas, title, cell, align="right")
        for (name, recent, lifetime), box in self._shown():
            name_cell, recent_cell, lifetime_cell = _meter_columns(box)
            canvas.plate(box, INSET)
            styles.LARGE.draw(canvas, name, name_cell, align="left")
            styles.LARGE_STRONG.draw(canvas, recent, recent_cell, theme.CYAN, align="right")
            styles.LARGE_STRONG.draw(canvas, lifetime, lifetime_cell, align="right")


def _meter_columns(row: FRect) -> list[FRect]:
    return columns(pad(row, 26, 0), REST, 190, 190, gap=20)
