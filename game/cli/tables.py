"""`tables`: lists the tables, or prints one as a file to copy and edit."""

import json
import sys
from argparse import Namespace
from pathlib import Path
from urllib.parse import unquote

from game.cli import options
from game.rules import InputError, Rules
from game.rules.reading.spelling import printable
from game.rules.table_rules import KEYS
from game.tables.catalogue import Table, list_tables
from game.tables.writer import row_sections, toml_pair
from game.words import _, explain
from game.words.rule_names import rule_summary


def run(args: Namespace) -> int:
    if args.name is not None:
        if args.table is not None:
            raise InputError("give either a table's name or --table, not both")
        args.table = args.name
    if args.table is not None or args.set:
        rules = options.chosen_table(args)[1]
        print(json.dumps(rules.as_dict()) if args.json else as_toml(rules))
    elif args.json:
        print(json.dumps([_as_json(table) for table in list_tables(options.data_dir(args))]))
    else:
        _list(options.data_dir(args))
    return 0


def as_toml(rules: Rules) -> str:
    lines = ["# " + _("Save a copy in the data folder's tables/, or play it with --table FILE.")]
    for name, value in rules.as_dict().items():
        stated = row_sections(rules.pays)[1:] if name == "pays" and value else [toml_pair(name, value)]
        lines += ["", f"# {_(KEYS[name].about)} ({explain(KEYS[name].reader.allowed)})"]
        lines += ["".join(map(_escaped, line)) for line in stated]
    return "\n".join(lines)


def _escaped(character: str) -> str:
    """Escape a character that the output's encoding lacks, so that a table's name survives."""
    fits = character.encode(sys.stdout.encoding or "utf-8", "ignore")
    return character if fits else f"\\U{ord(character):08X}"


def _as_json(table: Table) -> dict[str, object]:
    rules = table.rules.as_dict() if table.rules else None
    return {"table": table.key, "name": table.name, "rules": rules, "problem": table.problem or None}


def _list(folder: Path) -> None:
    from rich.console import Console
    from rich.padding import Padding
    from rich.text import Text  # which, unlike a string, is never read as markup

    console = Console(highlight=False)
    for table in list_tables(folder):
        typed = printable(unquote(table.key))
        console.print(Text.assemble((typed, "bold cyan"), "  ", (table.name, "bold")), soft_wrap=True)
        if table.rules:
            console.print(Padding.indent(Text("; ".join(rule_summary(table.rules))), 4))
        else:
            broken = "    " + _("Broken: {cause}").format(cause=explain(table.problem))
            console.print(Text(broken, "red"), soft_wrap=True)
    where = printable(str(folder / "tables"))
    print(_("Your own tables go in {folder}").format(folder=where), file=sys.stderr)
