"""The book: what plain blackjack would do, at an ordinary table of six decks."""

from functools import lru_cache

from game.odds.chart_and_edge import book_move
from game.odds.position import move_values
from game.rules import Move, Position
from game.rules.cards import RANKS
from game.rules.tour.judge import ORDINARY
from game.rules.tour.question import Question

_AS_TENS = str.maketrans("JQK", "TTT")


def book_choice(question: Question) -> Move:
    """Return the book's choice: a swap or a late surrender that is worth most, or else the chart's move."""
    position = question.position
    surrenders = Move.SURRENDER in position.moves and len(position.player) == 2
    uncharted = question.swaps + (Move.SURRENDER,) * surrenders
    values = book_values(question) if uncharted else {}
    best = max(values, key=values.__getitem__, default=None)
    if best and best in uncharted:
        return best
    move = book_move(position._replace(rules=ORDINARY, dealer=position.dealer[0], free=False))
    return move if move in position.moves else Move.HIT  # The chart stands, and the guest may not.


def book_values(question: Question) -> dict[Move, float]:
    """Return what each move and swap is worth at the ordinary table."""
    swaps = {swap: max(_values(question.after_swap(swap).position).values()) for swap in question.swaps}
    return _values(question.position) | swaps


def _values(position: Position) -> dict[Move, float]:
    player = "".join(sorted(position.player.translate(_AS_TENS)))
    return _solved(player, position.dealer[0].translate(_AS_TENS), position.moves, position.hands)


@lru_cache(maxsize=2048)
def _solved(player: str, up: str, moves: tuple[Move, ...], hands: int) -> dict[Move, float]:
    unseen = zip(RANKS, ORDINARY.rank_counts, strict=True)
    left = tuple(count - (player + up).count(rank) for rank, count in unseen)
    return move_values(Position(ORDINARY, player, up, left, moves, hands))
