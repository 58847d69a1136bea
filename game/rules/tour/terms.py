"""What a round of the Tour is played under, besides its table's rules."""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple, Self

from game.rules.pays import Pay
from game.rules.reading.keys import make_rules

# These are the sources of a take other than charms and gilding.
WIN, DOUBLE, DEALER_RULE = "win", "double", "dealer"
_GILDED = "gilded-"


class Terms(NamedTuple):
    """What the build and the dealer's rule make of a round. Rows, named by source, change only the take."""

    rows: tuple[Pay, ...] = ()
    swap_rows: tuple[Pay, ...] = ()  # These apply too, once the card in the sleeve is used.
    sleeve: bool = True
    refill: int = 0  # The bank regains this many times what a hand loses, times the multiplier.
    rule: str = ""  # The dealer's rule in English. It and the bank's number are kept for the history.
    bank: int = 1  # Which of the dealer's banks the round was played for.
    banks: int = 1
    floor: str = ""  # Its name in English, also for the history.
    limit: int = 0  # No hand takes more than this many first bets. With 0 there is no limit.

    def after_swap(self) -> Self:
        return self._replace(rows=self.rows + self.swap_rows, swap_rows=())

    def as_dict(self) -> dict[str, Any]:
        rows = {key: [row.as_dict() for row in getattr(self, key)] for key in ("rows", "swap_rows")}
        return self._asdict() | rows

    @classmethod
    def from_dict(cls, saved: dict[str, Any]) -> Self:
        rows, swap_rows = (make_rules({"pays": saved[key]}).pays for key in ("rows", "swap_rows"))
        refill, bank, banks = (int(saved[key]) for key in ("refill", "bank", "banks"))
        rule, floor, limit = str(saved["rule"]), str(saved.get("floor", "")), int(saved.get("limit", 0))
        return cls(rows, swap_rows, bool(saved["sleeve"]), refill, rule, bank, banks, floor, limit)


def scaled(row: Pay, factor: Fraction) -> Pay:
    """Multiply what the row adds to a win by `factor`. A row that lowers a win stays as it is."""
    times = 1 + (row.times - 1) * factor if row.times > 1 else row.times
    return replace(row, adds=row.adds * factor, times=times)


@lru_cache(maxsize=64)
def with_split_shares(rows: tuple[Pay, ...]) -> tuple[Pay, ...]:
    """Halve each row for split hands, unless it names splits, because charms pay on the first bet only."""
    shared: list[Pay] = []
    for row in rows:
        halves = replace(row, split=False), replace(scaled(row, Fraction(1, 2)), split=True)
        shared += halves if row.split is None else [row]
    return tuple(shared)


def gilding_source(value: str) -> str:
    return _GILDED + value


def gilded_value(source: str) -> str:
    """Return the card value of a gilding source, or an empty string for any other source."""
    return source.removeprefix(_GILDED) if source.startswith(_GILDED) else ""
