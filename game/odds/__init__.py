"""Exact move values for the cards that are left, and the chart and house edge of any table.

The names in `__all__` are thread-safe.
"""

from game.odds.advice import advise
from game.odds.chart import Chart, chart_cell
from game.odds.chart_and_edge import Edge, basic_chart, book_move, house_edge, play_key
from game.odds.position import dealer_odds, move_values

__all__ = [
    "Chart",
    "Edge",
    "advise",
    "basic_chart",
    "book_move",
    "chart_cell",
    "dealer_odds",
    "house_edge",
    "move_values",
    "play_key",
]
