"""The judge's figures for a choice in the Tour."""

from collections.abc import Callable
from functools import partial
from math import isclose

from game.odds.tour.book import book_choice
from game.odds.tour.payoffs import CappedPayoffs, TourPayoffs, judge_payoffs
from game.odds.tour.seen import gain_of_leaving_card, own_values, waiting_hand, with_hole_shown
from game.odds.tour.shoe import odds_of, room_of
from game.odds.tour.target import chances_of_reaching
from game.rules import Move
from game.rules.tour.judge import BankAdvice, TourAdvice
from game.rules.tour.question import Question
from game.rules.tour.terms import Result

Values = dict[Move, float]
_BANK_IN_REACH = 4  # A hand may well break a bank that is at most this many times its worth.
_STAKING = (Move.DOUBLE, Move.SPLIT)
_PLACES = 12  # Values are rounded, so that moves that are worth the same are equal.


def advise_tour(question: Question) -> TourAdvice:
    """Value each move by its chance to break the bank if the round must and can, and otherwise in bets."""
    book, choice = book_choice(question), _Choice(question)
    if question.needed and any((chances := choice.chances()).values()):
        return BankAdvice(chances, book, question.bust_chance, 0)
    values = choice.values()
    if book is Move.STAND and Move.HIT in values and isclose(values[book], choice.loss, abs_tol=1e-9):
        book = Move.HIT  # Anyone hits when standing is sure to lose, so that is no find.
    advice = TourAdvice(values, book, question.bust_chance, 0)
    if question.last_chips:
        advice.safe_values = values_of_moves(_without_staking(question))
    if 0 < (most := question.enough / question.bet) <= _BANK_IN_REACH * advice.worth:
        advice.enough_values = choice.values(max(most, 1))
    return advice


def values_of_moves(question: Question) -> Values:
    """Return what each move and swap is worth in first bets, with the best play after it."""
    return _Choice(question).values()


class _Choice:
    """The hand as it is, and the hands that its swaps make."""

    def __init__(self, question: Question) -> None:
        question = with_hole_shown(question)
        self._kept, self._odds = question.kept, odds_of(question.position)
        self._swapped = {swap: question.after_swap(swap) for swap in question.swaps}
        rules, made = question.position.rules, next(iter(self._swapped.values()), None)
        self._payoffs = self._swap_payoffs = judge_payoffs(rules, self._kept.terms)
        if made and made.terms != self._kept.terms:
            self._swap_payoffs = judge_payoffs(rules, made.terms)
        self._solve_dealer()

    def _solve_dealer(self) -> None:
        """Solve the dealer for the hand with most room first, as that serves all the others."""
        kept = self._kept
        room = max(room_of(each.position) for each in (kept, *self._swapped.values()))
        if kept.next_card:
            room -= kept.position.rules.value(kept.next_card)
        if kept.waiting and (kept.next_card or kept.needed or self._swap_payoffs is not self._payoffs):
            room = max(room, 21 - kept.position.rules.value(waiting_hand(kept).player))
        self._odds.drawn(max(room, 0))

    @property
    def loss(self) -> float:
        """What the hand is worth if it stands and loses."""
        position = self._kept.position
        cost = (1 + self._kept.terms.refill) * (not position.free)
        return self._payoffs.counted(Result.LOSE, position.hands > 1, False) - cost

    def chances(self) -> Values:
        solver = partial(chances_of_reaching, self._odds)
        return self._with_swaps(solver(self._kept), solver, 0)

    def values(self, most: float = 0) -> Values:
        """With `most`, no win takes more than so many bets."""
        capped = partial(CappedPayoffs, most=most, has_split=self._kept.position.hands > 1)
        kept: TourPayoffs = capped(self._payoffs) if most else self._payoffs
        swapped, gain = kept, float(self._kept.terms.swap_count) if self._swapped else 0
        if self._swap_payoffs is not self._payoffs:
            swapped = capped(self._swap_payoffs) if most else self._swap_payoffs
            if self._kept.waiting:  # Rows that ask for a swap act on the next split hand too.
                hand = waiting_hand(self._kept)
                gain += float(self._odds.split_hand(swapped, hand) - self._odds.split_hand(kept, hand))
        return self._with_swaps(self._worth(kept, self._kept), partial(self._worth, swapped), gain)

    def _with_swaps(self, values: Values, solver: Callable[[Question], Values], gain: float) -> Values:
        """Add the swaps. A swap is worth the best move of the hand that it makes, and `gain`."""
        by_hand = {}
        for swap, after in self._swapped.items():
            position = after.position
            made = sum(map(position.rules.value, position.player)), position.moves
            if made not in by_hand:
                by_hand[made] = max(solver(after).values()) + gain
            values[swap] = by_hand[made]
        return {move: round(value, _PLACES) for move, value in values.items()}

    def _worth(self, payoffs: TourPayoffs, question: Question) -> Values:
        values = own_values(self._odds, payoffs, question)
        if question.next_card and Move.STAND in values and (question.waiting or question.finished):
            values[Move.STAND] += gain_of_leaving_card(self._odds, payoffs, question)
        return values


def _without_staking(question: Question) -> Question:
    hand, position = question.hand, question.position
    moves = (move for move in position.moves if move not in _STAKING or hand.is_free(move, position.rules))
    return question._replace(position=position._replace(moves=tuple(moves), spare_bets=0))
