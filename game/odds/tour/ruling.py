"""The judge's figures for a choice in the Tour."""

from functools import partial

from game.odds.payoffs import payoffs_of
from game.odds.position import move_values
from game.odds.table import book_move
from game.odds.tour.seen import split_hand, values_with_next, with_hole
from game.odds.tour.target import chances_of_reaching
from game.rules import Move, Position
from game.rules.tour.judge import ORDINARY, BankRuling, Ruling
from game.rules.tour.question import Question


def rule_on(question: Question) -> Ruling:
    """By the chance of breaking the bank where the round must and can, and otherwise in chips."""
    position = question.position
    book = book_move(position._replace(rules=ORDINARY, dealer=position.dealer[0]))
    if question.hole:
        position = with_hole(position, question.hole)
    if question.needed and Move.STAND in position.moves:
        chances = chances_of_reaching(question, position, question.needed)
        if any(chances.values()):
            return BankRuling(chances, book, question.bust_chance, 0)
    return Ruling(_in_chips(question, position), book, question.bust_chance, 0)


def _in_chips(question: Question, position: Position) -> dict[Move, float]:
    if not question.next_card:
        return move_values(position)
    payoffs = payoffs_of(position.rules)
    values = values_with_next(payoffs, position, question.next_card, last_hand=not question.waiting)
    if question.waiting:  # a stand leaves the card to the next hand
        next_hand = partial(split_hand, payoffs, position, may_double=position.spare_bets > 0)
        values[Move.STAND] += next_hand(question.next_card) - next_hand()
    return values
