"""Records how the process last ended, for the cases in which it has no time to save that.

Python's own low-level handlers write the file: a stop signal leaves its number, and a native crash its
traceback. So it is written even if X goes a moment later and takes the process with it.
"""

import faulthandler
import os
import signal
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from enum import Enum, auto
from pathlib import Path

NOTE, CRASH_REPORT = "last-exit", "last-crash.txt"


class Exit(Enum):
    UNKNOWN = auto()  # as after a power cut
    STOPPED = auto()
    CRASHED = auto()  # or hung, which the watchdog turns into a crash


@contextmanager
def noting_exit(folder: Path) -> Iterator[None]:
    """Have a stop signal or a crash written over the last note. An unwritable folder is ignored."""
    with ExitStack() as undo:
        with suppress(OSError, ValueError):
            note = undo.enter_context((folder / NOTE).open("wb", buffering=0))
            faulthandler.enable(note)
            undo.callback(faulthandler.disable)
            if os.name == "posix":
                os.set_blocking(note.fileno(), False)
                undo.callback(signal.set_wakeup_fd, signal.set_wakeup_fd(note.fileno()))
        yield


def read_last_exit(folder: Path) -> Exit:
    """Tell how the process last ended. A crash's traceback is moved to `CRASH_REPORT`, to be kept."""
    try:
        note = (folder / NOTE).read_bytes()
    except OSError:
        return Exit.UNKNOWN
    if b"fatal" in note.lower():
        with suppress(OSError):
            (folder / NOTE).replace(folder / CRASH_REPORT)
        return Exit.CRASHED
    return Exit.STOPPED if note.strip(b"\0") else Exit.UNKNOWN  # a power cut can leave zeros in a file
