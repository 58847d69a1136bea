"""Checks a save file before a game starts from it."""

import sqlite3
from contextlib import suppress
from pathlib import Path

from game.rules import InputError
from game.store import backups, database, files
from game.store.age import Age, commit_note, lacks_noted_commit
from game.store.database import FAULTS, DamageError
from game.store.pages import Log

_COUNTER_WHEN_CREATED = 2  # the change counter of a format-1 file with no log folded in
# The header's bytes that are the same in every save file, by offset, and that SQLite does not always check.
_FIXED = {21: b"\x40\x20\x20", 44: (4).to_bytes(4) + bytes(8) + (1).to_bytes(4), 64: bytes(4), 72: bytes(20)}


class BehindError(DamageError):
    """The file is whole, but later commits were made and are not in it."""


def read_checked(path: Path) -> dict[str, str]:
    """Check the file and return its documents. `Backups` checks the rounds of a large, unsuspected file."""
    if not path.exists():
        return {}
    mark, log = backups.damage_mark(path), files.log_of(path)
    with database.reading(path) as db:
        database.check_format(db, path)
        database.check(db, whole=path.stat().st_size <= database.SMALL or mark.exists())
        documents = database.read_documents(db)
        log_is_unread = files.has_log(path) and db.execute("PRAGMA journal_mode").fetchone()[0] != "wal"
        behind = not log_is_unread and _is_behind(db, path)
    _check_header(path)
    if Log(log).is_damaged(last_commit_too=not commit_note(path).exists()):  # else the note tells
        raise DamageError
    if behind:
        raise BehindError
    with suppress(OSError):
        mark.unlink()
    return documents


def _check_header(path: Path) -> None:
    header = files.header_of(path)
    size = int.from_bytes(header[16:18]) * int.from_bytes(header[28:32])
    if (
        header[18:20] not in (b"\1\1", b"\2\2")
        or any(not header.startswith(fixed, at) for at, fixed in _FIXED.items())
        or (size != path.stat().st_size and not files.has_log(path))
    ):
        raise DamageError


def _is_behind(db: sqlite3.Connection, path: Path) -> bool:
    ours = Age.of(db)
    if lacks_noted_commit(path, ours.stamp):
        return True
    for backup in backups.backups_of(path):
        with suppress(*FAULTS, InputError), database.reading(backup) as other:
            database.check_format(other, backup)
            theirs = Age.of(other)
            if ours.stamp and theirs.stamp:
                return ours.stamp.identity == theirs.stamp.identity and ours.is_behind(theirs)
            return ours.is_behind(theirs) and _is_backup_of(db, other, path)
    return False


def _is_backup_of(db: sqlite3.Connection, backup: sqlite3.Connection, path: Path) -> bool:
    """Tell whether a backup is of this file or of a deleted one, by content: format 1 has no identity."""
    if last := db.execute("SELECT id, checksum FROM rounds ORDER BY id DESC LIMIT 1").fetchone():
        found = backup.execute("SELECT id, checksum FROM rounds WHERE id >= ? LIMIT 1", last[:1]).fetchone()
        return found is not None and (found == last or found[0] > last[0])  # the latter: it was pruned
    # With no rounds to compare: a new file that was closed cleanly would have its own backup, or be empty.
    if db.execute("SELECT 1 FROM documents").fetchone() is None:
        return not files.has_log(path) and files.change_counter(path) <= _COUNTER_WHEN_CREATED
    return not files.has_log(path)
