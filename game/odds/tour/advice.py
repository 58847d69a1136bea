"""The judge's figures for a choice in the Tour."""

from collections.abc import Callable
from functools import partial
from math import isclose

from game.odds.payoffs import Payoffs
from game.odds.position import solve
from game.odds.tour.book import book_choice
from game.odds.tour.payoffs import CappedPayoffs, judge_payoffs
from game.odds.tour.seen import gain_if_dealer_gets, known_position, split_hand, values_with_next
from game.odds.tour.target import chances_of_reaching
from game.rules import Move
from game.rules.tour.judge import BankAdvice, TourAdvice
from game.rules.tour.question import Question

Values = dict[Move, float]
_BANK_IN_REACH = 4  # A hand may well break a bank that is at most this many times its worth.
_STAKING = (Move.DOUBLE, Move.SPLIT)


def advise_tour(question: Question) -> TourAdvice:
    """Value each move by its chance to break the bank if the round must and can, and otherwise in bets."""
    book = book_choice(question)
    if question.needed and any((chances := _with_swaps(chances_of_reaching, question)).values()):
        return BankAdvice(chances, book, question.bust_chance, 0)
    values = values_of_moves(question)
    if book is Move.STAND and Move.HIT in values and isclose(values[book], -1 - question.terms.refill):
        book = Move.HIT  # Anyone hits when standing is sure to lose, so that is no find.
    advice = TourAdvice(values, book, question.bust_chance, 0)
    if question.last_chips:
        advice.safe_values = values_of_moves(_without_staking(question))
    if 0 < (most := question.enough / question.bet) <= _BANK_IN_REACH * advice.worth:
        advice.enough_values = _with_swaps(partial(_worth, most=max(most, 1)), question)
    return advice


def values_of_moves(question: Question) -> Values:
    """Return what each move and swap is worth in first bets, with the best play after it."""
    return _with_swaps(_worth, question)


def _with_swaps(solver: Callable[[Question], Values], question: Question) -> Values:
    """Solve the moves and add the swaps. A swap is worth the best move of the hand that it makes."""
    values, rules, by_card = solver(question.kept), question.position.rules, {}
    for swap in question.swaps:
        after = question.after_swap(swap)
        made = sum(map(rules.value, after.position.player))
        if made not in by_card:
            by_card[made] = max(solver(after).values())
        values[swap] = by_card[made]
    return values


def _without_staking(question: Question) -> Question:
    moves = tuple(move for move in question.position.moves if move not in _STAKING)
    return question._replace(position=question.position._replace(moves=moves, spare_bets=0))


def _worth(question: Question, most: float = 0) -> Values:
    position = known_position(question)
    payoffs: Payoffs = judge_payoffs(position.rules, question.terms)
    payoffs = CappedPayoffs(payoffs, most) if most else payoffs
    if not question.next_card:
        return solve(payoffs, position)[0]
    values = values_with_next(payoffs, position, question.next_card, last_hand=not question.waiting)
    if question.waiting:  # A stand leaves the card to the next hand.
        next_hand = partial(split_hand, payoffs, position, may_double=position.spare_bets > 0)
        values[Move.STAND] += next_hand(question.next_card) - next_hand()
    elif question.finished:
        values[Move.STAND] += gain_if_dealer_gets(payoffs, position, question.next_card, question.finished)
    return values
