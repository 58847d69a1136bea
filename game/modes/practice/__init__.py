"""Hands that are dealt to teach a table's chart."""

from game.modes.practice.game import MASTERED, MISSED, SEEN, Practice, plan_lessons

__all__ = ["MASTERED", "MISSED", "SEEN", "Practice", "plan_lessons"]
