"""The value of a split, resplits included.

The cards that the other hands draw change nothing on average, except through the resplits that they cause.
So a split is a weighted sum of single hands, each with a few more pair cards out of the shoe, and each
played best for its own cards and that shoe.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from game.odds.dealer import Chances, Dealer, blackjack_card
from game.odds.hands import Flags, Floats, Values, hands_of
from game.odds.payoffs import Payoffs
from game.odds.removals import Draws, with_size
from game.odds.tree import Tree
from game.rules import Rules
from game.rules.position import AMPLE_BETS

_MOST_REMOVED = 4  # pair cards beyond the first two that the sum needs for four hands


class FixedPlay(NamedTuple):
    """Which rows of `Hands` hit, and which double where they may."""

    hits: Flags
    doubles: Flags


@cache
def _weights(waiting: int, resplits: int) -> Floats:
    """Return the weights that add single hands up to `waiting` one-card hands with room for `resplits`.

    Row n is for "the next n cards are pair cards". Column 0 weighs a hand with any second card, and column 1
    the part of it in which the second card pairs. "No pair card" is "any card" less "a pair card".
    """
    weights = np.zeros((_MOST_REMOVED + 1, 2))
    if not waiting or not resplits:
        weights[0, 0] = waiting
        return weights
    resplit, others = _weights(waiting + 1, resplits - 1), _weights(waiting - 1, resplits)
    weights[0] = 1, -1
    weights += others
    weights[1:] += (resplit - others)[:-1]
    return weights


def resplits_allowed(rules: Rules, pair: int, hands: int) -> int:
    """Return how many more splits the table allows once the spot has this many hands."""
    return 0 if pair == 1 and not rules.resplit_aces else max(rules.max_hands - hands, 0)


def split_draws(rules: Rules, pair: int, resplits: int, before: Values = ()) -> Draws:
    """Return the draws to solve for a `Split`. `before` is the pair, if it is still in the dealer's shoe."""
    room = hands_of(rules).kinds if _one_card(rules, pair) else 21 - pair
    return Draws(room, before, pair, 2 * resplits + 1)


def _one_card(rules: Rules, pair: int) -> bool:
    return pair == 1 and not rules.hit_split_aces


class _Single(NamedTuple):
    """One split hand's weighted nets, by the extra pair cards that are out and by its second card."""

    plain: Floats  # when it hits or stands
    doubled: Floats  # minus infinity where it may not
    played: Floats  # by entry of the tree


class Split:
    """Values a split, with nets weighted as in `Tree`. With `doubles` off, there are no chips to double."""

    def __init__(
        self, payoffs: Payoffs, dealer: Dealer, draws: Draws, chances: Chances, *, doubles: bool = True
    ) -> None:
        self._rules, self._dealer, self._draws = payoffs.rules, dealer, draws
        self._resplits = draws.depth // 2
        one_card = _one_card(payoffs.rules, draws.pair)
        self._tree = tree = Tree(payoffs, chances, (draws.pair,), split=True, one_card=one_card)
        self._seconds = seconds = tree.hands.after[0, : draws.room]
        self._bust = tree.bust[:, 0] - tree.bust[:, seconds].sum(axis=1)  # under pips a second card can bust
        self._may_double = tree.may_double(seconds) & (doubles and self._rules.double_after_split)
        self._doubled = np.full((draws.depth, len(seconds)), -np.inf)
        if self._may_double.any():
            np.copyto(self._doubled, tree.double(seconds), where=self._may_double)

    def best(self, spare: int = AMPLE_BETS, *, first: bool = True) -> float:
        """Return the net with best play and `spare` stakes left. `first` marks the spot's first split."""
        played = self._tree.played()
        single = _Single(played[:, self._seconds], self._doubled, played)
        net = max(self._net(single, resplits, first) for resplits in range(self._resplits + 1))
        return net - self._shortfall(single, spare) if 0 < spare < 2 + 2 * self._resplits else net

    def by_plan(self, plan: FixedPlay) -> float:
        """Return the net of playing by the plan, and resplitting whenever the table allows."""
        played = self._tree.played(plan.hits)
        doubles = self._may_double & plan.doubles[self._tree.rows[self._seconds]]
        plain = np.where(doubles, -np.inf, played[:, self._seconds])
        return self._net(
            _Single(plain, np.where(doubles, self._doubled, -np.inf), played), self._resplits, True
        )

    def _net(self, single: _Single, resplits: int, first: bool) -> float:
        parts, weights = np.maximum(single.plain, single.doubled), _weights(2, resplits)[: self._draws.depth]
        net = (
            weights[:, 0] @ (parts.sum(axis=1) + self._bust) + weights[:, 1] @ parts[:, self._draws.pair - 1]
        )
        if first and self._rules.original_bets_only:  # the bet that `Payoffs` leaves out
            net += self._two_charlies(single, resplits) - self._tree.ends[-1, 0, 0]
        return float(net)

    def _two_charlies(self, single: _Single, resplits: int) -> float:
        """Return the chance of two Charlies and then a dealer's blackjack, in which case no bet is lost."""
        tree, hands, rules = self._tree, self._tree.hands, self._rules
        wanted = blackjack_card(rules, self._dealer.cards)
        if not (wanted and rules.charlie):
            return 0.0
        hits = np.zeros(hands.bust, bool)
        hits[: len(tree.rows)] = ~np.isclose(single.played[0], tree.stand[0], rtol=1e-12, atol=0)
        hits[self._seconds] &= single.plain[0] >= single.doubled[0]
        hits[self._seconds[self._draws.pair - 1]] &= not resplits
        hits[0] = True
        orders = hands.orders(hits)[: len(tree.rows)] * (hands.size[tree.rows] == rules.charlie)
        drawn = hands.counts[np.flatnonzero(orders)]
        both = (drawn[:, None] + drawn + hands.count((*self._draws.before, wanted))).reshape(-1, hands.kinds)
        return float(
            np.outer(orders[orders > 0], orders[orders > 0]).ravel() @ self._dealer.reach(with_size(both))
        )

    def _shortfall(self, single: _Single, spare: int) -> float:
        """Return the cost of having only `spare` stakes to double and resplit. Hands count as independent."""
        chance = self._tree.reach[0, self._seconds]
        plain, doubled, index = single.plain[0], single.doubled[0], self._draws.pair - 1

        @cache
        def worth(waiting: int, resplits: int, spare: int) -> float:
            if not waiting:
                return 0.0
            others = worth(waiting - 1, resplits, spare)
            best = plain + chance * others
            if spare:
                best = np.maximum(best, doubled + chance * worth(waiting - 1, resplits, spare - 1))
            if spare and resplits:
                best[index] = max(best[index], chance[index] * worth(waiting + 1, resplits - 1, spare - 1))
            return float(best.sum() + self._bust[0] + (1 - chance.sum()) * others)

        return worth(2, self._resplits, 2 + 2 * self._resplits) - worth(2, self._resplits, spare)
