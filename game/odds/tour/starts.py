"""What any two cards are worth against one hand of the dealer's, off a fresh shoe.

Tables are indexed by the first card and the second, from the ace at 0. A move that is not legal is -inf.
"""

from functools import cached_property

import numpy as np

from game.odds.dealer import Dealer
from game.odds.hands import Floats, Ints, Values, full_shoe, hands_of
from game.odds.payoffs import Stake
from game.odds.removals import Draws
from game.odds.split import Pair, Split, gets_one_card, resplits_allowed, split_draws
from game.odds.tour.payoffs import TakePayoffs
from game.odds.tour.shoe import ShoeOdds
from game.odds.tree import Holding, Tree
from game.rules import Move, Rules
from game.rules.tour.plan import VALUES

KINDS = len(VALUES)
SAME = np.eye(KINDS, dtype=np.intp)
BLACKJACK = (np.outer(SAME[0], SAME[-1]) + np.outer(SAME[-1], SAME[0])) > 0


class FreshDeal:
    """The chances, which no charm's row changes."""

    def __init__(self, rules: Rules, dealer: Values, *, splits: bool) -> None:
        self.rules, self._cards, hands = rules, dealer, hands_of(rules)
        self.shoe = full_shoe(rules) - hands.count(dealer)
        self.dealer = Dealer(rules, dealer, self.shoe)
        pairs = [pair for pair in range(1, KINDS + 1) if splits and self.shoe[pair - 1] > 1]
        draws = [split_draws(rules, pair, resplits_allowed(rules, pair, 2), (pair, pair)) for pair in pairs]
        self.chances, *chances = self.dealer.solve(Draws(21), *draws)
        self.splits = list(zip(draws, chances, strict=True))
        self.entries: Ints = hands.after[hands.after[0]]  # The row of each two cards.
        self.alive: Floats = self.chances.reach[0] - self.chances.ends[-1, 0]  # By row, with no blackjack.
        self.peeked: Floats = self.chances.ends[-1, 0][self.entries]  # The dealer has one.
        self.third: Floats = np.maximum(self.shoe - SAME[:, None] - SAME, 0) / (self.shoe.sum() - 2)

    def unweighted(self, nets: Floats, rows: Ints) -> Floats:
        """Divide weighted nets by the chance of their rows. A hand that cannot be dealt is worth 0."""
        alive = self.alive[rows]
        values: Floats = np.divide(nets, alive, out=np.zeros(rows.shape), where=alive > 1e-12)
        return values

    @cached_property
    def ends_by_next(self) -> Floats:
        """The chance of each of the dealer's ends, by the next card, which the dealer gets."""
        dealer = "".join(VALUES[value - 1] for value in self._cards)
        shoes = ((*np.maximum(self.shoe - out, 0).tolist(), 0, 0, 0) for out in SAME)
        by_card = zip(VALUES, shoes, strict=True)
        return np.array([ShoeOdds(self.rules, dealer, shoe).ends_with_next(card) for card, shoe in by_card])


class Starts:
    def __init__(
        self, deal: FreshDeal, payoffs: TakePayoffs, *, split: bool = False, free: bool = False
    ) -> None:
        self._deal, self._payoffs, self._split = deal, payoffs, split
        self._tree = Tree(payoffs, deal.chances, (), Holding(split, Stake(0, free)))
        self.values = self._values()
        self.best: Floats = np.max(list(self.values.values()), axis=0)

    def _values(self) -> dict[Move, Floats]:
        deal, tree, rules, rows = self._deal, self._tree, self._deal.rules, self._deal.entries
        entries, draws = rows.ravel(), tree.may_draw[rows]
        draws[0] &= not (self._split and gets_one_card(rules, 1))
        stands = ~draws | (tree.hands.total[rows] >= self._payoffs.stands_from)
        doubles = draws & tree.may_double(entries).reshape(rows.shape)
        moves = {
            Move.STAND: (stands, tree.stand[0, entries]),
            Move.HIT: (draws, tree.hit(entries)),
            Move.DOUBLE: (doubles, tree.double(entries)),
            Move.SPLIT: (SAME.astype(bool) & bool(deal.splits) & (not self._split), self._split_nets()),
            Move.SURRENDER: (draws & rules.surrender & (not self._split), tree.surrender(entries)),
        }
        return {
            move: np.where(legal, deal.unweighted(nets.reshape(rows.shape), rows), -np.inf)
            for move, (legal, nets) in moves.items()
            if legal.any()
        }

    def _split_nets(self) -> Floats:
        nets = np.zeros(KINDS)
        for draws, chances in () if self._split else self._deal.splits:
            nets[draws.pair - 1] = Split(self._payoffs, self._deal.dealer, draws, chances, Pair()).best()
        return np.diag(nets)

    def best_by_next(self) -> Floats:
        """Return `best` with a third axis, for the next card when that is seen."""
        values = []
        for move, blind in self.values.items():
            seen = self._by_next(move)
            values.append(blind[..., None] + seen - np.vecdot(seen, self._deal.third)[..., None])
        best: Floats = np.max(values, axis=0)
        return best

    def _by_next(self, move: Move) -> Floats:
        """Return how a move's value varies with the next card. Only the differences count."""
        deal, tree, payoffs = self._deal, self._tree, self._payoffs
        if move is Move.HIT:
            return self._after_card(tree, tree.played())
        if move is Move.DOUBLE:
            paid, free = (self._after_card(each, each.stand) for each in map(tree.doubled, (False, True)))
            return np.where(tree.doubles_free(deal.entries.ravel()).reshape(KINDS, KINDS, 1), free, paid)
        if move is Move.SPLIT:
            return Starts(deal, payoffs, split=True).best[:, None]
        if move is Move.STAND and not self._split:
            return payoffs.nets(False, False).stood.T[deal.entries] @ deal.ends_by_next.T
        return np.zeros(KINDS)

    def _after_card(self, tree: Tree, nets: Floats) -> Floats:
        after = tree.hands.after[self._deal.entries]
        rows = after * (survives := after < tree.hands.bust)
        bust = self._payoffs.staked(self._split, tree.holding.stake).bust[0]
        return np.where(survives, self._deal.unweighted(nets[0, rows], rows), bust)
