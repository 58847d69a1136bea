"""The save file."""

from game.store.pruning import Pruning
from game.store.rounds import SavedRound
from game.store.store import Store
from game.store.summary import Summary

__all__ = ["Pruning", "SavedRound", "Store", "Summary"]
