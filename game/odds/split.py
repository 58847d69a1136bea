"""The value of a split, resplits included.

Every split hand is played by one plan: the best for its own cards, with the other pair card out. Under a
fixed plan the cards that the other hands draw change nothing on average, except through the resplits that
they cause. So the whole split is a weighted sum of single hands, each with a few more pair cards removed.
"""

from functools import cache, cached_property
from typing import NamedTuple

import numpy as np

from game.odds.hands import Flags, Floats, Ints, Values, hands_of
from game.odds.tree import Tree
from game.rules import Rules

_MOST_REMOVED = 4  # pair cards beyond the first two that the sum needs for four hands


class Plan(NamedTuple):
    """Which rows of `Hands` hit, and which double where they may."""

    hits: Flags
    doubles: Flags


@cache
def _weights(waiting: int, room: int) -> Floats:
    """How `waiting` one-card hands, with `room` for resplits, add up from single hands.

    Row n is for "the next n cards are pair cards". Column 0 weighs a hand with any second card, and column 1
    the part of it in which the second card pairs. "No pair card" is "any card" less "a pair card".
    """
    weights = np.zeros((_MOST_REMOVED + 1, 2))
    if not waiting or not room:
        weights[0, 0] = waiting
        return weights
    resplit, others = _weights(waiting + 1, room - 1), _weights(waiting - 1, room)
    weights[0] = 1, -1
    weights += others
    weights[1:] += (resplit - others)[:-1]
    return weights


class Split:
    """`unseen` lacks both pair cards. Values are net, and not yet divided by `Tree.alive`."""

    def __init__(self, rules: Rules, dealer: Values, unseen: Ints, pair: int, doubles: bool = True) -> None:
        self.rules, self.dealer, self.unseen, self.pair = rules, dealer, unseen, pair
        self.hands = hands_of(rules)
        self.one_card = pair == 1 and not rules.hit_split_aces
        self.tree = Tree(rules, dealer, unseen, (pair,), self.hands.size <= 2 if self.one_card else None)
        self.may_double = self.tree.may_double() & (
            doubles and rules.double_after_split and not self.one_card
        )

    def room(self, hands: int) -> int:
        """How many resplits the table allows once the spot has this many hands."""
        return 0 if self.pair == 1 and not self.rules.resplit_aces else max(self.rules.max_hands - hands, 0)

    @cached_property
    def _hit(self) -> Floats:
        return np.where(self.tree.may_hit & (not self.one_card), self.tree.hit(), -np.inf)

    @cached_property
    def best_plan(self) -> Plan:
        tree = self.tree
        doubles = tree.double > np.maximum(self._hit, tree.stand)
        return Plan(tree.spread(self._hit > tree.stand), tree.spread(doubles))

    def values(self, plan: Plan, room: int) -> list[float]:
        """For a player who resplits at most 0, 1, ... `room` times."""
        plan = Plan(plan.hits & (not self.one_card), plan.doubles & self.tree.spread(self.may_double))
        singles = np.zeros((_MOST_REMOVED + 1, 2))
        singles[0] = self._single(self.tree, plan)
        met = self._met(plan) if room else None
        tree, chance = self.tree, 1.0
        for removed in range(1, 2 * room + 1):
            chance *= tree.chance[0, self.pair - 1]
            if not chance:
                break
            if self.rules.shuffle == "every-card":
                singles[removed] = chance * singles[0]
                continue
            unseen = tree.unseen - self.hands.count((self.pair,))
            tree = Tree(self.rules, self.dealer, unseen, (self.pair,), met)
            singles[removed] = chance * self._single(tree, plan)
        return [float((_weights(2, resplits) * singles).sum()) for resplits in range(room + 1)]

    def _met(self, plan: Plan) -> Flags:
        """The hands that a plan can reach: far fewer than there are."""
        draws = self.tree.spread(self.tree.may_hit) & (plan.hits | plan.doubles)
        first = self.tree.rows[0]
        draws[first] = True
        return self.hands.orders(first, draws) > 0

    def _single(self, tree: Tree, plan: Plan) -> Floats:
        """One hand's value, and the part of it in which its second card pairs."""
        returns = np.where(plan.hits[tree.rows] & tree.may_hit, tree.hit(plan.hits), tree.stand)
        returns = np.where(plan.doubles[tree.rows], tree.double, returns)
        parts = _by_second_card(tree, returns) * tree.chance[0]
        return np.array([parts.sum(), parts[self.pair - 1]])

    def shortfall(self, room: int, spare: int) -> float:
        """What it costs that doubles and resplits share `spare` stakes. It takes the hands as independent."""
        tree = self.tree
        plain = _by_second_card(tree, np.maximum(self._hit, tree.stand))
        doubled = _by_second_card(tree, np.where(self.may_double, tree.double, -np.inf))

        @cache
        def worth(waiting: int, room: int, spare: int) -> float:
            if not waiting:
                return 0.0
            best = plain + worth(waiting - 1, room, spare)
            if spare:
                best = np.maximum(best, doubled + worth(waiting - 1, room, spare - 1))
            if spare and room:
                best[self.pair - 1] = max(best[self.pair - 1], worth(waiting + 1, room - 1, spare - 1))
            return float(best @ tree.chance[0])

        return worth(2, room, 2 + 2 * room) - worth(2, room, spare)


def _by_second_card(tree: Tree, returns: Floats) -> Floats:
    """The net value after each second card, which under pips can bust."""
    return np.append(returns - tree.alive, -1.0)[tree.after[0]]


def split_value(rules: Rules, dealer: Values, unseen: Ints, pair: int, hands: int, spare: int) -> float:
    """With `hands` at the spot and `spare` stakes in hand after the split, resplitting as far as pays."""
    split = Split(rules, dealer, unseen, pair, doubles=spare > 0)
    room = min(split.room(hands), spare)
    value = max(split.values(split.best_plan, room))
    return value - split.shortfall(room, spare) if 0 < spare < 2 + 2 * room else value
