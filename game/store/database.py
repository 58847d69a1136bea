"""The SQLite file's format, and every statement that reads or writes it.

Each row carries a checksum, since SQLite notices a broken page but not a changed byte within a value.
"""

import json
import os
import sqlite3
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from typing import NamedTuple, Self

from game.rules import InputError
from game.store import disk, files
from game.store.pruning import Pruning, Runs, with_ids
from game.store.rounds import Row, to_json

NAME = "save.sqlite3"
SMALL = 1 << 18  # bytes; a file up to this size is checked in a few milliseconds
LAST_ID = 2**63 - 1
APPLICATION = int.from_bytes(b"Mn21")

# Step N takes a file from format N to N + 1. Add steps; never change one.
MIGRATIONS: list[tuple[str, ...]] = [
    (
        f"PRAGMA application_id = {APPLICATION}",
        "CREATE TABLE documents (key TEXT PRIMARY KEY, value TEXT NOT NULL, checksum INTEGER NOT NULL)",
        "CREATE TABLE rounds (id INTEGER PRIMARY KEY, game TEXT NOT NULL, time REAL NOT NULL,"
        " rules TEXT NOT NULL, play TEXT NOT NULL, checksum INTEGER NOT NULL)",
    ),
    ("CREATE TABLE stamp (value TEXT NOT NULL, checksum INTEGER NOT NULL)",),
    (),  # The tables stay, but the Tour's runs, rounds and boards hold what format 2 cannot read.
]
READ_ALIKE = {1, 2, 3}  # formats whose documents and rounds are read in the same way
_PLAUSIBLE_FORMATS = 10_000
FAULTS = (sqlite3.Error, OSError)


class DamageError(sqlite3.DatabaseError):
    """The file holds something other than what was written."""


class Stamp(NamedTuple):
    """A record of what the file holds at its latest commit, used to detect damage and loss."""

    identity: str  # random, and shared with the file's backups
    commits: int = 0
    format: int = 0
    documents: dict[str, int] = {}  # noqa: RUF012  # the checksum of each
    first_round: int = 1
    last_round: int = 0  # the highest id ever given
    closed_at: int | None = None  # the header's change counter, once the game has closed the file
    pruned: Runs = ()  # the ids after `first_round` that were pruned, and so are not lost
    session: str = ""  # random, and the same for every commit from a start of the game to its exit

    @classmethod
    def new(cls) -> Self:
        return cls(os.urandom(8).hex())

    @classmethod
    def from_row(cls, value: str, saved_checksum: int) -> Self:
        if saved_checksum != checksum(value):
            raise DamageError
        try:
            return cls(**{name: part for name, part in json.loads(value).items() if name in cls._fields})
        except (ValueError, TypeError, AttributeError) as error:
            raise DamageError from error


def is_damage(error: Exception) -> bool:
    """Tell whether an error is the fault of the file, rather than of the disk that it is on."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    broken = sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR  # the last: a garbled schema
    return isinstance(error, DamageError) or code in broken


def connect(path: Path | None, mode: str = "rw") -> sqlite3.Connection:
    """Connect to the database at `path`, or to a new one in memory if `path` is None."""
    address = disk.address(path.absolute(), mode) if path else ":memory:"
    try:
        db = sqlite3.connect(address, uri=True, isolation_level=None, check_same_thread=False)
    except sqlite3.OperationalError as error:  # nothing has been read yet, so the content is not at fault
        raise OSError(str(error)) from error
    db.text_factory = lambda data: data.decode(errors="replace")  # the checksum reports a bad byte
    return db


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """Open a connection that leaves the file and its folder as it found them."""
    # Closing "rw" would fold a log into the file, and closing "ro" would leave a new, empty log behind.
    db = connect(path, "ro" if files.log_of(path).exists() else "rw")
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


def check_format(db: sqlite3.Connection, path: Path) -> None:
    """Raise `InputError` for a newer format, and `DamageError` if the file does not match its format."""
    number = format_of(db)
    if db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION or number < 1:
        raise DamageError
    if number > len(MIGRATIONS):
        if _format_is_garbled(db, path):
            raise DamageError
        raise InputError(
            "{file} was saved by a newer version of the game and is left untouched; update the game",
            file=repr(str(path)),
        )
    if _schema(db) & _model(*MIGRATIONS) != _model(*MIGRATIONS[:number]):
        raise DamageError


def _format_is_garbled(db: sqlite3.Connection, path: Path) -> bool:
    """Tell whether a format number above ours comes from damage. In doubt, it counts as a newer format."""
    number, schema = format_of(db), _schema(db)
    if schema == _model(MIGRATIONS[0]):  # no stamp to ask, so only the number itself can tell
        return number >= _PLAUSIBLE_FORMATS or (number ^ 1).bit_count() == 1
    stamp = read_stamp(db) if schema == _model(*MIGRATIONS) else None
    if stamp is None or stamp.format > len(MIGRATIONS):
        return False
    if stamp.closed_at is None or files.has_log(path):
        return number >= _PLAUSIBLE_FORMATS
    return stamp.closed_at == files.change_counter(path)  # then it was not SQLite that changed the number


def _schema(db: sqlite3.Connection) -> set[tuple[str, ...]]:
    return set(db.execute("SELECT type, name, tbl_name, sql FROM sqlite_master"))


@cache
def _model(*steps: tuple[str, ...]) -> set[tuple[str, ...]]:
    with closing(sqlite3.connect(":memory:")) as db:
        for step in steps:
            db.executescript(";".join(step))
        return _schema(db)


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield


def migrate(db: sqlite3.Connection) -> None:
    with transaction(db):
        steps = MIGRATIONS[format_of(db) :]
        for step in steps:
            for statement in step:
                db.execute(statement)
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
        if steps and (stamp := read_stamp(db)):  # or an older version could take the new number for damage
            _write_stamp(db, stamp)


def fill(
    db: sqlite3.Connection,
    documents: Mapping[str, str],
    rows: Mapping[int, Row],
    stamp: Stamp,
    after: int = 0,
) -> None:
    """Make an empty database a save file. The rounds keep their ids; the documents' rowids follow `after`."""
    migrate(db)
    with transaction(db):
        db.executemany(
            "INSERT INTO documents (rowid, key, value, checksum) VALUES (?, ?, ?, ?)",
            ((rowid, *item, checksum(*item)) for rowid, item in enumerate(documents.items(), after + 1)),
        )
        _insert_rounds(db, rows.items())
        _write_stamp(db, stamp)


def mark_closed(path: Path) -> None:
    """Record the header's change counter, as it will be after this. No other connection may be open."""
    counter = files.change_counter(path)
    with closing(connect(path)) as db, transaction(db):
        db.execute(f"PRAGMA user_version = {format_of(db)}")  # raises the counter in any journal mode
        _write_stamp(db, read_stamp(db) or Stamp.new(), closed_at=counter + 1)


def checksum(*values: object) -> int:
    return zlib.crc32("\n".join(map(str, values)).encode())


def write(
    db: sqlite3.Connection, documents: Mapping[str, str | None], rows: Iterable[Row], session: str = ""
) -> Stamp:
    """Write documents and rounds in one transaction. A document of None is deleted."""
    with transaction(db):
        stamp = read_stamp(db) or Stamp.new()
        for key, value in documents.items():
            if value is None:
                db.execute("DELETE FROM documents WHERE key = ?", (key,))
            else:
                db.execute("REPLACE INTO documents VALUES (?, ?, ?)", (key, value, checksum(key, value)))
        _insert_rounds(db, enumerate(rows, last_round(db, stamp) + 1))
        return _write_stamp(db, stamp._replace(commits=stamp.commits + 1, session=session))


def prune(db: sqlite3.Connection, pruning: Pruning) -> Stamp:
    """Delete the rounds that `pruning` does not keep, in one transaction. If none, nothing is written."""
    with transaction(db):
        stamp = read_stamp(db) or Stamp.new()
        query = "SELECT id FROM rounds WHERE game GLOB ? ORDER BY id DESC LIMIT -1 OFFSET ?"
        if old := db.execute(query, (f"*{pruning.suffix}", pruning.kept)).fetchall():
            db.executemany("DELETE FROM rounds WHERE id = ?", old)
            stamp = _write_stamp(db, stamp._replace(pruned=with_ids(stamp.pruned, (id_ for (id_,) in old))))
        return stamp


def _insert_rounds(db: sqlite3.Connection, rows: Iterable[tuple[int, Row]]) -> None:
    values = ((number, *row, checksum(*row)) for number, row in rows)
    db.executemany("INSERT INTO rounds VALUES (?, ?, ?, ?, ?, ?)", values)


def last_round(db: sqlite3.Connection, stamp: Stamp | None) -> int:
    """Return the highest id ever given to a round, so that a lost round's id is not given again."""
    try:
        highest = int(db.execute("SELECT ifnull(max(id), 0) FROM rounds").fetchone()[0])
    except sqlite3.DatabaseError:  # the stamp knows it even if the table's last page is broken
        if stamp is None:
            raise
        highest = 0
    return max(highest, stamp.last_round if stamp else 0)


def _write_stamp(db: sqlite3.Connection, stamp: Stamp, closed_at: int | None = None) -> Stamp:
    """Make the stamp describe the file as it is."""
    last = last_round(db, stamp)
    first = db.execute("SELECT min(id) FROM rounds").fetchone()[0] or last + 1
    stamp = stamp._replace(
        format=format_of(db),
        documents={str(key): saved for key, saved in db.execute("SELECT key, checksum FROM documents")},
        first_round=first,
        pruned=[run for run in stamp.pruned if run[0] > first],
        last_round=last,
        closed_at=closed_at,
    )
    if any(type(saved) is not int for saved in stamp.documents.values()):
        raise DamageError
    value = to_json(stamp._asdict())
    db.execute("REPLACE INTO stamp (rowid, value, checksum) VALUES (1, ?, ?)", (value, checksum(value)))
    return stamp


def read_stamp(db: sqlite3.Connection) -> Stamp | None:
    """Read the stamp. A format-1 file has none, nor has a new or migrated one before its first commit."""
    row = db.execute("SELECT value, checksum FROM stamp").fetchone() if format_of(db) > 1 else None
    return Stamp.from_row(*row) if row else None


def read_documents(db: sqlite3.Connection) -> dict[str, str]:
    rows = db.execute("SELECT key, value, checksum FROM documents").fetchall()
    if any(saved != checksum(key, value) for key, value, saved in rows):
        raise DamageError
    return {key: value for key, value, _ in rows}


def read_rounds(db: sqlite3.Connection, which: str = "", *values: object) -> Iterator[tuple[int, Row | None]]:
    """Yield each round's id and row, or None for a damaged row. `which` ends the query, with `values`."""
    query = f"SELECT id, game, time, rules, play, checksum FROM rounds {which}"
    for number, game, time, rules, play, saved in db.execute(query, values):
        yield number, (game, time, rules, play) if saved == checksum(game, time, rules, play) else None


def check_pages(db: sqlite3.Connection, table: str = "") -> None:
    """Run SQLite's integrity check on one table, or on all, and raise `DamageError` if it fails."""
    if db.execute(f"PRAGMA integrity_check({table or 1})").fetchone()[0] != "ok":
        raise DamageError


def check(db: sqlite3.Connection, *, whole: bool = True) -> None:
    """Raise if the file is damaged. The rounds are checked only if `whole` is set."""
    check_pages(db, "" if whole else "documents")
    read_documents(db)
    read_stamp(db)
    if whole and any(row is None for _, row in read_rounds(db)):
        raise DamageError
