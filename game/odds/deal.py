"""Solves every starting hand against one hand of the dealer's, off the top of the table's shoe."""

from collections.abc import Iterator
from functools import cache, cached_property
from itertools import combinations_with_replacement
from typing import NamedTuple, Self

import numpy as np

from game.odds import chart
from game.odds.chart import Row
from game.odds.dealer import Dealer
from game.odds.hands import Floats, Hands, Ints, Values, card_limit, full_shoe
from game.odds.payoffs import Payoffs, net_against_blackjack, net_of
from game.odds.removals import Draws
from game.odds.split import FixedPlay, Split, resplits_allowed, split_draws
from game.odds.tree import Tree
from game.rules import Move, Outcome, Rules
from game.rules.cards import RANKS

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
    def __init__(self, payoffs: Payoffs, cards: Values, shoe: Ints | None = None) -> None:
        """Solve the dealer's `cards`. `shoe` replaces the table's shoe, and may hold fractions of cards."""
        self._rules = rules = payoffs.rules
        self._hands = hands = payoffs.hands
        self.chance, shoe = _take(rules, full_shoe(rules) if shoe is None else shoe, cards)
        self._surrenders = rules.surrenders(cards[0])
        self._surrendered = payoffs.surrendered
        dealer = Dealer(rules, cards, shoe)
        pairs = range(1, 11) if rules.max_hands > 1 else ()
        draws = [split_draws(rules, pair, resplits_allowed(rules, pair, 2), (pair, pair)) for pair in pairs]
        unsplit, *splits = dealer.solve(Draws(21), *draws)
        self._tree = Tree(payoffs, unsplit, (), split=False)
        self._played = self._tree.played()
        self._splits = {
            each.pair: Split(payoffs, dealer, each, chances)
            for each, chances in zip(draws, splits, strict=True)
            if chances.reach[0, 0]
        }
        dealt = {cards: entry for cards, entry in two_cards(hands).items() if unsplit.reach[0, entry]}
        self._cards, self._entries = list(dealt), np.array(list(dealt.values()), np.intp)
        self._orders = 3 - hands.counts[self._entries].max(axis=1)  # two, or one for a pair
        self.starts = list(self._starts())

    def _starts(self) -> Iterator[Start]:
        tree, entries = self._tree, self._entries
        figures = tree.alive(entries), tree.stand[:, entries], tree.hit(entries, self._played)
        weighted = np.vstack([*figures, tree.double(entries)]) * self._orders
        for cards, may_hit, may_double, (alive, stand, hit, double) in zip(
            self._cards,
            tree.may_hit[entries].tolist(),
            tree.may_double(entries).tolist(),
            weighted.T.tolist(),
            strict=True,
        ):
            nets = {Move.STAND: stand}
            row = chart.row_of(self._rules, cards)
            if may_hit:
                nets[Move.HIT] = hit
                if may_double:
                    nets[Move.DOUBLE] = double
                if cards[0] == cards[1] and cards[0] in self._splits:
                    nets[Move.SPLIT], row = self._splits[cards[0]].best(), ("pairs", RANKS[cards[0] - 1])
                if self._surrenders:
                    nets[Move.SURRENDER] = alive * self._surrendered
            yield Start(cards, row, alive, nets)

    def longer(self, row: Row) -> Start:
        """Combine into one `Start` all the hands of three cards or more that choose a move in this row."""
        tree, hands = self._tree, self._hands
        in_row = (hands.total == int(row[1])) & (hands.soft == (row[0] == "soft"))
        entries = np.flatnonzero(in_row & (hands.size > 2) & tree.may_hit)
        figures = np.vstack([tree.alive(entries), tree.stand[:, entries], tree.hit(entries, self._played)])
        alive, stand, hit = (figures @ self._all_orders[entries]).tolist()
        return Start((), row, alive, {Move.STAND: stand, Move.HIT: hit})

    def drawn_to(self) -> Drawn:
        """Return the hands of three cards or more that best play reaches and that have a choice.

        Those that are one card short of a Charlie or of the card limit follow no index, and are left out.
        """
        tree, hands = self._tree, self._hands
        hits = tree.may_hit & (self._played[0] > tree.stand[0]) | (hands.size < 2)
        hits[self._entries] = [max(s.nets, key=s.nets.__getitem__) is Move.HIT for s in self.starts]
        orders = hands.orders(hits)
        asked = tree.may_hit & (hands.size > 2) & (hands.size < card_limit(self._rules) - 1)
        entries = np.flatnonzero(asked & (orders > 0))
        lead = tree.stand[:, entries] - tree.hit(entries, self._played)
        return Drawn(entries, tree.alive(entries)[0] * orders[entries], lead[0] * orders[entries])

    @cached_property
    def _all_orders(self) -> Floats:
        return self._hands.orders(self._tree.may_hit)

    def optimal(self) -> float:
        """Return the player's expected net against this hand of the dealer's, with best play."""
        return sum(max(start.nets.values()) for start in self.starts) + self._unplayed

    def basic(self, codes: dict[Row, str], plan: FixedPlay) -> float:
        """Return the player's expected net against this hand of the dealer's, playing by the chart."""
        hits = self._tree.hit(self._entries, self._tree.played(plan.hits))[0] * self._orders
        net = self._unplayed
        for start, hit in zip(self.starts, hits.tolist(), strict=True):
            move = chart.read(codes[start.row], start.nets)
            if move is Move.SPLIT:
                net += self._splits[start.cards[0]].by_plan(plan)
            else:
                net += hit if move is Move.HIT else start.nets[move]
        return net

    @cached_property
    def _unplayed(self) -> float:
        """Return the net that no move affects: from a peeked blackjack, and from bust starts under pips."""
        rules, tree, entries = self._rules, self._tree, self._entries
        bust = 1 - float(tree.reach[0, entries] @ self._orders)
        net = bust * net_of(rules, Outcome.BUST, 22, 0)
        if rules.hole_card != "none":
            against = [net_against_blackjack(rules, cards) for cards in self._cards]
            net += float(tree.ends[-1, 0, entries] * self._orders @ against)
        return net


@cache
def two_cards(hands: Hands) -> dict[Values, int]:
    """Map each two-card hand that is not bust to its row of `Hands`."""
    starts = combinations_with_replacement(range(1, hands.kinds + 1), 2)
    return {cards: hands.row(cards) for cards in starts if sum(cards) <= 21}


def _take(rules: Rules, shoe: Ints, cards: Values) -> tuple[float, Ints]:
    """Return the chance of being dealt one or two cards, in either order, and the shoe after them."""
    chance, left = float(len(set(cards))), shoe.copy()
    for value in cards:
        chance *= float(left[value - 1] / left.sum())
        left[value - 1] -= min(left[value - 1], rules.shuffle != "every-card")
    return chance, left
