"""Rows for a terminal and for a spreadsheet, in which a user's text stays text."""

import csv
import sys
from collections.abc import Iterable, Sequence

from game.cli.history_csv import as_text
from game.rules.spelling import printable


def print_table(titles: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """The first column is set to the left, and the others to the right."""
    from rich.console import Console
    from rich.table import Column, Table

    table = Table(titles[0], *(Column(title, justify="right") for title in titles[1:]), box=None)
    for row in rows:
        table.add_row(*row)
    Console(markup=False, emoji=False).print(table)


def print_csv(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print(*heads, sep=",")
    # All text is quoted, since many spreadsheets also start a new cell at a semicolon.
    csv.writer(sys.stdout, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC).writerows(rows)


def text_cell(text: str) -> str:
    text = printable(text)
    return text and as_text(text)
