"""One column of a table's chart, and its share of the house edge, off the top of the table's shoe."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from game.odds import chart
from game.odds.chart import Row
from game.odds.deal import Deal, Start, Worth
from game.odds.hands import Values
from game.odds.payoffs import payoffs_of
from game.odds.plan import plan_of
from game.rules import Move, Rules
from game.rules.cards import RANKS
from game.rules.position import DOUBLED, FREE, MARKS

_PLAIN = (Move.HIT, Move.STAND)
_SIZES = range(3, 7)  # the numbers of cards from which a note may say to hit
_NOISE = 1e-12

Weighted = list[tuple[float, Deal]]


class Column(NamedTuple):
    codes: dict[Row, str]
    margins: dict[Row, float]
    optimal: float  # what the deals in this column add to the player's expected net
    basic: float
    points: dict[Row, int]  # each start's value in hundredths of a bet, where hands may switch


def solve_column(rules: Rules, dealers: list[Values]) -> Column:
    """Solve a column. Where hands may switch, its two nets are those of one hand that does not."""
    payoffs = payoffs_of(rules)
    deals = [Deal(payoffs, dealer) for dealer in dealers]
    possible = any(deal.chance for deal in deals)  # If not, cells assume the dealer's cards were added.
    weighted = [(deal.chance if possible else 1.0, deal) for deal in deals]
    codes, margins = _sections(rules, weighted)
    more = chart.more_rows(rules)
    if FREE + "hard" in more:
        free = _sections(
            rules, [(weight, Deal(payoffs, deal.cards, free=True)) for weight, deal in weighted]
        )[0]
        codes |= {(FREE + section, row): code for (section, row), code in free.items()}
    if DOUBLED + "hard" in more:
        codes |= _doubled_codes(
            [(name, row) for name in ("hard", "soft") for row in more[DOUBLED + name]], weighted
        )
    plan = plan_of(rules, codes)
    return Column(
        codes,
        margins if possible else {},
        sum(deal.chance * deal.optimal() for deal in deals),
        sum(deal.chance * deal.basic(codes, plan) for deal in deals),
        _points(rules, weighted) if rules.switch else {},
    )


def _sections(rules: Rules, weighted: Weighted) -> tuple[dict[Row, str], dict[Row, float]]:
    """Return the code of each row of the three usual sections, and the margin of each that can be dealt."""
    dealt = _mean_by_row((weight, start.row, start) for weight, deal in weighted for start in deal.starts)
    unsplit = _mean_by_row(
        (weight, chart.row_of(rules, start.cards), start.unsplit())
        for weight, deal in weighted
        for start in deal.starts
        if Move.SPLIT in start.nets
    )
    codes = _codes(rules, unsplit | dealt, weighted)
    if chart.has_notes(rules):
        codes = {
            row: code + _size_note(row, code, weighted) + _bonus_note(rules, row, code, weighted)
            for row, code in codes.items()
        }
    if rules.soft_aces and ("hard", "20") in unsplit:  # two tens are the only hard 20 that can be dealt
        dealt["hard", "20"] = unsplit["hard", "20"]
    ranked = {row: sorted(worth.values()) for row, worth in dealt.items() if len(worth) > 1}
    return codes, {row: values[-1] - values[-2] for row, values in ranked.items()}


def _gain_of_hit(start: Start, code: str) -> float:
    return start.nets[Move.HIT] - start.nets[chart.read(code, start.nets)] if Move.HIT in start.nets else 0.0


def _best_threshold(gains: dict[int, float]) -> int:
    """Return the key from which up the gains add up to most, or 0 if they never add up to a gain."""
    sums = {
        key: sum(gain for other, gain in gains.items() if other >= key)
        for key in gains
        if gains[key] > _NOISE
    }
    return max((key for key in sums if sums[key] > _NOISE), key=sums.__getitem__, default=0)


def _size_note(row: Row, code: str, weighted: Weighted) -> str:
    """Return the number of cards from which a hand in this row should hit instead, if there is one."""
    if row[0] == "pairs" or code == "H":
        return ""
    gains = {
        size: sum(weight * _gain_of_hit(deal.of_size(row, size), code) for weight, deal in weighted)
        for size in _SIZES
    }
    return str(_best_threshold(gains) or "")


def _bonus_note(rules: Rules, row: Row, code: str, weighted: Weighted) -> str:
    """Return the mark for the two-card hands in this row that should hit for a bonus instead, if any."""
    gains: dict[int, float] = defaultdict(float)
    for weight, deal in weighted:
        for suit, starts in deal.by_suit.items():
            for start in starts:
                if start.row == row and (level := chart.bonus_level(rules, start.cards, suit)):
                    gains[level] += weight * _gain_of_hit(start, code)
    return MARKS[_best_threshold(gains)]


def _doubled_codes(rows: list[Row], weighted: Weighted) -> dict[Row, str]:
    worth = _mean_by_row((weight, row, deal.doubled(row)) for row in rows for weight, deal in weighted)
    codes = {}
    for section, row in rows:
        moves = _ranked(worth.get((section, row), {Move.STAND: 0}))
        codes[DOUBLED + section, row] = _spell(moves[: 2 if moves[0] is Move.DOUBLE else 1])
    return codes


def _points(rules: Rules, weighted: Weighted) -> dict[Row, int]:
    """Return each start's value with best play, as the mean of its row in hundredths of a bet."""
    found = []
    for weight, deal in weighted:
        for start, net in zip(deal.starts, deal.optimal_starts(), strict=True):
            nets = {chart.points_row(rules, start.cards, False): net}
            if start.cards == (10, 10):  # A player looks for two tens among the totals too.
                nets["hard", "20"] = net
            if chart.is_blackjack(rules, start.cards):
                nets[start.row] = deal.switched_21()
            found += [(weight, row, start._replace(nets={Move.STAND: each})) for row, each in nets.items()]
    return {row: round(100 * worth[Move.STAND]) for row, worth in _mean_by_row(found).items()}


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


def _codes(rules: Rules, worth: dict[Row, Worth], weighted: Weighted) -> dict[Row, str]:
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
