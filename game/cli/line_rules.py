"""The rules that a line of `replay` or `odds --file` asks for."""

import json
from argparse import Namespace
from collections.abc import Mapping
from functools import cached_property, lru_cache

from game.cli import options
from game.rules import Rules, make_rules
from game.tables.catalogue import Table, built_in, list_tables, pick_table


class LineRules:
    """`--table` is for lines that name none, and `--set` lies under each line's own `rules`."""

    def __init__(self, args: Namespace) -> None:
        self._folder = options.data_dir(args)
        self._changes = options.overrides(args)
        self._default = make_rules(self._changes, options.base_table(args)[1], new_game=False)
        self._remembered = lru_cache(maxsize=64)(self._make)

    def of(self, table: str | None, keys: Mapping[str, object], *, new_game: bool = False) -> Rules:
        return self._remembered(table, json.dumps(keys), new_game)

    @cached_property
    def _tables(self) -> list[Table]:
        """Read once, however many lines name one."""
        return list_tables(self._folder)

    def _make(self, table: str | None, keys: str, new_game: bool) -> Rules:
        base = self._default
        if table is not None:
            named = built_in().get(table) or pick_table(table, self._tables)[1]
            base = make_rules(self._changes, named, new_game=False)
        return make_rules(json.loads(keys), base, new_game=new_game)
