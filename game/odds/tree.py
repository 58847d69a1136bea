"""The hands that one hand can become, and what each move nets with each.

Every net here is weighted: it is multiplied by `Chances.reach`, the chance of drawing that hand's cards.
Taking a card is then worth the plain sum over the hands that follow, and a hand that the shoe cannot
deal counts for nothing.
"""

from collections.abc import Callable, Iterator, Sequence
from copy import copy
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np

from game.odds.dealer import Chances
from game.odds.hands import Flags, Floats, Ints, Values, card_limit
from game.odds.payoffs import Payoffs, Stake
from game.odds.suits import Flush
from game.rules import Move, Rules
from game.worker import give_way

# A fixed way to play. Given a hand's stake and its one suit, it ranks each move for each row of `Hands`.
# The legal move with the lowest rank is made. None in its place stands for best play.
Plan = Callable[[Stake, str], dict[Move, Ints]]


class Holding(NamedTuple):
    """What bears on a hand's play, besides its cards."""

    split: bool = False
    stake: Stake = Stake()
    spare: int = 1 << 8  # the first bets that the player can still pay
    one_card: bool = False  # It takes one card, and has no choice.

    def doubled(self, free: bool) -> "Holding":
        return Holding(self.split, self.stake.doubled(free), self.spare - self.stake.bets * (not free))


class _Suited(NamedTuple):
    suit: str
    shares: Floats  # by entry, the chance that the hand is all of the suit
    mixed: "Tree"  # where a card of another suit leads


class Tree:
    """Has an entry for each set of cards that can be drawn to `cards`. They are the first rows of `Hands`.

    Arrays are indexed by the number of extra pair cards that are out, and then by entry. A tree is for one
    stake, and a double leads to another tree. So does a card that ends a hand's run of one suit.
    """

    share: Floats | None = None  # If set, only this share of each entry's hands is played in this tree.

    def __init__(
        self,
        payoffs: Payoffs,
        chances: Chances,
        cards: Values,
        holding: Holding,
        suited: _Suited | None = None,
    ) -> None:
        give_way()
        self.rules, self.hands, self.holding = payoffs.rules, payoffs.hands, holding
        self._payoffs, self._chances, self._cards, self._suited = payoffs, chances, cards, suited
        self.suit = suited.suit if suited else ""
        self.reach, self.ends = (each * suited.shares for each in chances) if suited else chances
        self.rows = self.hands.joined(cards, self.reach.shape[1])  # the whole hand of each entry
        limit = len(cards) + 1 if holding.one_card else card_limit(self.rules)
        self.may_draw = payoffs.may_draw(holding.split)[self.rows] & (self.hands.size[self.rows] < limit)
        nets = payoffs.staked(holding.split, holding.stake, self.suit)
        self.stand = np.einsum("ekn,en->kn", self.ends, nets.stood.take(self.rows, 1))
        self.bust = np.einsum("ekn,e->kn", self.ends, nets.bust)  # if the hand were bust
        self._played: dict[Plan | None, Floats] = {}
        self._doubled: dict[bool, Tree] = {}

    @cached_property
    def entries(self) -> Ints:
        return np.arange(len(self.rows))

    def played(self, plan: Plan | None = None) -> Floats:
        """Return each entry's net when it is played on. A hand of two cards only hits or stands here."""
        if plan not in self._played:
            self._played[plan] = self._play(plan)
        return self._played[plan]

    def hit(self, entries: Ints, plan: Plan | None = None) -> Floats:
        """Return the net of taking a card, and then playing on."""
        after, survives = self._after(entries)
        gains = (self.played(plan) - self.bust).take(after, 1)
        nets: Floats = self.bust.take(entries, 1) + np.vecdot(gains, survives)
        return nets + self._breaking_suit(entries, plan) if self._suited else nets

    def double(self, entries: Ints, plan: Plan | None = None) -> Floats:
        """Return the net of doubling, with the house's stake wherever it puts one up."""
        nets = self._double(entries, plan, free=False)
        if self.rules.free_doubles and (free := self.doubles_free(entries)).any():
            return np.where(free, self._double(entries, plan, free=True), nets)
        return nets

    def surrender(self, entries: Ints) -> Floats:
        return self.alive(entries) * (self._payoffs.surrendered * self.holding.stake.bets)

    def alive(self, entries: Ints) -> Floats:
        """Return the chance that the hand is drawn and survives the peek. Divide a weighted net by it."""
        chances: Floats = self.reach[:, entries] - self.ends[-1][:, entries] * self._payoffs.peeked
        return chances

    def own_part(self, nets: Floats, entries: Ints) -> Floats:
        """Scale weighted nets to the hands that this tree plays, so that the trees of a hand add up."""
        return nets if self.share is None else nets * self.share[entries]

    def may_double(self, entries: Ints) -> Flags:
        rules, hands, rows = self.rules, self.hands, self.rows[entries]
        split, stake, spare, _ = self.holding
        if stake.doubles:
            return self.may_draw[entries] & (stake.doubles < rules.max_doubles and spare >= stake.bets)
        allowed: Flags = _doubling_rows(rules.double_on)[hands.soft[rows].astype(int), hands.total[rows]]
        allowed &= self.may_draw[entries] & (rules.double_after_split or not split)
        if not rules.double_after_hit:
            allowed &= hands.size[rows] == 2
        return allowed if spare else allowed & self.doubles_free(entries)

    def doubles_free(self, entries: Ints) -> Flags:
        hands, rows = self.hands, self.rows[entries]
        kinds = zip(*(each[rows].tolist() for each in (hands.total, hands.soft, hands.size)), strict=True)
        return np.array([self.rules.doubles_free(*kind) for kind in kinds], bool)

    @cached_property
    def later_moves(self) -> list[tuple[Move, Flags, Floats]]:
        """Each move but hit and stand that hands of over two cards have: where it is legal, and its net."""
        return list(self._later_moves(None))

    def _later_moves(self, plan: Plan | None) -> Iterator[tuple[Move, Flags, Floats]]:
        rules, doubled = self.rules, self.holding.stake.doubles
        doubles = doubled < rules.max_doubles if doubled else rules.double_after_hit
        gives_up = rules.rescue if doubled else rules.surrender_after_hit and not self.holding.split
        if not (doubles or gives_up):
            return
        asked = self.may_draw & (self.hands.size[self.rows] > 2)
        if doubles and (legal := asked & self.may_double(self.entries)).any():
            yield Move.DOUBLE, legal, self._double(self.entries, plan, free=False)
        if gives_up:
            yield Move.SURRENDER, asked, self.surrender(self.entries)

    def doubled(self, free: bool = False) -> "Tree":
        """Return the tree of the same hands once they have doubled."""
        if free not in self._doubled:
            suited = self._suited and self._suited._replace(mixed=self._suited.mixed.doubled(free))
            holding = self.holding.doubled(free)
            self._doubled[free] = Tree(self._payoffs, self._chances, self._cards, holding, suited)
        return self._doubled[free]

    def in_suit(self, suited: _Suited) -> "Tree":
        """Return the tree of the same hands while they are all of one suit."""
        return Tree(self._payoffs, self._chances, self._cards, self.holding, suited)

    def _play(self, plan: Plan | None) -> Floats:
        nets, again = self._without_hit(plan)
        if self.holding.stake.doubles:
            return nets
        gain = nets - self.bust  # a bust gains nothing, so only the other cards need be summed
        broken = self._breaking_suit(self.entries, plan) if self._suited else None
        for level, after in self.hands.steps(len(self.rows)):
            drawn, here = np.add.reduce(gain.take(after, 1), 1), gain[:, level]
            if broken is not None:
                drawn += broken[:, level]
            if plan is None:
                np.maximum(here, drawn, out=here, where=again[level])
            else:
                np.copyto(here, drawn, where=again[level])
        played: Floats = gain + self.bust
        return played

    def _without_hit(self, plan: Plan | None) -> tuple[Floats, Flags]:
        """Return each entry's net if it does not hit, and whether it may hit instead (by a plan: does)."""
        nets = self.stand
        if plan is None:
            if (least := self._payoffs.stands_from) and not self.holding.stake.doubles:
                nets = np.where(self.may_draw & (self.hands.total[self.rows] < least), -np.inf, nets)
            for _move, legal, other in self._later_moves(None):
                nets = np.where(legal, np.maximum(nets, other), nets)
            return nets, self.may_draw
        ranks = plan(self.holding.stake, self.suit)
        first = ranks[Move.STAND][self.rows]
        for move, legal, other in self._later_moves(plan):
            made = legal & (ranks[move][self.rows] < first)
            nets, first = np.where(made, other, nets), np.where(made, ranks[move][self.rows], first)
        return nets, self.may_draw & (ranks[Move.HIT][self.rows] < first)

    def _double(self, entries: Ints, plan: Plan | None, *, free: bool) -> Floats:
        if self._suited or self.rules.plays_on_after_double or self.rules.double_after_hit:
            return self.doubled(free).hit(entries, plan)
        # A few hands that then stand need no tree of their own.
        doubled = self._payoffs.staked(self.holding.split, self.holding.stake.doubled(free))
        after, survives = self._after(entries)
        gains = (doubled.stood.take(self.rows[after], 1) - doubled.bust[:, None, None]) * survives
        bust = np.einsum("ekn,e->kn", self.ends.take(entries, 2), doubled.bust)
        nets: Floats = bust + np.einsum("eknv,env->kn", self.ends.take(after, 2), gains)
        return nets

    def _breaking_suit(self, entries: Ints, plan: Plan | None) -> Floats:
        """Return what a hit gains over a bust through the cards of other suits."""
        assert self._suited
        _, shares, mixed = self._suited
        after, survives = self._after(entries)
        broken = (shares[entries, None] - shares[after]) * survives
        gains: Floats = np.vecdot((mixed.played(plan) - mixed.bust).take(after, 1), broken)
        return gains

    def _after(self, entries: Ints) -> tuple[Ints, Flags]:
        """Return the entry after each card, and whether the hand survives it. A bust gives entry 0."""
        after = self.hands.after.take(entries, 0)
        survives = after < len(self.rows)
        return after * survives, survives


def trees_of(plain: Tree, flushes: Sequence[Flush]) -> list[Tree]:
    """Return a hand's tree for mixed suits, and then one for each of its flushes. See `Tree.own_part`."""
    if not flushes:
        return [plain]
    mixed = copy(plain)  # It shares what `plain` has solved, and will solve.
    suits = [
        _Suited(each.suit, each.shares(mixed.hands.counts[: len(mixed.rows)]), mixed) for each in flushes
    ]
    mixed.share = 1 - np.sum([suited.shares for suited in suits], axis=0)
    return [mixed, *(mixed.in_suit(suited) for suited in suits)]


@cache
def _doubling_rows(double_on: str) -> Flags:
    """Tabulate `Rules.doubles`: one row for hard totals, then one for soft."""
    rules = Rules(double_on=double_on)  # type: ignore[arg-type]
    return np.array([[rules.doubles(total, soft) for total in range(22)] for soft in (False, True)])
