"""A chart as a screen shows it."""

from typing import TYPE_CHECKING

from game.rules import Rules

if TYPE_CHECKING:
    from game.odds import Chart


def as_played(chart: "Chart", rules: Rules) -> "Chart":
    """Drop the chart's unused rows: at a table without splitting, only the lowest pairs need theirs."""
    if rules.max_hands > 1:
        return chart
    asked = ("2", "A") if rules.soft_aces else ("A",)
    return chart._replace(pairs={row: codes for row, codes in chart.pairs.items() if row in asked})
