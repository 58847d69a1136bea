"""The sheets of a table's chart: the usual one, and those for doubled hands, free hands and a switch."""

from typing import TYPE_CHECKING

from game.rules import Rules
from game.rules.position import DOUBLED, FREE, SWITCH_CELL, Cell
from game.view.drawing import theme
from game.view.widgets.chart import SECTIONS, CellStyle
from game.words import N_
from game.words.charts import doubled_note, free_note, notes_legend, points_note

if TYPE_CHECKING:
    from game.odds import Chart

USUAL, POINTS = "", "points"  # The other sheets go by the prefix of their sections.
NAMES = {
    USUAL: N_("Usual hands"),
    DOUBLED: N_("After a double"),
    FREE: N_("Free hands"),
    POINTS: N_("When to switch"),
}
_STRONG = 30  # points


def sheets_of(chart: "Chart") -> list[str]:
    prefixes = [prefix for prefix in (DOUBLED, FREE) if prefix + "hard" in chart.more]
    return [USUAL, *prefixes, *[POINTS] * bool(chart.points)]


def place_of(cell: Cell | None) -> tuple[str, Cell | None]:
    """Return the sheet that a cell is on, and the cell as that sheet names it."""
    if cell is None or cell == SWITCH_CELL:
        return POINTS if cell else USUAL, None
    prefix = next((prefix for prefix in (DOUBLED, FREE) if cell[0].startswith(prefix)), USUAL)
    return prefix, (cell[0].removeprefix(prefix), *cell[1:])


def as_chart(chart: "Chart", sheet: str) -> "Chart":
    """Return a chart that has the sheet's sections in place of the usual three."""
    if sheet == POINTS:
        rows = (
            {row: list(map(str, points)) for row, points in chart.points[name].items()} for name in SECTIONS
        )
    else:
        rows = (chart.sections.get(sheet + name, {}) for name in SECTIONS)
    hard, soft, pairs = rows
    return chart._replace(hard=hard, soft=soft, pairs=pairs, more={})


def points_style(cell: Cell, code: str) -> CellStyle:
    colour, text = theme.CORAL if int(code) < 0 else theme.MINT, code.replace("-", "−")
    if abs(int(code)) < _STRONG:
        return CellStyle(theme.SLATE, colour, text=text)
    return CellStyle(colour, theme.INK, text=text)


def codes_of(chart: "Chart", sheet: str) -> list[str]:
    sections = as_chart(chart, sheet).sections.values()
    return [code for rows in sections for row in rows.values() for code in row]


def explanation(chart: "Chart", sheet: str, rules: Rules) -> str:
    """Say how a sheet is read. It is empty for the usual one, unless its cells have notes."""
    if sheet == POINTS:
        return points_note()
    about = doubled_note(rules) if sheet == DOUBLED else free_note() if sheet == FREE else ""
    return f"{about} {'  ·  '.join(notes_legend(rules, codes_of(chart, sheet)))}".strip()
