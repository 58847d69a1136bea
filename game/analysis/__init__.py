"""The odds put to work: the coach, charts for the screens, statistics and simulation."""
