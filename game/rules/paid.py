"""The events that `settlement` makes. The solver needs that module, and is spared defining all the others."""

from dataclasses import dataclass
from fractions import Fraction

from game.rules.side_bets import Combo


@dataclass(frozen=True, slots=True)
class RowPaid:
    """A row of `pays` applies to the hand that is settled next, and is part of its net."""

    hand: int
    row: int  # an index into the table's `pays`
    name: str
    count: int  # more than one for a row with `each`
    adds: Fraction  # `adds` and `times` already include `count`.
    times: Fraction


@dataclass(frozen=True, slots=True)
class SideBetSettled:
    spot: int
    bet: str  # "pairs" or "poker"
    combo: Combo | None
    net: int
