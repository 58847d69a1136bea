"""The index plays that a player uses: the most valuable few, or a list of the player's own."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, combinations_with_replacement, pairwise, takewhile

from game.odds.chart import Chart, chart_cell, row_of
from game.odds.chart_and_edge import basic_chart
from game.odds.hands import values_of
from game.rules import CHIP, Move, Position, Rules
from game.rules.cards import RANKS
from game.rules.counting import INSURANCE, Count, Index, Indices, OwnPlay
from game.rules.counting.unbalanced import per_deck
from game.rules.hand import Hand
from game.rules.legality import legal_moves
from game.rules.position import Cell
from game.rules.ramp import DEFAULT_RAMP

_TRUE_COUNTS = [half / 2 for half in range(-40, 41)]
_SWING = 2  # a true count gets e times rarer for each so many points from 0, at a count of level 1
_THREE_CARDS = 0.5  # roughly the share of two-card hands that take a third
_SETTLED_FIRST = (Move.INSURE, Move.SURRENDER, Move.SPLIT, Move.DOUBLE)  # in this order, before hit or stand


def ranked(rules: Rules, indices: Indices) -> dict[Index, list[Position]]:
    """Return the indices, first those that gain most on the chart. Each has its hands, commonest first."""
    count, chart = indices.counted_by, basic_chart(rules)
    start = per_deck(count, rules, count.true(rules.rank_counts))
    worth: dict[Index, float] = defaultdict(float)
    hands: dict[Index, list[Position]] = defaultdict(list)
    for chance, position in sorted(_positions(rules), key=lambda found: -found[0]):
        cell = chart_cell(position)
        book = chart.move(cell, position.moves)
        for index in indices.at(cell or INSURANCE, position.moves):
            away = per_deck(count, rules, index.index) - start
            upwards = book is index.below if book in (index.move, index.below) else away > 0
            worth[index] += chance * indices.slopes[index] * _points_past(away / count.level, upwards)
            hands[index].append(position)
    return {index: hands[index] for index in sorted(worth, key=worth.__getitem__, reverse=True)}


def most_valuable(rules: Rules, indices: Indices, how_many: int) -> Indices:
    """Keep the indices that gain the most. Everywhere else the chart holds."""
    chart, kept = basic_chart(rules), set(list(ranked(rules, indices))[:how_many])
    by_choice = {
        (cell, legal): _next_to(chart.move(None if cell == INSURANCE else cell, legal), rising, kept)
        for (cell, legal), rising in indices.by_choice.items()
    }
    return indices._replace(by_choice={choice: rising for choice, rising in by_choice.items() if rising})


def _next_to(book: Move, rising: Sequence[Index], kept: Collection[Index]) -> tuple[Index, ...]:
    """Return the kept indices on each side of the chart's move, up to the first that is not kept."""
    above = next((n for n, index in enumerate(rising) if index.below is book), len(rising))
    lower, higher = (takewhile(kept.__contains__, side) for side in (rising[:above][::-1], rising[above:]))
    return *reversed(list(lower)), *higher


def own_indices(rules: Rules, count: Count, plays: Sequence[OwnPlay]) -> Indices:
    """Turn the player's own plays into indices. A play that the table does not allow is left out."""
    chart, by_choice = basic_chart(rules), {}
    for _chance, position in _positions(rules):
        cell = chart_cell(position) or INSURANCE
        cells = [cell] if cell[0] != "pairs" else [cell, _unsplit(position, cell)]
        own = [play for each in cells for play in plays if _is_for(play, each)]
        for legal in _choices(position.moves) if own else ():
            steps = [-math.inf, *sorted({play.index for play in own})]
            moves = [(true, _own_move(chart, cell, legal, own, true)) for true in steps]
            changes = (
                (below, move, true) for (_, below), (true, move) in pairwise(moves) if move is not below
            )
            if rising := tuple(Index(*cell, move, below, true) for below, move, true in changes):
                by_choice[cell, legal] = rising
    return Indices(count, by_choice, {index: 1.0 for rising in by_choice.values() for index in rising})


def _unsplit(position: Position, cell: Cell) -> Cell:
    return *row_of(position.rules, values_of(position.rules, position.player)), cell[2]


def _is_for(play: OwnPlay, cell: Cell) -> bool:
    """Tell whether a play is for this cell. Many lists call an ace 11, and a face-up table has "10"."""
    names = {"A": ("A", "11"), "10": ("T",)}.get(cell[2], (cell[2],))
    return (play.section, play.row) == cell[:2] and play.column in names


def _choices(moves: Sequence[Move]) -> Iterator[frozenset[Move]]:
    """Yield each set of legal moves that a hand may have in the cell of a hand with these."""
    optional = [move for move in (Move.DOUBLE, Move.SURRENDER) if move in moves]
    for size in range(len(optional) + 1):
        yield from (frozenset(moves).difference(closed) for closed in combinations(optional, size))


def _own_move(chart: Chart, cell: Cell, legal: frozenset[Move], own: Sequence[OwnPlay], true: float) -> Move:
    """Return the move at a true count. Each move goes by its own play if it has one, or by the chart."""
    wanted = {play.move: (true < play.index) == play.under for play in reversed(own)}
    for move in (move for move in _SETTLED_FIRST if move in legal):
        if wanted.get(move, cell != INSURANCE and chart.move(cell, legal) is move):
            return move
        legal -= {move}
    for move, other in (Move.STAND, Move.HIT), (Move.HIT, Move.STAND):
        if move in wanted:
            return move if wanted[move] else other
    return Move.DECLINE if cell == INSURANCE else chart.move(cell, legal)


@lru_cache(maxsize=1024)
def _points_past(index: float, upwards: bool) -> float:
    """Measure how far the true count goes past an index, weighted by how often and by the ramp's bet."""
    return sum(
        abs(true - index) * math.exp(-abs(true) / _SWING) * DEFAULT_RAMP.units(true)
        for true in _TRUE_COUNTS
        if (true > index) == upwards
    )


def _positions(rules: Rules) -> Iterator[tuple[float, Position]]:
    """Yield each position with two or three cards, with roughly how often it comes up."""
    dealers = list(_hands(rules, 2 if rules.hole_card == "face-up" else 1))
    for size, share in ((2, 1), (3, _THREE_CARDS)):
        for chance, hand in _hands(rules, size):
            for dealer_chance, dealer in dealers if hand.total < 21 else ():
                moves = legal_moves(rules, hand, [hand], CHIP, dealer.cards[0])
                position = Position(rules, hand.ranks, dealer.ranks, (), moves)
                if dealer.total < 21:
                    yield share * chance * dealer_chance, position
                if dealer.ranks == "A" and size == 2:
                    yield chance * dealer_chance, position._replace(moves=(Move.INSURE, Move.DECLINE))


def _hands(rules: Rules, size: int) -> Iterator[tuple[float, Hand]]:
    """Yield each hand of `size` cards with its chance. One rank stands for all ranks of its value."""
    shares: dict[int, float] = defaultdict(float)
    for rank, cards in zip(RANKS, rules.rank_counts, strict=True):
        shares[rules.value(rank)] += cards / sum(rules.rank_counts)
    for values in combinations_with_replacement(sorted(filter(shares.get, shares), reverse=True), size):
        hand = Hand.of_ranks("".join(RANKS[value - 1] for value in values), rules)
        orders = math.factorial(size) / math.prod(map(math.factorial, Counter(values).values()))
        yield orders * math.prod(shares[value] for value in values), hand
