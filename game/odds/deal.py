"""Solves every starting hand against one hand of the dealer's, off the top of the table's shoe."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial
from typing import NamedTuple, Self

import numpy as np

from game.odds import chart
from game.odds.chart import Row
from game.odds.dealer import Dealer
from game.odds.hands import Floats, Ints, Values, card_limit, full_shoe, two_cards
from game.odds.payoffs import Payoffs, Stake, net_against_blackjack, net_of
from game.odds.removals import Draws
from game.odds.split import Pair, Split, resplits_allowed, split_draws
from game.odds.suits import flushes, suits_without
from game.odds.tree import Holding, Plan, Tree, trees_of
from game.rules import Move, Outcome, Rules
from game.rules.cards import RANKS
from game.rules.position import FREE

_ACE_TEN = (1, 10)
Worth = dict[Move, float]


class Start(NamedTuple):
    """The player's first two cards. The figures are weighted by their chance, dealt in either order."""

    cards: Values
    row: Row
    alive: float  # the chance that they are dealt, and that the peek does not end the round
    nets: Worth  # of each legal move

    def unsplit(self) -> Self:
        return self._replace(nets={move: net for move, net in self.nets.items() if move is not Move.SPLIT})


class Drawn(NamedTuple):
    """Hands that can only hit or stand. Their figures are weighted as those of a `Start` are."""

    entries: Ints  # rows of `Hands`
    alive: Floats
    lead: Floats  # what standing gains over hitting


class Deal:
    def __init__(
        self, payoffs: Payoffs, cards: Values, shoe: Ints | None = None, *, free: bool = False
    ) -> None:
        """Solve the dealer's `cards`. `shoe` replaces the table's shoe, and may hold fractions of cards.

        With `free`, each start is solved as the house's half of a split.
        """
        self._payoffs = payoffs = payoffs.against(cards)
        self.rules = rules = payoffs.rules
        self._hands = hands = payoffs.hands
        self.cards = cards
        self.chance, self.shoe = _take(rules, full_shoe(rules) if shoe is None else shoe, cards)
        self._surrenders = rules.surrenders(cards[0]) and not free
        dealer, suits = Dealer(rules, cards, self.shoe), suits_without(rules, ())
        pairs = range(1, 11) if rules.max_hands > 1 + free else ()
        draws = [
            split_draws(rules, pair, resplits_allowed(rules, pair, 2 + free), (pair, pair)) for pair in pairs
        ]
        unsplit, *splits = dealer.solve(Draws(21), *draws)
        holding = Holding(free, Stake(0, int(free)))
        self._trees = trees_of(Tree(payoffs, unsplit, (), holding), flushes(payoffs, suits, (), ""))
        self._tree = self._trees[0]  # for mixed suits, which are nearly all of the longer hands
        # Each split is made when it is valued, and then dropped. Where suits matter it holds megabytes.
        self._splits = {
            each.pair: partial(Split, payoffs, dealer, each, chances, Pair(free, unseen_suits=suits))
            for each, chances in zip(draws, splits, strict=True)
            if chances.reach[0, 0]
        }
        dealt = {cards: entry for cards, entry in two_cards(hands).items() if unsplit.reach[0, entry]}
        self._cards, self._entries = list(dealt), np.array(list(dealt.values()), np.intp)
        self._orders = 3 - hands.counts[self._entries].max(axis=1)  # two, or one for a pair
        best_splits = {pair: split().best(first=not free) for pair, split in self._splits.items()}
        # The same starts for mixed suits and for each suit that matters, each weighted by its own chance.
        self.by_suit = {tree.suit: list(self._starts(tree, best_splits)) for tree in self._trees}
        self.starts = [_together(each) for each in zip(*self.by_suit.values(), strict=True)]

    def _starts(self, tree: Tree, splits: dict[int, float]) -> Iterator[Start]:
        entries = self._entries
        figures = tree.alive(entries), tree.stand[:, entries], tree.hit(entries), tree.double(entries)
        weighted = tree.own_part(np.vstack(figures), entries) * self._orders
        for cards, may_hit, may_double, share, (alive, stand, hit, double) in zip(
            self._cards,
            tree.may_draw[entries].tolist(),
            tree.may_double(entries).tolist(),
            self._shares(tree).tolist(),
            weighted.T.tolist(),
            strict=True,
        ):
            nets = {Move.STAND: stand}
            row = chart.row_of(self.rules, cards)
            if may_hit:
                nets[Move.HIT] = hit
                if may_double:
                    nets[Move.DOUBLE] = double
                if cards[0] == cards[1] and cards[0] in splits:
                    nets[Move.SPLIT], row = share * splits[cards[0]], ("pairs", RANKS[cards[0] - 1])
                if self._surrenders:
                    nets[Move.SURRENDER] = alive * self._payoffs.surrendered
            yield Start(cards, row, alive, nets)

    def _shares(self, tree: Tree) -> Floats:
        """Return the share of each start that has the tree's suits."""
        entries = self._entries
        return tree.own_part(tree.reach[0, entries] / self._tree.reach[0, entries], entries)

    def longer(self, row: Row) -> Start:
        """Combine into one `Start` all the hands of three cards or more that choose a move in this row."""
        return self._combined(self._tree, row, self._all_orders * (self._hands.size > 2))

    def of_size(self, row: Row, size: int) -> Start:
        """Combine into one `Start` the hands of this row and size that best play reaches."""
        return self._combined(self._tree, row, self._best_orders * (self._hands.size == size))

    def doubled(self, row: Row) -> Start:
        """Combine into one `Start` the hands of three cards in this row, once they have doubled."""
        return self._combined(self._tree.doubled(), row, self._all_orders * (self._hands.size == 3))

    def _combined(self, tree: Tree, row: Row, orders: Floats) -> Start:
        hands = self._hands
        in_row = (hands.total == int(row[1])) & (hands.soft == (row[0] == "soft"))
        entries = np.flatnonzero(in_row & tree.may_draw & (orders > 0))
        nets = {Move.STAND: tree.stand[:, entries]}
        if not tree.holding.stake.doubles:
            nets[Move.HIT] = tree.hit(entries)
        nets |= {move: net[:, entries] for move, legal, net in tree.later_moves if legal[entries].all()}
        alive, *sums = (np.vstack([tree.alive(entries), *nets.values()]) @ orders[entries]).tolist()
        return Start((), row, alive, dict(zip(nets, sums, strict=True)))

    def drawn_to(self) -> Drawn:
        """Return the hands of three cards or more that best play reaches and that have a choice.

        Those that are one card short of a Charlie or of the card limit follow no index, and are left out.
        """
        tree, hands, orders = self._tree, self._hands, self._best_orders
        asked = tree.may_draw & (hands.size > 2) & (hands.size < card_limit(self.rules) - 1)
        entries = np.flatnonzero(asked & (orders > 0))
        lead = tree.stand[:, entries] - tree.hit(entries)
        return Drawn(entries, tree.alive(entries)[0] * orders[entries], lead[0] * orders[entries])

    @cached_property
    def _all_orders(self) -> Floats:
        return self._hands.orders(self._tree.may_draw)

    @cached_property
    def _best_orders(self) -> Floats:
        tree = self._tree
        hits = tree.may_draw & (tree.played()[0] > tree.stand[0]) | (self._hands.size < 2)
        for _move, legal, nets in tree.later_moves:
            hits &= ~(legal & np.isclose(nets[0], tree.played()[0], rtol=1e-9, atol=0))
        hits[self._entries] = [max(s.nets, key=s.nets.__getitem__) is Move.HIT for s in self.starts]
        return self._hands.orders(hits)

    def optimal(self) -> float:
        """Return the player's expected net against this hand of the dealer's, with best play."""
        return sum(self.optimal_starts()) + self._unplayed

    def optimal_starts(self) -> list[float]:
        """Return the weighted net of each start, with best play for its suits."""
        by_start = zip(*self.by_suit.values(), strict=True)
        return [sum(max(start.nets.values()) for start in starts) for starts in by_start]

    def basic(self, codes: dict[Row, str], plan: Plan) -> float:
        """Return the player's expected net against this hand of the dealer's, playing by the chart."""
        return sum(self.basic_starts(codes, plan)) + self._unplayed

    def basic_starts(self, codes: dict[Row, str], plan: Plan) -> list[float]:
        """Return the weighted net of each start, playing by the chart."""
        entries, nets = self._entries, [0.0] * len(self.starts)
        splits: dict[Values, float] = {}
        for tree in self._trees:
            drawing = tree.own_part(np.vstack([tree.hit(entries, plan), tree.double(entries, plan)]), entries)
            figures = zip(self.by_suit[tree.suit], self._shares(tree), *(drawing * self._orders), strict=True)
            for place, (start, share, hit, double) in enumerate(figures):
                level = chart.bonus_level(self.rules, start.cards, tree.suit)
                move = chart.read(codes[start.row], start.nets, level=level)
                if move is Move.SPLIT:
                    if start.cards not in splits:
                        splits[start.cards] = self._split_by_plan(start, codes, plan)
                    nets[place] += share * splits[start.cards]
                else:
                    nets[place] += {Move.HIT: hit, Move.DOUBLE: double}.get(move, start.nets[move])
        return [float(net) for net in nets]

    def _split_by_plan(self, start: Start, codes: dict[Row, str], plan: Plan) -> float:
        free_code = codes.get((FREE + start.row[0], start.row[1]), "P")
        resplitting = (False, True) if chart.read(free_code, start.nets) is Move.SPLIT else (False,)
        return self._splits[start.cards[0]]().by_plan(plan, resplitting)

    def switched_21(self) -> float:
        """Return the weighted net of an ace and a ten that a switch has brought together."""
        payoffs, row = self._payoffs.after_switch, self._hands.row(_ACE_TEN)
        return self._over_suits(
            lambda tree: tree.ends[:, 0, row] @ payoffs.staked(False, Stake(), tree.suit).stood[:, row]
        )

    def against_peeked_blackjack(self, cards: Values) -> float:
        """Return what two cards net when the peek finds a blackjack."""
        row = self._hands.row(_ACE_TEN)
        if (
            sorted(cards) != list(_ACE_TEN)
            or self.rules.blackjack_ties == "push"
            or not self._tree.reach[0, row]
        ):
            return net_against_blackjack(self.rules, cards)
        # It is paid in full, with its rows of `pays`, as it is against any other end of the dealer's.
        payoffs = self._payoffs
        paid = self._over_suits(
            lambda tree: tree.reach[0, row] * payoffs.staked(False, Stake(), tree.suit).stood[0, row]
        )
        return paid / float(2 * self._tree.reach[0, row])

    def _over_suits(self, net: Callable[[Tree], Floats]) -> float:
        """Add up a weighted net of an ace and a ten over its suits and its two orders."""
        entry = np.array([self._hands.row(_ACE_TEN)])
        return 2 * sum(tree.own_part(net(tree), entry).item() for tree in self._trees)

    @cached_property
    def _unplayed(self) -> float:
        """Return the net that no move affects: from a peeked blackjack, and from bust starts under pips."""
        tree, entries = self._tree, self._entries
        bust = 1 - float(tree.reach[0, entries] @ self._orders)
        net = bust * net_of(self.rules, Outcome.BUST, 22, 0)
        if self._payoffs.peeked:
            against = [self.against_peeked_blackjack(cards) for cards in self._cards]
            net += float(tree.ends[-1, 0, entries] * self._orders @ against)
        return net


def _together(starts: tuple[Start, ...]) -> Start:
    """Add up one start over its suits."""
    if len(starts) == 1:
        return starts[0]
    nets = {move: sum(start.nets[move] for start in starts) for move in starts[0].nets}
    return starts[0]._replace(alive=sum(start.alive for start in starts), nets=nets)


def _take(rules: Rules, shoe: Ints, cards: Values) -> tuple[float, Ints]:
    """Return the chance of being dealt one or two cards, in either order, and the shoe after them."""
    chance, left = float(len(set(cards))), shoe.copy()
    for value in cards:
        chance *= float(left[value - 1] / left.sum())
        left[value - 1] -= min(left[value - 1], rules.shuffle != "every-card")
    return chance, left
