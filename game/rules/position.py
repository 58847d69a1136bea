"""What a player can see at a choice."""

from typing import Any, NamedTuple, Self

from game.rules.cards import RANKS
from game.rules.hand import Move
from game.rules.round import Round
from game.rules.shoe import Shoe
from game.rules.table import Rules

Cell = tuple[str, str, str]  # of a chart: section, row and column, such as ("hard", "16", "T")
AMPLE_BETS = 8  # no spot can stake more on its splits and doubles


class Position(NamedTuple):
    """All that the coach is told: no hole card, and no order of the shoe."""

    rules: Rules
    player: str  # ranks, such as "T6"
    dealer: str  # the ranks that are face up
    unseen: tuple[int, ...]  # how many of each of RANKS, the hole card among them
    moves: tuple[Move, ...]
    hands: int = 1  # at this spot; more than one after a split
    spare_bets: int = AMPLE_BETS  # how many more stakes of this size the player can pay

    @classmethod
    def of(cls, played: Round, shoe: Shoe) -> Self:
        hand = played.hand
        if played.rules.shuffle == "every-card":
            unseen = list(played.rules.full_shoe)
        else:
            unseen = [*shoe.cards, played.hole] if played.hole else shoe.cards
        ranks = "".join(unseen)
        return cls(
            played.rules,
            hand.ranks,
            played.dealer.ranks,
            tuple(ranks.count(rank) for rank in RANKS),
            played.legal_moves,
            sum(other.spot == hand.spot for other in played.hands),
            min(played.free_for(hand) // hand.stake, AMPLE_BETS),
        )

    def as_dict(self) -> dict[str, Any]:
        """Without the rules, which the round's record holds."""
        return {key: value for key, value in self._asdict().items() if key != "rules"}

    @classmethod
    def from_dict(cls, rules: Rules, saved: dict[str, Any]) -> Self:
        position = cls(rules, **saved)
        return position._replace(unseen=tuple(position.unseen), moves=tuple(map(Move, position.moves)))
