"""The documents of the released save files, and ways to spoil them."""

import copy
import shutil
import tempfile
from contextlib import closing
from functools import cache
from pathlib import Path

from game.store import Store, database
from tests.store.playing import FIXTURES

MISSING = object()
WRONG = (MISSING, None, "", "x", -1, 0, 99, 1.5, [], [0], {}, {"x": 1})
_RULES = ("rules", "shoe_rules")


@cache
def _documents(name):
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(FIXTURES / f"save-format-1-{name}.sqlite3", Path(folder) / database.NAME)
        with closing(Store.open(Path(folder))) as store:
            slots = [f"game:{key}" for key in store.games()]
            keys = [*slots, "practice:strip", "last", "scores", "cabinet", "operator"]
            return {key: store.get(key) for key in keys if store.get(key)}


def released(name):
    return copy.deepcopy(_documents(name))


def store_of(documents):
    store = Store()
    for key, document in documents.items():
        store.put(key, document)
    store.commit()
    return store


def paths(value, path=()):
    """To each part of a document. Two items stand for a long list, and two keys for a table's rules."""
    yield path
    if isinstance(value, dict):
        keys = ("decks", "min_bet") if path and path[-1] in _RULES else value
    else:
        keys = range(len(value) if len(value) < 5 else 2) if isinstance(value, list) else ()
    for key in keys:
        yield from paths(value[key], (*path, key))


def spoiled(document, path, wrong):
    if not path:
        return None if wrong is MISSING else wrong
    document = part = copy.deepcopy(document)
    for key in path[:-1]:
        part = part[key]
    if wrong is MISSING:
        del part[path[-1]]
    else:
        part[path[-1]] = wrong
    return document
