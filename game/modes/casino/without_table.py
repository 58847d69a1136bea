"""Finds the saved games whose table file is deleted or refused. They go on under their saved rules."""

import re
from pathlib import Path

from game.analysis.coach import Coach
from game.modes import saved
from game.modes.casino.game import Casino
from game.store import Store
from game.tables.catalogue import own_files, own_key, rules_of

_AT_A_FILE = re.compile(r"(own|file):[^+?]+(\?.*)?(?<!\+cabinet)")


def games_without_table(store: Store, coach: Coach, data_dir: Path) -> list[Casino]:
    """List the saved games whose table is gone or refused, except ended games and a cabinet's."""
    keys = {*store.games(), saved.last_key(store) or "", *map(own_key, own_files(data_dir))}
    lost = (key for key in sorted(keys) if _AT_A_FILE.fullmatch(key) and not rules_of(key, data_dir))
    games = (Casino.load(key, store, coach) for key in lost)
    return [game for game in games if game and not game.ending]
