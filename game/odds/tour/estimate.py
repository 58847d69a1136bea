"""Estimates a build's edge in about a millisecond, for the suggested bet and for bots that weigh a shelf.

It plays hands of up to five cards, takes the dealer's chances off the full shoe, and never resplits.
"""

from dataclasses import replace
from functools import cache, lru_cache

import numpy as np

from game.odds.dealer import Dealer
from game.odds.hands import Floats, Ints, all_hands, full_shoe
from game.odds.payoffs import dealer_ends, payoffs_of
from game.odds.removals import Draws
from game.odds.tour.sleeve import gain_of_sleeve
from game.rules import Rules
from game.rules.pays import DEALER_BUST, NOT_COMPARED, Pay, Win, raised
from game.rules.tour.terms import Terms, with_split_shares

_MOST_CARDS = 5
_UP_CARDS = ((2, 3), (4, 5, 6), (7, 8), (9, 10), (1,))  # Each group is played alike.
_SPLIT, _DOUBLED = np.array([False, True])[:, None, None, None], np.array([False, True])[:, None, None]


class _ShortHands:
    def __init__(self) -> None:
        hands = all_hands(True)
        self.rows = np.flatnonzero(hands.size <= _MOST_CARDS)
        self.counts, self.size = hands.counts[self.rows], hands.size[self.rows]
        self.total, self.soft = hands.total[self.rows], hands.soft[self.rows]
        entry = np.full(hands.bust + 1, len(self.rows))  # one past the last is a bust
        entry[self.rows] = np.arange(len(self.rows))
        self.after: Ints = entry[hands.after[self.rows]]
        self.drawing = [np.flatnonzero((self.size == n) & (self.total < 21)) for n in range(_MOST_CARDS)]


_short_hands = cache(_ShortHands)


def quick_edge(rules: Rules, terms: Terms) -> float:
    """Estimate what a round is worth to the judge, in bets. It ignores a refill and the rows for a swap."""
    hands, shoe = _short_hands(), full_shoe(rules)
    plain = replace(rules, shoe=())
    ups, ends, blackjacks = _dealer(rules)
    nets = np.minimum(_nets(plain, with_split_shares(terms.rows)), terms.limit or np.inf)
    stood = nets.swapaxes(2, 3) @ ends  # by split, doubled, hand and up card
    chance = np.maximum(shoe - hands.counts, 0) / (shoe.sum() - hands.size)[:, None]
    best = np.concatenate([stood[:, 0], np.full((2, 1, len(ups)), -1.0)], axis=1)
    doubled = np.concatenate([stood[:, 1], np.full((2, 1, len(ups)), -2.0)], axis=1)

    def drawn(rows: Ints, worths: Floats) -> Floats:
        mean: Floats = (chance[rows, None, :] @ worths.take(hands.after[rows], 1))[:, :, 0]
        return mean

    for rows in reversed(hands.drawing[2:]):
        best[:, rows] = np.maximum(best[:, rows], drawn(rows, best))
    if rules.double_on != "none":
        two = hands.drawing[2]
        best[:, two] = np.maximum(best[:, two], drawn(two, doubled))
    ones = hands.after[0]
    if rules.max_hands > 1:
        pairs = hands.after[ones, np.arange(len(ones))]
        split = drawn(ones, best)[1]
        if not rules.hit_split_aces:
            split[0] = chance[ones[0]] @ stood[1, 0, hands.after[ones[0]]]
        best[0, pairs] = np.maximum(best[0, pairs], 2 * split)
    played = chance[0] @ drawn(ones, best)[0]
    if terms.sleeve:
        played += gain_of_sleeve(best[0, hands.after[ones]], shoe.astype(float))
    return float(ups @ ((1 - blackjacks) * played - blackjacks))


def _nets(plain: Rules, pays: tuple[Pay, ...]) -> Floats:
    """Tabulate each hand's net, indexed by split, doubled, the dealer's end and the hand."""
    base = _base_nets(plain)
    applied = [(float(pay.adds), float(pay.times), _count(plain, _conditions(pay))) for pay in pays]
    second_bet = raised(_DOUBLED, [row for row in applied if row[1] < 1])
    nets: Floats = np.where(base > 0, raised(base, applied) + second_bet, base * (1 + _DOUBLED))
    return nets


@lru_cache(maxsize=256)
def _conditions(pay: Pay) -> Pay:
    return replace(pay, name=Pay.name, adds=Pay.adds, times=Pay.times)


@lru_cache(maxsize=32)
def _base_nets(plain: Rules) -> Floats:
    stood = [payoffs_of(plain).nets(split, False).stood[:-1, _short_hands().rows] for split in (False, True)]
    return np.array(stood)[:, None]


@lru_cache(maxsize=512)
def _count(plain: Rules, pay: Pay) -> Floats:
    hands = _short_hands()
    blackjack = (hands.size == 2) & (hands.total == 21) & ~_SPLIT
    compared = ~blackjack & (hands.size != plain.charlie)
    ends = np.minimum(dealer_ends(plain)[:-1], DEALER_BUST)
    dealer = np.where(compared, ends[:, None], NOT_COMPARED) if pay.dealer else 0
    win = Win(hands.counts.T, hands.total, hands.size, hands.soft, _DOUBLED, _SPLIT, blackjack, dealer)
    return np.asarray(pay.count(win), float)


@lru_cache(maxsize=64)
def _dealer(rules: Rules) -> tuple[Floats, Floats, Floats]:
    """Return, by group of up cards: its chance, the dealer's ends given no blackjack, and a blackjack's."""
    shoe = full_shoe(rules)
    ends = np.zeros((len(dealer_ends(rules)), len(_UP_CARDS)))
    for group, ups in enumerate(_UP_CARDS):
        up = max(ups, key=lambda value: shoe[value - 1])
        rest = np.maximum(shoe - (np.arange(len(shoe)) == up - 1), 0)
        ends[:, group] = Dealer(rules, (up,), rest).solve(Draws(0))[0].ends[:, 0, 0]
    shares = np.array([sum(shoe[value - 1] for value in ups) for ups in _UP_CARDS]) / shoe.sum()
    return shares, ends[:-1] / np.maximum(1 - ends[-1], 1e-9), ends[-1]
