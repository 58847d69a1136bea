"""The coach's advice before a move, and its verdict on the move that was made."""

from typing import NamedTuple

from game.rules.hand import Move

GOOD_WITHIN = 0.01  # A move counts as good if it costs at most this share of the bet.


class Advice(NamedTuple):
    """What each move is worth, per unit of the hand's stake. Declining insurance is worth 0."""

    values: dict[Move, float]
    book: Move  # what the table's chart says
    bust_chance: float  # the chance that the next card busts the hand
    dealer_bust_chance: float
    exceptions: tuple[Move, ...] = ()  # These are right instead of the chart's move.

    @property
    def basic(self) -> tuple[Move, ...]:
        """Return the moves that are right for a player who does not count, the recommended one first."""
        return self.exceptions or (self.book,)

    @property
    def best(self) -> Move:
        return max(self.values, key=self.values.__getitem__)

    def expected(self, move: Move, stake: int) -> int:
        """Give what the move wins or loses on average, in hundredths."""
        return round(self.values[move] * stake)

    def judge(self, move: Move, stake: int, aided: bool = False) -> "Verdict":
        first, *others = sorted(self.values.values(), reverse=True)
        second = others[0] if others else first  # A hand that may not stand can have only one move.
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
