"""A table's chart and house edge. Columns are worked out when they are first needed, and kept."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from game.odds import chart
from game.odds.chart import Chart
from game.odds.column import Column, solve_column
from game.rules import Move, Position, Rules

_NO_BEARING = (
    "name",
    "penetration",
    "insurance",
    "side_bets",
    "spots",
    "min_bet",
    "max_bet",
    "bankroll",
    "goal",
)


class Edge(NamedTuple):
    """For one spot off the top of a fresh shoe, without insurance. Positive favours the house."""

    optimal_percent: float  # the best play for the exact cards
    basic_percent: float  # the chart


def house_edge(rules: Rules) -> Edge:
    columns = [_column(_essence(rules), name) for name in chart.columns(rules)]
    return Edge(-100 * sum(each.optimal for each in columns), -100 * sum(each.basic for each in columns))


def basic_chart(rules: Rules) -> Chart:
    columns = {name: _column(_essence(rules), name) for name in chart.columns(rules) if name != "blackjack"}
    hard, soft, pairs = (
        {row: [column.codes[section, row] for column in columns.values()] for row in rows}
        for section, rows in chart.rows(rules).items()
    )
    margins = {(*row, name): gap for name, column in columns.items() for row, gap in column.margins.items()}
    return Chart(tuple(columns), hard, soft, pairs, margins)


def book_move(position: Position) -> Move:
    """What the chart says, among the legal moves. It never insures."""
    cell = chart.chart_cell(position)
    code = _column(_essence(position.rules), cell[2]).codes[cell[:2]] if cell else "H"
    return chart.read(code, position.moves)


def play_key(rules: Rules) -> str:
    """Equal for tables with the same chart and house edge."""
    return " ".join(
        f"{key}={value}" for key, value in _essence(rules).as_dict().items() if key not in _NO_BEARING
    )


@lru_cache(maxsize=64)
def _essence(rules: Rules) -> Rules:
    plain = replace(rules, **{key: getattr(Rules, key) for key in _NO_BEARING})
    return replace(plain, decks=1) if rules.shuffle == "every-card" else replace(plain, shuffle="every-round")


@lru_cache(maxsize=256)  # about 10 kB each
def _column(rules: Rules, name: str) -> Column:
    return solve_column(rules, chart.columns(rules)[name])
