"""Automatic backups of the save file, and coming back from a damaged one."""

import json
import shutil
import sqlite3
import threading
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from game.rules import InputError
from game.store import database
from game.store.database import FAULTS
from game.store.rounds import Row, to_json

KEPT = 3
FIRST_AFTER = 2.0  # seconds; start-up has the machine to itself until then
EVERY = 600.0
AT_EXIT = 2 << 20  # bytes; a larger file would hold up quitting


def backups_of(path: Path) -> list[Path]:
    """The latest first."""
    return sorted((path.parent / "backups").glob("[0-9]" * 8 + ".bak"), reverse=True)


def damage_mark(path: Path) -> Path:
    """Left by a running game that met damage, so that the next start mends it."""
    return path.with_name("needs-restoring")


def note_fault(path: Path, error: Exception) -> None:
    if database.is_damage(error):
        with suppress(OSError):
            damage_mark(path).touch()


class Backups:
    """Checks the file and copies it, on a thread of its own, whenever it is `due`."""

    def __init__(self, path: Path) -> None:
        self.due = False
        self._path = path
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._work, name="backups", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        """Cuts short a backup that is under way. A small file gets a last one."""
        self._stopped.set()
        self._thread.join()
        with suppress(OSError):
            if self.due and self._path.stat().st_size <= AT_EXIT:
                self._back_up(threading.Event())

    def _work(self) -> None:
        wait = FIRST_AFTER
        while not self._stopped.wait(wait):
            if self.due:
                self._back_up(self._stopped)
                wait = EVERY

    def _back_up(self, cancelled: threading.Event) -> None:
        self.due = False
        try:
            older = backups_of(self._path)
            target = self._path.parent / "backups" / f"{int(older[0].stem) + 1 if older else 1:08}.bak"
            target.parent.mkdir(exist_ok=True)
            with database.reading(self._path) as db, database.replacing(target) as draft:
                db.set_progress_handler(cancelled.is_set, 20_000)
                database.check(db)
                db.execute("VACUUM INTO ?", (f"{draft.absolute().as_uri()}?mode=rwc",))
            for file in older[KEPT - 1 :]:
                file.unlink()
        except FAULTS as error:
            self.due = True
            note_fault(self._path, error)


class Restored(NamedTuple):
    kept_as: str  # the damaged file's new name
    from_backup: bool


def restore(path: Path) -> Restored:
    """Put the latest good backup in a damaged file's place, with whatever newer can still be read."""
    backup = next(filter(_is_good, backups_of(path)), None)
    with database.replacing(path) as draft:
        if backup:
            shutil.copyfile(backup, draft)
        with closing(database.connect(draft, "rwc")) as db:
            database.migrate(db)
            last = db.execute("SELECT ifnull(max(id), 0) FROM rounds").fetchone()[0]
            rescued, rows = _rescue(path, after=last)
            documents = database.read_documents(db) | rescued
            database.write(db, {key: _reshuffled(text) for key, text in documents.items()}, rows, None)
        kept_as = _keep_aside(path)
    damage_mark(path).unlink(missing_ok=True)
    return Restored(kept_as, backup is not None)


def _is_good(backup: Path) -> bool:
    try:
        with database.reading(backup) as db:
            if database.is_current(db, backup):
                database.check(db)
            elif db.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
                return False
    except (*FAULTS, InputError):
        return False
    return True


def _rescue(path: Path, after: int) -> tuple[dict[str, str], list[Row]]:
    """The documents and the later rounds. Without the documents the rounds would not add up, so neither."""
    documents: dict[str, str] = {}
    rows: list[Row] = []
    with suppress(sqlite3.Error), database.reading(path) as db:
        documents = database.read_documents(db)
        for _, row in database.read_rounds(db, "WHERE id > ? ORDER BY id", after):
            rows.append(row)
    return documents, rows


def _reshuffled(text: str) -> str:
    """The player may have seen the cards to come, so the shoe goes, and an open round is called off."""
    saved = json.loads(text)
    if not isinstance(saved, dict) or "shoe" not in saved:
        return text
    return to_json(saved | {"shoe": None, "round": None, "choices": [], "aided": False})


def _keep_aside(path: Path) -> str:
    """By copying, so that there is a save file at every instant."""
    names = (path.with_name(f"damaged-{number}{path.suffix}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    for file, copy in (path, aside), (database.companions(path)[0], database.companions(aside)[0]):
        if file.exists():
            shutil.copyfile(file, copy)
            database.sync(copy)
    return aside.name
