"""The state machine."""

from game.states.betting import Betting
from game.states.dealer_turn import DealerTurn
from game.states.dealing import Dealing
from game.states.game_over import GameOver
from game.states.payout import Payout
from game.states.player_turn import PlayerTurn
from game.states.seat import Seat
from game.states.state import Cue, State

TRANSITIONS: dict[tuple[type[State], Cue], type[State]] = {
    (Betting, Cue.BETS_PLACED): Dealing,
    (Betting, Cue.GAME_ENDED): GameOver,
    (Dealing, Cue.PLAYER_ASKED): PlayerTurn,
    (Dealing, Cue.DEALER_CALLED): DealerTurn,
    (PlayerTurn, Cue.DEALER_CALLED): DealerTurn,
    (DealerTurn, Cue.DEALER_FINISHED): Payout,
    (Payout, Cue.TABLE_CLEARED): Betting,
    (Payout, Cue.GAME_ENDED): GameOver,
    (GameOver, Cue.NEW_GAME): Betting,
}


class Machine:
    def __init__(self, seat: Seat) -> None:
        self.seat = seat
        self.state = _where_it_stopped(seat)(seat)

    def update(self, dt: float) -> None:
        self.seat.update(dt)
        self.state.update(dt)
        if self.state.cue:
            self.state = TRANSITIONS[type(self.state), self.state.cue](self.seat)


def _where_it_stopped(seat: Seat) -> type[State]:
    """A saved game goes on in the state that it was left in."""
    game = seat.game
    if game.round:
        return DealerTurn if game.round.result else PlayerTurn
    if game.ending:
        return GameOver
    return Payout if seat.tour and seat.tour.run.offer else Betting
