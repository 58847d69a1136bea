"""Which day and week it is for a venue, whose evening runs past midnight."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta

from game.store.document import Document

HOURS = range(24)


def now() -> datetime:
    """Return the local time, as a clock on the wall shows it."""
    return datetime.now()


def read_day(text: str) -> date | None:
    """Read a date written as YYYY-MM-DD, or return None for anything else."""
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
        """Return the venue's date. It follows the wall clock, so daylight saving can lengthen a day."""
        return (now() - timedelta(hours=self.day_ends % len(HOURS))).date()

    def monday(self) -> date:
        today = self.today()
        return today - timedelta(days=today.weekday())
