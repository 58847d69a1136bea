"""A database as files on the disk: its log, its header, and replacing it whole."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from game.store import disk


def log_of(path: Path) -> Path:
    """Return the path of the write-ahead log, which exists while a game runs and after a crash."""
    return path.with_name(f"{path.name}-wal")


def has_log(path: Path) -> bool:
    """Tell whether the log holds anything. Merely reading the file makes an empty log."""
    return log_of(path).exists() and log_of(path).stat().st_size > 0


def _companions(path: Path) -> list[Path]:
    return [path.with_name(f"{path.name}-{ending}") for ending in ("wal", "shm", "journal")]


def journal_mode(path: Path) -> str:
    """Choose the journal mode. A write-ahead log needs shared memory, which a network folder lacks."""
    names = path.absolute(), path.resolve()  # on Windows, resolving gives a mapped drive's server
    return "TRUNCATE" if any(map(disk.on_network, names)) else "WAL"


def header_of(path: Path) -> bytes:
    """Read the header. Never do so while this process writes the file: on POSIX it drops SQLite's locks."""
    with path.open("rb") as file:
        return file.read(100)


def change_counter(path: Path) -> int:
    """Read the change counter, which SQLite raises whenever it changes the header."""
    return int.from_bytes(header_of(path)[24:28])


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a path to build a database at. That file then replaces `path`, whole or not at all."""
    draft = path.with_name("draft.tmp")
    leftovers = draft, *_companions(draft)
    _remove(leftovers)
    try:
        yield draft
        disk.sync(draft)
        _remove(_companions(path))  # another file's log would be played into this one
        draft.replace(path)
        disk.sync(path.parent)
    finally:
        _remove(leftovers)


def _remove(paths: Iterable[Path]) -> None:
    for path in paths:
        path.unlink(missing_ok=True)
