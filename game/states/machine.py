"""The state machine."""

from game.states.betting import Betting
from game.states.dealer_turn import DealerTurn
from game.states.dealing import Dealing
from game.states.game_over import GameOver
from game.states.payout import Payout
from game.states.player_turn import PlayerTurn
from game.states.presented_table import PresentedTable
from game.states.state import State, Trigger

TRANSITIONS: dict[tuple[type[State], Trigger], type[State]] = {
    (Betting, Trigger.BETS_PLACED): Dealing,
    (Betting, Trigger.GAME_ENDED): GameOver,
    (Dealing, Trigger.PLAYER_ASKED): PlayerTurn,
    (Dealing, Trigger.DEALER_CALLED): DealerTurn,
    (PlayerTurn, Trigger.DEALER_CALLED): DealerTurn,
    (DealerTurn, Trigger.DEALER_FINISHED): Payout,
    (Payout, Trigger.TABLE_CLEARED): Betting,
    (Payout, Trigger.GAME_ENDED): GameOver,
    (GameOver, Trigger.NEW_GAME): Betting,
    (GameOver, Trigger.NEW_GAME_ASKS): Payout,
}


class Machine:
    def __init__(self, table: PresentedTable) -> None:
        self.table = table
        self.state = _where_it_stopped(table)(table)

    def update(self, dt: float) -> None:
        self.table.update(dt)
        self.state.update(dt)
        if self.state.trigger:
            self.state = TRANSITIONS[type(self.state), self.state.trigger](self.table)


def _where_it_stopped(table: PresentedTable) -> type[State]:
    """Return the state to start in. A saved game resumes in the state that it was left in."""
    game = table.game
    if game.round:
        return DealerTurn if game.round.result else PlayerTurn
    if game.ending:
        return GameOver
    return Payout if table.presenter.interlude() else Betting
