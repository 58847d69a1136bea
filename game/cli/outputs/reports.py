"""Rows for a terminal and for a spreadsheet, in which a user's text stays text."""

import csv
import io
import sys
from collections.abc import Iterable, Sequence

from game.rules.reading.spelling import printable

_READ_AS_VALUES = {"true", "false", "wahr", "falsch", "sant", "falskt", "nan", "inf", "infinity"}


def print_table(titles: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Print a table with its first column aligned left, and the others right."""
    from rich.console import Console
    from rich.table import Column, Table

    table = Table(titles[0], *(Column(title, justify="right") for title in titles[1:]), box=None)
    for row in rows:
        table.add_row(*row)
    Console(markup=False, emoji=False).print(table)


def print_csv(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print CSV in UTF-8, whatever the system's code page."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors=sys.stdout.errors)
    print(*heads, sep=",")
    # All text is quoted, since many spreadsheets also start a new cell at a semicolon.
    csv.writer(sys.stdout, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC).writerows(rows)


def text_cell(text: str) -> str:
    text = printable(text)
    return text and as_text(text)


def as_text(name: str) -> str:
    """Put an apostrophe before text that a spreadsheet might read as a formula, number, date or flag."""
    safe = name[:1].isalpha() and not any(map(str.isnumeric, name)) and name.casefold() not in _READ_AS_VALUES
    return name if safe else "'" + name
