"""The triggers, targets and effects of which charms and rules are made. docs/tour-design.md lists them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Any, Literal, NamedTuple, Self

from game.rules.tour.rows import Row
from game.rules.tour.terms import Result

LEVEL_GAIN = Fraction(1, 2)  # Each level adds this share of what the charm adds at first.
Value = Literal["A", "2", "3", "4", "5", "6", "7", "8", "9", "T"]
# These are the hand's last card, the one left in the sleeve, the one swapped out and the dealer's last.
CardTarget = Literal["", "last", "kept", "swapped", "dealer", "7", "T"]
Disguise = Literal["", "longer", "sevens", "twenty-one", "doubled"]
Gauge = Literal["stored", "family", "empty-slot", "seven", "ace", "hundred-chips", "late-minute", "count"]


@dataclass(frozen=True, eq=False)
class Effect:
    """How a charm, a dealer's rule, a guest, a tier or a challenge changes the table."""

    rules: Mapping[str, Any] = field(default_factory=dict)  # table keys
    pays: tuple[Row, ...] = ()
    saves: tuple[Row, ...] = ()
    shoe: Mapping[Value, int] = field(default_factory=dict)  # cards added
    tuning: Mapping[str, float] = field(default_factory=dict)
    minutes: int = 0  # Extra minutes for each broken bank.
    shields: bool = False  # No row lowers a win.
    sleeve_card: Literal[""] | Value = ""
    shows_next: bool = False
    # No charm sets the fields below.
    sleeve: bool = True
    stands_from: int = 0
    two_hands: bool = False
    multiplies: bool = True  # If not, the charms' rows with `times` do nothing.
    limit: int = 0
    refill: int = 0
    round_minutes: int = 1
    loss_fall: int = 0  # Each lost hand lowers the multiplier by this much.
    slots: int = 0  # A run starts with this many more.
    # Only a dealer's rule sets the fields below.
    turns: Mapping[Value, Value] = field(default_factory=dict)  # All cards of one value become another.
    hostages: int = 0  # This many of the charms that have earned most do nothing.
    plain_deck: bool = False  # One plain deck stands in for the build's shoe and its gilding.
    taxes: bool = False  # The build's best earner adds half as much.


NO_RULE = Effect()


class When(StrEnum):
    WIN = "win"
    PUSH = "push"
    LOSS = "loss"  # A bust is one too, and so is a surrender.
    BUST = "bust"
    SURRENDER = "surrender"
    SWAP = "swap"
    KEEP = "keep"  # The card in the sleeve was not used.
    CLOSE_CALL = "close-call"
    BRILLIANT = "brilliant"
    ROUND = "round"
    BANK = "bank"  # It broke.
    DEALER = "dealer"  # The last bank broke.


RESULTS = {
    When.WIN: (Result.WIN,),
    When.PUSH: (Result.PUSH,),
    When.LOSS: (Result.LOSE, Result.BUST, Result.SURRENDER),
    When.SURRENDER: (Result.SURRENDER,),
    When.BUST: (Result.BUST,),
}


@dataclass(frozen=True, eq=False)
class Trigger:
    """What a charm does after a round, each time that `when` happened in it."""

    when: When
    hand: Row = field(default_factory=Row)  # What a hand must meet, for the triggers of RESULTS.
    full: bool | None = None  # Whether its store was full before the round.
    once: Literal["", "bank", "dealer"] = ""
    # The effects are below.
    stores: int = 0  # It may be negative.
    empties: bool = False
    fills: bool = False
    feeds: int = 0  # What both neighbours store.
    burns: CardTarget = ""
    adds: CardTarget = ""
    gilds: CardTarget = ""
    turns: CardTarget = ""
    into: Literal[""] | Value = ""
    interest: Fraction = Fraction(0)  # This share of the chips is paid.
    gains_value: int = 0  # It sells for this many more chips, times the price level.
    eats: int = 0  # It eats the charm on its right, until it has eaten this many.


@dataclass(frozen=True, eq=False)
class Charm:
    id: str
    name: str
    text: str
    family: str
    rarity: Literal["common", "uncommon", "rare"]
    effect: Effect = NO_RULE
    on: tuple[Trigger, ...] = ()
    # Its first row gains `grows` for each of `per`, of which it counts `most` at most.
    grows: Row = field(default_factory=Row)
    per: Gauge = "stored"
    most: int = 0
    starts_full: bool = False
    needs_full: bool = False  # Its effect holds only while its store is full.
    counts: Fraction = Fraction(0)  # The bets that the judge counts for each step of its store.
    # The fields below read or change other charms.
    copies: Literal["", "right", "first", "gilding"] = ""
    loosens: Fraction = Fraction(0)  # Every win gets this share of its right neighbour's first row.
    follows: Fraction = Fraction(0)  # It multiplies by this each time that a charm on its left acts.
    disguises: Disguise = ""  # How the charms on its right see a winning hand.
    raises: int = 0  # Both neighbours are this many levels higher.
    echoes: bool = False  # The triggers of the charm on its left act twice.
    locks: bool = False  # The store of the charm on its left never falls.

    @cached_property
    def minds_its_place(self) -> bool:
        """Say whether it reads or changes a charm that it finds by its slot."""
        reads = self.copies in ("right", "first"), self.loosens, self.follows
        changes = self.disguises, self.raises, self.echoes, self.locks
        return any((*reads, *changes, *(trigger.feeds or trigger.eats for trigger in self.on)))

    def rows(self, count: Fraction | int = 0, level: int = 1) -> tuple[Row, ...]:
        """Return its rows with this many of `per`. Those and levels raise only the first, not a drawback."""
        return _rows(self, count, level)


def strength(level: int) -> Fraction:
    return 1 + (level - 1) * LEVEL_GAIN


@lru_cache(maxsize=1024)
def _rows(charm: Charm, count: Fraction | int, level: int) -> tuple[Row, ...]:
    if not charm.effect.pays:
        return ()
    (first, *others), grown = charm.effect.pays, charm.grows.scaled(Fraction(count))
    if charm.needs_full:
        return (first.scaled(strength(level) * (count == charm.most)),)
    first = replace(first, adds=first.adds + grown.adds, times=first.times + grown.times - 1)
    return first.scaled(strength(level)), *others


class Eaten(NamedTuple):
    id: str
    stored: int
    level: int


class Held(NamedTuple):
    """A charm in its slot."""

    id: str
    paid: int  # chips
    stored: int = 0
    used: bool = False  # Its trigger that acts `once` has done so, at this bank or this dealer.
    level: int = 1
    earned: int = 0  # What it had added to the run's takes when the last bank broke.
    eaten: tuple[Eaten, ...] = ()

    @classmethod
    def new(cls, charm: Charm, paid: int) -> Self:
        return cls(charm.id, paid, charm.most * charm.starts_full)
