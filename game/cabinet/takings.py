"""A cabinet's meters day by day, and the times at which the operator cleared them."""

from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from game.modes.calendar import read_day
from game.store.document import Document

Counts = dict[str, float]  # by meter


class Clearing(NamedTuple):
    day: str
    time: str  # local, in ISO form
    readings: dict[str, int]  # since the clearing before


class Day(NamedTuple):
    date: date
    counts: Counts
    clearings: list[Clearing]

    def reading(self, meter: str) -> int:
        return int(self.counts.get(meter, 0))


@dataclass
class Takings(Document):
    """The meters of past days. Today's are in the ledger, so that a coin does not rewrite years of days."""

    key = "takings"

    days: dict[str, Counts] = field(default_factory=dict)
    clearings: list[tuple[str, str, dict[str, int]]] = field(default_factory=list)

    def add(self, day: str, counts: Counts) -> None:
        """Add counts to a day. The day may have some already, if the clock was set back."""
        kept = self.days.setdefault(day, {})
        for meter, amount in counts.items():
            kept[meter] = kept.get(meter, 0) + int(amount)

    def by_day(self) -> list[Day]:
        """List the days, oldest first. A day on which the cabinet stayed off has no entry."""
        clearings = [Clearing(*each) for each in self.clearings]
        return [
            Day(when, counts, [each for each in clearings if each.day == day])
            for day, counts in sorted(self.days.items())
            if (when := read_day(day))
        ]
