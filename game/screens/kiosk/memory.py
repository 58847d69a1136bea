"""Keeps a cabinet's memory level over weeks. Left alone, glibc holds on to each thread's busiest moment."""

import gc
import sys

_TRIM_THRESHOLD, _MMAP_THRESHOLD = -1, -3  # mallopt's parameters
_LARGE = 1 << 20


def keep_no_spare_memory() -> None:
    """Large blocks go back to the system as they are freed."""
    _ask_glibc("mallopt", _TRIM_THRESHOLD, _LARGE)
    _ask_glibc("mallopt", _MMAP_THRESHOLD, _LARGE)


def give_back_memory() -> None:
    """A finished table is full of cycles, and leaves holes in the heap."""
    gc.collect()
    _ask_glibc("malloc_trim", 0)


def _ask_glibc(name: str, *arguments: int) -> None:
    if sys.platform == "linux":
        import ctypes  # off the desktop's start-up path

        if function := getattr(ctypes.CDLL(None), name, None):
            function(*arguments)
