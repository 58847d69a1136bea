"""Hands that are dealt to teach a table's chart."""

from game.modes.practice.drill import Drill, Topic
from game.modes.practice.game import Practice
from game.modes.practice.lessons import plan_lessons
from game.modes.practice.record import MASTERED, MISSED, NEAR, SEEN, is_near

__all__ = ["MASTERED", "MISSED", "NEAR", "SEEN", "Drill", "Practice", "Topic", "is_near", "plan_lessons"]
