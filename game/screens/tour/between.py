"""Which page of the Tour is due, away from the table."""

from game.modes.tour import Tour
from game.rules.tour.run import Place
from game.screens.navigator import Navigator
from game.screens.tour.bar import BarScene
from game.screens.tour.doors import Doors
from game.states.context import TableContext
from game.states.page import Interlude, TablePage
from game.states.summary import SummaryPage


class Between:
    def __init__(self, navigator: Navigator, table: TableContext, tour: Tour) -> None:
        self._navigator, self._table, self._tour = navigator, table, tour
        self._page: Interlude | None = None

    def interlude(self) -> Interlude | None:
        """The same page for as long as it is not done."""
        if self._page is None or self._page.done or self._tour.ending:
            self._page = self._next_page()
        return self._page

    def _next_page(self) -> Interlude | None:
        table, tour = self._table, self._tour
        if tour.run.place is Place.SUMMIT and not tour.ending:
            tour.leave_summit(go_on=False)
        if tour.ending or tour.run.place is Place.TABLE:
            return None
        return BarScene(table, tour) if tour.run.place is Place.BAR else Doors(table, tour)

    def summary(self) -> TablePage:
        self._tour.forget()
        return SummaryPage(self._table)
