"""Which day and week it is for a venue, whose evening runs past midnight."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta

from game.store.document import Document

HOURS = range(24)


def now() -> datetime:
    """The local time, as a clock on the wall shows it."""
    return datetime.now()


def read_day(text: str) -> date | None:
    """A date as the save file keeps it, or None for anything else."""
    try:
        day = date.fromisoformat(text)
    except ValueError:
        return None
    return day if day.isoformat() == text else None


@dataclass
class Calendar(Document):
    key = "calendar"

    day_ends: int = 4  # o'clock

    def today(self) -> date:
        """By the wall clock, so a day is an hour longer or shorter when daylight saving changes."""
        return (now() - timedelta(hours=self.day_ends % len(HOURS))).date()

    def monday(self) -> date:
        today = self.today()
        return today - timedelta(days=today.weekday())
