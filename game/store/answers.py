"""What a move was graded against, as a saved round holds it."""

from typing import Any

from game.rules import Move
from game.rules.grading import Answer


def pack_answer(answer: Answer | None) -> Any:
    if answer is None:
        return None
    grading, advice, move, passing, true, nearest = answer
    figures = advice.values, advice.book, advice.bust_chance, advice.dealer_bust_chance
    return grading, figures, move, sorted(passing), true, nearest


def check_answer(answer: Answer | None, made: Move) -> None:
    """Raise `ValueError` if a saved answer cannot judge the move that was `made`."""
    if answer:
        values = answer.advice.values
        if not {made, answer.advice.book, answer.move} <= values.keys() or len(values) < 2:
            raise ValueError("a move has no value")
