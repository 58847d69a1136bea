"""Versus: a match between people and computer rivals."""

from game.modes.versus.game import Versus

__all__ = ["Versus"]
