"""One column of a table's chart, and its share of the house edge, off the top of a fresh shoe."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from game.odds import chart
from game.odds.dealer import Dealer
from game.odds.hands import Ints, Values, full_shoe, hands_of
from game.odds.split import FixedPlay, Split
from game.odds.tree import Tree
from game.rules import Move, Rules
from game.rules.cards import RANKS

Row = tuple[str, str]
Worth = dict[Move, float]
_HOPELESS = 0.1  # a split this far behind another move is not rescued by splitting again


class Column(NamedTuple):
    codes: dict[Row, str]
    margins: dict[Row, float]
    optimal: float  # what the deals in this column add to the player's expected net
    basic: float


class _Start(NamedTuple):
    """The player's first two cards."""

    cards: Values
    entry: int
    chance: float
    nets: Worth  # of each legal move; not yet divided by `Tree.alive`


def _take(rules: Rules, shoe: Ints, cards: Values) -> tuple[float, Ints]:
    """The chance of being dealt one or two cards, in either order, and the shoe after them."""
    chance, left = float(len(set(cards))), shoe.copy()
    for value in cards:
        chance *= float(left[value - 1] / left.sum())
        left[value - 1] -= rules.shuffle != "every-card"
    return chance, left


class _Deal:
    """Every start against one hand of the dealer's."""

    def __init__(self, rules: Rules, dealer: Values) -> None:
        self.rules = rules
        self.chance, shoe = _take(rules, full_shoe(rules), dealer)
        self.tree = Tree(Dealer(rules, dealer, shoe), shoe, ())
        self.starts = list(self._starts())

    def _starts(self) -> Iterator[_Start]:
        rules, tree = self.rules, self.tree
        hit, may_double = tree.hit(), tree.may_double()
        for cards in combinations_with_replacement(range(1, tree.hands.kinds + 1), 2):
            if sum(cards) > 21:
                continue
            entry = int(np.searchsorted(tree.rows, tree.hands.row(cards)))
            chance, left = _take(rules, tree.unseen, cards)
            alive = tree.alive[entry]
            nets = {Move.STAND: tree.stand[entry] - alive}
            if tree.may_hit[entry]:
                nets[Move.HIT] = hit[entry] - alive
                if may_double[entry]:
                    nets[Move.DOUBLE] = tree.double[entry] - alive
                if cards[0] == cards[1] and rules.max_hands > 1:
                    nets[Move.SPLIT] = self._split(cards[0], left, max(nets.values()))
                if rules.surrender:
                    nets[Move.SURRENDER] = -alive / 2
            yield _Start(cards, entry, chance, nets)

    def _split(self, pair: int, left: Ints, rival: float) -> float:
        split = Split(self.tree.dealer, left, pair)
        once = split.values(0)[0]
        return once if once < rival - _HOPELESS else max(split.values(split.room(2)))

    def optimal(self) -> float:
        return self._net([max(start.nets.values()) for start in self.starts])

    def basic(self, codes: dict[Row, str], plan: FixedPlay) -> float:
        tree, nets = self.tree, []
        hit = tree.hit(plan.hits) - tree.alive
        for start in self.starts:
            move = chart.read(codes.get(_row(self.rules, start), "H"), start.nets)
            if move is Move.SPLIT:
                split = Split(
                    tree.dealer, _take(self.rules, tree.unseen, start.cards)[1], start.cards[0], plan
                )
                nets.append(split.values(split.room(2))[-1])
            else:
                nets.append(hit[start.entry] if move is Move.HIT else start.nets[move])
        return self._net(nets)

    def _net(self, nets: list[float]) -> float:
        """Adds what no move decides: blackjacks, and under pips the starts that are bust."""
        rules, tree = self.rules, self.tree
        total = sum(start.chance for start in self.starts) - 1
        for start, net in zip(self.starts, nets, strict=True):
            if start.cards == (1, 10) and rules.blackjack != "none":
                total += start.chance * float(rules.blackjack_pays) * (1 - tree.blackjack[start.entry])
            else:
                taken = float(rules.dealer_blackjack_takes) * (1 - tree.alive[start.entry])
                total += start.chance * (net - taken)
        return float(self.chance * total)


def _row(rules: Rules, start: _Start) -> Row:
    if Move.SPLIT in start.nets:
        return "pairs", RANKS[start.cards[0] - 1]
    return chart.row_of(rules, start.cards) or ("", "")


def solve_column(rules: Rules, dealers: list[Values]) -> Column:
    deals = [_Deal(rules, dealer) for dealer in dealers]
    worth = _row_worth(rules, deals)
    codes = {
        (section, row): _code(worth.get((section, row), {Move.STAND: 0.0}))
        for section, rows in chart.rows(rules).items()
        for row in rows
    }
    if rules.max_hands == 1:
        for value, rank in enumerate(RANKS[:10], 1):
            row = chart.row_of(rules, (value, value))
            codes["pairs", rank] = codes[row] if row else "H"
    ranked = {row: sorted(moves.values()) for row, moves in worth.items() if row in codes and len(moves) > 1}
    margins = {row: float(values[-1] - values[-2]) for row, values in ranked.items()}
    plan = _plan(rules, codes)
    optimal = sum(deal.optimal() for deal in deals)
    return Column(codes, margins, optimal, sum(deal.basic(codes, plan) for deal in deals))


def _row_worth(rules: Rules, deals: list[_Deal]) -> dict[Row, Worth]:
    """Each move's value in each row: the mean over the two-card hands that are looked up there."""
    members: dict[Row, list[tuple[float, float, Worth]]] = defaultdict(list)
    for deal in deals:
        for start in deal.starts:
            member = deal.chance * start.chance, deal.tree.alive[start.entry], start.nets
            members[_row(rules, start)].append(member)
            if start.cards == (10, 10) and Move.SPLIT in start.nets and rules.soft_aces:  # the only hard 20
                unsplit: Worth = {move: net for move, net in start.nets.items() if move is not Move.SPLIT}
                members["hard", "20"].append((*member[:2], unsplit))
    worth = {}
    for row, found in members.items():
        weight = sum(chance * alive for chance, alive, _ in found) or 1.0
        worth[row] = {
            move: sum(chance * nets[move] for chance, _, nets in found) / weight for move in found[0][2]
        }
    return worth


def _code(worth: Worth) -> str:
    """The best move, then what to do where it is not allowed. In a tie the plainer move wins."""
    moves = sorted(worth, key=lambda move: -round(worth[move], 12))
    plain = next(move for move in moves if move in (Move.HIT, Move.STAND))
    listed = [*moves[: 2 if moves[0] is Move.SURRENDER else 1], plain]
    return "".join(chart.LETTERS[move] for move in dict.fromkeys(listed)).capitalize()


def _plan(rules: Rules, codes: dict[Row, str]) -> FixedPlay:
    hands = hands_of(rules)
    hits, doubles = np.ones((2, 22), bool), np.zeros((2, 22), bool)
    for (section, row), code in codes.items():
        if section != "pairs":
            at = int(section == "soft"), int(row)
            hits[at], doubles[at] = "h" in code.lower(), "d" in code.lower()
    soft = hands.soft.astype(int)
    return FixedPlay(hits[soft, hands.total], doubles[soft, hands.total])
