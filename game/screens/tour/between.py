"""Which page of the Tour is due, away from the table."""

from game.modes.tour import Origin, Tour
from game.modes.tour.boards import WEEK_OF
from game.rules.table_rules import Ending
from game.rules.tour.credit import can_continue
from game.rules.tour.run import Place
from game.screens.navigator import Navigator
from game.screens.tour.bar.screen import BarScene
from game.screens.tour.doors import Doors
from game.screens.tour.lift import Lift
from game.screens.tour.results.continuing import ContinueOffer
from game.screens.tour.results.endings import Defeat, Summit, Victory
from game.screens.tour.results.scores import Scores
from game.screens.tour.results.signing import SignScore
from game.screens.tour.results.summary import RunSummary
from game.states.context import TableContext
from game.states.page import Interlude, TablePage

_ENDINGS = {Ending.CLEARED: Victory, Ending.MIDNIGHT: Defeat, Ending.BROKE: Defeat}


class Between:
    def __init__(self, navigator: Navigator, table: TableContext, tour: Tour) -> None:
        self._navigator, self._table, self._tour = navigator, table, tour
        self._page: Interlude | None = None  # the last one that was due
        self._floor = tour.run.floor_number  # where the lift stands
        self._ending_shown = self._continue_offered = False
        self._place: int | None = None  # The score's place on the board, once signing begins.
        self._board = tour.entry.board

    def interlude(self) -> Interlude | None:
        """Return the page that is due. It stays the same page until it is done."""
        if self._tour.ending:
            return self._last_pages()
        if self._page is None or self._page.done:
            self._turn_to(self._next_page())
        return self._page

    def _turn_to(self, page: Interlude | None) -> None:
        if page or self._page:
            self._navigator.open_doors()
        self._page = page

    def _next_page(self) -> Interlude | None:
        run = self._tour.run
        if run.floor_number > self._floor:
            self._floor = run.floor_number
            return Lift(self._table, self._tour)
        scene = {Place.DOORS: Doors, Place.BAR: BarScene, Place.SUMMIT: Summit}.get(run.place)
        return scene(self._table, self._tour) if scene else None

    def _last_pages(self) -> Interlude | None:
        """Return each closing page once. A run that ended in format 1 has no build or bank to show."""
        table, tour = self._table, self._tour
        scene = _ENDINGS.get(tour.ending) if tour.ending and tour.origin is not Origin.EARLIER else None
        if scene and not self._ending_shown:
            self._ending_shown = True
            self._navigator.open_doors()
            return scene(table, tour)
        if can_continue(tour.run) and not self._continue_offered:
            self._continue_offered = True
            self._navigator.open_doors()
            return ContinueOffer(table, tour)
        if self._place is None and (place := tour.rank):
            board = tour.entry.board
            self._place, self._board = place, WEEK_OF[board] if tour.only_this_week else board
            return SignScore(table, tour, place)
        return None

    def summary(self) -> TablePage:
        self._tour.forget()
        self._navigator.open_doors()
        return RunSummary(self._table, self._tour, self._show_scores)

    def _show_scores(self) -> None:
        self._navigator.push(Scores(self._navigator, self._place, self._board))
