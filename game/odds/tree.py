"""The hands that one hand can become, and what each move nets with each.

Every net here is weighted: it is multiplied by `Chances.reach`, the chance of drawing that hand's cards.
Taking a card is then worth the plain sum over the hands that follow, and a hand that the shoe cannot
deal counts for nothing.
"""

import numpy as np

from game.odds.dealer import Chances
from game.odds.hands import Flags, Floats, Ints, Values, card_limit
from game.odds.payoffs import Payoffs


class Tree:
    """Has an entry for each set of cards that can be drawn to `cards`. They are the first rows of `Hands`.

    Arrays are indexed by the number of extra pair cards that are out, and then by entry.
    """

    def __init__(
        self, payoffs: Payoffs, chances: Chances, cards: Values, *, split: bool, one_card: bool = False
    ) -> None:
        self.rules, self.hands = payoffs.rules, payoffs.hands
        self.reach, self.ends = chances
        self._payoffs, self._split = payoffs, split
        self.rows = self.hands.joined(cards, self.reach.shape[1])  # the whole hand of each entry
        limit = len(cards) + 1 if one_card else card_limit(self.rules)
        self.may_hit = payoffs.may_draw(split)[self.rows] & (self.hands.size[self.rows] < limit)
        nets = payoffs.nets(split, doubled=False)
        self.stand = np.einsum("ekn,en->kn", self.ends, nets.stood.take(self.rows, 1))
        self.bust = np.einsum("ekn,e->kn", self.ends, nets.bust)  # if the hand were bust

    def played(self, hits: Flags | None = None) -> Floats:
        """Return each entry's net when the rows in `hits` hit, or with best play if `hits` is None."""
        gain = self.stand - self.bust  # a bust gains nothing, so only the other cards need be summed
        again = self.may_hit if hits is None else self.may_hit & hits[self.rows]
        for level, after in self.hands.steps(len(self.rows)):
            drawn, here = np.add.reduce(gain.take(after, 1), 1), gain[:, level]
            if hits is None:
                np.maximum(here, drawn, out=here, where=again[level])
            else:
                np.copyto(here, drawn, where=again[level])
        played: Floats = gain + self.bust
        return played

    def hit(self, entries: Ints, played: Floats) -> Floats:
        """Return the net of taking a card, and then going on as in `played`."""
        after, survives = self._after(entries)
        nets: Floats = self.bust[:, entries] + np.vecdot(played[:, after] - self.bust[:, after], survives)
        return nets

    def double(self, entries: Ints) -> Floats:
        doubled = self._payoffs.nets(self._split, doubled=True)
        after, survives = self._after(entries)
        gains = (doubled.stood[:, self.rows[after]] - doubled.bust[:, None, None]) * survives
        bust = np.einsum("ekn,e->kn", self.ends[:, :, entries], doubled.bust)
        nets: Floats = bust + np.einsum("eknv,env->kn", self.ends[:, :, after], gains)
        return nets

    def alive(self, entries: Ints) -> Floats:
        """Return the chance that the hand is drawn and survives the peek. Divide a weighted net by it."""
        peeks = self.rules.hole_card != "none"
        chances: Floats = self.reach[:, entries] - self.ends[-1][:, entries] * peeks
        return chances

    def may_double(self, entries: Ints) -> Flags:
        """Tell which two-card entries may double, ignoring the chips and the rules on splits."""
        rows = self.rows[entries]
        totals = map(self.rules.doubles, self.hands.total[rows].tolist(), self.hands.soft[rows].tolist())
        allowed: Flags = self.may_hit[entries] & np.array(list(totals), bool)
        return allowed

    def _after(self, entries: Ints) -> tuple[Ints, Flags]:
        """Return the entry after each card, and whether the hand survives it. A bust gives entry 0."""
        after = self.hands.after[entries]
        survives = after < len(self.rows)
        return after * survives, survives
