"""The operator's page of takings by day."""

from pygame import FRect

from game.cabinet import meters
from game.cabinet.cabinet import Cabinet
from game.screens.navigator import Navigator
from game.screens.page import Page
from game.view.drawing import styles, theme
from game.view.drawing.containers import REST, columns, pad, rows
from game.view.widgets.buttons import Button
from game.view.widgets.page import INSET, PAGE, TABLE_ROWS, table_of
from game.words import _

_CAPTIONS, _TABLE = table_of(PAGE)
_DAYS, _TOTAL = rows(_TABLE, REST, 36, gap=6)
_FREE_ROW = 0.5

Row = list[str]  # a day's cells, or one sentence


class TakingsPage(Page):
    def __init__(self, navigator: Navigator, cabinet: Cabinet) -> None:
        super().__init__(navigator, lambda: _("Takings by day"))
        self.cabinet = cabinet
        self._read()

    def _read(self) -> None:
        """Build the rows from the ledger, with the latest day first."""
        ledger = self.cabinet.ledger
        days = ledger.days(self.navigator.store)
        self._read_at = ledger.day, ledger.daily.get("coins_in")
        self._total = meters.total_row(days)
        self._rows: list[Row] = []
        for day in reversed(days):
            self._rows += [meters.day_row(day), *([meters.clearing_text(c)] for c in reversed(day.clearings))]
        if undated := meters.undated_coins(ledger, days):
            self._rows.append([meters.undated_text(undated)])

    def update(self, dt: float) -> None:
        ledger = self.cabinet.ledger
        if self._read_at != (ledger.day, ledger.daily.get("coins_in")):
            self._read()
            self.stage.wake()

    def _shown(self) -> list[tuple[Row, FRect]]:
        return self.pager.show(self._rows, TABLE_ROWS, _DAYS)

    def buttons(self) -> list[Button]:
        self._shown()  # the footer needs the count of pages
        return self.footer(self.back_button())

    def draw_content(self) -> None:
        canvas = self.canvas
        self._draw_cells(meters.day_titles(), _CAPTIONS, styles.CAPTION)
        for row, box in self._shown():
            if len(row) == 1:
                styles.BODY.draw(canvas, row[0], pad(box, 16, 0), theme.CYAN, align="left")
            else:
                canvas.plate(box, INSET)
                self._draw_cells(row, box, styles.LARGE)
        self._draw_free_rows()
        self._draw_cells(self._total, _TOTAL, styles.LARGE_STRONG)

    def _draw_free_rows(self) -> None:
        """Fill the rest of the page with blank rows."""
        boxes = [box for _row, box in self._shown()]
        free = pad(_DAYS, top=boxes[-1].bottom + TABLE_ROWS.gap - _DAYS.top) if boxes else _DAYS
        count = int((free.height + TABLE_ROWS.gap) // (TABLE_ROWS.height + TABLE_ROWS.gap))
        for box in TABLE_ROWS.cells(free, max(0, count)):
            self.canvas.plate(box, INSET, _FREE_ROW)
            self._draw_cells(["–"] * len(self._total), box, styles.HINT)

    def _draw_cells(self, row: Row, box: FRect, style: styles.Style) -> None:
        cells = columns(pad(box, 16, 0), 130, 90, 120, REST, 150, 90, gap=12)
        for index, (text, cell) in enumerate(zip(row, cells, strict=True)):
            style.draw(self.canvas, text, cell, align="right" if index else "left")
