"""A table's chart and house edge. Columns are worked out when they are first needed, and kept."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from math import gcd
from typing import NamedTuple

from game.odds import chart, switch
from game.odds.chart import Chart
from game.odds.column import Column, solve_column
from game.odds.dealer import ending_sets
from game.odds.hands import all_hands, by_value, two_cards, values_of
from game.odds.payoffs import payoffs_of
from game.odds.removals import removals_of
from game.odds.setup import unseen_after
from game.rules import InputError, Move, Position, Rules
from game.rules.cards import RANKS, SUITS, parse_ranks
from game.rules.position import SWITCH_CELL
from game.rules.settlement import lowest_plain_bust
from game.rules.shoe import lasts_a_round
from game.rules.table_rules import KEYS


class Edge(NamedTuple):
    """The house edge for each first bet on a fresh shoe, without insurance. Positive favours the house."""

    optimal_percent: float  # the best play for the exact cards
    basic_percent: float  # the chart


def house_edge(rules: Rules, removed: Iterable[str] = ()) -> Edge:
    """Return the house edge without the `removed` ranks. Raise `InputError` if the shoe cannot spare them."""
    played = _without(rules, removed)
    columns = [(_switch_column if rules.switch else _column)(played, name) for name in chart.columns(rules)]
    return Edge(-100 * sum(each.optimal for each in columns), -100 * sum(each.basic for each in columns))


def basic_chart(rules: Rules, removed: Iterable[str] = ()) -> Chart:
    """Return the table's chart. `removed` is as for `house_edge`."""
    played = _without(rules, removed)
    columns = {name: _column(played, name) for name in chart.columns(rules) if name != "blackjack"}
    more = {
        section: {row: [column.codes[section, row] for column in columns.values()] for row in rows}
        for section, rows in (chart.rows(rules) | chart.more_rows(rules)).items()
    }
    hard, soft, pairs = map(more.pop, ("hard", "soft", "pairs"))
    margins = {(*row, name): gap for name, column in columns.items() for row, gap in column.margins.items()}
    return Chart(tuple(columns), hard, soft, pairs, margins, more, _points(rules, list(columns.values())))


def _points(rules: Rules, columns: list[Column]) -> dict[str, dict[str, list[int]]]:
    rows = chart.rows(rules)
    rows[chart.BLACKJACK_ROW[0]].append(chart.BLACKJACK_ROW[1])
    return {
        section: {
            row: [column.points.get((section, row), 0) for column in columns]
            for row in listed
            if any((section, row) in column.points for column in columns)
        }
        for section, listed in rows.items()
        if rules.switch
    }


def book_move(position: Position) -> Move:
    """Return the chart's move among the legal ones. The chart never insures."""
    rules, cell = position.rules, chart.chart_cell(position)
    if cell == SWITCH_CELL:
        name = chart.column_of(rules, values_of(rules, position.dealer))
        return chart.switch_by_points(position, _column(canonical(rules), name).points)
    return chart.read_for(position, _column(canonical(rules), cell[2]).codes[cell[:2]] if cell else "H")


def play_key(rules: Rules) -> str:
    """Return a string that is equal for tables with the same chart and house edge."""
    return repr(canonical(rules).as_dict())


def _without(rules: Rules, removed: Iterable[str]) -> Rules:
    """Return the canonical rules of the table with the `removed` ranks out of its shoe."""
    ranks = parse_ranks(removed if isinstance(removed, str) else " ".join(removed))
    if not ranks:
        return canonical(rules)
    left = unseen_after(rules, ranks)
    if not lasts_a_round(rules, left, max(min(rules.max_hands, 2), rules.least_bets)):
        raise InputError("too few cards are left to be sure of finishing a round")
    return canonical(replace(rules, shoe=tuple(zip(RANKS, left, strict=True))))


@lru_cache(maxsize=64)
def canonical(rules: Rules) -> Rules:
    """Return the same rules for all tables that are played alike, so that they share cached results."""
    decks, shoe = (rules.decks, rules.shoe) if rules.suits_matter else _plainest_shoe(rules)
    return replace(
        rules,
        **{name: getattr(Rules, name) for name, key in KEYS.items() if not key.in_odds},
        decks=decks,
        shoe=shoe,
        shuffle="every-card" if rules.shuffle == "every-card" else "every-round",
        pays=tuple(sorted((replace(pay, name="") for pay in rules.pays), key=repr)),
    )


def _plainest_shoe(rules: Rules) -> tuple[int, tuple[tuple[str, int], ...]]:
    """Return the simplest `decks` and `shoe` with the same values (with fresh draws, in proportion)."""
    counts: list[int] = by_value(rules, rules.rank_counts).tolist()
    if rules.shuffle == "every-card":
        counts = [count * len(SUITS) // gcd(*counts) for count in counts]
    decks = counts[0] // len(SUITS)
    if counts == by_value(rules, [len(SUITS) * decks] * len(RANKS)).tolist():
        return decks, ()
    return 1, tuple(zip(RANKS, counts + [0] * (len(RANKS) - len(counts)), strict=True))


def forget_solved() -> None:
    """Clear the solver's caches. Each table, build and dealer's rule adds to them, so they grow for days."""
    by_rules = _column, _switch_column, canonical, payoffs_of, lowest_plain_bust
    for cached in *by_rules, removals_of, ending_sets, two_cards, all_hands:
        cached.cache_clear()


@lru_cache(maxsize=256)  # about 10 kB each
def _column(rules: Rules, name: str) -> Column:
    return solve_column(rules, chart.columns(rules)[name])


@lru_cache(maxsize=256)
def _switch_column(rules: Rules, name: str) -> Column:
    """Return the column with the nets of two hands that may switch. That takes five times as long."""
    column = _column(rules, name)
    optimal, basic = switch.column_nets(rules, chart.columns(rules)[name], column.codes, column.points)
    return column._replace(optimal=optimal, basic=basic)
