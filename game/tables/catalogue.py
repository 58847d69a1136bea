"""The tables on offer: the built-in ones, and the player's own files.

A table's key names its saved game, and says where to find the table again: `strip`, `own:stem` for a file in
the data folder, `file:path` for any other, and `?decks=2` after any of them for changed rules.
"""

import json
import os
import tomllib
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple
from urllib import parse

from game.paths import ASSETS
from game.rules import Rules, RulesError, make_rules
from game.rules.errors import Phrase, quote
from game.rules.reading.abbreviations import expand
from game.rules.reading.spelling import near, printable, read_key
from game.tables.file import name_of, read_table

_ORDER = (
    *("strip", "downtown", "single-deck", "monte-carlo", "riverboat", "macau", "double-exposure"),
    *("seville", "on-the-house", "switchback"),
    *("vienna", "stockholm", "stockholm-pips", "shanghai"),
)


class Table(NamedTuple):
    key: str
    name: str
    rules: Rules | None  # None for a broken file
    problem: Phrase = Phrase("")
    deleted: bool = False  # The file is gone or refused, so `rules` come from the saved game.


@cache
def built_in_files() -> dict[str, Path]:
    files = {file.stem: file for file in sorted((ASSETS / "tables").glob("*.toml"))}
    return {key: files[key] for key in (*_ORDER, *files)}


@cache
def built_in() -> dict[str, Rules]:
    return {key: _read_built_in(file) for key, file in built_in_files().items()}


@cache
def _read_built_in(file: Path) -> Rules:
    return make_rules(tomllib.loads(file.read_text("utf-8")))


def list_tables(data_dir: Path | None) -> list[Table]:
    own = [_own_table(file) for file in own_files(data_dir)]
    return [*(Table(key, rules.name, rules) for key, rules in built_in().items()), *own]


def find_table(name: str, data_dir: Path | None) -> tuple[str, Rules]:
    """Return the key and the rules of a table that is given by its name or by a path."""
    file = Path(os.path.expanduser(name))
    if name in built_in_files() or not os.path.exists(file) or os.path.isdir(file):
        try:
            return named_table(name, data_dir)
        except _NoSuchTableError:
            if file.suffix.lower() != ".toml" and len(file.parts) < 2:
                raise
    try:
        rules = read_table(file)
    except RulesError as error:
        raise RulesError("{file}: {cause}", file=printable(name), cause=error) from None
    own = (own_key(other) for other in own_files(data_dir) if _real(other) == _real(file))
    return next(own, _file_key(file)), rules


def named_table(name: str, data_dir: Path | None) -> tuple[str, Rules]:
    """Find a listed table by its key, its file's name or the name that it shows, but never by a path."""
    file = built_in_files().get(name)
    return (name, _read_built_in(file)) if file else pick_table(name, list_tables(data_dir))


def pick_table(name: str, tables: Sequence[Table]) -> tuple[str, Rules]:
    wanted = read_key(name)
    matches = [table for table in tables if table.key == name]
    matches += [table for table in tables if read_key(_stem(table.key)) == wanted.removesuffix(".toml")]
    matches += [table for table in tables if read_key(table.name) == wanted]
    if not matches:
        if like := near(wanted, (_stem(table.key) for table in tables), likeness=0.6):
            raise _NoSuchTableError(
                "no such table: {name}; the nearest is {near}", name=quote(name), near=like
            )
        raise _NoSuchTableError("no such table: {name}; the command `tables` lists them", name=quote(name))
    table = matches[0]
    if table.rules is None:
        raise RulesError("{file}: {cause}", file=table.name, cause=table.problem)
    return table.key, table.rules


def vary(key: str, rules: Rules, changes: Mapping[str, object]) -> tuple[str, Rules]:
    """Return the key and rules of a table with some keys changed. It gets its own key, as a separate game."""
    if not changes:
        return key, rules
    varied = make_rules(changes, rules)
    spelled = {k: json.dumps(v) if isinstance(v, dict | list) else v for k, v in varied.as_dict().items()}
    changed = (real for typed in changes.items() for real, _value in expand(*typed))
    return f"{key}?{parse.urlencode(sorted((k, spelled[k]) for k in changed))}", varied


def rules_of(key: str, data_dir: Path | None) -> Rules | None:
    """Return the current rules of the table with this key, or None if it is gone or broken."""
    base, _mark, changes = key.partition("?")
    try:
        if base.startswith("file:"):
            file = Path(os.fsdecode(parse.unquote_to_bytes(base.removeprefix("file:"))))
            rules = read_table(file) if os.path.isfile(file) else None
        else:
            rules = next((table.rules for table in list_tables(data_dir) if table.key == base), None)
        return rules and make_rules(dict(parse.parse_qsl(changes)), rules)
    except RulesError:
        return None


def former_keys(name: str, played: Mapping[str, str], data_dir: Path) -> list[str]:
    """Return the keys that `name` stood for before its file went or broke. `played` maps keys to names."""
    file = Path(os.path.expanduser(name))
    keys = [key for key in played if key.startswith(("own:", "file:"))]
    at_path = {_file_key(file), own_key(file) if _real(file.parent) == _real(data_dir / "tables") else None}
    wanted = read_key(parse.unquote(name)).removeprefix("own:").removesuffix(".toml")
    by_stem = [key for key in keys if read_key(_stem(key)) == wanted]
    return (
        [key for key in keys if key in at_path]
        or [key for key in by_stem if key.startswith("own:")]
        or by_stem
        or [key for key in keys if read_key(played[key]) == read_key(name)]
    )


class _NoSuchTableError(RulesError):
    pass


def own_files(data_dir: Path | None) -> list[Path]:
    try:
        files = list((data_dir / "tables").iterdir()) if data_dir else []
    except OSError:
        return []
    # Editors and macOS leave hidden files beside the real ones.
    tables = (file for file in files if file.suffix.lower() == ".toml" and not file.name.startswith("."))
    return sorted(tables, key=lambda file: (file.name.casefold(), file.name))


def _own_table(file: Path) -> Table:
    if not os.path.isfile(file):  # a pipe would block for ever
        return Table(own_key(file), name_of(file), None, Phrase("It is not a file."))
    try:
        rules = read_table(file)
    except RulesError as error:
        return Table(own_key(file), name_of(file), None, Phrase(error.template, **error.values))
    return Table(own_key(file), rules.name, rules)


def own_key(file: Path) -> str:
    return "own:" + parse.quote(os.fsencode(file.stem))


def _file_key(file: Path) -> str:
    return "file:" + parse.quote(os.fsencode(_real(file)))


def _stem(key: str) -> str:
    typed = parse.unquote(key)
    return printable(Path(typed).stem if key.startswith("file:") else typed.removeprefix("own:"))


def _real(file: Path) -> str:
    return os.path.normcase(os.path.realpath(file))
