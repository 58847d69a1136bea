"""Finds the chance that a round takes enough, for a round that must break the bank."""

import numpy as np

from game.odds.hands import Floats, Ints, by_value, values_of
from game.odds.payoffs import Nets, Stake
from game.odds.tour.payoffs import DerivedPayoffs, TourPayoffs, bank_payoffs
from game.odds.tour.seen import finished_nets, own_values, split_hand, waiting_hand
from game.odds.tour.shoe import ShoeOdds, open_hand, split_hands
from game.rules import Move, Position
from game.rules.tour.question import Question

_MOST_SOLVED = 40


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


class _ReachingEach(DerivedPayoffs):
    """This is `_Reaching` for many shortfalls at once, which are by the dealer's end and then by case."""

    def __init__(self, takes: TourPayoffs, shorts: Floats) -> None:
        super().__init__(takes)
        self._shorts = shorts[:-1]

    def weigh(self, split: bool, stake: Stake, rows: Ints, ends: Floats) -> tuple[Floats, Floats]:
        takes, dealt = self._source.staked(split, stake), np.flatnonzero(ends.any(axis=0))
        reached = takes.stood[:-1].take(rows[dealt], 1).T[:, :, None] >= self._shorts
        stood = np.zeros((len(rows), self._shorts.shape[1]))
        stood[dealt] = (ends.T[dealt, None] @ reached)[:, 0]
        return stood, ends.T @ (takes.bust[:-1, None] >= self._shorts)


class _FirstOfTwo(DerivedPayoffs):
    """The first of two split hands is worth the chance that the second takes the rest of what is needed.

    Each shortfall that the hand can leave needs a solve of its own, and a rich build has thousands.
    So only some are solved, and any other takes the chance of the nearest of those.
    """

    def __init__(
        self, odds: ShoeOdds, takes: TourPayoffs, first: Position, second: Position, short: Floats
    ) -> None:
        """`first` holds the ranks that the first hand is known to have, or to get."""
        super().__init__(takes)
        self._odds, self._second, self._short = odds, second, short
        self._free = first.free
        self._rows, self._weights = self._likely_rows(first.player)
        own, seconds = Stake(0, second.free), self.hands.counts[:, self.rules.value(second.player) - 1] > 0
        stakes = {own, own.doubled(False), own.doubled(self.rules.free_doubles)}
        tables = [takes.staked(True, stake) for stake in stakes]
        every_take = np.hstack([np.c_[nets.stood.compress(seconds, 1), nets.bust] for nets in tables])
        out_of_reach = every_take.max() + 1
        self._levels = np.sort(np.c_[every_take, np.full(len(short), out_of_reach)])

    def _likely_rows(self, held: str) -> tuple[Ints, Floats]:
        """Return the rows that the shoe can make of the hand, and a rough chance of each."""
        hands, cards = self.hands, values_of(self.rules, held)
        unseen = by_value(self.rules, self._second.unseen)
        drawn = hands.counts[: hands.up_to(21 - sum(cards)) if sum(cards) <= 21 else 0]
        dealt = (drawn <= unseen).all(axis=1)
        shares = np.log(np.maximum(unseen, 1) / max(unseen.sum(), 1))
        return hands.joined(cards, len(drawn))[dealt], np.exp(drawn[dealt] @ shares)

    def _tabulate_stake(self, split: bool, stake: Stake, suit: str) -> Nets:
        takes, hands = self._source.staked(True, stake), self.hands
        may_end = (hands.size[self._rows] == 3) | (self.rules.double_after_hit or not stake.doubles)
        rows = self._rows[may_end]
        shorts = self._short[:, None] - np.c_[takes.stood.take(rows, 1), takes.bust]
        paid = stake.doubles and stake.free == self._free
        second = self._second._replace(spare_bets=max(self._second.spare_bets - bool(paid), 0))
        chances = self._second_chances(shorts, np.append(self._weights[may_end], 1), second)
        worth = np.zeros(hands.bust)
        worth[rows] = chances[:-1]
        played = (np.arange(len(takes.bust)) < len(takes.bust) - 1) * 1.0  # All ends but a blackjack.
        return Nets(np.outer(played, worth), played * chances[-1])

    def _second_chances(self, shorts: Floats, weights: Floats, second: Position) -> Floats:
        """Return the second hand's chance to take each shortfall. `shorts` is by dealer's end, then hand."""
        by_end = zip(self._levels, shorts, strict=True)
        raised = np.array([takes[np.searchsorted(takes[:-1], short)] for takes, short in by_end])
        distinct, which = _distinct_columns(raised)
        solved, nearest = _stand_ins(distinct, np.bincount(which, weights).astype(float))
        odds, takes = self._odds, self._source
        if odds.may_run_dry(open_hand(second).room):
            chances = np.array([odds.split_hand(_Reaching(takes, distinct[:, at]), second) for at in solved])
        else:
            chances = odds.split_hand(_ReachingEach(takes, distinct[:, solved]), second)
        by_hand: Floats = chances[nearest][which]
        return by_hand


def _distinct_columns(table: Floats) -> tuple[Floats, Ints]:
    """Return the distinct columns, and each column's index among them. `np.unique` is ten times as slow."""
    order = np.lexsort(table)
    ordered = table.take(order, 1)
    new = np.append(True, (ordered[:, 1:] != ordered[:, :-1]).any(axis=0))
    which = np.empty_like(order)
    which[order] = new.cumsum() - 1
    return ordered[:, new], which


def _stand_ins(shorts: Floats, weights: Floats) -> tuple[list[int], Ints]:
    """Choose the shortfalls to solve, and give each shortfall the index of the nearest chosen one.

    The next one chosen is the one whose weight times its distance from those chosen is greatest.
    """
    if len(weights) <= _MOST_SOLVED:
        return list(range(len(weights))), np.arange(len(weights))
    places = np.arcsinh(shorts)  # Like a logarithm, but it allows for 0 and for the losses of a refill.
    chosen, distances, least = [int(weights.argmax())], [], np.inf
    for _ in range(_MOST_SOLVED):
        distances.append(np.abs(places - places[:, chosen[-1], None]).sum(axis=0))
        least = np.minimum(least, distances[-1])
        chosen.append(int((weights * least).argmax()))
    return chosen[:-1], np.argmin(distances, axis=0)


def chances_of_reaching(odds: ShoeOdds, question: Question) -> dict[Move, float]:
    """Return the chance of taking enough after each move except the swaps, with the best play after it."""
    position = question.position
    takes = bank_payoffs(position.rules, question.terms, question.bet)
    short = question.needed - finished_nets(takes, question)
    chances = _without_split(odds, takes, question, short)
    if Move.SPLIT in position.moves:
        first, second = split_hands(position)
        payoffs = _FirstOfTwo(
            odds, takes, first._replace(player=first.player + question.next_card), second, short
        )
        chances[Move.SPLIT] = split_hand(odds, payoffs, question, first)
    return {move: chances[move] if chances[move] > 1e-12 else 0.0 for move in position.moves}


def _without_split(
    odds: ShoeOdds, takes: TourPayoffs, question: Question, short: Floats
) -> dict[Move, float]:
    position, card = question.position, question.next_card
    plain = position._replace(moves=tuple(move for move in position.moves if move is not Move.SPLIT))
    if not question.waiting:
        return own_values(odds, _Reaching(takes, short), question._replace(position=plain))
    second = waiting_hand(question)
    payoffs = _FirstOfTwo(odds, takes, position._replace(player=position.player + card), second, short)
    chances = own_values(odds, payoffs, question._replace(position=plain))
    if card and Move.STAND in chances:  # A stand leaves the card to the next hand.
        stood = takes.ended(values_of(takes.rules, position.player), True, Stake(0, position.free))
        chances[Move.STAND] = split_hand(odds, _Reaching(takes, short - stood), question, second)
    return chances
