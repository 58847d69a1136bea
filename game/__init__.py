"""Midnight 21. Programs may build on `game.rules` and `game.odds`; the rest is the game's own."""

import os

VERSION = "2.0.0"  # the wheel and the downloads take theirs from here

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # it would spoil what the commands print
