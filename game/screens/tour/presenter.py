"""The Tour at the table."""

from collections.abc import Sequence

from game.modes.tour import Tour
from game.rules import Bet
from game.screens.navigator import Navigator
from game.screens.tour.between import Between
from game.screens.tour.hud import TourHud
from game.states.context import TableContext
from game.states.page import Interlude, TablePage
from game.states.presenter import Presenter


class TourPresenter(Presenter):
    hud: TourHud
    judges_every_move = True

    def __init__(self, navigator: Navigator, table: TableContext, tour: Tour) -> None:
        super().__init__(table, TourHud(table, tour))
        self._tour = tour
        self._between = Between(navigator, table, tour)

    def opening_bets(self) -> Sequence[Bet]:
        return (Bet(self._tour.suggested_bet),)

    def interlude(self) -> Interlude | None:
        return self._between.interlude()

    def summary(self) -> TablePage:
        return self._between.summary()
