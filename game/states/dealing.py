"""The cards come out of the shoe."""

from game.rules.events import DealerCalled
from game.states.seat import Seat
from game.states.state import State, Trigger
from game.view.motion import Script


class Dealing(State):
    def __init__(self, seat: Seat) -> None:
        super().__init__(seat)
        self.play(self._deal())

    def _deal(self) -> Script:
        playback = self.seat.playback
        playback.lay_bets(self.seat.seats)
        yield from playback.until(DealerCalled)
        self.trigger = Trigger.DEALER_CALLED if playback.pending else Trigger.PLAYER_ASKED
