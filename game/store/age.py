"""Tells whether a save file has lost its latest commits. It uses no clock, as clocks get set back."""

import os
import sqlite3
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, Self

from game.store import database
from game.store.database import Stamp


class Age(NamedTuple):
    """How far a save file or a backup has come, in commits."""

    stamp: Stamp | None
    documents: dict[str, tuple[int, int]]  # each one's rowid, which rises with every write, and checksum

    @classmethod
    def of(cls, db: sqlite3.Connection) -> Self:
        rows = db.execute("SELECT key, rowid, checksum FROM documents")
        return cls(database.read_stamp(db), {key: (rowid, checksum) for key, rowid, checksum in rows})

    def is_behind(self, other: "Age") -> bool:
        """Tell whether this copy of a save file is older than the `other` copy of the same file."""
        if self.stamp and other.stamp:
            return self.stamp.commits < other.stamp.commits
        if self.stamp and not other.stamp:
            return False
        ours, theirs = self.documents, other.documents
        changed = [key for key in ours.keys() & theirs.keys() if ours[key][1] != theirs[key][1]]
        if changed:
            return all(ours[key][0] < theirs[key][0] for key in changed)
        # A game that only the other copy holds may have been deleted. Other documents are only added.
        latest = max((rowid for rowid, _ in ours.values()), default=0)
        return any(theirs[key][0] > latest for key in theirs.keys() - ours if not key.startswith("game:"))


def commit_note(path: Path) -> Path:
    """Return the path of the note that names the latest commit, in case a crash loses the log."""
    return path.with_name("last-commit")


def note_commit(path: Path, stamp: Stamp) -> None:
    """Write the note of the latest commit. It is not flushed, as a note that lags raises no false alarm."""
    with suppress(OSError), open(os.open(commit_note(path), os.O_WRONLY | os.O_CREAT, 0o666), "wb") as note:
        note.write(f"{stamp.identity} {stamp.commits:<20}".encode())


def lacks_noted_commit(path: Path, stamp: Stamp | None) -> bool:
    try:
        identity, commits = commit_note(path).read_text().split()
        return stamp is None or (identity == stamp.identity and int(commits) > stamp.commits)
    except (OSError, ValueError):
        return False
