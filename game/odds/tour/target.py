"""The chance that a round takes at least so much, for a round that must break the bank."""

from functools import cache

import numpy as np

from game.odds.hands import Flags, Floats, values_of
from game.odds.payoffs import Nets, Payoffs
from game.odds.position import solve
from game.odds.tour.payoffs import bank_payoffs
from game.odds.tour.seen import known_position, split_hand, values_with_next
from game.rules import Move, Position
from game.rules.tour.question import Question


class _Derived(Payoffs):
    """Payoffs that are made from others, and let the same hands draw."""

    def __init__(self, source: Payoffs) -> None:
        super().__init__(source.rules)
        self._source = source

    def may_draw(self, split: bool) -> Flags:
        return self._source.may_draw(split)


class _InChips(_Derived):
    """What a finished hand does to the bank, rounded up to whole chips as a take is."""

    def __init__(self, in_bets: Payoffs, bet: int) -> None:
        super().__init__(in_bets)
        self._bet = bet

    def _tabulate(self, split: bool, doubled: bool) -> Nets:
        return Nets(*(np.ceil(bets * self._bet - 1e-9) for bets in self._source.nets(split, doubled)))


class _Reaching(_Derived):
    """A finished hand is worth 1 against the dealer's ends at which it takes `short`, and 0 otherwise."""

    def __init__(self, takes: Payoffs, short: Floats) -> None:
        super().__init__(takes)
        self._short = short

    def _tabulate(self, split: bool, doubled: bool) -> Nets:
        takes = self._source.nets(split, doubled)
        reached = Nets((takes.stood >= self._short[:, None]).astype(float), (takes.bust >= self._short).astype(float))
        reached.stood[-1] = reached.bust[-1] = 0  # The dealer has peeked.
        return reached


class _FirstOfTwo(_Derived):
    """A finished hand is worth the chance that the hand after it makes up the rest."""

    def __init__(self, takes: Payoffs, position: Position, short: Floats, spare_bets: int) -> None:
        super().__init__(takes)
        self._position, self._short, self._spare_bets = position, short, spare_bets
        self._second = cache(self._solve_second)
        self._rows = np.flatnonzero(self.hands.counts[:, self.rules.value(position.player[0]) - 1])
        both = [takes.nets(True, doubled) for doubled in (False, True)]
        every_take = np.hstack([np.c_[nets.stood[:, self._rows], nets.bust] for nets in both])
        self._levels = [np.append(np.unique(by_end), np.inf) for by_end in every_take]

    def _tabulate(self, split: bool, doubled: bool) -> Nets:
        takes = self._source.nets(True, doubled)
        shorts = self._short[:, None] - np.c_[takes.stood[:, self._rows], takes.bust]
        # Each is raised to the next take that a hand can have, so that few different ones are solved.
        levels = [
            each[np.searchsorted(each, short)] for each, short in zip(self._levels, shorts, strict=True)
        ]
        *stood, bust = (
            self._second(short, self._spare_bets > doubled) for short in zip(*levels, strict=True)
        )
        worth = np.zeros(self.hands.bust)
        worth[self._rows] = stood
        played = (np.arange(len(takes.bust)) < len(takes.bust) - 1) * 1.0  # All ends but a blackjack.
        return Nets(np.outer(played, worth), played * bust)

    def _solve_second(self, short: tuple[float, ...], may_double: bool) -> float:
        return split_hand(_Reaching(self._source, np.array(short)), self._position, may_double=may_double)


def chances_of_reaching(question: Question) -> dict[Move, float]:
    """For each move but the swaps, with the best play after it."""
    position, card = known_position(question), question.next_card
    takes = _InChips(bank_payoffs(position.rules, question.terms), question.bet)
    short = np.full_like(takes.nets(False, False).bust, question.needed)
    for ranks, doubled in question.finished:
        short -= takes.finished(values_of(takes.rules, ranks), True, doubled)
    chances = _without_split(question, position, takes, short)
    if Move.SPLIT in position.moves:
        first = _FirstOfTwo(takes, position, short, position.spare_bets - 1)
        chances[Move.SPLIT] = split_hand(first, position, card, may_double=position.spare_bets > 1)
    return {move: chances[move] if chances[move] > 1e-12 else 0.0 for move in position.moves}


def _without_split(
    question: Question, position: Position, takes: Payoffs, short: Floats
) -> dict[Move, float]:
    plain = position._replace(moves=tuple(move for move in position.moves if move is not Move.SPLIT))
    spare, card = position.spare_bets, question.next_card
    payoffs = _FirstOfTwo(takes, position, short, spare) if question.waiting else _Reaching(takes, short)
    if not card:
        return solve(payoffs, plain)[0]
    chances = values_with_next(payoffs, plain, card, last_hand=not question.waiting)
    if question.waiting:  # A stand leaves the card to the next hand.
        rest = _Reaching(takes, short - takes.finished(values_of(takes.rules, position.player), True, False))
        chances[Move.STAND] = split_hand(rest, position, card, may_double=spare > 0)
    return chances
