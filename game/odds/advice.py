"""The coach's advice, and the exceptions to a chart or an index that a hand calls for."""

from contextlib import suppress

from game.odds.chart_and_edge import book_move
from game.odds.payoffs import WinningPayoffs
from game.odds.position import bust_chance, move_values, solve, values_and_dealer_odds
from game.odds.skew import at_true_count
from game.rules import InputError, Move, Position
from game.rules.advice import GOOD_WITHIN, Advice
from game.rules.counting import Count, left_after

Moves = tuple[Move, ...]  # the right moves, with the recommended one first
HINT_WITHIN = 0.05  # To keep to the chart, a hint may be this share of a bet worse than the best move.
_NOISE = 1e-9


def advise(position: Position) -> Advice:
    """Work out each legal move's value, the chart's move and any exception, and the chances of a bust."""
    (values, dealer), book = values_and_dealer_odds(position), book_move(position)
    if (
        Move.SWITCH in values
    ):  # The chart's points are rough, so the better move leads, and the chart's passes.
        best = max(values, key=values.__getitem__)
        return Advice(
            values, book, 0.0, dealer["bust"], (best, book) if values[best] > values[book] + _NOISE else ()
        )
    fresh = on_fresh_shoe(position)
    right = right_moves(position, values if fresh == position else move_values(fresh), (book,))
    right = keeping_certain_win(position, values, right)
    exceptions = () if right == (book,) else right
    return Advice(values, book, bust_chance(position), dealer["bust"], exceptions)


def on_fresh_shoe(position: Position) -> Position:
    """Put back every seen card except the hand's, the dealer's and the first of each other split hand."""
    seen = position.player + position.other + position.dealer + position.player[0] * (position.hands - 1)
    unseen = tuple(max(left, 0) for left in left_after(seen, position.rules))
    return position._replace(unseen=unseen, unseen_suits=())


def right_at_count(position: Position, count: Count, true: float, usual: Moves) -> Moves:
    """Return `right_moves` for the average shoe at a true count, or for a fresh shoe if there is none."""
    average = on_fresh_shoe(position)
    with suppress(InputError):
        average = at_true_count(average, count, true)
    return right_moves(position, move_values(average), usual)


def right_moves(position: Position, values: dict[Move, float], usual: Moves) -> Moves:
    """Return the `usual` moves of a chart or an index, corrected by the moves' values for this hand.

    They stay right wherever the chart takes account of the rules, even if another move is recommended.
    """
    ranked = sorted(values, key=values.__getitem__, reverse=True)
    cost = {move: values[ranked[0]] - values[move] for move in ranked}
    if position.charted:
        return usual if cost[usual[0]] <= HINT_WITHIN else _led_by(ranked[0], usual)
    candidates = usual if cost[usual[0]] <= GOOD_WITHIN else ranked
    return tuple(move for move in candidates if cost[move] <= GOOD_WITHIN)


def keeping_certain_win(position: Position, values: dict[Move, float], right: Moves) -> Moves:
    """Return `right`, but with the best move first if the cards that are left make a win certain."""
    best = max(values, key=values.__getitem__)
    if values[best] <= max(values[right[0]], 0) + _NOISE or Move.STAND not in values:
        return right
    plain = tuple(move for move in position.moves if move in (Move.HIT, Move.STAND, Move.DOUBLE))
    chances = solve(WinningPayoffs(position.rules), position._replace(moves=plain, hands=1))[0]
    return _led_by(best, right) if max(chances.values()) > 1 - _NOISE else right


def _led_by(first: Move, moves: Moves) -> Moves:
    return first, *(move for move in moves if move is not first)
