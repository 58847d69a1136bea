"""Finds the chance that a round takes enough, for a round that must break the bank."""

import numpy as np

from game.odds.hands import Floats, Ints, by_value, values_of
from game.odds.payoffs import Nets, Stake
from game.odds.position import solve
from game.odds.tour.payoffs import DerivedPayoffs, TourPayoffs, bank_payoffs
from game.odds.tour.seen import (
    after_split,
    finished_nets,
    known_position,
    split_hand,
    values_with_next,
    waiting_hand,
)
from game.rules import Move
from game.rules.tour.question import Question

_MOST_SOLVED = 40


class _InChips(DerivedPayoffs):
    """What a finished hand does to the bank, rounded up to whole chips as a take is."""

    def __init__(self, in_bets: TourPayoffs, bet: int) -> None:
        super().__init__(in_bets)
        self._bet = bet

    def _tabulate_stake(self, split: bool, stake: Stake, suit: str) -> Nets:
        return Nets(*(np.ceil(bets * self._bet - 1e-9) for bets in self._source.staked(split, stake)))


class _Reaching(DerivedPayoffs):
    """A finished hand is worth 1 where it takes at least `short`, which is by the dealer's end, or else 0."""

    def __init__(self, takes: TourPayoffs, short: Floats) -> None:
        super().__init__(takes)
        self._short = short

    def _tabulate_stake(self, split: bool, stake: Stake, suit: str) -> Nets:
        takes = self._source.staked(split, stake)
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

    def __init__(self, takes: TourPayoffs, second: Question, held: str, short: Floats) -> None:
        """`held` gives the ranks that the first hand is known to have."""
        super().__init__(takes)
        self._second, self._short, position = second, short, second.position
        self._held = np.array(self.hands.count(values_of(self.rules, held)))
        seconds = self.hands.counts[:, self.rules.value(position.player[0]) - 1] > 0
        own = Stake(0, position.free)
        both = [takes.staked(True, stake) for stake in (own, own.doubled(False), own.doubled(True))]
        every_take = np.hstack([np.c_[nets.stood[:, seconds], nets.bust] for nets in both])
        out_of_reach = max(every_take.max() + 1, short.max() - every_take.min())
        self._levels = [np.unique(np.append(by_end, out_of_reach)) for by_end in every_take]

    def _tabulate_stake(self, split: bool, stake: Stake, suit: str) -> Nets:
        takes, hands = self._source.staked(True, stake), self.hands
        any_size = self.rules.double_after_hit or not stake.doubles
        rows = np.flatnonzero((hands.counts >= self._held).all(axis=1) & ((hands.size == 3) | any_size))
        shorts = self._short[:, None] - np.c_[takes.stood[:, rows], takes.bust]
        weights = np.append(self._likelihood(rows), 1)
        position = self._second.position
        paid = stake.doubles and not (stake.free > position.free)
        second = self._second._replace(
            position=position._replace(spare_bets=max(position.spare_bets - paid, 0))
        )
        *stood, bust = self._second_chances(shorts, weights, second)
        worth = np.zeros(hands.bust)
        worth[rows] = stood
        played = (np.arange(len(takes.bust)) < len(takes.bust) - 1) * 1.0  # All ends but a blackjack.
        return Nets(np.outer(played, worth), played * bust)

    def _likelihood(self, rows: Ints) -> Floats:
        """Estimate the chance that the hand becomes each of these rows, or 0 if the shoe lacks the cards."""
        drawn, unseen = (
            self.hands.counts[rows] - self._held,
            by_value(self.rules, self._second.position.unseen),
        )
        shares = unseen / max(unseen.sum(), 1)
        chances: Floats = (shares**drawn).prod(axis=1) * (drawn <= unseen).all(axis=1)
        return chances

    def _second_chances(self, shorts: Floats, weights: Floats, hand: Question) -> Floats:
        """Return the second hand's chance to take each shortfall. `shorts` is by dealer's end, then hand."""
        raised = [
            takes[np.searchsorted(takes, short)] for takes, short in zip(self._levels, shorts, strict=True)
        ]
        distinct, which = np.unique(np.transpose(raised), axis=0, return_inverse=True)
        solved, nearest = _stand_ins(distinct, np.bincount(which.ravel(), weights).astype(float))
        seconds = (_Reaching(self._source, short) for short in distinct[solved])
        chances = np.array([split_hand(second, hand) for second in seconds])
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
    question = question._replace(position=known_position(question), hole="")
    position, card = question.position, question.next_card
    takes = _InChips(bank_payoffs(position.rules, question.terms), question.bet)
    short = question.needed - finished_nets(takes, question)
    chances = _without_split(question, takes, short)
    if Move.SPLIT in position.moves:
        first, second = after_split(question)
        chances[Move.SPLIT] = split_hand(
            _FirstOfTwo(takes, second, first.position.player + card, short), first, card
        )
    return {move: chances[move] if chances[move] > 1e-12 else 0.0 for move in position.moves}


def _without_split(question: Question, takes: TourPayoffs, short: Floats) -> dict[Move, float]:
    position, card = question.position, question.next_card
    plain = position._replace(moves=tuple(move for move in position.moves if move is not Move.SPLIT))
    payoffs: TourPayoffs = _Reaching(takes, short)
    if question.waiting:
        payoffs = _FirstOfTwo(takes, waiting_hand(question), position.player + card, short)
    if not card:
        return solve(payoffs, plain)[0]
    chances = values_with_next(payoffs, question._replace(position=plain))
    if question.waiting and Move.STAND in chances:  # A stand leaves the card to the next hand.
        stood = takes.ended(values_of(takes.rules, position.player), True, Stake(0, position.free))
        chances[Move.STAND] = split_hand(_Reaching(takes, short - stood), waiting_hand(question), card)
    return chances
