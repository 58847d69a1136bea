"""The SQLite file's format, and every statement that reads or writes it.

Each row carries a checksum, since SQLite notices a broken page but not a changed byte within a value.
"""

import os
import sqlite3
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path

from game.rules import InputError
from game.store.rounds import Row

NAME = "save.sqlite3"
SMALL = 1 << 18  # bytes; a file up to this size is checked in a few milliseconds
APPLICATION = int.from_bytes(b"Mn21")

# Step N takes a file from format N to N + 1. Add steps; never change one.
MIGRATIONS: list[tuple[str, ...]] = [
    (
        f"PRAGMA application_id = {APPLICATION}",
        "CREATE TABLE documents (key TEXT PRIMARY KEY, value TEXT NOT NULL, checksum INTEGER NOT NULL)",
        "CREATE TABLE rounds (id INTEGER PRIMARY KEY, game TEXT NOT NULL, time REAL NOT NULL,"
        " rules TEXT NOT NULL, play TEXT NOT NULL, checksum INTEGER NOT NULL)",
    ),
]
FAULTS = (sqlite3.Error, OSError)


class DamageError(sqlite3.DatabaseError):
    """The file holds something other than what was written."""


def is_damage(error: Exception) -> bool:
    """Whether the file is at fault, rather than the disk that it is on."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    broken = sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR  # the last: a garbled schema
    return isinstance(error, DamageError) or code in broken


def connect(path: Path | None, mode: str = "rw") -> sqlite3.Connection:
    """No path gives a database in memory."""
    address = f"{path.absolute().as_uri()}?mode={mode}" if path else ":memory:"
    db = sqlite3.connect(address, uri=True, isolation_level=None, check_same_thread=False)
    db.text_factory = lambda data: data.decode(errors="replace")  # a bad byte is the checksum's to report
    return db


def companions(path: Path) -> tuple[Path, Path]:
    """The write-ahead log and its index, which are there while a game runs and after a crash."""
    return path.with_name(f"{path.name}-wal"), path.with_name(f"{path.name}-shm")


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """A connection that leaves the file and its folder as it found them."""
    # Closing "rw" would fold a log into the file, and closing "ro" would leave a new, empty log behind.
    db = connect(path, "ro" if companions(path)[0].exists() else "rw")
    try:
        try:
            format_of(db)
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
                raise
            db.close()
            db = connect(path, "ro&immutable=1")  # a full or read-only disk cannot take the log's index
        yield db
    except UnicodeDecodeError as error:  # SQLite's own message quoted a garbled schema
        raise DamageError from error
    finally:
        db.close()


def format_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def is_current(db: sqlite3.Connection, path: Path) -> bool:
    """False for an older format. A newer one, or a file that is no save file, raises."""
    if db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION or format_of(db) < 1:
        raise DamageError
    if format_of(db) > len(MIGRATIONS):
        raise InputError(
            "{file} was saved by a newer version of the game and is left untouched; update the game",
            file=repr(str(path)),
        )
    if format_of(db) < len(MIGRATIONS):
        return False
    with closing(connect(None)) as model:
        migrate(model)
        if not _schema(model) <= _schema(db):
            raise DamageError
    return True


def _schema(db: sqlite3.Connection) -> set[tuple[str, str]]:
    return set(db.execute("SELECT name, sql FROM sqlite_master"))


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield


def migrate(db: sqlite3.Connection) -> None:
    with transaction(db):
        for step in MIGRATIONS[format_of(db) :]:
            for statement in step:
                db.execute(statement)
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A name to build a database under. It then takes the place of `path`, whole or not at all."""
    draft = path.with_name("draft.tmp")
    leftovers = draft, draft.with_name("draft.tmp-journal"), *companions(draft)
    _remove(leftovers)
    try:
        yield draft
        sync(draft)
        _remove(companions(path))  # another file's log would be played into this one
        draft.replace(path)
        sync(path.parent)
    finally:
        _remove(leftovers)


def create(path: Path) -> None:
    with replacing(path) as draft, closing(connect(draft, "rwc")) as db:
        migrate(db)
        db.execute("PRAGMA journal_mode = WAL")


def sync(path: Path) -> None:
    if os.name == "nt" and path.is_dir():  # Windows cannot open a folder
        return
    handle = os.open(path, os.O_RDWR if os.name == "nt" else os.O_RDONLY)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)


def _remove(paths: Iterable[Path]) -> None:
    for path in paths:
        path.unlink(missing_ok=True)


def _checksum(*values: object) -> int:
    return zlib.crc32("\n".join(map(str, values)).encode())


def write(
    db: sqlite3.Connection, documents: Mapping[str, str | None], rows: Iterable[Row], keep_last: int | None
) -> None:
    """One transaction. A document of None is deleted."""
    with transaction(db):
        for key, value in documents.items():
            if value is None:
                db.execute("DELETE FROM documents WHERE key = ?", (key,))
            else:
                db.execute("REPLACE INTO documents VALUES (?, ?, ?)", (key, value, _checksum(key, value)))
        db.executemany(
            "INSERT INTO rounds VALUES (NULL, ?, ?, ?, ?, ?)", ((*row, _checksum(*row)) for row in rows)
        )
        if keep_last:
            db.execute("DELETE FROM rounds WHERE id <= (SELECT max(id) FROM rounds) - ?", (keep_last,))


def read_documents(db: sqlite3.Connection) -> dict[str, str]:
    rows = db.execute("SELECT key, value, checksum FROM documents").fetchall()
    if any(checksum != _checksum(key, value) for key, value, checksum in rows):
        raise DamageError
    return {key: value for key, value, _ in rows}


def read_rounds(db: sqlite3.Connection, which: str = "", *values: object) -> Iterator[tuple[int, Row]]:
    """Each round's id and row. `which` is the end of the query, and `values` fill its blanks."""
    query = f"SELECT id, game, time, rules, play, checksum FROM rounds {which}"
    for number, game, time, rules, play, checksum in db.execute(query, values):
        if checksum != _checksum(game, time, rules, play):
            raise DamageError
        yield number, (game, time, rules, play)


def check(db: sqlite3.Connection) -> None:
    """Read every page and every row, and raise at any damage."""
    if db.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
        raise DamageError
    read_documents(db)
    for _ in read_rounds(db):
        pass
