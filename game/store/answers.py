"""What a move was graded against, as a saved round holds it."""

from typing import Any

from game.rules import Move
from game.rules.advice import Advice
from game.rules.counting import Index
from game.rules.grading import Answer, Grading


def pack_answer(answer: Answer | None) -> Any:
    if answer is None:
        return None
    grading, advice, move, passing, true, nearest = answer
    figures = advice.values, advice.book, advice.bust_chance, advice.dealer_bust_chance
    return grading, figures, move, sorted(passing), true, nearest


def unpack_answer(saved: Any, made: Move) -> Answer | None:
    """Raises unless it can judge the move that was `made`."""
    if saved is None:
        return None
    grading, (values, book, busts, dealer_busts), move, passing, true, nearest = saved
    worth = {Move(each): float(value) for each, value in values.items()}
    advice = Advice(worth, Move(book), float(busts), float(dealer_busts))
    if not {made, advice.book, Move(move)} <= worth.keys() or len(worth) < 2:
        raise ValueError("a move has no value")
    if nearest:
        section, row, column, above, below, index = nearest
        nearest = Index(section, row, column, Move(above), Move(below), float(index))
    true = None if true is None else float(true)
    return Answer(Grading(grading), advice, Move(move), frozenset(map(Move, passing)), true, nearest)
