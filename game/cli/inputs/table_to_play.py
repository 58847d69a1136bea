"""The table that `--table` and `--set` seat a player at."""

import sys
from argparse import Namespace
from contextlib import closing, suppress
from pathlib import Path

from game.analysis.coach import Coach
from game.cli import options
from game.modes.casino import Casino
from game.modes.casino.without_table import games_without_table
from game.rules import InputError, Rules, RulesError
from game.store import Store, database
from game.tables.catalogue import former_keys, vary
from game.words import _, explain


def table_to_play(args: Namespace) -> tuple[str, Rules]:
    """Return the table's key and rules. If its file is refused or gone, those of its saved game are used."""
    try:
        return options.chosen_table(args)
    except RulesError as error:
        game = _saved_game(args)
        if game is None:
            raise
        notice = _("{cause}. Your saved game goes on under the rules that it was saved with.")
        print(notice.format(cause=explain(error)), file=sys.stderr)
        return game.key, game.rules


def _saved_game(args: Namespace) -> Casino | None:
    folder = options.data_dir(args)
    if args.table is None or options.is_rehearsal(args) or not (folder / database.NAME).exists():
        return None
    with suppress(InputError), closing(Store.open(folder)) as store:
        if store.notice:
            print(store.notice, file=sys.stderr)
        games = games_without_table(store, Coach(), folder)
        meant = [game for game in games if _is_meant(game, args, folder)]
        return meant[0] if len(meant) == 1 else None
    return None


def _is_meant(game: Casino, args: Namespace, folder: Path) -> bool:
    table = game.key.partition("?")[0]
    is_named = bool(former_keys(args.table, {table: game.rules.name}, folder))
    return is_named and vary(table, game.rules, options.overrides(args))[0] == game.key
