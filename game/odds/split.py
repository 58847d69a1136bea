"""The value of a split, resplits included.

The cards that the other hands draw change nothing on average, except through the resplits that they cause.
So a split is a weighted sum of single hands, each with a few more pair cards out of the shoe, and each
played best for its own cards and that shoe.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from game.odds.dealer import Chances, Dealer
from game.odds.hands import Floats, Values, hands_of
from game.odds.original_bet import chance_of_owing_nothing
from game.odds.payoffs import Payoffs, Stake
from game.odds.removals import Draws
from game.odds.suits import flushes
from game.odds.tree import Holding, Plan, Tree, trees_of
from game.rules import Move, Rules
from game.rules.position import UNKNOWN_SUIT

_MOST_REMOVED = 4  # pair cards beyond the first two that the sum needs for four hands


class Pair(NamedTuple):
    """What bears on a split, besides the pair's value."""

    free: bool = False  # The pair's own stake is the house's.
    spare: int = Holding().spare  # the bets that the player can pay, before the split
    suits: str = ""
    unseen_suits: Sequence[int] = ()


class _Kind(NamedTuple):
    """What sets one hand of a split apart from another."""

    free: bool
    suit: str  # of its first card


@cache
def _weights(
    waiting: tuple[_Kind, ...], later: _Kind, resplits: int, resplitting: tuple[bool, ...]
) -> dict[_Kind, Floats]:
    """Return the weights that add single hands up to the `waiting` one-card hands, with room for `resplits`.

    A resplit adds a hand of the kind `later`. `resplitting` has the values of `free` that take the chance.
    Row n is for "the next n cards are pair cards". Column 0 weighs a hand with any second card, and column 1
    the part of it in which the second card pairs. "No pair card" is "any card" less "a pair card".
    """
    weights = {kind: np.zeros((_MOST_REMOVED + 1, 2)) for kind in (*waiting, later)}
    if not waiting:
        return weights
    first, *rest = waiting
    others = _weights(tuple(rest), later, resplits, resplitting)
    weights[first][0, 0] = 1
    for kind, each in others.items():
        weights[kind] += each
    if resplits and first.free in resplitting:
        weights[first][0, 1] -= 1
        for kind, each in _weights((first, later, *rest), later, resplits - 1, resplitting).items():
            weights[kind][1:] += (each - others.get(kind, 0))[:-1]
    return weights


def resplits_allowed(rules: Rules, pair: int, hands: int) -> int:
    """Return how many more splits the table allows once the spot has this many hands."""
    return 0 if pair == 1 and not rules.resplit_aces else max(rules.max_hands - hands, 0)


def split_draws(rules: Rules, pair: int, resplits: int, before: Values = ()) -> Draws:
    """Return the draws to solve for a `Split`. `before` is the pair, if it is still in the dealer's shoe."""
    room = hands_of(rules).kinds if gets_one_card(rules, pair) else 21 - pair
    return Draws(room, before, pair, 2 * resplits + 1)


def gets_one_card(rules: Rules, pair: int) -> bool:
    return pair == 1 and not rules.hit_split_aces


class _Single(NamedTuple):
    """One split hand's weighted nets, by the extra pair cards that are out and by its second card."""

    plain: Floats  # when it pays for no double
    best: Floats


class Split:
    """Values a split, with nets weighted as in `Tree`."""

    def __init__(self, payoffs: Payoffs, dealer: Dealer, draws: Draws, chances: Chances, pair: Pair) -> None:
        self._rules, self._dealer, self._draws = payoffs.rules, dealer, draws
        self._resplits, free = draws.depth // 2, payoffs.rules.splits_free(draws.pair)
        self._cost = int(not free)
        self._spare = max(pair.spare - self._cost, 0)
        suited = {
            suit: flushes(payoffs, pair.unseen_suits, (draws.pair,), suit)
            for suit in pair.suits + UNKNOWN_SUIT
        }
        suits = pair.suits if pair.suits and any(suited.values()) else 2 * UNKNOWN_SUIT
        self._waiting = _Kind(pair.free, suits[0]), _Kind(free, suits[1])
        self._later = _Kind(free, UNKNOWN_SUIT) if self._resplits else self._waiting[1]
        self._known_doubles: dict[tuple[Tree, Plan | None], Floats] = {}
        kinds, one_card = dict.fromkeys((*self._waiting, self._later)), gets_one_card(self._rules, draws.pair)
        plain = {
            free: Tree(payoffs, chances, (draws.pair,), Holding(True, Stake(0, free), self._spare, one_card))
            for free in {kind.free for kind in kinds}
        }
        self._trees = {kind: trees_of(plain[kind.free], suited[kind.suit]) for kind in kinds}
        self._seconds = payoffs.hands.after[0, : draws.room]
        self._bust = {  # under pips a second card can bust
            kind: mixed.bust[:, 0] - mixed.bust[:, self._seconds].sum(axis=1)
            for kind, (mixed, *_) in self._trees.items()
        }

    def best(self, *, first: bool = True) -> float:
        """Return the net with best play. `first` marks the spot's first split."""
        singles, stakes = self._singles(None), tuple({kind.free for kind in self._trees})
        ways = [(resplits, stakes) for resplits in range(self._resplits + 1)]
        if len(stakes) > 1:
            ways += [(resplits, (free,)) for resplits in range(1, self._resplits + 1) for free in stakes]
        net = max(self._net(singles, *way, None, first) for way in ways)
        return net - self._shortfall(singles) if 0 < self._spare < self._ample else net

    def by_plan(self, plan: Plan, resplitting: tuple[bool, ...]) -> float:
        """Return the net of playing by the plan. `resplitting` is as for `_weights`."""
        return self._net(self._singles(plan), self._resplits, resplitting, plan, True)

    @property
    def _ample(self) -> int:
        """The bets that pay for every resplit, and for a double on every hand."""
        return 2 + (1 + self._cost) * self._resplits

    def _singles(self, plan: Plan | None) -> dict[_Kind, _Single]:
        singles = {}
        for kind, trees in self._trees.items():
            first, *others = (self._single(tree, plan) for tree in trees)
            singles[kind] = _Single(*np.sum([first, *others], axis=0)) if others else first
        return singles

    def _single(self, tree: Tree, plan: Plan | None) -> _Single:
        seconds = self._seconds
        plain = best = tree.played(plan)[:, seconds]
        if (doubles := tree.may_double(seconds)).any():
            doubled = self._doubled(tree, plan if self._rules.plays_on_after_double else None)
            if plan:
                ranks = plan(tree.holding.stake, tree.suit)
                wanted = ranks[Move.DOUBLE] < np.minimum(ranks[Move.HIT], ranks[Move.STAND])
                best = np.where(doubles & wanted[tree.rows[seconds]], doubled, plain)
            else:
                best = np.where(doubles, np.maximum(doubled, plain), plain)
            if self._rules.free_doubles:
                plain = np.where(tree.doubles_free(seconds), best, plain)
        return _Single(tree.own_part(plain, seconds), tree.own_part(best, seconds))

    def _doubled(self, tree: Tree, plan: Plan | None) -> Floats:
        if (tree, plan) not in self._known_doubles:
            self._known_doubles[tree, plan] = tree.double(self._seconds, plan)
        return self._known_doubles[tree, plan]

    def _net(
        self,
        singles: dict[_Kind, _Single],
        resplits: int,
        resplitting: tuple[bool, ...],
        plan: Plan | None,
        first: bool,
    ) -> float:
        draws, net = self._draws, 0.0
        for kind, weights in _weights(self._waiting, self._later, resplits, resplitting).items():
            parts, (any_card, paired) = singles[kind].best, weights[: draws.depth].T
            net += any_card @ (parts.sum(axis=1) + self._bust[kind]) + paired @ parts[:, draws.pair - 1]
        if first and self._rules.original_bets_only:  # the bet that `Payoffs` leaves out
            one, other = (self._trees[kind][0] for kind in self._waiting)
            spared = chance_of_owing_nothing(self._dealer, draws, (one, other), plan, resplits=resplits > 0)
            net += spared - one.ends[-1, 0, 0]
        return float(net)

    def _shortfall(self, singles: dict[_Kind, _Single]) -> float:
        """Return the cost of having too few chips to double and resplit. Hands count as independent."""
        chance, index = self._trees[self._later][0].reach[0, self._seconds], self._draws.pair - 1

        @cache
        def worth(waiting: tuple[_Kind, ...], resplits: int, spare: int) -> float:
            if not waiting:
                return 0.0
            kind, rest = waiting[0], waiting[1:]
            others = worth(rest, resplits, spare)
            best = singles[kind].plain[0] + chance * others
            if spare:
                best = np.maximum(best, singles[kind].best[0] + chance * worth(rest, resplits, spare - 1))
            if spare >= self._cost and resplits:
                resplit = worth((kind, self._later, *rest), resplits - 1, spare - self._cost)
                best[index] = max(best[index], chance[index] * resplit)
            return float(best.sum() + self._bust[kind][0] + (1 - chance.sum()) * others)

        ample, short = (worth(self._waiting, self._resplits, spare) for spare in (self._ample, self._spare))
        return ample - short
