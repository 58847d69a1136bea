"""A table's extra payouts: the rows of `pays`, and how they change what a win pays.

The odds engine passes arrays of hands where a round passes one. So the conditions and the sum use only
arithmetic, comparisons and `&`, which mean the same for both.
"""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from fractions import Fraction
from typing import Any, NamedTuple

from game.rules.cards import RANKS
from game.rules.money import spell_ratio

DEALER_BUST = 22  # stands for every total over 21
NOT_COMPARED = 0  # in place of the dealer's total, for a hand that wins by itself
NO_LIMIT = 99


class Span(NamedTuple):
    """A range of whole numbers from `low` to `high`, both included."""

    low: int
    high: int

    def holds(self, number: Any) -> Any:
        return (self.low <= number) & (number <= self.high)

    def spell(self) -> int | str:
        if self.high == NO_LIMIT:
            return f"{self.low}+"
        if self.low == self.high:
            return "bust" if self.low == DEALER_BUST else self.low
        return f"{self.low}-{self.high}"


class Win(NamedTuple):
    """The facts about a winning hand that a row can test. Each is a number or a flag, or an array of them."""

    counts: Any  # how many cards of each value, the aces first
    total: Any
    cards: Any
    soft: Any
    doubled: Any
    split: Any
    blackjack: Any
    dealer: Any  # the dealer's total, DEALER_BUST or NOT_COMPARED
    suit: str = ""  # It is set if all of the hand's cards are of one suit.


@dataclass(frozen=True)
class Pay:
    """One row of `pays`. A condition that is None or empty always holds. Cards are values; an ace is 1."""

    name: str = "Bonus"
    total: Span | None = None
    cards: Span | None = None
    holds: tuple[int, ...] = ()
    lacks: tuple[int, ...] = ()
    each: tuple[int, ...] = ()
    soft: bool | None = None
    doubled: bool | None = None
    split: bool | None = None
    blackjack: bool | None = None
    dealer: Span | None = None
    adds: Fraction = Fraction(0)
    times: Fraction = Fraction(1)
    suited: bool | None = None
    suit: str = ""

    def count(self, win: Win) -> Any:
        """Return how many times the row applies to this win."""
        met = self.suited in (None, bool(win.suit)) and self.suit in ("", win.suit)
        for value in set(self.holds):
            met = met & (win.counts[value - 1] >= self.holds.count(value))
        for value in self.lacks:
            met = met & (win.counts[value - 1] == 0)
        for name in "soft", "doubled", "split", "blackjack":
            if (wanted := getattr(self, name)) is not None:
                met = met & (getattr(win, name) == wanted)
        for name in "total", "cards", "dealer":
            if span := getattr(self, name):
                met = met & span.holds(getattr(win, name))
        return met * (sum(win.counts[value - 1] for value in self.each) if self.each else 1)

    def as_dict(self) -> dict[str, object]:
        """Return the row as a table file spells it, leaving out the conditions and effects at default."""
        given = {field.name: getattr(self, field.name) for field in fields(self)}
        stated = {
            key: value for key, value in given.items() if key == "name" or value != getattr(type(self), key)
        }
        if "times" not in stated:
            stated["adds"] = self.adds
        return {key: _spell(value) for key, value in stated.items()}


def raised(base: Any, applied: Iterable[tuple[Any, Any, Any]]) -> Any:
    """Return what a win nets for a stake of one, given each row's `adds`, `times` and count."""
    product = 1
    for adds, times, count in applied:
        base = base + adds * count
        product = product * times**count
    return base * product


def _spell(value: object) -> object:
    if isinstance(value, Span):
        return value.spell()
    if isinstance(value, tuple):
        return " ".join(RANKS[card - 1] for card in value)
    if not isinstance(value, Fraction):
        return value
    if value.denominator == 1:
        return value.numerator
    return float(value) if (value * 100).denominator == 1 else spell_ratio(value)
