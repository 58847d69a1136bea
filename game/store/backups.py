"""Automatic backups of the save file."""

import threading
from contextlib import suppress
from pathlib import Path

from game.store import database, disk, files
from game.store.database import FAULTS

KEPT = 3
FIRST_AFTER = 2.0  # seconds; the wait keeps a backup from slowing start-up
EVERY = 600.0
AT_EXIT = 2 << 20  # bytes; a larger file would hold up quitting


def backups_of(path: Path) -> list[Path]:
    """List the backups of a save file, the latest first."""
    return sorted((path.parent / "backups").glob("[0-9]" * 8 + ".bak"), reverse=True)


def damage_mark(path: Path) -> Path:
    """Return the path of the mark that a running game leaves on damage, so that the next start mends it."""
    return path.with_name("needs-restoring")


def note_fault(path: Path, error: Exception) -> None:
    if database.is_damage(error):
        with suppress(OSError):
            damage_mark(path).touch()


class Backups:
    """Checks the file and copies it, on a thread of its own, whenever it is `due`."""

    def __init__(self, path: Path, *, due: bool) -> None:
        self.due = due
        self._path = path
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._work, name="backups", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        """Stop the thread, cutting short any backup. A small file that is due gets a last backup."""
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
            with database.reading(self._path) as db, files.replacing(target) as draft:
                db.set_progress_handler(cancelled.is_set, 20_000)
                database.check(db)
                db.execute("VACUUM INTO ?", (disk.address(draft.absolute(), "rwc"),))
            for file in older[KEPT - 1 :]:
                file.unlink()
        except FAULTS as error:
            self.due = True
            note_fault(self._path, error)
