"""The judge's figures for a choice in the Tour."""

from collections.abc import Callable
from functools import partial
from math import isclose

from game.odds.position import solve
from game.odds.tour.book import book_choice
from game.odds.tour.payoffs import judge_payoffs
from game.odds.tour.seen import (
    gain_if_dealer_gets,
    known_position,
    split_hand,
    values_with_next,
    waiting_hand,
)
from game.odds.tour.target import chances_of_reaching
from game.rules import Move
from game.rules.tour.judge import BankAdvice, TourAdvice
from game.rules.tour.question import Question
from game.rules.tour.terms import Result

Values = dict[Move, float]
_BANK_IN_REACH = 4  # A hand may well break a bank that is at most this many times its worth.
_STAKING = (Move.DOUBLE, Move.SPLIT)


def advise_tour(question: Question) -> TourAdvice:
    """Value each move by its chance to break the bank if the round must and can, and otherwise in bets."""
    book = book_choice(question)
    if question.needed and any((chances := _with_swaps(chances_of_reaching, question)).values()):
        return BankAdvice(chances, book, question.bust_chance, 0)
    values = values_of_moves(question)
    if book is Move.STAND and Move.HIT in values and _sure_to_lose(question, values):
        book = Move.HIT  # Anyone hits when standing is sure to lose, so that is no find.
    advice = TourAdvice(values, book, question.bust_chance, 0)
    if question.last_chips:
        advice.safe_values = values_of_moves(_without_staking(question))
    if 0 < (most := question.enough / question.bet) <= _BANK_IN_REACH * advice.worth:
        advice.enough_values = values_of_moves(question, max(most, 1))
    return advice


def _sure_to_lose(question: Question, values: Values) -> bool:
    """Say whether standing is worth just what a loss is."""
    kept, position = question.kept, question.position
    counted = judge_payoffs(position.rules, kept.terms).counted(Result.LOSE, position.hands > 1, False)
    return isclose(values[Move.STAND], counted - (1 + kept.terms.refill) * (not position.free), abs_tol=1e-9)


def values_of_moves(question: Question, most: float = 0) -> Values:
    """Return what each move and swap is worth in first bets, with the best play after it.

    With `most`, no win takes more than so many bets.
    """
    values = _with_swaps(partial(_worth, most=most), question)
    if swaps := question.swaps:
        gain = float(question.terms.swap_count) + _gain_of_waiting_hand(question, most)
        values |= {swap: values[swap] + gain for swap in swaps}
    return values


def _gain_of_waiting_hand(question: Question, most: float) -> float:
    """Return what a swap is worth to the next split hand, as rows that ask for a swap act on both."""
    kept, swapped = (question.terms.given(swapped=each) for each in (False, True))
    if not question.waiting or kept == swapped:
        return 0
    hand = waiting_hand(question._replace(position=known_position(question)))
    before, after = (split_hand(judge_payoffs(hand.position.rules, t, most), hand) for t in (kept, swapped))
    return after - before


def _with_swaps(solver: Callable[[Question], Values], question: Question) -> Values:
    """Solve the moves and add the swaps. A swap is worth the best move of the hand that it makes."""
    values, rules, by_hand = solver(question.kept), question.position.rules, {}
    for swap in question.swaps:
        after = question.after_swap(swap)
        made = sum(map(rules.value, after.position.player)), after.position.moves
        if made not in by_hand:
            by_hand[made] = max(solver(after).values())
        values[swap] = by_hand[made]
    return values


def _without_staking(question: Question) -> Question:
    hand, position = question.hand, question.position
    moves = tuple(
        move for move in position.moves if move not in _STAKING or hand.is_free(move, position.rules)
    )
    return question._replace(position=position._replace(moves=moves, spare_bets=0))


def _worth(question: Question, most: float = 0) -> Values:
    question = question._replace(position=known_position(question), hole="")
    payoffs = judge_payoffs(question.position.rules, question.terms, most)
    if not question.next_card:
        return solve(payoffs, question.position)[0]
    values = values_with_next(payoffs, question)
    if Move.STAND in values and question.waiting:  # A stand leaves the card to the next hand.
        hand = waiting_hand(question)
        values[Move.STAND] += split_hand(payoffs, hand, question.next_card) - split_hand(payoffs, hand)
    elif Move.STAND in values and question.finished:
        values[Move.STAND] += gain_if_dealer_gets(payoffs, question)
    return values
