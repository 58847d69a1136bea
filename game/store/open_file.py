"""The writer's connection, which notices when another program changes the files that it opened."""

import os
import sqlite3
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.store import database, files
from game.store.pages import PAGE

_LOG_PAGES = 1000  # SQLite copies the log into the database once it is this long, and not before
_SETTINGS = (
    "synchronous = FULL",
    "fullfsync = ON",
    "cache_size = -256",
    f"wal_autocheckpoint = {_LOG_PAGES}",
    "journal_size_limit = -1",
)


class FileState(NamedTuple):
    inode: tuple[int, int] | None = None  # with its device, or None for a file that is missing
    size: int = 0
    modified: int = 0


class OpenFile:
    def __init__(self, path: Path) -> None:
        self._path = path
        journal = files.journal_mode(path)
        # Windows and network folders update a file's time late, so there it does not tell who wrote.
        self._times_are_prompt = os.name == "posix" and journal == "WAL"
        self.db = database.connect(path)
        try:
            for setting in f"journal_mode = {journal}", *_SETTINGS:
                self.db.execute(f"PRAGMA {setting}")
            database.migrate(self.db)  # it writes, so it also finds out whether the disk will
        except BaseException:
            self.close()
            raise
        self._left = self.states()

    def states(self) -> list[FileState]:
        """Return the states of the files that are at the paths of the database and of its log."""
        return [self._state_of(file) for file in (self._path, files.log_of(self._path))]

    def _state_of(self, file: Path) -> FileState:
        try:
            found = file.stat()
        except OSError:
            return FileState()
        inode = found.st_dev, found.st_ino
        return (
            FileState(inode, found.st_size, found.st_mtime_ns) if self._times_are_prompt else FileState(inode)
        )

    def note_own_write(self) -> None:
        """Record this game's write. A commit changes only the log, until that is long enough to copy."""
        both = zip(self._left, self.states(), strict=True)
        file, log = (now if now.inode == left.inode else left for left, now in both)
        self._left = [file if log.size >= _LOG_PAGES * PAGE else self._left[0], log]

    @property
    def is_changed(self) -> bool:
        """Whether another program has deleted, moved, replaced or overwritten either file."""
        return self.states() != self._left

    @property
    def is_overwritten(self) -> bool:
        """Whether either file was written over in place, so that the connection cannot read what it wrote."""
        both = zip(self._left, self.states(), strict=True)
        return any(now.inode == left.inode and now != left for left, now in both)

    def close(self) -> None:
        with suppress(sqlite3.Error):
            self.db.close()
