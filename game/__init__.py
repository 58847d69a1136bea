"""Midnight 21. The names that the user docs show are stable, and all else is internal."""

import os

VERSION = "3.0.0"  # The wheel and the downloads read their version from here.

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # The greeting would spoil the commands' output.
