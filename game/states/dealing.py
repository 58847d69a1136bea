"""The cards come out of the shoe."""

from game.rules.events import DealerCalled
from game.states.presented_table import PresentedTable
from game.states.state import State, Trigger
from game.view.drawing.motion import Script


class Dealing(State):
    def __init__(self, table: PresentedTable) -> None:
        super().__init__(table)
        self.play(self._deal())

    def _deal(self) -> Script:
        table = self.table
        assert table.game.round
        table.playback.lay_bets(table.game.round, table.seats)
        yield from table.play_until(DealerCalled)
        self.trigger = Trigger.DEALER_CALLED if table.playback.pending else Trigger.PLAYER_ASKED
