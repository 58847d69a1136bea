"""The true counts at which a table's best play changes.

The chart is solved for the average shoe at a few true counts, and move values are interpolated between them.
"""

import threading
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import combinations
from math import ceil, prod
from typing import NamedTuple, Self

import numpy as np

from game.odds import chart
from game.odds.chart import Row
from game.odds.chart_and_edge import canonical
from game.odds.deal import Deal, Drawn, Start
from game.odds.hands import Floats, Values, by_value, full_shoe, hands_of
from game.odds.index_plays import most_valuable, own_indices
from game.odds.payoffs import payoffs_of
from game.odds.skew import Skew
from game.rules import Move, Rules
from game.rules.cards import DECK
from game.rules.counting import INSURANCE, Count, Index, Indices, Rounding
from game.rules.counting.unbalanced import running_at
from game.rules.position import Cell
from game.worker import raise_if_stopping

REACH = 10  # true counts to each side of a fresh shoe's, for each point of the count's largest tag
_SHOES, _SHOES_FACE_UP = 11, 7  # a face-up table has twice the columns
_OPTIONAL = (Move.DOUBLE, Move.SURRENDER)  # a pair that may not be split is looked up by its total
_TOTALS = 22  # from 0 to 21
_DERIVING = threading.Lock()  # The coach and the chart may ask at once. The second waits for the cache.

Curves = dict[Move, Floats]  # each move's value at each true count
Lead = tuple[
    Floats, Floats
]  # at each true count: the chance of some hands, and what standing gains on hitting
Slopes = dict[Index, float]
Choices = dict[tuple[Cell, frozenset[Move]], Slopes]


def indices_of(rules: Rules, count: Count) -> Indices:
    """Return the indices that this count's player uses at a table. A first call takes a second or more."""
    with _DERIVING:
        return _indices(rules, count)


@lru_cache(maxsize=16)
def _indices(rules: Rules, count: Count) -> Indices:
    if rules.shuffle == "every-card" or not Skew(count, rules.rank_counts).can_move:
        return Indices(count, {})
    whole = count.rounding is not Rounding.TENTH
    if isinstance(count.plays, tuple):
        own = own_indices(rules, count, count.plays)
        return own.rounded(ceil) if whole else own
    exact = _derived(rules, Count("", count.tags))
    if not count.balanced:
        exact = exact._replace(counted_by=count).rounded(partial(running_at, count, rules))
    used = exact if count.plays is None else most_valuable(rules, exact, count.plays)
    used = used._replace(counted_by=count)
    return used.rounded(count.rounding.whole_index) if whole and count.balanced else used


def _derived(rules: Rules, count: Count) -> Indices:
    """Derive every index, in tenths of the count per deck."""
    choices = _insurance(rules, count) | _plays(canonical(rules), count)
    slopes = {index: slope for rising in choices.values() for index, slope in rising.items()}
    return Indices(count, {choice: tuple(rising) for choice, rising in choices.items()}, slopes)


def _insurance(rules: Rules, count: Count) -> Choices:
    aces, *others = rules.rank_counts
    if not (rules.insurance and aces):
        return {}
    skew = Skew(count, (aces - 1, *others))
    trues = _tenths(skew.lowest, skew.highest)
    tens = np.array([skew.at(true)[9:].sum() for true in trues]) / (aces - 1 + sum(others))
    curves = {Move.DECLINE: 0 * tens, Move.INSURE: (3 * tens - 1) / 2}  # it stakes half a bet
    return {(INSURANCE, frozenset(curves)): _changes(INSURANCE, curves, trues)}


@lru_cache(maxsize=16)
def _plays(rules: Rules, count: Count) -> Choices:
    shoes = _Shoes(rules, count)
    columns = {
        name: shoes.column(dealers) for name, dealers in chart.columns(rules).items() if name != "blackjack"
    }
    found: Choices = {}
    for row in ((section, row) for section, rows in chart.rows(rules).items() for row in rows):
        for name, column in columns.items():
            for curves in _choices(column.get(row, {})):
                if rising := _changes((*row, name), curves, shoes.trues):
                    found[(*row, name), frozenset(curves)] = rising
    return found


class _Solved(NamedTuple):
    """What the indices need of a `Deal`. A whole one can hold tens of megabytes, so none is kept."""

    chance: float
    starts: list[Start]
    drawn: Drawn

    @classmethod
    def of(cls, deal: Deal) -> Self:
        return cls(deal.chance, deal.starts, deal.drawn_to())


class _Shoes:
    """Solves the table's shoe at a few true counts, and interpolates for the `trues` between them."""

    def __init__(self, rules: Rules, count: Count) -> None:
        self._rules, self._tags, self._size = rules, count.tags, sum(rules.rank_counts)
        skew, largest = Skew(count, rules.rank_counts), count.level
        room = 0.9 * (skew.start - skew.lowest), 0.9 * (skew.highest - skew.start)  # every rank keeps cards
        down, up = (min(REACH * largest, most) for most in room)
        self.trues = _tenths(skew.start - down, skew.start + up)
        dealt = 4 * largest * len(DECK) / self._size  # how far the deal itself can move the count
        down, up = (min(REACH * largest + dealt, most) for most in room)
        shoes = _SHOES_FACE_UP if rules.hole_card == "face-up" else _SHOES
        self._solved_at = np.linspace(skew.start - down, skew.start + up, shoes)
        self._shoes = [by_value(rules, skew.at(true).tolist()) for true in self._solved_at]

    def column(self, dealers: list[Values]) -> dict[Row, Curves]:
        """Return each row's curves: the mean of its two-card hands, with pairs only if it has no others.

        Its choice between hitting and standing is also weighed over its longer hands.
        """
        dealt: dict[Row, list[tuple[Floats, Curves]]] = defaultdict(list)
        unsplit: dict[Row, list[tuple[Floats, Curves]]] = defaultdict(list)
        longer: dict[Row, list[Lead]] = defaultdict(list)
        for dealer in _worth_solving(self._rules, dealers):
            raise_if_stopping()
            deals = [_Solved.of(Deal(payoffs_of(self._rules), dealer, shoe)) for shoe in self._shoes]
            for row, lead in self._longer(dealer, deals):
                longer[row].append(lead)
            for start, weight, curves in self._starts(dealer, deals):
                dealt[start.row].append((weight, curves))
                if Move.SPLIT in curves:
                    others: Curves = {move: curve for move, curve in curves.items() if move is not Move.SPLIT}
                    unsplit[chart.row_of(self._rules, start.cards)].append((weight, others))
        return {row: _weighed(hands, longer[row]) for row, hands in (unsplit | dealt).items()}

    def _longer(self, dealer: Values, deals: list[_Solved]) -> Iterator[tuple[Row, Lead]]:
        """Yield each row's hands of three cards or more as one, by the true count with their cards seen."""
        hands = hands_of(self._rules)
        seen = hands.counts @ self._tags[: hands.kinds] + sum(self._tags[value - 1] for value in dealer)
        left, rows = self._size - hands.size - len(dealer), hands.total + _TOTALS * hands.soft
        sums = []
        for deal, solved_at in zip(deals, self._solved_at, strict=True):
            entries, alive, lead = deal.drawn
            trues = (solved_at * self._size + seen[entries] * len(DECK)) / np.maximum(left[entries], 1)
            figures = deal.chance * np.array([alive, alive * trues, lead])
            sums.append([np.bincount(rows[entries], figure, 2 * _TOTALS) for figure in figures])
        for row, (chances, trues, leads) in enumerate(np.transpose(sums, (2, 1, 0))):
            if (chances > 1e-15).all():
                chance, lead = (np.interp(self.trues, trues / chances, y) for y in (chances, leads / chances))
                yield ("soft" if row >= _TOTALS else "hard", str(row % _TOTALS)), (chance, lead)

    def _starts(self, dealer: Values, deals: list[_Solved]) -> Iterator[tuple[Start, Floats, Curves]]:
        """Yield each start with its chance and its values, by the true count with its cards seen."""
        solved: dict[Values, list[tuple[float, Start]]] = defaultdict(list)
        for deal in deals:
            for start in deal.starts:
                if deal.chance * start.alive > 1e-15:
                    solved[start.cards].append((deal.chance * start.alive, start))
        for cards, found in solved.items():
            chances, starts = zip(*found, strict=True)
            if len(starts) == len(self._shoes) and all(start.row == starts[0].row for start in starts):
                seen = sum(self._tags[value - 1] for value in cards + dealer)
                trues = (self._solved_at * self._size + seen * len(DECK)) / (self._size - len(cards + dealer))
                curves = {
                    move: np.interp(self.trues, trues, [start.nets[move] / start.alive for start in starts])
                    for move in starts[0].nets
                }
                yield starts[0], np.interp(self.trues, trues, chances), curves


def _worth_solving(rules: Rules, dealers: list[Values]) -> list[Values]:
    """Pick the dealer's hands to solve. Splits are slow, so with them the likeliest stands for its column."""

    def ways(cards: Values) -> int:
        return len(set(cards)) * prod(int(full_shoe(rules)[value - 1]) for value in cards)

    return [max(dealers, key=ways)] if rules.max_hands > 1 else dealers


def _weighed(hands: list[tuple[Floats, Curves]], longer: list[Lead]) -> Curves:
    """Average the two-card `hands`, but take the gap between hit and stand from `longer` hands too.

    A two-card hand makes that choice only at the counts at which it neither doubles nor surrenders.
    """
    curves = _mean(hands)
    if not longer or Move.HIT not in curves:
        return curves
    plain = np.maximum(curves[Move.HIT], curves[Move.STAND])
    chooses = plain >= np.max(list(curves.values()), axis=0)
    two_cards = chooses * sum(weight for weight, _ in hands), curves[Move.STAND] - curves[Move.HIT]
    chances, leads = zip(two_cards, *longer, strict=True)
    lead = np.average(leads, axis=0, weights=chances)
    return curves | {Move.STAND: plain + np.minimum(lead, 0), Move.HIT: plain - np.maximum(lead, 0)}


def _mean(hands: list[tuple[Floats, Curves]]) -> Curves:
    weights = [weight for weight, _ in hands]
    return {
        move: np.average([curves[move] for _, curves in hands], axis=0, weights=weights)
        for move in hands[0][1]
        if all(move in curves for _, curves in hands)
    }


def _choices(curves: Curves) -> Iterator[Curves]:
    """Yield the curves for each set of legal moves that a hand in one cell may have, the fullest first."""
    optional = [move for move in _OPTIONAL if move in curves]
    for size in range(len(optional) + 1 if len(curves) > 1 else 0):
        for closed in combinations(optional, size):
            yield {move: curve for move, curve in curves.items() if move not in closed}


def _changes(cell: Cell, curves: Curves, trues: Floats) -> Slopes:
    """Find where the best move changes, and how steeply. In a tie the first, plainer move wins."""
    moves, values = list(curves), np.array(list(curves.values()))
    best = (values >= values.max(axis=0) - 1e-9).argmax(axis=0)
    found = {}
    for at in np.flatnonzero(np.diff(best)):
        lead = values[best[at + 1]] - values[best[at]]
        index = Index(*cell, moves[best[at + 1]], moves[best[at]], float(trues[at + 1]))
        found[index] = float((lead[at + 1] - lead[at]) / (trues[at + 1] - trues[at]))
    return found


def _tenths(low: float, high: float) -> Floats:
    tenths: Floats = np.arange(int(np.ceil(10 * low)), int(np.floor(10 * high)) + 1) / 10
    return tenths
