"""Estimates a build's edge in under a millisecond, for the suggested bet and for bots that weigh a shelf.

It plays hands of up to five cards, takes the dealer's chances off the full shoe, and never resplits.
It ignores a refill, what the judge counts for stores, and any card that is shown early.
"""

from dataclasses import replace
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from game.odds.dealer import Dealer
from game.odds.hands import Floats, Ints, all_hands, full_shoe
from game.odds.payoffs import dealer_ends, payoffs_of
from game.odds.removals import Draws
from game.rules import Rules
from game.rules.pays import DEALER_BUST, NOT_COMPARED, Win
from game.rules.tour.plan import VALUES
from game.rules.tour.rows import Row
from game.rules.tour.terms import Terms, with_split_shares

_MOST_CARDS = 5
_UP_CARDS = ((2, 3), (4, 5, 6), (7, 8), (9, 10), (1,))  # Each group is played alike.
_SPLIT, _DOUBLED = np.array([False, True])[:, None, None, None], np.array([False, True])[:, None, None]
_FREE_HAND = 0.45  # A split hand is worth about this much more if its stake is the house's.
_CANNOT = -9.0  # The worth of a move that is not allowed.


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
        self.ones = self.after[0]
        self.twos = self.after[self.ones]  # By the first card and the second.


_short_hands = cache(_ShortHands)


class _Shoe(NamedTuple):
    """The chances that depend only on the table. The last axis is the group of up cards."""

    ups: Floats
    blackjacks: Floats  # The dealer's.
    ends: Floats  # By the dealer's end, given no blackjack.
    wins: Floats  # By whether the dealer busts, and by hand.
    losses: Floats  # By hand.
    next_card: Floats  # By hand and value, with no axis for the up card.
    deals: Floats  # By the first card, the second and the sleeve's, with no axis for the up card.


def quick_edge(rules: Rules, terms: Terms) -> float:
    """Estimate what a round takes from the bank, less the chips that it loses, in bets."""
    shoe, differs = _shoe(rules), any(row.swapped is not None for row in terms.rows)
    kept = _starts(rules, terms.given(swapped=False))
    swapped = _starts(rules, terms.given(swapped=True)) if differs and terms.sleeve else kept
    played = _with_sleeve(shoe.deals, kept[int(terms.two_hands)], swapped[int(terms.two_hands)], terms)
    if terms.two_hands:
        played += np.tensordot(shoe.deals.sum(axis=2), kept[1], 2)
    return float(shoe.ups @ ((1 - shoe.blackjacks) * played - shoe.blackjacks))


def _with_sleeve(deals: Floats, kept: Floats, swapped: Floats, terms: Terms) -> Floats:
    if terms.sleeve_card:
        deals = deals.sum(axis=2, keepdims=True) * (np.arange(len(VALUES)) == VALUES.index(terms.sleeve_card))
    if not terms.sleeve:
        return np.tensordot(deals.sum(axis=2), kept, 2)
    best = np.maximum(kept[:, :, None], np.maximum(swapped[:, None, :], swapped[None, :, :]))
    best[0, -1], best[-1, 0] = kept[0, -1], kept[0, -1]  # A blackjack ends the hand before any swap.
    worth: Floats = deals.ravel() @ best.reshape(deals.size, -1)
    return worth


def _starts(rules: Rules, terms: Terms) -> Floats:
    """Return the worth of two cards, by whether they are a split hand, by each card and by the up card."""
    hands, shoe = _short_hands(), _shoe(rules)
    won, losses = _won(rules, terms), _losses(rules, terms.saves)
    bust = np.ones((2, 1, len(_UP_CARDS)))
    best = np.concatenate([won[:, 0] - losses, -bust], axis=1)
    doubled = np.concatenate([won[:, 1] - 2 * losses, -2 * bust], axis=1)
    one_card = best[1, hands.twos[0]].copy()
    best[:, np.flatnonzero((hands.total < terms.stands_from) & (hands.size < _MOST_CARDS))] = _CANNOT

    def drawn(rows: Ints, worths: Floats) -> Floats:
        mean: Floats = (shoe.next_card[rows, None, :] @ worths.take(hands.after[rows], 1))[:, :, 0]
        return mean

    for size in reversed(range(2, _MOST_CARDS)):
        rows = hands.drawing[size]
        worth = np.maximum(best[:, rows], drawn(rows, best))
        if rules.double_on != "none" and (size == 2 or rules.double_after_hit):
            worth = np.maximum(worth, drawn(rows, doubled))
        if rules.free_doubles and rules.double_on != "none" and size == 2:
            free = ~hands.soft[rows] & (hands.total[rows] >= 9) & (hands.total[rows] <= 11)
            spared = drawn(rows[free], np.concatenate([won[:, 1] - losses, -bust], axis=1))
            worth[:, free] = np.maximum(worth[:, free], spared)
        if rules.surrender:
            worth[0] = np.maximum(worth[0], -0.5)
        best[:, rows] = worth
    if rules.max_hands > 1:
        split, pairs = drawn(hands.ones, best)[1], hands.twos.diagonal()
        if not rules.hit_split_aces:
            split[0] = shoe.next_card[hands.ones[0]] @ one_card
        best[0, pairs] = np.maximum(best[0, pairs], 2 * split + _FREE_HAND * (rules.free_splits != "none"))
    starts: Floats = best[:, hands.twos]
    return starts


def _won(rules: Rules, terms: Terms) -> Floats:
    """Return what standing takes on average, by split, doubled, hand and up card."""
    plain, wins = _without_shoe(rules), _shoe(rules).wins
    if not any(row.chance or row.odds for row in terms.rows):
        takes = _takes(plain, terms)[..., None]
    else:
        takes = np.stack([_takes(plain, terms.against(ups[-1], rules)) for ups in _UP_CARDS], axis=-1)
    won: Floats = takes[:, :, 0] * wins[0] + takes[:, :, -1] * wins[1]
    return won


def _takes(plain: Rules, terms: Terms) -> Floats:
    """Tabulate a win's take, by split, doubled, whether the dealer busts if that matters, and hand."""
    takes, lowered = _plain_takes(plain), np.ones(())
    for row in with_split_shares(terms.rows):
        change = _change(plain.charlie, row)
        if row.lowers:
            lowered = lowered * change
        else:
            takes = takes + change if row.adds else takes * change
    capped: Floats = np.minimum((takes + _DOUBLED) * lowered, terms.limit or np.inf)
    return capped


@lru_cache(maxsize=32)
def _plain_takes(plain: Rules) -> Floats:
    return np.where(_facts(plain.charlie).blackjack, float(plain.blackjack_pays), 1.0)


@lru_cache(maxsize=1024)
def _change(charlie: int, row: Row) -> Floats:
    """Return what the row adds to each win, or else what it multiplies it by."""
    count = _count(charlie, replace(row, name=Row.name, link="", adds=Row.adds, times=Row.times))
    return float(row.adds) * count if row.adds else float(row.times) ** count


@lru_cache(maxsize=512)
def _count(charlie: int, row: Row) -> Floats:
    return np.asarray(row.count(_facts(charlie)), float)


@cache
def _facts(charlie: int) -> Win:
    hands = _short_hands()
    blackjack = (hands.size == 2) & (hands.total == 21) & ~_SPLIT
    ends = np.array([DEALER_BUST - 1, DEALER_BUST])[:, None]
    dealer = np.where(~blackjack & (hands.size != charlie), ends, NOT_COMPARED)
    return Win(hands.counts.T, hands.total, hands.size, hands.soft, _DOUBLED, _SPLIT, blackjack, dealer)


@lru_cache(maxsize=32)
def _losses(rules: Rules, saves: tuple[Row, ...]) -> Floats:
    """Return the chance that a hand loses by standing, and is not saved."""
    if not saves:
        return _shoe(rules).losses
    facts = _facts(rules.charlie)._replace(dealer=np.array(dealer_ends(rules)[:-1])[:, None])
    lost, by_group = _plain_nets(_without_shoe(rules)) < 0, []
    for group, ups in enumerate(_UP_CARDS):
        saved = sum(row.count(facts) for row in Terms(saves=saves).against(ups[-1], rules).saves)
        by_group.append(_shoe(rules).ends[:, group] @ (lost & (saved == 0)))
    return np.stack(by_group, axis=-1)


@lru_cache(maxsize=64)
def _without_shoe(rules: Rules) -> Rules:
    return replace(rules, shoe=())


@lru_cache(maxsize=32)
def _plain_nets(plain: Rules) -> Floats:
    return payoffs_of(plain).nets(False, False).stood[:-1, _short_hands().rows]


@lru_cache(maxsize=64)
def _shoe(rules: Rules) -> _Shoe:
    hands, shoe, nets = _short_hands(), full_shoe(rules), _plain_nets(_without_shoe(rules))
    ends = np.zeros((len(dealer_ends(rules)), len(_UP_CARDS)))
    for group, ups in enumerate(_UP_CARDS):
        up = max(ups, key=lambda value: shoe[value - 1])
        rest = np.maximum(shoe - (np.arange(len(shoe)) == up - 1), 0)
        ends[:, group] = Dealer(rules, (up,), rest).solve(Draws(0))[0].ends[:, 0, 0]
    shares = np.array([sum(shoe[value - 1] for value in ups) for ups in _UP_CARDS]) / shoe.sum()
    peeked, busts = ends[:-1] / np.maximum(1 - ends[-1], 1e-9), np.array(dealer_ends(rules)[:-1]) > 21
    wins = np.array([(nets[which] > 0).T @ peeked[which] for which in (~busts, busts)])
    next_card = np.maximum(shoe - hands.counts, 0) / (shoe.sum() - hands.size)[:, None]
    deals = next_card[0][:, None, None] * next_card[hands.ones][:, :, None] * next_card[hands.twos]
    return _Shoe(shares, ends[-1], peeked, wins, (nets < 0).T @ peeked, next_card, deals)
