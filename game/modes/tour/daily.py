"""Which date's daily run a seed belongs to."""

from datetime import date, timedelta

from game.rules.tour.setup import daily_seed

_DAYS_SEARCHED = 366  # Before today, and after it.


def date_of(seed: int) -> date | None:
    today = date.today()
    days = (today + timedelta(days) for days in range(-_DAYS_SEARCHED, _DAYS_SEARCHED + 1))
    return next((day for day in days if daily_seed(day) == seed), None)
