"""Uses the odds for the coach, the screens' charts, statistics and simulation."""
