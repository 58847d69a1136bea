"""What a player can see at a choice."""

from typing import Any, NamedTuple, Self

from game.rules.cards import RANKS
from game.rules.hand import Move
from game.rules.round import Round
from game.rules.shoe import Shoe
from game.rules.table_rules import Rules

Cell = tuple[str, str, str]  # a chart's section, row and column, such as ("hard", "16", "T")
AMPLE_BETS = 8  # no spot can stake more on its splits and doubles
_SPLIT_AND_DOUBLES = 3  # stakes


class Position(NamedTuple):
    """What the player can see when asked for a move. It has no hole card, and no order of the shoe."""

    rules: Rules
    player: str  # ranks, such as "T6"
    dealer: str  # the ranks that are face up
    unseen: tuple[int, ...]  # how many of each of RANKS, the hole card among them
    moves: tuple[Move, ...]
    hands: int = 1  # at this spot; more than one after a split
    spare_bets: int = AMPLE_BETS  # how many more stakes of this size the player can pay
    most_lost: float | None = None  # in stakes; set if a dealer's blackjack may take more than is left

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
            _most_lost(played),
        )

    @property
    def charted(self) -> bool:
        """Tell whether the chart's cell takes account of every rule that bears on this choice.

        A cell is for two cards, with chips to spare. It knows their total, but not which cards make it.
        """
        rules = self.rules
        if self.most_lost is not None:
            return False
        if Move.INSURE in self.moves:
            return not rules.shoe_changed
        size_matters = len(self.player) > 2 and (rules.charlie or rules.max_cards)
        short_of_chips = Move.SPLIT in self.moves and self.spare_bets < _SPLIT_AND_DOUBLES
        return not (rules.pays or size_matters or short_of_chips)

    def as_dict(self) -> dict[str, Any]:
        """Return the fields without the rules, which the round's record holds."""
        return {key: value for key, value in self._asdict().items() if key != "rules"}


def _most_lost(played: Round) -> float | None:
    """Return the most stakes that a dealer's blackjack can take, or None if the bankroll is no limit.

    A round never takes more than the bankroll, which matters when a blackjack takes over 1:1.
    """
    rules = played.rules
    undecided = rules.hole_card == "none" or Move.INSURE in played.legal_moves
    may_come = undecided and rules.blackjack == "both" and played.dealer.total >= 10
    if rules.dealer_blackjack_takes == 1 or not may_come:
        return None
    left, stake = played.left_after_blackjack(played.hand), played.hand.stake
    return left / stake if left < rules.dealer_blackjack_takes * AMPLE_BETS * stake else None
