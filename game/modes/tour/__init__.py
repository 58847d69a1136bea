"""The Tour: a run in progress, what is kept between runs, and the bots."""

from game.modes.tour.game import Origin, Tour
from game.modes.tour.plan import load_plan

__all__ = ["Origin", "Tour", "load_plan"]
