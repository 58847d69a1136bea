"""Tunes glibc's heap. With another C library, these functions do nothing."""

import ctypes
import sys
from functools import cache

_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8  # mallopt's parameters
_LARGE, _SPARE = 1 << 18, 1 << 24


def share_one_heap() -> None:
    """Make glibc give all threads that start from now on one heap, so that each reuses what others freed."""
    _ask_glibc("mallopt", _ARENA_MAX, 1)


def keep_no_spare_memory() -> None:
    """Make glibc return large blocks to the system as they are freed, and share one heap among threads.

    Without this, a cabinet held 165 MB on the second day of a soak run. With it, it held 108 MB.
    Call it before the save file is opened: a thread that has started already keeps a heap of its own.
    """
    share_one_heap()
    _ask_glibc("mallopt", _TRIM_THRESHOLD, _LARGE)
    _ask_glibc("mallopt", _MMAP_THRESHOLD, _LARGE)


def keep_spare_memory() -> None:
    """Make glibc reuse large blocks. Asking the system for them again is a quarter of the solver's time."""
    _ask_glibc("mallopt", _TRIM_THRESHOLD, _SPARE)
    _ask_glibc("mallopt", _MMAP_THRESHOLD, _SPARE)


def trim_heap() -> None:
    """Hand the heap's free pages back. It is quick enough to do during play."""
    _ask_glibc("malloc_trim", 0)


@cache
def _libc() -> object:
    return ctypes.CDLL(None) if sys.platform == "linux" else None


def _ask_glibc(name: str, *arguments: int) -> None:
    if function := getattr(_libc(), name, None):
        function(*arguments)
