"""The Records menu, which leads from the title screen to the pages about past play."""

from functools import partial

from game.screens.history import History
from game.screens.mode import Link
from game.screens.navigator import Navigator
from game.screens.page import ANYWHERE, Page
from game.screens.registry import MODES
from game.screens.statistics import StatisticsPage
from game.view.drawing.canvas import box_at
from game.view.drawing.containers import Grid
from game.view.widgets.buttons import Button
from game.words import N_, _

_OF_EVERY_MODE = (
    Link("statistics", N_("Statistics"), N_("Your results, and luck against skill"), StatisticsPage),
    Link("history", N_("History"), N_("Past rounds, card by card"), History),
)
_ROWS, _LABEL_SIZE = Grid(height=70, gap=12), 25


class RecordsPage(Page):
    box = box_at(0, 360, 560, 500)

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator, lambda: _("Records"))

    def buttons(self) -> list[Button]:
        links = [*(link for mode in MODES.values() for link in mode.records), *_OF_EVERY_MODE]
        rows = self.pager.arrange([self._row(link) for link in links], _ROWS, self.body)
        return [*rows, *self.footer(self.back_button())]

    def _row(self, link: Link) -> Button:
        act, note = partial(self._open, link), _(link.note)
        return Button(link.name, _(link.label), ANYWHERE, act, note=note, size=_LABEL_SIZE, face="display")

    def _open(self, link: Link) -> None:
        self.navigator.push(link.page(self.navigator))
