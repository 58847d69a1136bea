"""The dealer shows the hole card and draws."""

from game.rules.events import HandSaved, HandSettled, RowPaid, TakeCounted
from game.states.presented_table import PresentedTable
from game.states.state import State, Trigger
from game.view.drawing.motion import Script


class DealerTurn(State):
    def __init__(self, table: PresentedTable) -> None:
        super().__init__(table)
        table.tableau.active, table.tableau.dealer_drawing = None, True
        self.play(self._draw())

    def _draw(self) -> Script:
        yield from self.table.play_until(HandSaved, RowPaid, TakeCounted, HandSettled)
        self.trigger = Trigger.DEALER_FINISHED
