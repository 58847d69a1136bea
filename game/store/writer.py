"""Takes commits to the disk, off the frame's path, and keeps whatever the disk refuses."""

import sqlite3
from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from game.rules import InputError
from game.store import database, files
from game.store.age import commit_note, note_commit
from game.store.backups import Backups, note_fault
from game.store.lock import Lock
from game.store.rounds import Row


@dataclass
class Batch:
    documents: dict[str, str | None] = field(default_factory=dict)
    rows: list[Row] = field(default_factory=list)
    keep_last: int | None = None

    def absorb(self, later: "Batch") -> None:
        self.documents |= later.documents
        self.rows += later.rows
        self.keep_last = later.keep_last
        if self.keep_last:
            del self.rows[: -self.keep_last]


class Writer:
    """`loaded` is the documents that the game started from, and `restored` asks for a backup of them."""

    def __init__(self, path: Path, lock: Lock, loaded: dict[str, str], *, restored: bool) -> None:
        self.failing = not lock.held
        self._path = path
        self._lock = lock
        self._written: dict[str, str | None] = dict(loaded)
        self._in_step = False  # the file is known to hold `_written`
        self._db: sqlite3.Connection | None = None
        self._queue: deque[Batch] = deque()
        self._unwritten = Batch()
        self._backups = Backups(path, due=restored)
        self._thread = ThreadPoolExecutor(1, "writer")

    def submit(self, batch: Batch) -> Future[None]:
        self._queue.append(batch)
        return self._thread.submit(self._write)

    def close(self) -> None:
        self._thread.shutdown()
        self._write()
        self._backups.stop()
        connected = self._db is not None
        self._disconnect()
        with suppress(*database.FAULTS):
            if connected:
                database.mark_closed(self._path)
                commit_note(self._path).unlink(missing_ok=True)
        self._lock.release()

    def _write(self) -> None:
        batch = self._unwritten
        while self._queue:
            batch.absorb(self._queue.popleft())
        try:
            db = self._connect()
            if batch.documents or batch.rows:
                database.write(db, batch.documents, batch.rows, batch.keep_last)
                self._backups.due = True
        except (*database.FAULTS, InputError) as error:
            self.failing = True
            self._disconnect()
            note_fault(self._path, error)
        else:
            self._written |= batch.documents
            self._unwritten = Batch()
            self.failing = False
            with suppress(*database.FAULTS):
                if stamp := database.read_stamp(db):
                    note_commit(self._path, stamp)

    def _connect(self) -> sqlite3.Connection:
        if not self._path.exists():  # the first game, or somebody has deleted it under this one
            self._disconnect()
            self._lock.take()
            self._path.parent.mkdir(parents=True, exist_ok=True)
            database.create(self._path)
            self._unwritten.documents = self._written | self._unwritten.documents
            self._in_step = True
        if self._db is None:
            self._lock.take()
            self._check_in_step()
            self._db = database.connect(self._path)
            journal = f"journal_mode = {files.journal_mode(self._path)}"
            for setting in journal, "synchronous = FULL", "fullfsync = ON", "cache_size = -256":
                self._db.execute(f"PRAGMA {setting}")
            database.migrate(self._db)  # it writes, so it also finds out whether the disk will
        return self._db

    def _check_in_step(self) -> None:
        """A game that began without the lock, or could not read the file, must not write over other play."""
        if not self._in_step:
            with database.reading(self._path) as db:
                database.check_format(db, self._path)
                if database.read_documents(db) != self._written:
                    raise OSError("the save file is not the one that this game began with")
            self._in_step = True

    def _disconnect(self) -> None:
        if self._db:
            with suppress(sqlite3.Error):
                self._db.close()
            self._db = None
