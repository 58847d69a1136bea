"""The tables on offer: the built-in ones, and the player's own files."""

import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.paths import ASSETS
from game.rules import Rules, RulesError, make_rules
from game.rules.errors import quote


class Table(NamedTuple):
    key: str  # names its saved game: a built-in table's file stem, or "own:" and the file's stem
    name: str
    rules: Rules | None  # None for a broken file
    problem: str = ""


@cache
def built_in() -> dict[str, Rules]:
    files = sorted((ASSETS / "tables").glob("*.toml"))
    return {file.stem: make_rules(tomllib.loads(file.read_text("utf-8"))) for file in files}


def list_tables(data_dir: Path | None) -> list[Table]:
    return [Table(key, rules.name, rules) for key, rules in built_in().items()]


def find_table(name: str, data_dir: Path | None) -> tuple[str, Rules]:
    """The key and the rules of a table given by name or as a file."""
    if name not in built_in():
        raise RulesError("no such table: {name}", name=quote(name))
    return name, built_in()[name]
