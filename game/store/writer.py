"""Writes commits to the disk on a thread, and keeps whatever the disk refuses for the next try."""

import threading
from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from game.rules import InputError
from game.store import database
from game.store.age import commit_note, note_commit
from game.store.backups import Backups, note_fault
from game.store.lock import Lock
from game.store.open_file import FileState, OpenFile
from game.store.pruning import Pruning
from game.store.rounds import Row
from game.store.written import Written

LOOK_EVERY = 1.0  # seconds


@dataclass
class Batch:
    documents: dict[str, str | None] = field(default_factory=dict)
    rows: list[Row] = field(default_factory=list)
    pruning: Pruning | None = None

    def absorb(self, later: "Batch") -> None:
        self.documents |= later.documents
        self.rows += later.rows
        self.pruning = later.pruning


class Writer:
    """Writes one game's commits. `loaded` is the documents at its start; `restored` asks for a backup."""

    def __init__(self, path: Path, lock: Lock, loaded: dict[str, str], *, restored: bool) -> None:
        self.failing = not lock.held
        self._path = path
        self._lock = lock
        self._written = Written(loaded)
        self._file: OpenFile | None = None
        self._last_seen: list[FileState] = []
        self._queue: deque[Batch] = deque()
        self._unwritten = Batch()
        self._backups = Backups(path, due=restored)
        self._thread = ThreadPoolExecutor(1, "writer")
        self._closing = threading.Event()
        self._watcher = threading.Thread(target=self._watch, name="watcher", daemon=True)
        self._watcher.start()

    def submit(self, batch: Batch) -> Future[None]:
        self._queue.append(batch)
        return self._thread.submit(self._write)

    def close(self) -> None:
        self._closing.set()
        self._watcher.join()
        self._thread.shutdown()
        self._write()
        self._backups.stop()
        self._disconnect()
        self._written.close()
        with suppress(*database.FAULTS):
            if not self.failing:
                database.mark_closed(self._path)
                commit_note(self._path).unlink(missing_ok=True)
        self._lock.release()

    def _watch(self) -> None:
        while not self._closing.wait(LOOK_EVERY):
            self._thread.submit(self._look).result()

    def _look(self) -> None:
        """Mend a changed folder between commits. It waits for the files to settle, so a copy can finish."""
        if self._file and not self.failing:
            before, self._last_seen = self._last_seen, self._file.states()
            if before == self._last_seen and (self._file.is_changed or not self._lock.held):
                self._write()

    def _write(self) -> None:
        batch = self._unwritten
        while self._queue:
            batch.absorb(self._queue.popleft())
        try:
            file = self._connect()
            if batch.documents or batch.rows:
                self._commit(file, batch)
            self.failing = file.is_changed  # the folder can also go in the middle of a commit
        except (*database.FAULTS, InputError) as error:
            self.failing = True
            note_fault(self._path, error)
            if batch.pruning:
                batch.rows = batch.pruning.of(batch.rows)
        if not self.failing and self._written.stamp:
            note_commit(self._path, self._written.stamp)

    def _commit(self, file: OpenFile, batch: Batch) -> None:
        try:
            stamp = database.write(file.db, batch.documents, batch.rows, self._written.session)
        except database.FAULTS:
            file.note_own_write()
            if not file.is_changed:  # else this connection may be the only way to the history
                self._disconnect()
            raise
        if batch.rows and batch.pruning:
            with suppress(*database.FAULTS):  # the play is saved all the same
                stamp = database.prune(file.db, batch.pruning)
        file.note_own_write()
        self._written.add(batch.documents, batch.rows, stamp)
        self._unwritten = Batch()
        self._backups.due = True

    def _connect(self) -> OpenFile:
        """Connect to the file at the path, first writing it again if it lacks what this game has saved."""
        self._lock.take()
        if self._file and not self._file.is_changed and self._written.is_read_by(self._file.db):
            return self._file
        if self._written.stamp is None:
            self._written.begin(self._path)
        if self._file or not self._written.is_in(self._path):
            self._written.write_again(self._path, self._file)
            self._backups.due |= self._file is not None
            self._disconnect()
        self._file = OpenFile(self._path)
        return self._file

    def _disconnect(self) -> None:
        if self._file:
            self._file.close()
            self._file = None
