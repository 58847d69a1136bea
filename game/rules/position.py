"""What a player can see at a choice, and what the coach makes of the choice."""

from typing import Any, NamedTuple, Self

from game.rules.cards import RANKS
from game.rules.hand import Move
from game.rules.round import Round
from game.rules.shoe import Shoe
from game.rules.table import Rules

Cell = tuple[str, str, str]  # of a chart: section, row and column, such as ("hard", "16", "T")
GOOD_WITHIN = 0.01  # of a bet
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


class Advice(NamedTuple):
    """Values are per unit of the hand's stake. Insuring is valued against declining, which is worth 0."""

    values: dict[Move, float]
    book: Move  # what the table's chart says
    bust_chance: float  # of the next card
    dealer_bust_chance: float

    @property
    def best(self) -> Move:
        return max(self.values, key=self.values.__getitem__)

    def judge(self, move: Move, stake: int, aided: bool = False) -> "Verdict":
        first, second = sorted(self.values.values(), reverse=True)[:2]
        cost = first - self.values[move]
        good = move == self.book or cost <= GOOD_WITHIN
        return Verdict(move, self.best, cost, good, first - second, stake, aided)


class Verdict(NamedTuple):
    move: Move
    best: Move
    cost: float  # against the best move, per unit of `stake`
    sound: bool  # `good`, under the name that programs and JSON know it by
    margin: float  # between the best two moves: small for a close call
    stake: int  # hundredths
    aided: bool  # made with a hint or the chart open

    @property
    def good(self) -> bool:
        """The chart's move, or as good as the best: nobody is scolded for playing by the book."""
        return self.sound

    @property
    def loss(self) -> int:
        """What a mistake cost, in hundredths."""
        return 0 if self.good else round(self.cost * self.stake)

    @classmethod
    def from_dict(cls, saved: dict[str, Any]) -> Self:
        return cls(**saved)._replace(move=Move(saved["move"]), best=Move(saved["best"]))
