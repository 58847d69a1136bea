"""The six states of a game at the table. They play the rules' events back, and decide nothing."""

from game.states.betting import Betting
from game.states.dealer_turn import DealerTurn
from game.states.dealing import Dealing
from game.states.game_over import GameOver
from game.states.machine import Machine
from game.states.payout import Payout
from game.states.player_turn import PlayerTurn

__all__ = ["Betting", "DealerTurn", "Dealing", "GameOver", "Machine", "Payout", "PlayerTurn"]
