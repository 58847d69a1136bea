"""The Tour: a run in progress, its high scores and its bots."""

from game.modes.tour.game import Tour, load_plan

__all__ = ["Tour", "load_plan"]
