"""Under `original_bets_only`: the chance that a split spot owes a dealer's blackjack nothing at all.

That takes two hands that each won at once, were rescued, or carry only the house's stakes.
"""

import numpy as np

from game.odds.dealer import Dealer, blackjack_card
from game.odds.hands import Flags, Floats
from game.odds.removals import MOST_TAKEN, Draws, with_size
from game.odds.tree import Plan, Tree
from game.rules import Move

_MOST_DRAWN = (MOST_TAKEN - 4) // 2  # No play draws more cards to one hand often enough to show.


def chance_of_owing_nothing(
    dealer: Dealer, draws: Draws, trees: tuple[Tree, Tree], plan: Plan | None, *, resplits: bool
) -> float:
    """Return the chance of two such hands, neither of them split again, and then a dealer's blackjack."""
    rules, hands = dealer.rules, trees[0].hands
    wanted = blackjack_card(rules, dealer.cards)
    if not (wanted and (rules.charlie or rules.twenty_one_wins or rules.rescue)):
        return 0.0
    drawn, orders = [], []
    for tree in trees:
        ways = _owing_nothing(tree, plan, draws.pair if resplits else 0)
        entries = np.flatnonzero(
            (ways != 0) & (tree.reach[0] > 0) & (hands.size[tree.entries] <= _MOST_DRAWN)
        )
        drawn.append(hands.counts[entries])
        orders.append(ways[entries])
    both = drawn[0][:, None] + drawn[1] + hands.count((*draws.before, wanted))
    return float(np.outer(*orders).ravel() @ dealer.reach(with_size(both.reshape(-1, hands.kinds))))


def _owing_nothing(tree: Tree, plan: Plan | None, resplit_on: int) -> Floats:
    """Count, for each entry, the orders in which the hand ends there owing nothing.

    A free hand owes nothing unless it pays for a double, so it counts as any hand less those that pay.
    """
    hands = tree.hands
    hits, doubles, _ = _choices(tree, plan)
    split_again = np.zeros_like(hits)
    if resplit_on:
        split_again[hands.row((resplit_on,))] = True
    hits[0], doubles[0] = True, False
    orders = hands.orders(np.append(hits & ~split_again, np.zeros(hands.bust - len(hits), bool)))[
        tree.entries
    ]
    doubling = orders * (doubles & ~split_again)
    if tree.holding.stake.free:
        doubling *= ~tree.doubles_free(tree.entries)
        ways = (tree.entries == 0) - doubling - orders * split_again
    else:
        ways = orders * _won(tree)
    while doubling.any():
        tree, after = tree.doubled(), hands.after[tree.entries]
        arrived = np.zeros(hands.bust + 1)
        np.add.at(arrived, after, doubling[:, None])
        arrived = arrived[tree.entries]
        _, doubles, rescues = _choices(tree, plan)
        ways, doubling = ways + arrived * (_won(tree) | rescues), arrived * doubles
    return np.asarray(ways, float)


def _won(tree: Tree) -> Flags:
    rules, hands = tree.rules, tree.hands
    won: Flags = (hands.size[tree.rows] == rules.charlie) | (
        hands.total[tree.rows] == 21
    ) & rules.twenty_one_wins
    return won


def _choices(tree: Tree, plan: Plan | None) -> tuple[Flags, Flags, Flags]:
    """Tell which entries hit, which double and which are given up."""
    entries, doubled = tree.entries, bool(tree.holding.stake.doubles)
    moves = Move.STAND, Move.HIT, Move.DOUBLE, Move.SURRENDER
    may_rescue = tree.may_draw & (doubled and tree.rules.rescue)
    legal = np.array([entries >= 0, tree.may_draw & (not doubled), tree.may_double(entries), may_rescue])
    if plan:
        worth = -np.array([plan(tree.holding.stake, "")[move][tree.rows] for move in moves], float)
    else:
        nets = np.vstack(
            [tree.stand[0], tree.hit(entries)[0], tree.double(entries)[0], tree.surrender(entries)[0]]
        )
        worth = np.round(nets / np.maximum(tree.reach[0], 1e-300), 12)
    made = np.where(legal, worth, -np.inf).argmax(axis=0)
    return made == 1, made == 2, made == 3
