"""A round in which each spot is paid for from a purse of its own."""

from collections.abc import Sequence

from game.rules.bets import Bet
from game.rules.events import Event
from game.rules.hand import Hand, Move
from game.rules.shoe import CardSource
from game.rules.table_rules import Rules
from game.rules.tricks import TrickRound


class MatchRound(TrickRound):
    """A round of Versus. Its `bankroll` is the sum of the purses, so it also replays as a plain round.

    That holds while the table has no insurance, which a plain round would offer to a spot that cannot pay.
    """

    def __init__(self, rules: Rules, bets: Sequence[Bet], purses: Sequence[int], shoe: CardSource) -> None:
        self.purses = tuple(purses)  # by spot, before the bets
        self.movers: list[int] = []  # the spot that made each move
        super().__init__(rules, bets, sum(purses), shoe)

    def free_for(self, hand: Hand) -> int:
        return self.purses[hand.spot] - sum(own.stake for own in self.hands if own.spot == hand.spot)

    def play(self, move: Move) -> list[Event]:
        spot = self.hand.spot
        events = super().play(move)
        self.movers.append(spot)
        return events
