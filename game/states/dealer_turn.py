"""The dealer shows the hole card and draws."""

from game.rules.events import HandSettled
from game.states.seat import Seat
from game.states.state import State, Trigger
from game.view.motion import Script


class DealerTurn(State):
    def __init__(self, seat: Seat) -> None:
        super().__init__(seat)
        seat.tableau.active, seat.tableau.dealer_drawing = None, True
        self.play(self._draw())

    def _draw(self) -> Script:
        yield from self.seat.playback.until(HandSettled)
        self.trigger = Trigger.DEALER_FINISHED
