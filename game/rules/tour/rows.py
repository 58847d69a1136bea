"""A row of the Tour: a row of `pays` with further conditions, which only charms and dealers' rules use."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from fractions import Fraction
from functools import cached_property
from typing import Any, Self

from game.rules.errors import Phrase, RulesError
from game.rules.pays import Pay, Span, Win
from game.rules.reading.pays_key import ROW_KEYS, check_largest_win, read_row, read_span
from game.rules.reading.readers import FLAG, NAME, Reader, whole

MOST_ROWS = 256  # Seven charms that copy and follow each other make far fewer.
_SEVEN = 7
_FURTHER_KEYS = {
    "swapped": FLAG,
    "margin": whole(1, 17),
    "chance": Reader(lambda value: read_span(value, 0, 99), Phrase('a range such as "60-99"')),
    "odds": FLAG,
    "sevens": ROW_KEYS["each"],
    "link": NAME,
}


@dataclass(frozen=True)
class Row(Pay):
    """Its `name` is its source. `count` leaves `swapped`, `chance` and `odds` to `Terms`."""

    swapped: bool | None = None  # The card in the sleeve was used.
    margin: int = 0  # The dealer's total is higher by exactly this much.
    chance: Span | None = None  # In per cent, that standing on the hand's total wins.
    odds: bool = False  # It adds once for each point of the odds against that.
    sevens: tuple[int, ...] = ()  # The row counts these cards as 7s too.
    link: str = ""  # The source that it copies or follows.

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """Rows are the keys of many caches, and hashing their fractions is slow."""
        return hash(tuple(getattr(self, field.name) for field in fields(self)))

    @property
    def lowers(self) -> bool:
        return self.times < 1

    @property
    def acts(self) -> bool:
        return bool(self.adds) or self.times != 1

    def count(self, win: Win) -> Any:
        if self.sevens:
            counts = list(win.counts)
            counts[_SEVEN - 1] = sum(counts[value - 1] for value in {_SEVEN, *self.sevens})
            win = win._replace(counts=counts)
        met = super().count(win)
        return met * (win.dealer - win.total == self.margin) if self.margin else met

    def names(self, value: int) -> bool:
        """Say whether a card of this value is one of those that the row asks for."""
        named = self.each or self.holds
        return value in named or (value in self.sevens and _SEVEN in named)

    def scaled(self, factor: Fraction) -> Self:
        """Multiply what the row adds to a win by `factor`. A row that lowers a win stays as it is."""
        if factor == 1 or self.lowers:
            return self
        return replace(self, adds=self.adds * factor, times=1 + (self.times - 1) * factor)

    @classmethod
    def read(cls, keys: Mapping[str, object]) -> Self:
        """Read a row as `as_dict` spells it. One that is only a condition needs no amount."""
        further: dict[str, Any] = {
            key: reader.checked(key, keys[key]) for key, reader in _FURTHER_KEYS.items() if key in keys
        }
        usual = {key: value for key, value in keys.items() if key not in further}
        return cls(**vars(read_row(usual if "times" in usual else {"adds": 0} | usual)), **further)


def read_rows(spelt: Sequence[Mapping[str, object]]) -> tuple[Row, ...]:
    if len(spelt) > MOST_ROWS:
        raise RulesError("pays has {count} rows, and may have {most}", count=len(spelt), most=MOST_ROWS)
    rows = tuple(map(Row.read, spelt))
    check_largest_win(rows)
    return rows
