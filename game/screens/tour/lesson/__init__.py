"""The lesson, at the Tour's table. `game/modes/tour/lesson.py` has its script."""
