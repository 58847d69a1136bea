"""The save file."""

from game.store.rounds import SavedRound
from game.store.store import Store

__all__ = ["SavedRound", "Store"]
