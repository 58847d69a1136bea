"""Keeps a second game out of a data folder. The system frees the lock however its process dies."""

import os
from contextlib import ExitStack
from pathlib import Path

from game.rules import InputError


class Lock:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._file = folder / "lock"
        self._taken = ExitStack()
        self._locked_file: os.stat_result | None = None

    @property
    def held(self) -> bool:
        """Whether this game holds the lock. It does not once the file was deleted, moved or replaced."""
        try:
            return self._locked_file is not None and os.path.samestat(self._locked_file, self._file.stat())
        except OSError:
            return False

    def take(self) -> None:
        """Take the lock. Raise `InputError` if another game has it, and `OSError` if the disk refuses."""
        from filelock import FileLock, Timeout  # Commands that only read are spared the import.

        if self.held:
            return
        self.release()
        folder = repr(str(self._folder))
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
        except (FileExistsError, NotADirectoryError):
            raise InputError("{folder} is not a folder", folder=folder) from None
        # The file is never deleted on release, because by then its name may belong to another game's lock.
        lock = FileLock(self._file, 0, thread_local=False, preserve_lock_file=True, on_acquired=self._note)
        try:
            self._taken.enter_context(lock)
        except Timeout:
            raise InputError(
                "another copy of the game is already running on {folder}; close it, or give --data-dir",
                folder=folder,
            ) from None

    def _note(self, handle: int) -> None:
        self._locked_file = os.fstat(handle)

    def release(self) -> None:
        self._locked_file = None
        self._taken.close()
