"""`chart`: a table's basic strategy."""

import json
from argparse import Namespace

from rich.console import Console
from rich.text import Text

from game.cli.options import chosen_table, removed_ranks
from game.odds import Chart, basic_chart
from game.odds.chart import LETTERS
from game.words import _
from game.words.rule_names import move_name

_COLOURS = {"H": "green", "S": "red", "D": "bold cyan", "P": "bold yellow", "R": "bold magenta"}
_ROW_WIDTH = 4


def run(args: Namespace) -> int:
    rules, removed = chosen_table(args)[1], removed_ranks(args)
    chart = basic_chart(rules, removed)
    if args.json:
        print(json.dumps({key: getattr(chart, key) for key in ("columns", "hard", "soft", "pairs")}))
        return 0
    pairs = {f"{rank},{rank}": codes for rank, codes in chart.pairs.items() if rules.max_hands > 1}
    sections = {_("Hard totals"): chart.hard, _("Soft totals"): chart.soft, _("Pairs"): pairs}
    lines = [Text(_("Basic strategy at {table}").format(table=rules.name), "bold")]
    if removed:
        lines.append(Text(_("Removed from the shoe: {cards}").format(cards=" ".join(removed))))
    for title, rows in sections.items():
        if rows:
            lines += [Text(), Text(title, "bold"), *_grid(chart, rows)]
    lines += [Text(), *map(Text, _legend(chart, face_up=rules.hole_card == "face-up"))]
    Console().print(Text("\n").join(lines), soft_wrap=True)
    return 0


def _grid(chart: Chart, rows: dict[str, list[str]]) -> list[Text]:
    """Columns are as narrow as they can be, so that a face-up table's fit in 80."""
    least = 2 if len(chart.columns) > 13 else 3
    every_row = [chart.columns, *chart.hard.values(), *chart.soft.values(), *chart.pairs.values()]
    widths = [1 + max(least, *map(len, column)) for column in zip(*every_row, strict=True)]
    heads = "".join(name.rjust(width) for name, width in zip(chart.columns, widths, strict=True))
    lines = [Text(" " * (_ROW_WIDTH - 1) + heads, "bold")]
    for row, codes in rows.items():
        cells = ((code.rjust(width), _COLOURS[code[0]]) for code, width in zip(codes, widths, strict=True))
        lines.append(Text.assemble((row.rjust(_ROW_WIDTH - 1), "bold"), *cells))
    return lines


def _legend(chart: Chart, face_up: bool) -> list[str]:
    used = {
        letter
        for rows in (chart.hard, chart.soft, chart.pairs)
        for row in rows.values()
        for letter in "".join(row).lower()
    }
    lines = [
        "   ".join(
            f"{letter.upper()} {move_name(move)}" for move, letter in LETTERS.items() if letter in used
        )
    ]
    if used - set("hs"):
        lines.append(_("Make the first move in the cell that is allowed: Dh is double, or else hit."))
    if face_up:
        return [*lines, _("Columns are the dealer's total; s marks a soft one.")]
    return [*lines, _("Columns are the dealer's up card.")]
