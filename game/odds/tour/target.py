"""Finds the chance that a round takes enough, for a round that must break the bank."""

import numpy as np

from game.odds.hands import Floats, Ints, by_value, values_of
from game.odds.payoffs import Nets, Payoffs
from game.odds.position import solve
from game.odds.tour.payoffs import DerivedPayoffs, bank_payoffs
from game.odds.tour.seen import known_position, split_hand, values_with_next
from game.rules import Move, Position
from game.rules.tour.question import Question

_MOST_SOLVED = 40


class _InChips(DerivedPayoffs):
    """What a finished hand does to the bank, rounded up to whole chips as a take is."""

    def __init__(self, in_bets: Payoffs, bet: int) -> None:
        super().__init__(in_bets)
        self._bet = bet

    def _tabulate(self, split: bool, doubled: bool) -> Nets:
        return Nets(*(np.ceil(bets * self._bet - 1e-9) for bets in self._source.nets(split, doubled)))


class _Reaching(DerivedPayoffs):
    """A finished hand is worth 1 where it takes at least `short`, which is by the dealer's end, or else 0."""

    def __init__(self, takes: Payoffs, short: Floats) -> None:
        super().__init__(takes)
        self._short = short

    def _tabulate(self, split: bool, doubled: bool) -> Nets:
        takes = self._source.nets(split, doubled)
        reached = Nets(
            (takes.stood >= self._short[:, None]).astype(float), (takes.bust >= self._short).astype(float)
        )
        reached.stood[-1] = reached.bust[-1] = 0  # The dealer has peeked.
        return reached


class _FirstOfTwo(DerivedPayoffs):
    """The first of two split hands is worth the chance that the second takes the rest of what is needed.

    Each shortfall that the hand can leave needs a solve of its own, and a rich build has thousands.
    So only some are solved, and any other takes the chance of the nearest of those.
    """

    def __init__(self, takes: Payoffs, position: Position, held: str, short: Floats, spare_bets: int) -> None:
        """`held` gives the ranks that the first hand is known to have."""
        super().__init__(takes)
        self._position, self._short, self._spare_bets = position, short, spare_bets
        self._held = np.array(self.hands.count(values_of(self.rules, held)))
        seconds = self.hands.counts[:, self.rules.value(position.player[0]) - 1] > 0
        both = [takes.nets(True, doubled) for doubled in (False, True)]
        every_take = np.hstack([np.c_[nets.stood[:, seconds], nets.bust] for nets in both])
        out_of_reach = max(every_take.max() + 1, short.max() - every_take.min())
        self._levels = [np.unique(np.append(by_end, out_of_reach)) for by_end in every_take]

    def nets(self, split: bool, doubled: bool) -> Nets:
        """Return the nets of a split hand whatever `split` says, because this hand is always one."""
        return super().nets(True, doubled)

    def _tabulate(self, split: bool, doubled: bool) -> Nets:
        takes, hands = self._source.nets(True, doubled), self.hands
        rows = np.flatnonzero((hands.counts >= self._held).all(axis=1) & ((hands.size == 3) | (not doubled)))
        shorts = self._short[:, None] - np.c_[takes.stood[:, rows], takes.bust]
        weights = np.append(self._likelihood(rows), 1)
        *stood, bust = self._second_chances(shorts, weights, may_double=self._spare_bets > doubled)
        worth = np.zeros(hands.bust)
        worth[rows] = stood
        played = (np.arange(len(takes.bust)) < len(takes.bust) - 1) * 1.0  # All ends but a blackjack.
        return Nets(np.outer(played, worth), played * bust)

    def _likelihood(self, rows: Ints) -> Floats:
        """Estimate the chance that the hand becomes each of these rows, or 0 if the shoe lacks the cards."""
        drawn, unseen = self.hands.counts[rows] - self._held, by_value(self.rules, self._position.unseen)
        shares = unseen / max(unseen.sum(), 1)
        chances: Floats = (shares**drawn).prod(axis=1) * (drawn <= unseen).all(axis=1)
        return chances

    def _second_chances(self, shorts: Floats, weights: Floats, *, may_double: bool) -> Floats:
        """Return the second hand's chance to take each shortfall. `shorts` is by dealer's end, then hand."""
        raised = [
            takes[np.searchsorted(takes, short)] for takes, short in zip(self._levels, shorts, strict=True)
        ]
        distinct, which = np.unique(np.transpose(raised), axis=0, return_inverse=True)
        solved, nearest = _stand_ins(distinct, np.bincount(which.ravel(), weights).astype(float))
        seconds = (_Reaching(self._source, short) for short in distinct[solved])
        chances = np.array([split_hand(second, self._position, may_double=may_double) for second in seconds])
        by_hand: Floats = chances[nearest][which.ravel()]
        return by_hand


def _stand_ins(shorts: Floats, weights: Floats) -> tuple[list[int], Ints]:
    """Choose the shortfalls to solve, and give each shortfall the index of the nearest chosen one.

    The next one chosen is the one whose weight times its distance from those chosen is greatest.
    """
    places = np.arcsinh(shorts)  # Like a logarithm, but it allows for 0 and for the losses of a refill.
    chosen: list[int] = []
    distances: list[Floats] = []
    missed = weights
    while missed.any() and len(chosen) < _MOST_SOLVED:
        chosen.append(int(missed.argmax()))
        distances.append(np.abs(places - places[chosen[-1]]).sum(axis=1))
        missed = weights * np.min(distances, axis=0)
    return chosen, np.argmin(distances, axis=0)


def chances_of_reaching(question: Question) -> dict[Move, float]:
    """Return the chance of taking enough after each move except the swaps, with the best play after it."""
    position, card = known_position(question), question.next_card
    takes = _InChips(bank_payoffs(position.rules, question.terms), question.bet)
    short = np.full_like(takes.nets(False, False).bust, question.needed)
    for ranks, doubled in question.finished:
        short -= takes.finished(values_of(takes.rules, ranks), True, doubled)
    chances = _without_split(question, position, takes, short)
    if Move.SPLIT in position.moves:
        first = _FirstOfTwo(takes, position, position.player[0] + card, short, position.spare_bets - 1)
        chances[Move.SPLIT] = split_hand(first, position, card, may_double=position.spare_bets > 1)
    return {move: chances[move] if chances[move] > 1e-12 else 0.0 for move in position.moves}


def _without_split(
    question: Question, position: Position, takes: Payoffs, short: Floats
) -> dict[Move, float]:
    plain = position._replace(moves=tuple(move for move in position.moves if move is not Move.SPLIT))
    spare, card = position.spare_bets, question.next_card
    payoffs: Payoffs = _Reaching(takes, short)
    if question.waiting:
        payoffs = _FirstOfTwo(takes, position, position.player + card, short, spare)
    if not card:
        return solve(payoffs, plain)[0]
    chances = values_with_next(payoffs, plain, card, last_hand=not question.waiting)
    if question.waiting:  # A stand leaves the card to the next hand.
        rest = _Reaching(takes, short - takes.finished(values_of(takes.rules, position.player), True, False))
        chances[Move.STAND] = split_hand(rest, position, card, may_double=spare > 0)
    return chances
