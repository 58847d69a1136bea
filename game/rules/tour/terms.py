"""What a round of the Tour is played under, besides its table's rules."""

from collections.abc import Iterable
from dataclasses import replace
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple, Self

from game.rules.cards import RANKS
from game.rules.errors import Phrase
from game.rules.reading.spelling import bad_value
from game.rules.table_rules import Rules
from game.rules.tour.charms.standing import by_total
from game.rules.tour.rows import Row, read_rows

# These are the sources of a take other than charms and gilding. A house rule is a tier's or a challenge's.
WIN, DOUBLE, DEALER_RULE, HOUSE_RULE, LIMIT = "win", "double", "dealer", "house", "limit"
OTHER_SOURCES = WIN, DOUBLE, DEALER_RULE, HOUSE_RULE, LIMIT
_GILDED = "gilded-"
_LISTS = "rows", "saves", "counts"  # The other terms are single values.


class Result(StrEnum):
    """How a hand ended, as charms tell it."""

    WIN = "win"
    PUSH = "push"
    LOSE = "lose"
    BUST = "bust"
    SURRENDER = "surrender"


class Count(NamedTuple):
    """What the judge adds to each hand that ends so and meets the row, for what a charm stores or spends."""

    result: Result
    row: Row
    bets: Fraction

    def as_dict(self) -> dict[str, object]:
        return {"result": str(self.result), "row": self.row.as_dict(), "bets": str(self.bets)}


class Terms(NamedTuple):
    """What the build and the rules make of a round. Rows change only the take, and act in their order."""

    rows: tuple[Row, ...] = ()
    saves: tuple[Row, ...] = ()  # A hand that loses to the dealer's total pushes if it meets one of these.
    counts: tuple[Count, ...] = ()
    swap_count: Fraction = Fraction(0)  # The bets that the judge adds to a swap, as for `counts`.
    sleeve: bool = True
    sleeve_card: str = ""  # The rank in the sleeve, if it does not come from the shoe.
    shows_next: bool = False  # The next card is seen before the first move.
    stands_from: int = 0  # A hand that may hit cannot stand on less.
    two_hands: bool = False  # The first two cards are split whatever they are, chips allowing.
    refill: int = 0  # The bank regains this many times what a hand loses, times the multiplier.
    limit: int = 0  # No hand takes more than this many first bets. With 0 there is no limit.
    rule: str = ""  # The dealer's rule in English. It and the fields below are kept for the history.
    bank: int = 1  # Which of the dealer's banks the round was played for.
    banks: int = 1
    floor: str = ""

    def against(self, up: int, rules: Rules) -> Self:
        """Turn the rows that depend on the odds into rows for totals, given the dealer's first card."""
        return self._replace(rows=by_total(self.rows, up, rules), saves=by_total(self.saves, up, rules))

    def given(self, *, swapped: bool) -> Self:
        """Keep only what holds if the card in the sleeve is used, or only what holds if it is not."""
        rows, saves = (
            tuple(row for row in rows if row.swapped in (None, swapped)) for rows in (self.rows, self.saves)
        )
        counts = tuple(count for count in self.counts if count.row.swapped in (None, swapped))
        return self._replace(rows=rows, saves=saves, counts=counts)

    def as_dict(self) -> dict[str, Any]:
        lists = {key: [each.as_dict() for each in getattr(self, key)] for key in _LISTS}
        return self._asdict() | lists | {"swap_count": str(self.swap_count)}

    @classmethod
    def from_dict(cls, saved: dict[str, Any]) -> Self:
        """Read what `as_dict` gives. A key that is left out has its default."""
        rows, saves = (read_rows(saved.get(key, ())) for key in ("rows", "saves"))
        if saved.get("sleeve_card") not in (None, "", *RANKS):
            raise bad_value("sleeve_card", saved["sleeve_card"], Phrase("a rank, such as 7"))
        if "swap_rows" in saved:  # The round was saved when charms had no order.
            rows = adding_first([*rows, *(Row.read(row | {"swapped": True}) for row in saved["swap_rows"])])
        counts = tuple(
            Count(Result(each["result"]), Row.read(each["row"]), Fraction(each["bets"]))
            for each in saved.get("counts", ())
        )
        kinds = {key: type(default) for key, default in cls._field_defaults.items() if key not in _LISTS}
        plain = {key: kind(saved[key]) for key, kind in kinds.items() if key in saved}
        return cls(rows, saves, counts, **plain)


def adding_first(rows: Iterable[Row]) -> tuple[Row, ...]:
    return tuple(sorted(rows, key=lambda row: row.times != 1))


@lru_cache(maxsize=64)
def with_split_shares(rows: tuple[Row, ...]) -> tuple[Row, ...]:
    """Halve each row for split hands, unless it names splits, because charms pay on the first bet only."""
    return tuple(share for row in rows for share in _split_shares(row))


@lru_cache(maxsize=512)
def _split_shares(row: Row) -> tuple[Row, ...]:
    if row.split is not None:
        return (row,)
    return replace(row, split=False), replace(row.scaled(Fraction(1, 2)), split=True)


def gilding_source(value: str) -> str:
    return _GILDED + value


def gilded_value(source: str) -> str:
    """Return the card value of a gilding source, or an empty string for any other source."""
    return source.removeprefix(_GILDED) if source.startswith(_GILDED) else ""
