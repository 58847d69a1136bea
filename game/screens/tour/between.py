"""Which page of the Tour is due, away from the table."""

from game.modes.tour import Tour
from game.rules.tour.run import Place
from game.screens.navigator import Navigator
from game.states.context import TableContext
from game.states.page import Interlude, TablePage
from game.states.summary import SummaryPage


class Between:
    def __init__(self, navigator: Navigator, table: TableContext, tour: Tour) -> None:
        self._navigator, self._table, self._tour = navigator, table, tour

    def interlude(self) -> Interlude | None:
        tour = self._tour
        if tour.run.place is Place.SUMMIT:
            tour.leave_summit(go_on=False)
        if tour.run.place is Place.BAR and not tour.ending:
            tour.leave_bar()
        if tour.run.place is Place.DOORS and not tour.ending:
            tour.open_door(0)
        return None

    def summary(self) -> TablePage:
        self._tour.forget()
        return SummaryPage(self._table)
