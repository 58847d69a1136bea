"""`chart`: a table's basic strategy, and its indices."""

import json
import sys
from argparse import Namespace

from rich.console import Console
from rich.text import Text

from game.cli.inputs.system import FLAGS, chosen_count
from game.cli.options import chosen_table, refuse_with, refuse_without, removed_ranks
from game.heap import keep_spare_memory
from game.odds import Chart, basic_chart
from game.odds.chart import LETTERS, row_of
from game.odds.hands import values_of
from game.odds.indices import indices_of
from game.rules import Rules
from game.rules.counting import Indices
from game.rules.position import DOUBLED, FREE
from game.words import _
from game.words.charts import doubled_note, free_note, notes_legend, points_note, section_title
from game.words.counting import cell_text, chart_note, count_meaning, count_text, indices_note
from game.words.rule_names import move_name, rules_text

_COLOURS = {"H": "green", "S": "red", "D": "bold cyan", "P": "bold yellow", "R": "bold magenta"}
_ROW_WIDTH = 4


def run(args: Namespace) -> int:
    keep_spare_memory()
    rules, removed = chosen_table(args)[1], removed_ranks(args)
    indices, chart = _indices(args, rules), basic_chart(rules, removed)
    if args.json:
        figures = {key: getattr(chart, key) for key in ("columns", "hard", "soft", "pairs")}
        figures |= dict(chart.more) | ({"points": chart.points} if chart.points else {})
        if indices:
            figures["indices"] = [index._asdict() for index in indices.listed]
            if not indices.listed:
                print(indices_note(rules, indices), file=sys.stderr)
        print(json.dumps(figures | {"rules": rules.as_dict(), "removed": removed}))
        return 0
    lines = [Text(_("Basic strategy at {table}").format(table=rules.name), "bold"), Text(rules_text(rules))]
    if removed:
        lines.append(Text(_("Removed from the shoe: {cards}").format(cards=" ".join(removed))))
    for section, rows in chart.sections.items():
        if rows:
            lines += [
                Text(),
                Text(section_title(section), "bold"),
                *_grid(chart, _headed(rules, section, rows)),
            ]
    lines += [Text(), *map(Text, _legend(chart, rules))]
    if note := chart_note(rules):
        lines.append(Text(note))
    lines += _points_lines(chart, rules)
    if indices:
        lines += _index_lines(rules, indices)
    Console().print(Text("\n").join(lines), soft_wrap=True)
    return 0


def _headed(rules: Rules, section: str, rows: dict[str, list[str]]) -> dict[str, list[str]]:
    """Return a section's rows under the headings that are printed."""
    if not section.endswith("pairs"):
        return rows
    return {f"{rank},{rank}": codes for rank, codes in rows.items() if _is_read(rules, rank)}


def _points_lines(chart: Chart, rules: Rules) -> list[Text]:
    lines = [Text(), Text(_("When to switch"), "bold"), Text(points_note())] if chart.points else []
    for section, rows in chart.points.items():
        spelled = _headed(rules, section, {row: list(map(str, points)) for row, points in rows.items()})
        lines += [Text(), Text(section_title(section), "bold"), *_grid(chart, spelled)] if rows else []
    return lines


def _is_read(rules: Rules, pair: str) -> bool:
    """Tell whether a pair needs its row. With no splitting, only a pair that has no total's row does."""
    return rules.max_hands > 1 or row_of(rules, values_of(rules, (pair, pair)))[0] == "pairs"


def _indices(args: Namespace, rules: Rules) -> Indices | None:
    refuse_without(args, "indices", *FLAGS)
    refuse_with(args, "removed", "indices")
    return indices_of(rules, chosen_count(args)) if args.indices else None


def _index_lines(rules: Rules, indices: Indices) -> list[Text]:
    lines = [Text(), Text(_("Indices for {count}").format(count=indices.counted_by.name), "bold")]
    cells = [Text(cell_text(index.cell)) for index in indices.listed]
    width = max((cell.cell_len for cell in cells), default=0)
    for cell, index in zip(cells, indices.listed, strict=True):
        cell.align("left", width + 2)
        play = _("{move} from {index} up, else {below}").format(
            move=move_name(index.move), index=count_text(index.index), below=move_name(index.below)
        )
        lines.append(cell + play)
    if indices.listed:
        lines += [
            Text(),
            Text(count_meaning(indices.counted_by, rules)),
        ]
    if len({index.cell for index in indices.listed}) < len(cells) and not rules.hit_or_stand_only:
        lines.append(
            Text(_("A cell's later lines without Double or Surrender are for when that is not allowed."))
        )
    return [*lines, Text(note)] if (note := indices_note(rules, indices)) else lines


def _grid(chart: Chart, rows: dict[str, list[str]]) -> list[Text]:
    """Lay out one section of the chart. Columns are narrow, so that a face-up table fits in 80 characters."""
    least = 2 if len(chart.columns) > 13 else 3
    every_row = [
        chart.columns,
        *rows.values(),
        *(row for each in chart.sections.values() for row in each.values()),
    ]
    widths = [1 + max(least, *map(len, column)) for column in zip(*every_row, strict=True)]
    heads = "".join(name.rjust(width) for name, width in zip(chart.columns, widths, strict=True))
    lines = [Text(" " * (_ROW_WIDTH - 1) + heads, "bold")]
    for row, codes in rows.items():
        cells = (
            (code.rjust(width), _COLOURS.get(code[0], "")) for code, width in zip(codes, widths, strict=True)
        )
        lines.append(Text.assemble((row.rjust(_ROW_WIDTH - 1), "bold"), *cells))
    return lines


def _legend(chart: Chart, rules: Rules) -> list[str]:
    codes = [code for rows in chart.sections.values() for row in rows.values() for code in row]
    used = set(filter(str.isalpha, "".join(codes).lower()))
    lines = [
        "   ".join(
            f"{letter.upper()} {move_name(move)}" for move, letter in LETTERS.items() if letter in used
        )
    ]
    if used - set("hs"):
        lines.append(_("Make the first move in the cell that is allowed: Dh is double, or else hit."))
    lines += notes_legend(rules, codes)
    for prefix, note in (DOUBLED, doubled_note(rules)), (FREE, free_note()):
        if prefix + "hard" in chart.more:
            lines.append(note)
    if rules.hole_card == "face-up":
        return [*lines, _("Columns are the dealer's total; s marks a soft one.")]
    return [*lines, _("Columns are the dealer's up card.")]
