"""What a move was graded against, as a saved round holds it."""

from typing import Any

from game.rules import Move
from game.rules.grading import RightMoves


def pack_right_moves(right_moves: RightMoves | None) -> Any:
    if right_moves is None:
        return None
    grading, advice, move, passing, true, nearest = right_moves
    figures = advice.values, advice.book, advice.bust_chance, advice.dealer_bust_chance
    return grading, figures, move, sorted(passing), true, nearest


def check_answer(right_moves: RightMoves | None, made: Move) -> None:
    """Raise `ValueError` if a saved answer cannot judge the move that was `made`."""
    if right_moves:
        values = right_moves.advice.values
        if not {made, right_moves.advice.book, right_moves.move} <= values.keys() or len(values) < 2:
            raise ValueError("a move has no value")
