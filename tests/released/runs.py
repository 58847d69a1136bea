"""The runs of the Tour in `save-format-2-tours.sqlite3`. The JSON is what that version said of each."""

import json
import shutil
import tempfile
from functools import cache
from pathlib import Path

from game.store import Store, database
from tests.store.playing import FIXTURES

FORMAT_2_RUNS = json.loads((FIXTURES / "save-format-2-tours.json").read_text("utf-8"))


@cache
def _store():
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(FIXTURES / "save-format-2-tours.sqlite3", Path(folder) / database.NAME)
        return Store.read_only(Path(folder))


def format_2_run(name):
    return _store().get(f"game:tour+{name}")
