"""The rules that a line of `replay` or `odds --file` asks for."""

import json
from argparse import Namespace
from collections.abc import Mapping
from functools import cached_property, lru_cache

from game.cli import options
from game.cli.outputs.json_output import exact_json
from game.rules import Rules, make_rules
from game.rules.reading.abbreviations import left_unsaid
from game.tables.catalogue import Table, built_in, list_tables, pick_table


class LineRules:
    """Makes each line's rules. `--table` is the default table, and a line's `rules` override `--set`."""

    def __init__(self, args: Namespace) -> None:
        self._folder = options.data_dir(args)
        self._changes = options.overrides(args)
        self._has_table = args.table is not None
        self._base = make_rules(options.implied_rules(args), options.base_table(args)[1], new_game=False)
        make_rules(self._changes, self._base, new_game=False)  # a bad `--set` is refused before any line
        self._remembered = lru_cache(maxsize=64)(self._make)

    def of(self, table: str | None, keys: Mapping[str, object], *, new_game: bool = False) -> Rules:
        return self._remembered(table, exact_json(keys) if keys else "{}", new_game)

    @cached_property
    def _tables(self) -> list[Table]:
        """All the tables, read once however many lines name one."""
        return list_tables(self._folder)

    def _make(self, table: str | None, keys: str, new_game: bool) -> Rules:
        own, base = json.loads(keys), self._base
        if table is not None:
            base = built_in().get(table) or pick_table(table, self._tables)[1]
        elif not self._has_table:
            base = make_rules(left_unsaid(own.items()), base, new_game=False)
        return make_rules(own, make_rules(self._changes, base, new_game=False), new_game=new_game)
