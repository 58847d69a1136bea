"""One running game to a folder. The system lets go of the lock when its process dies, however it dies."""

import os
import sys
from pathlib import Path

from game.rules import InputError


class Lock:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._file = folder / "lock"
        self._handle: int | None = None

    @property
    def held(self) -> bool:
        """False again once the locked file was deleted, moved or replaced."""
        try:
            return self._handle is not None and os.path.samestat(os.fstat(self._handle), self._file.stat())
        except OSError:
            return False

    def take(self) -> None:
        """Raises `InputError` if another game has it, and `OSError` if the disk will not have it."""
        if self.held:
            return
        self.release()
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
        except (FileExistsError, NotADirectoryError):
            raise InputError("{folder} is not a folder", folder=repr(str(self._folder))) from None
        handle = os.open(self._file, os.O_RDWR | os.O_CREAT, 0o666)
        try:
            _lock(handle)
        except OSError as error:
            os.close(handle)
            if not isinstance(error, BlockingIOError | PermissionError):
                raise
            raise InputError(
                "another copy of the game is already running on {folder}; close it, or give --data-dir",
                folder=repr(str(self._folder)),
            ) from None
        self._handle = handle

    def release(self) -> None:
        if self._handle is not None:
            os.close(self._handle)
            self._handle = None


def _lock(handle: int) -> None:
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
