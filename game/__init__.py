"""Midnight 21. The names that the user docs show are stable, and all else is internal."""

import os

VERSION = "2.0.0"  # the wheel and the downloads take theirs from here

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # it would spoil what the commands print
