"""One column of a table's chart, and its share of the house edge, off the top of the table's shoe."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from game.odds import chart
from game.odds.chart import Row
from game.odds.deal import Deal, Start, Worth
from game.odds.hands import Values, hands_of, total_of
from game.odds.payoffs import payoffs_of
from game.odds.split import FixedPlay
from game.rules import Move, Rules
from game.rules.cards import RANKS

_PLAIN = (Move.HIT, Move.STAND)


class Column(NamedTuple):
    codes: dict[Row, str]
    margins: dict[Row, float]
    optimal: float  # what the deals in this column add to the player's expected net
    basic: float


def solve_column(rules: Rules, dealers: list[Values]) -> Column:
    payoffs = payoffs_of(rules)
    deals = [Deal(payoffs, dealer) for dealer in dealers]
    possible = any(deal.chance for deal in deals)  # If not, cells assume the dealer's cards were added.
    weighted = [(deal.chance if possible else 1.0, deal) for deal in deals]
    dealt = _mean_by_row((weight, start.row, start) for weight, deal in weighted for start in deal.starts)
    unsplit = _mean_by_row(
        (weight, chart.row_of(rules, start.cards), start.unsplit())
        for weight, deal in weighted
        for start in deal.starts
        if Move.SPLIT in start.nets
    )
    codes = _codes(rules, unsplit | dealt, weighted)
    if rules.soft_aces and ("hard", "20") in unsplit:  # two tens are the only hard 20 that can be dealt
        dealt["hard", "20"] = unsplit["hard", "20"]
    ranked = {row: sorted(worth.values()) for row, worth in dealt.items() if len(worth) > 1 and possible}
    margins = {row: values[-1] - values[-2] for row, values in ranked.items()}
    plan = _plan(rules, codes)
    optimal = sum(deal.chance * deal.optimal() for deal in deals)
    return Column(codes, margins, optimal, sum(deal.chance * deal.basic(codes, plan) for deal in deals))


def _mean_by_row(starts: Iterable[tuple[float, Row, Start]]) -> dict[Row, Worth]:
    """Return each move's value in each row, as the mean over the hands that are looked up there."""
    sums: dict[Row, Worth] = defaultdict(lambda: defaultdict(float))
    weights: dict[Row, float] = defaultdict(float)
    for weight, row, start in starts:
        if weight and start.alive:
            weights[row] += weight * start.alive
            for move, net in start.nets.items():
                sums[row][move] += weight * net
    return {row: {move: net / weights[row] for move, net in nets.items()} for row, nets in sums.items()}


def _codes(rules: Rules, worth: dict[Row, Worth], weighted: list[tuple[float, Deal]]) -> dict[Row, str]:
    """Return each row's code. If a changed shoe has no two cards for a row, its longer hands decide it."""
    rows = chart.rows(rules)
    totals = [(section, row) for section in ("hard", "soft") for row in rows[section]]
    lacking = [row for row in totals if row not in worth and row[1] != "21"]
    longer = _mean_by_row((weight, row, deal.longer(row)) for row in lacking for weight, deal in weighted)
    found = worth | longer
    codes = {row: _code(found[row]) if row in found else "H" if int(row[1]) < 17 else "S" for row in totals}
    for rank in rows["pairs"]:
        value, row = RANKS.index(rank) + 1, ("pairs", rank)
        unsplit = chart.row_of(rules, (value, value))
        if row not in worth:
            codes[row] = codes.get(unsplit, "H")
        else:
            codes[row] = _whole_code(rules, value, worth[row]) if unsplit == row else _code(worth[row])
    return codes


def _ranked(worth: Worth) -> list[Move]:
    """Rank the moves from the best down to the first hit or stand. In a tie the plainer move wins."""
    moves = sorted(worth, key=lambda move: -round(worth[move], 12))
    return moves[: 1 + next(index for index, move in enumerate(moves) if move in _PLAIN)]


def _spell(moves: Iterable[Move]) -> str:
    return "".join(chart.LETTERS[move] for move in dict.fromkeys(moves)).capitalize()


def _code(worth: Worth) -> str:
    """Spell a cell's code: the best move, and then what to do where that is not allowed."""
    moves = _ranked(worth)
    return _spell([*moves[: 2 if moves[0] is Move.SURRENDER else 1], moves[-1]])


def _whole_code(rules: Rules, pair: int, worth: Worth) -> str:
    """Spell the code of a pair that has no other row, with each move that may be legal if a split is not."""
    moves = _ranked(worth)
    doubles_after = rules.double_after_split and (pair != 1 or rules.hit_split_aces)
    if Move.SPLIT in moves and Move.DOUBLE in moves[moves.index(Move.SPLIT) :] and not doubles_after:
        moves.remove(Move.DOUBLE)  # chips that are too few to split are too few to double
    return _spell(moves)


def _plan(rules: Rules, codes: dict[Row, str]) -> FixedPlay:
    hands = hands_of(rules)
    hits, doubles = np.ones((2, 22), bool), np.zeros((2, 22), bool)
    by_total = {
        (int(row), section == "soft"): code for (section, row), code in codes.items() if section != "pairs"
    }
    for pair in (1, 1), (2, 2):
        by_total[total_of(rules, pair)] = codes[chart.row_of(rules, pair)]
    for (total, is_soft), code in by_total.items():
        hits[int(is_soft), total], doubles[int(is_soft), total] = "h" in code.lower(), "d" in code.lower()
    soft = hands.soft.astype(int)
    return FixedPlay(hits[soft, hands.total], doubles[soft, hands.total])
