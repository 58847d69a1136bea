"""Best play of one hand of the Tour. It is `game.odds.tree` cut down to the Tour's rules, for speed.

An entry is a set of cards that the hand can draw, and entry 0 is no card. Every net is weighted by the
chance of its entry, so a hit is worth the plain sum over the entries that follow. A net may have a further
axis, which lets one pass solve many payoffs.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.odds.hands import Floats, Ints, Values, all_hands
from game.odds.payoffs import Stake
from game.odds.tour.payoffs import TourPayoffs
from game.rules import Rules


class OpenHand(NamedTuple):
    """A hand that is to move. One of a single card is half of a split."""

    cards: Values
    split: bool
    free: bool  # The house put up its stake.
    may_pay: bool  # The player has the chips for a double.
    one_card: bool = False  # It takes one card, and has no choice.

    @property
    def room(self) -> int:
        """Return the most points that the hand can draw."""
        return 10 if self.one_card else 21 - sum(self.cards)


class _Doubles(NamedTuple):
    free: bool
    entries: Ints  # Those that may double.
    reached: Ints  # The entries that a double can end on.
    after: Ints  # By card and entry, an index into `reached`. One past the last is a bust.


class _Layout(NamedTuple):
    """What the rules allow at each entry. It depends neither on the shoe nor on the charms' rows."""

    rows: Ints  # Each entry's whole hand.
    barred: Ints  # The entries that cannot stand, or that have more cards than a hand can.
    surrenders: Ints
    doubles: list[_Doubles]
    first_cards: Ints  # The entries of one card.


@lru_cache(maxsize=4096)
def _layout(rules: Rules, stands_from: int, hand: OpenHand) -> _Layout:
    hands = all_hands(True)
    rows = hands.joined(hand.cards, hands.up_to(hand.room))
    size, total, soft = hands.size[rows], hands.total[rows], hands.soft[rows]
    limit = 2 if hand.one_card else rules.charlie or 21
    asked = (size >= 2) & (size < limit) & ((total < 21) | soft)
    barred = np.flatnonzero((size > limit) | (asked & (total < stands_from)))
    surrenders = np.flatnonzero(asked & (size > 2) & (rules.surrender_after_hit and not hand.split))
    asked &= ((size == 2) | rules.double_after_hit) & (rules.double_after_split or not hand.split)
    doubles, frees = (table[soft.astype(int), total] for table in _doubling(rules))
    asked, frees = asked & doubles, frees & (size == 2)
    ways = {True: asked & frees, False: asked & ~frees & hand.may_pay}
    found = [_doubles(free, np.flatnonzero(may), len(rows)) for free, may in ways.items() if may.any()]
    return _Layout(rows, barred, surrenders, found, hands.after[0, : hand.room])


@lru_cache(maxsize=16)
def _doubling(rules: Rules) -> Ints:
    """Tabulate whether two cards may double, and whether that is free, by softness and total."""
    softs, totals = (False, True), range(22)
    allowed = [[rules.doubles(total, soft) for total in totals] for soft in softs]
    return np.array([allowed, [[rules.doubles_free(total, soft, 2) for total in totals] for soft in softs]])


def _doubles(free: bool, entries: Ints, bust: int) -> _Doubles:
    after = np.minimum(all_hands(True).after[entries].T, bust)
    reached = np.unique(after[after < bust])
    return _Doubles(free, entries, reached, np.searchsorted(reached, after))


class Drawing:
    def __init__(self, payoffs: TourPayoffs, hand: OpenHand, ends: Floats) -> None:
        """`ends` is the chance of each of the dealer's ends but a blackjack, by entry."""
        self._payoffs, self._hand, self._stake = payoffs, hand, Stake(0, hand.free)
        self._layout = _layout(payoffs.rules, payoffs.stands_from, hand)
        self._ends = ends[:, : len(self._layout.rows)]
        self._doubled = [self._net_of_doubles(doubles) for doubles in self._layout.doubles]

    def double(self) -> Floats:
        by_kind = zip(self._layout.doubles, self._doubled, strict=True)
        net: Floats = next(nets[0] for doubles, nets in by_kind if doubles.entries[0] == 0)
        return net

    def hit(self) -> Floats:
        """Return the net of taking a card, and then playing on."""
        layout, payoffs = self._layout, self._payoffs
        best, bust = payoffs.weigh(self._hand.split, self._stake, layout.rows, self._ends)
        best[layout.barred] = -np.inf
        for doubles, nets in zip(layout.doubles, self._doubled, strict=True):
            best[doubles.entries] = np.maximum(best[doubles.entries], nets)
        if len(entries := layout.surrenders):
            best[entries] = np.maximum(best[entries], payoffs.surrendered * self._ends[:, entries].sum(0))
        best -= bust  # A bust then gains nothing, so only the other cards need be summed.
        for level, after in payoffs.hands.steps(len(best))[:-1]:
            here = best[level]
            np.maximum(here, np.add.reduce(best.take(after, 0)), out=here)
        net: Floats = bust[0] + np.add.reduce(best.take(layout.first_cards, 0))
        return net

    def _net_of_doubles(self, doubles: _Doubles) -> Floats:
        entries = np.concatenate([doubles.reached, doubles.entries])
        stake, rows = self._stake.doubled(doubles.free), self._layout.rows[entries]
        gains, bust = self._payoffs.weigh(self._hand.split, stake, rows, self._ends.take(entries, 1))
        gains -= bust
        gains[len(doubles.reached)] = 0
        nets: Floats = bust[len(doubles.reached) :] + np.add.reduce(gains.take(doubles.after, 0))
        return nets
