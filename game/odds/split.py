"""The value of a split, resplits included.

The cards that the other hands draw change nothing on average, except through the resplits that they cause.
So a split is a weighted sum of single hands, each with a few more pair cards out of the shoe, and each
played best for its own cards and that shoe.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from game.odds.dealer import Dealer
from game.odds.hands import Flags, Floats, Ints
from game.odds.tree import Tree

_MOST_REMOVED = 4  # pair cards beyond the first two that the sum needs for four hands


class FixedPlay(NamedTuple):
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


class _Single(NamedTuple):
    """One split hand, by its second card."""

    chance: Floats
    plain: Floats  # its net when it hits or stands
    doubled: Floats  # minus infinity where it may not

    def parts(self) -> Floats:
        parts: Floats = self.chance * np.maximum(self.plain, self.doubled)
        return parts


class Split:
    """Played best, or by a `plan`. `unseen` lacks both pair cards; values are not yet divided by `alive`."""

    def __init__(
        self, dealer: Dealer, unseen: Ints, pair: int, plan: FixedPlay | None = None, *, doubles: bool = True
    ) -> None:
        self._dealer, self._unseen, self._pair, self._plan = dealer, unseen, pair, plan
        self._rules = dealer.rules
        self._doubles = doubles and dealer.rules.double_after_split
        self._first = self._single(unseen)

    def room(self, hands: int) -> int:
        """How many resplits the table allows once the spot has this many hands."""
        rules = self._rules
        return 0 if self._pair == 1 and not rules.resplit_aces else max(rules.max_hands - hands, 0)

    def values(self, room: int) -> list[float]:
        """For a player who resplits at most 0, 1, ... `room` times."""
        sums = np.zeros((_MOST_REMOVED + 1, 2))
        single, unseen, chance, index = self._first, self._unseen.copy(), 1.0, self._pair - 1
        for removed in range(2 * room + 1):
            if removed and self._rules.shuffle != "every-card":
                unseen[index] -= 1
                single = self._single(unseen)
            parts = single.parts()
            sums[removed] = chance * parts.sum(), chance * parts[index]
            chance *= single.chance[index]
            if not chance:
                break
        return [float((_weights(2, resplits) * sums).sum()) for resplits in range(room + 1)]

    def _single(self, unseen: Ints) -> _Single:
        one_card = self._pair == 1 and not self._rules.hit_split_aces
        tree = Tree(self._dealer, unseen, (self._pair,), one_card=one_card)
        doubles = tree.may_double() & self._doubles
        if self._plan:
            plain = np.where(self._plan.hits[tree.rows] & tree.may_hit, tree.hit(self._plan.hits), tree.stand)
            plain = np.where(self._plan.doubles[tree.rows] & doubles, tree.double, plain)
            doubles[:] = False
        else:
            plain = np.where(tree.may_hit, np.maximum(tree.hit(), tree.stand), tree.stand)
        doubled = np.where(doubles, tree.double, -np.inf)
        # Under pips the second card can bust.
        plain, doubled = (np.append(each - tree.alive, -1.0)[tree.after[0]] for each in (plain, doubled))
        return _Single(tree.chance[0].copy(), plain, doubled)

    def shortfall(self, room: int, spare: int) -> float:
        """What it costs that doubles and resplits share `spare` stakes. It takes the hands as independent."""
        chance, plain, doubled = self._first
        index = self._pair - 1

        @cache
        def worth(waiting: int, room: int, spare: int) -> float:
            if not waiting:
                return 0.0
            best = plain + worth(waiting - 1, room, spare)
            if spare:
                best = np.maximum(best, doubled + worth(waiting - 1, room, spare - 1))
            if spare and room:
                best[index] = max(best[index], worth(waiting + 1, room - 1, spare - 1))
            return float(best @ chance)

        return worth(2, room, 2 + 2 * room) - worth(2, room, spare)


def split_value(dealer: Dealer, pair: int, hands: int, spare: int) -> float:
    """With `hands` at the spot and `spare` stakes in hand after the split, resplitting as far as pays."""
    split = Split(dealer, dealer.unseen, pair, doubles=spare > 0)
    room = min(split.room(hands), spare)
    value = max(split.values(room))
    return value - split.shortfall(room, spare) if 0 < spare < 2 + 2 * room else value
