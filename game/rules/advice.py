"""What the coach makes of a choice, and its verdict on the move that was made."""

from typing import NamedTuple

from game.rules.hand import Move

GOOD_WITHIN = 0.01  # of a bet


class Advice(NamedTuple):
    """Values are per unit of the hand's stake. Insuring is valued against declining, which is worth 0."""

    values: dict[Move, float]
    book: Move  # what the table's chart says
    bust_chance: float  # of the next card
    dealer_bust_chance: float
    exceptions: tuple[Move, ...] = ()  # These are right instead of the chart's move.

    @property
    def basic(self) -> tuple[Move, ...]:
        """The moves that are right for a player who does not count. The first is the one to recommend."""
        return self.exceptions or (self.book,)

    @property
    def best(self) -> Move:
        return max(self.values, key=self.values.__getitem__)

    def expected(self, move: Move, stake: int) -> int:
        """Give what the move wins or loses on average, in hundredths."""
        return round(self.values[move] * stake)

    def judge(self, move: Move, stake: int, aided: bool = False) -> "Verdict":
        first, second = sorted(self.values.values(), reverse=True)[:2]
        cost = first - self.values[move]
        good = move in self.basic or cost <= GOOD_WITHIN
        return Verdict(move, self.best, cost, good, first - second, stake, aided)


class Verdict(NamedTuple):
    move: Move
    best: Move
    cost: float  # against the best move, per unit of `stake`
    good: bool  # The move is the chart's, an exception to it, or as good as the best.
    margin: float  # between the best two moves: small for a close call
    stake: int  # hundredths
    aided: bool  # made with a hint or the chart open

    @property
    def loss(self) -> int:
        """What a mistake cost, in hundredths."""
        return 0 if self.good else round(self.cost * self.stake)
