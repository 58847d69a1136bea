"""A build's edge for the bar, and a hand whose right move a purchase has changed."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from game.odds import chart
from game.odds.deal import Deal, Worth
from game.odds.hands import Values, full_shoe
from game.odds.tour.payoffs import judge_payoffs
from game.odds.tour.sleeve import gain_of_sleeve
from game.rules import Move, Rules
from game.rules.tour.judge import NEAR, ChangedHand
from game.rules.tour.plan import VALUES
from game.rules.tour.terms import Terms

_KINDS = len(VALUES)


class Start(NamedTuple):
    """The chance and the move values of two starting cards against the dealer's, off a fresh shoe."""

    chance: float
    values: Worth

    @property
    def best(self) -> Move:
        return max(self.values, key=self.values.__getitem__)

    @property
    def worth(self) -> float:
        return self.values[self.best]


class SolvedBuild(NamedTuple):
    edge: float  # What the judge expects a round to be worth, in bets.
    starts: dict[tuple[Values, Values], Start]  # By the dealer's cards, then the player's.


@lru_cache(maxsize=4)  # A purchase asks for the builds before and after it.
def solve_build(rules: Rules, terms: Terms) -> SolvedBuild:
    edge, starts = 0.0, {}
    for dealer in (cards for column in chart.columns(rules).values() for cards in column):
        payoffs = judge_payoffs(rules, terms.against(dealer[0], rules).given(swapped=False))
        deal, worths = Deal(payoffs, dealer), np.zeros((_KINDS, _KINDS))
        for cards, _row, alive, nets in deal.starts:
            if deal.chance and alive > 1e-12:
                start = Start(deal.chance * alive, {move: net / alive for move, net in nets.items()})
                starts[dealer, cards] = start
                worths[cards[0] - 1, cards[1] - 1] = worths[cards[1] - 1, cards[0] - 1] = start.worth
        shoe = np.maximum(full_shoe(rules) - payoffs.hands.count(dealer), 0).astype(float)
        played = sum(start.alive for start in deal.starts)
        edge += deal.chance * (deal.optimal() + played * terms.sleeve * float(gain_of_sleeve(worths, shoe)))
    return SolvedBuild(edge, starts)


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
    for (dealer, cards), sleeve in product(after.starts, range(1, _KINDS + 1)):
        options = {None: cards, Move.SWAP_FIRST: (cards[1], sleeve), Move.SWAP_SECOND: (cards[0], sleeve)}
        keys = {swap: (dealer, tuple(sorted(held))) for swap, held in options.items()}
        if cards == (1, 10) or not all(key in before.starts and key in after.starts for key in keys.values()):
            continue
        old, new = _best_of(before, keys), _best_of(after, keys)
        if lost := _share_lost(after.starts[keys[new]].worth, after.starts[keys[old]].worth):
            moves = old or before.starts[dealer, cards].best, new or after.starts[dealer, cards].best
            hand = ChangedHand(_ranks(cards), _ranks(dealer), VALUES[sleeve - 1], *moves)
            yield after.starts[dealer, cards].chance * lost, hand


def _best_of(build: SolvedBuild, keys: dict[Move | None, tuple[Values, Values]]) -> Move | None:
    return max(keys, key=lambda swap: build.starts[keys[swap]].worth)


def _share_lost(best: float, other: float) -> float:
    """Return the share of the hand's worth that the other move loses, or 0 if that move is still Good."""
    share = (best - other) / max(1, abs(best), abs(other))
    return share if share > NEAR else 0


def _ranks(cards: Values) -> str:
    return "".join(VALUES[value - 1] for value in cards)
