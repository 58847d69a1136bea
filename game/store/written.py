"""Remembers what a running game has saved, to write its file again if another program removes it."""

import os
import sqlite3
from collections import deque
from collections.abc import Mapping, Sequence
from contextlib import closing, suppress
from pathlib import Path

from game.store import database, disk, files, pruning
from game.store.database import Stamp
from game.store.open_file import OpenFile
from game.store.recovery import Recovery, keep_aside
from game.store.rounds import Row

_RECENT_ROUNDS = 1000  # more than are played between two backups


class Written:
    def __init__(self, loaded: Mapping[str, str]) -> None:
        self.session = os.urandom(8).hex()
        self.stamp: Stamp | None = None  # of the file, once it is known to be this game's
        self._loaded = dict(loaded)
        self._documents = dict(loaded)
        self._first_commit = 0
        self._recent: deque[tuple[int, Row]] = deque(maxlen=_RECENT_ROUNDS)
        self._spare: sqlite3.Connection | None = None

    def close(self) -> None:
        if self._spare:
            self._spare.close()

    def begin(self, path: Path) -> None:
        """Adopt the file's stamp. Raise `OSError` if it holds other play than this game loaded."""
        if not path.exists():
            self.stamp = Stamp.new()
            return
        stamp, documents = _read(path)
        if documents != self._loaded:
            raise OSError("the save file is not the one that this game began with")
        self.stamp = stamp or Stamp.new()
        self._first_commit = self.stamp.commits

    def add(self, documents: Mapping[str, str | None], rows: Sequence[Row], stamp: Stamp) -> None:
        latest = self._documents | dict(documents)
        self._documents = {key: text for key, text in latest.items() if text is not None}
        self._recent += enumerate(rows, stamp.last_round + 1 - len(rows))
        self.stamp = stamp

    def is_in(self, path: Path) -> bool:
        """Tell whether the file holds the latest commit, and none after it."""
        if not path.exists():
            return False
        stamp, documents = _read(path)
        return documents == self._documents and self._is_latest(stamp)

    def is_read_by(self, db: sqlite3.Connection) -> bool:
        """Tell whether `db` reads the latest commit. File times miss an overwrite made during a commit."""
        with suppress(sqlite3.Error):
            return self._is_latest(database.read_stamp(db))
        return False

    def _is_latest(self, stamp: Stamp | None) -> bool:
        assert self.stamp
        found = (stamp.commits, stamp.session) if stamp else (0, "")
        return found == (self.stamp.commits, self.stamp.session)

    def write_again(self, path: Path, old: OpenFile | None) -> None:
        """Put a whole file at the path, and close the `old` one. Raises `OSError` if other play is there."""
        intact = old.db if old and not old.is_overwritten and self.is_read_by(old.db) else None
        doubtful = path.exists() and not (self._check_is_own(path) and intact)
        with files.replacing(path) as draft:
            if not (intact and self._copy(intact, draft)):
                self._assemble(path, draft)
            with closing(database.connect(draft)) as db:
                if old:
                    self._keep_spare(db)
                db.execute(f"PRAGMA journal_mode = {files.journal_mode(path)}")
            if doubtful:
                keep_aside(path)
            if old:
                old.close()

    def _keep_spare(self, db: sqlite3.Connection) -> None:
        """Keep a temporary copy, since a moved folder is often copied back before there is a backup."""
        with suppress(sqlite3.Error):
            self._spare = self._spare or sqlite3.connect("", check_same_thread=False)  # a temporary file
            db.backup(self._spare)

    def _check_is_own(self, path: Path) -> bool:
        """Tell whether the file is surely a copy of this game's. Raise `OSError` if it is another game's."""
        try:
            if not self._is_own(*_read(path)):
                raise OSError("another game has saved in the data folder")
            # Another file may have been put beside this game's log, which then hides its latest pages.
            with closing(database.connect(path, "ro&immutable=1")) as db:
                return self._is_own(database.read_stamp(db), database.read_documents(db))
        except sqlite3.Error:
            return False

    def _is_own(self, stamp: Stamp | None, documents: dict[str, str]) -> bool:
        if stamp and self.stamp and stamp.identity == self.stamp.identity:
            return stamp.session == self.session or stamp.commits <= self._first_commit
        return documents in ({}, self._loaded)

    def _copy(self, db: sqlite3.Connection, draft: Path) -> bool:
        """Copy the connection's file, even a moved or deleted one. Return False if it is damaged."""
        try:
            db.execute("VACUUM INTO ?", (disk.address(draft.absolute(), "rwc"),))
        except sqlite3.Error as error:
            if not database.is_damage(error):
                raise
            draft.unlink(missing_ok=True)
            return False
        return True

    def _assemble(self, path: Path, draft: Path) -> None:
        """Build the file from what is in memory, and from the rounds that can be read in the folder."""
        stamp = self.stamp
        assert stamp
        found: dict[int, Row] = {}
        with suppress(FileNotFoundError):
            found = Recovery(path).rows
        if self._spare:
            with suppress(sqlite3.Error):
                found |= {number: row for number, row in database.read_rounds(self._spare) if row}
        found |= self._recent
        span = range(stamp.first_round, stamp.last_round + 1)
        rows = {n: found[n] for n in sorted(found) if n in span and not pruning.holds(stamp.pruned, n)}
        with closing(database.connect(draft, "rwc")) as db:
            database.fill(db, self._documents, rows, stamp)


def _read(path: Path) -> tuple[Stamp | None, dict[str, str]]:
    with database.reading(path) as db:
        database.check_format(db, path)
        return database.read_stamp(db), database.read_documents(db)
