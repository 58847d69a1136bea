"""Midnight 21. Programs may build on `game.rules` and `game.odds`; the rest is the game's own."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # it would spoil what the commands print
