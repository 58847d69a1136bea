"""A build's edge for the bar, and a hand whose right move a purchase has changed.

Each hand is solved as if only its own cards and the dealer's had left the shoe. So the edge ignores the
removal of the sleeve's card, and of the other hand's cards where two hands are dealt.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations_with_replacement, product
from math import prod
from typing import NamedTuple

import numpy as np

from game.odds import chart
from game.odds.hands import Floats, Values, full_shoe
from game.odds.tour.payoffs import TakePayoffs, judge_payoffs
from game.odds.tour.starts import BLACKJACK, KINDS, SAME, FreshDeal, Starts
from game.rules import Move, Rules
from game.rules.tour.judge import NEAR, ChangedHand
from game.rules.tour.plan import VALUES
from game.rules.tour.terms import Result, Terms


class Start(NamedTuple):
    """The chance and the move values of two starting cards against the dealer's, off a fresh shoe."""

    chance: float
    values: dict[Move, float]
    after_swap: float  # What they are worth if a swap has made them.

    @property
    def best(self) -> Move:
        return max(self.values, key=self.values.__getitem__)

    @property
    def worth(self) -> float:
        return self.values[self.best]


class SolvedBuild(NamedTuple):
    edge: float  # What the judge expects a round to be worth, in bets.
    starts: dict[tuple[Values, Values], Start]  # By the dealer's cards, then the player's.
    sleeves: Values  # The cards that the sleeve can hold.


@lru_cache(maxsize=4)  # A purchase asks for the builds before and after it.
def solve_build(rules: Rules, terms: Terms) -> SolvedBuild:
    edge, starts = 0.0, dict[tuple[Values, Values], Start]()
    for dealer in (cards for column in chart.columns(rules).values() for cards in column):
        if chance := _chance_of(rules, dealer):
            solved = _Round(rules, terms, dealer)
            edge += chance * solved.worth()
            starts |= {(dealer, cards): start for cards, start in solved.starts(chance)}
    sleeves = (rules.value(terms.sleeve_card),) if terms.sleeve_card else tuple(range(1, KINDS + 1))
    return SolvedBuild(edge, starts, sleeves * terms.sleeve)


def _chance_of(rules: Rules, dealer: Values) -> float:
    """Return the chance that the dealer shows these one or two cards, in either order."""
    shoe = full_shoe(rules).tolist()
    shares = (max(shoe[v - 1] - dealer[:at].count(v), 0) / (sum(shoe) - at) for at, v in enumerate(dealer))
    return len(set(dealer)) * float(prod(shares))


class _Round:
    """Every deal against one hand of the dealer's."""

    def __init__(self, rules: Rules, terms: Terms, dealer: Values) -> None:
        self._terms, self._two = terms, terms.two_hands and rules.max_hands > 1
        self._deal = deal = FreshDeal(rules, dealer, splits=rules.max_hands > 1 and not self._two)
        self._payoffs, swapped = (
            judge_payoffs(rules, terms.against(dealer[0], rules).given(swapped=each))
            for each in (False, terms.sleeve)
        )
        # These are the chances of the two cards that make the first choice, and that need none.
        self._blackjacks = deal.alive[deal.entries] * BLACKJACK
        self._asked = deal.alive[deal.entries] * ~BLACKJACK
        if self._two:
            self._asked = (
                self._asked.sum(axis=1)[:, None] * np.maximum(deal.shoe - SAME, 0) / (deal.shoe.sum() - 1)
            )
        self._kept = self._swapped = Starts(deal, self._payoffs, split=self._two)
        self._second, self._swap_gain = self._second_hand(self._payoffs), float(terms.swap_count)
        if swapped is not self._payoffs:
            self._swapped = Starts(deal, swapped, split=self._two)
            self._swap_gain += (self._second_hand(swapped) - self._second) / (self._asked.sum() or 1)

    def _second_hand(self, payoffs: TakePayoffs) -> float:
        """Return the weighted net of the second of two hands, which has no sleeve."""
        if not self._two:
            return 0
        free = self._deal.rules.free_splits != "none"
        return float(np.sum(self._asked * Starts(self._deal, payoffs, split=True, free=free).best))

    def worth(self) -> float:
        payoffs, deal = self._payoffs, self._deal
        blackjack = payoffs.nets(False, False).stood[0, deal.entries[0, -1]]
        tied = (
            blackjack if deal.rules.blackjack_ties == "player" else payoffs.counted(Result.PUSH, False, False)
        )
        lost = payoffs.counted(Result.LOSE, False, False) - 1 - self._terms.refill
        unplayed = np.sum(deal.peeked * np.where(BLACKJACK, tied, lost) + self._blackjacks * blackjack)
        return float(unplayed + np.sum(self._asked * self._first_hand()) + self._second)

    def _first_hand(self) -> Floats:
        """Return the worth of each two cards, over the sleeve's card and any next card that is shown."""
        deal, terms = self._deal, self._terms
        shown = terms.shows_next and self._asked.any()
        kept, swapped = (
            each.best_by_next() if shown else each.best[..., None] for each in (self._kept, self._swapped)
        )
        if terms.sleeve:
            swapped = np.where(deal.alive[deal.entries, None] > 1e-12, swapped + self._swap_gain, -np.inf)
            sleeves = SAME[VALUES.index(terms.sleeve_card)] if terms.sleeve_card else deal.third
            kept = np.sum(_with_sleeve(kept, swapped) * sleeves[..., None], axis=2)
        worths: Floats = np.vecdot(kept, deal.third) if shown else kept[..., 0]
        return worths

    def starts(self, chance: float) -> Iterator[tuple[Values, Start]]:
        chances = self._deal.alive[self._deal.entries]
        for cards in combinations_with_replacement(range(KINDS), 2):
            if chances[cards] > 1e-12:
                by_move = self._kept.values.items()
                values = {move: table.item(cards) for move, table in by_move if table[cards] > -np.inf}
                dealt = chance * chances.item(cards) * len(set(cards))
                after_swap = self._swapped.best.item(cards) + self._swap_gain
                yield (cards[0] + 1, cards[1] + 1), Start(dealt, values, after_swap)


def _with_sleeve(kept: Floats, swapped: Floats) -> Floats:
    """Return the best of keeping and of each legal swap, by the two cards, the sleeve's and the next."""
    for_first = np.where(SAME[:, None, :, None], -np.inf, swapped.transpose(1, 0, 2))
    for_second = np.where(SAME[:, :, None], -np.inf, swapped[:, None])
    best: Floats = np.maximum(kept[:, :, None], np.maximum(for_first, for_second))
    return best


def changed_hand(before: SolvedBuild, after: SolvedBuild) -> ChangedHand | None:
    """Find the hand on which the old best move loses most. Swaps count only if no move has changed."""
    changes = list(_changed_moves(before, after)) or list(_changed_swaps(before, after))
    return max(changes)[1] if changes else None


def _changed_moves(before: SolvedBuild, after: SolvedBuild) -> Iterator[tuple[float, ChangedHand]]:
    for (dealer, cards), start in after.starts.items():
        old = before.starts.get((dealer, cards))
        if old and old.best in start.values and (lost := _share_lost(start.worth, start.values[old.best])):
            yield start.chance * lost, ChangedHand(_ranks(cards), _ranks(dealer), "", old.best, start.best)


def _changed_swaps(before: SolvedBuild, after: SolvedBuild) -> Iterator[tuple[float, ChangedHand]]:
    for (dealer, cards), sleeve in product(after.starts, set(before.sleeves) & set(after.sleeves)):
        old, new = (_with_swaps(build, dealer, cards, sleeve) for build in (before, after))
        if cards == (1, 10) or old.keys() != new.keys() or not old:
            continue
        was, now = (max(options, key=options.__getitem__) for options in (old, new))
        if lost := _share_lost(new[now], new[was]):
            moves = was or before.starts[dealer, cards].best, now or after.starts[dealer, cards].best
            hand = ChangedHand(_ranks(cards), _ranks(dealer), VALUES[sleeve - 1], *moves)
            yield after.starts[dealer, cards].chance * lost, hand


def _with_swaps(build: SolvedBuild, dealer: Values, cards: Values, sleeve: int) -> dict[Move | None, float]:
    """Return the worth of each swap, and under None of keeping. It is empty if a hand cannot be dealt."""
    swaps = {Move.SWAP_FIRST: (cards[1], sleeve), Move.SWAP_SECOND: (cards[0], sleeve)}
    made = {swap: (dealer, tuple(sorted(held))) for swap, held in swaps.items() if sorted(held) != [*cards]}
    if not all(key in build.starts for key in [(dealer, cards), *made.values()]):
        return {}
    worths: dict[Move | None, float] = {None: build.starts[dealer, cards].worth}
    return worths | {swap: build.starts[key].after_swap for swap, key in made.items()}


def _share_lost(best: float, other: float) -> float:
    """Return the share of the hand's worth that the other move loses, or 0 if that move is still Good."""
    share = (best - other) / max(1, abs(best), abs(other))
    return share if share > NEAR else 0


def _ranks(cards: Values) -> str:
    return "".join(VALUES[value - 1] for value in cards)
