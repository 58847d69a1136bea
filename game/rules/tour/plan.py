"""The Tour as its files set it up. Every text is English, and is translated where it is shown."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

from game.rules.tour.charms.vocabulary import NO_RULE, Charm, Effect, Value
from game.rules.tricks import Trick

VALUES = "A23456789T"  # the ranks as the Tour knows them: T is any card that counts ten
USUAL_LOSS = 0.45  # A round loses about this many bets. The edge counts them, and the bank does not.
SLOTS, MOST_SLOTS = 5, 7


class Tuning(NamedTuple):
    """The numbers that balance the Tour. An effect may multiply any of them."""

    first_multiplier: float
    easy_rise: float
    close_rise: float
    brilliant_rise: float
    brilliant_times: float
    round_rise: float
    fall: float
    bank: float
    prices: float
    stakes: float
    sale: float

    def under(self, effects: Iterable[Effect]) -> "Tuning":
        numbers = self._asdict()
        for effect in effects:
            for name, factor in effect.tuning.items():
                numbers[name] *= factor
        return Tuning(**numbers)


class DealerRule(NamedTuple):
    text: str
    effect: Effect


class Dealer(NamedTuple):
    id: str
    name: str
    rules: dict[str, DealerRule]
    banks: list[list[str]]  # For each of the dealer's banks, the rules of which a run draws one.
    lines: dict[str, list[str]]  # What the dealer says, by occasion.


class Floor(NamedTuple):
    name: str
    felt: tuple[int, int, int]
    boss: str


class Tier(NamedTuple):
    name: str
    text: str
    effect: Effect


class Guest(NamedTuple):
    id: str
    name: str
    text: str
    charm: str
    effect: Effect
    shoe: Mapping[Value, int] = {}  # The cards that are added at the start.


class Challenge(NamedTuple):
    """A run with a rule of its own. A challenge also has a fixed start, and a daily run's twist has none."""

    id: str
    name: str
    text: str
    effect: Effect
    guest: str = ""
    charms: tuple[str, ...] = ()  # They replace the guest's charm.


class TrickCard(NamedTuple):
    name: str
    text: str


class Feat(NamedTuple):
    id: str
    name: str
    text: str
    figure: str
    at_least: int
    charms: tuple[str, ...] = ()  # It unlocks these, and the guest.
    guest: str = ""
    after: str = ""  # The feat that must be done before the run starts.
    as_guest: str = ""
    tier: int = 1  # The lowest at which it can be done.


class WorkSize(NamedTuple):
    """How much one piece of work on the shoe does, for tens and for any other value."""

    tens: Fraction
    others: Fraction

    def of(self, value: str) -> Fraction:
        return self.tens if value == "T" else self.others


@dataclass(frozen=True, eq=False)
class Plan:
    version: int  # A run's code works only in the version that made it.
    chips: int
    clocks: list[int]  # By the floor's number, the minutes past which no broken bank winds the clock back.
    rewind: int
    min_bets: list[int]  # By the floor's number.
    max_bets: list[int]
    buy_ins: list[int]  # By the floor's number, the most chips that may be taken from the bar to a table.
    boss_banks: list[int]  # By the floor's number, how many of its banks the boss plays.
    banks: list[int]
    bank_growth: float
    price_levels: list[float]
    price_growth: float
    tuning: Tuning
    prices: dict[str, int]
    work: dict[str, WorkSize]
    floors: tuple[Floor, ...]
    tiers: tuple[Tier, ...]
    guests: dict[str, Guest]
    tricks: dict[Trick, TrickCard]
    feats: dict[str, Feat]
    charms: dict[str, Charm]
    dealers: dict[str, Dealer]
    challenges: dict[str, Challenge]
    twists: dict[str, Challenge]
    # `under` sets these two for a run.
    tiers_and_guest: tuple[Effect, ...] = ()  # A charm overrules these.
    challenge_rule: Effect = NO_RULE  # It is a challenge's or a twist's, and overrules a charm.

    @property
    def house(self) -> tuple[Effect, ...]:
        """Return the house rules: those that hold for the whole run."""
        return *self.tiers_and_guest, self.challenge_rule

    def under(self, guest: str, tier: int, challenge: str = "") -> "Plan":
        """Return the plan with the rules of a run's guest, its tiers, and its challenge or twist."""
        return _under(self, guest, tier, challenge)

    def challenge_or_twist(self, name: str) -> Challenge | None:
        return self.challenges.get(name) or self.twists.get(name)

    @property
    def slots(self) -> int:
        """Return the slots with which a run starts. It can buy one more, up to MOST_SLOTS."""
        return min(SLOTS + sum(effect.slots for effect in self.house), MOST_SLOTS)

    @property
    def minutes(self) -> int:
        """Return the minutes with which a run starts."""
        return self.clocks[0]

    def bank(self, table: int) -> float:
        """Return the size of a table's banks, before any effect. Tables go on past the last boss."""
        return _continued(self.banks, self.bank_growth, table)

    def price_level(self, table: int) -> float:
        """Return the factor on prices at the bar after this table."""
        return _continued(self.price_levels, self.price_growth, table)

    def clock(self, table: int) -> int:
        return _on_floor(self.clocks, table)

    def buy_in(self, table: int) -> int:
        return _on_floor(self.buy_ins, table)

    def min_bet(self, table: int) -> int:
        return _on_floor(self.min_bets, table)


def _on_floor(by_floor: list[int], table: int) -> int:
    """Return the figure for a table's floor. Tables past the last floor have that floor's."""
    return by_floor[min(table // 2, len(by_floor) - 1)]


def _continued(listed: list[Any], growth: float, index: int) -> float:
    last = len(listed) - 1
    return float(listed[min(index, last)] * growth ** max(index - last, 0))


@lru_cache(maxsize=64)
def _under(plan: Plan, guest: str, tier: int, challenge: str) -> Plan:
    named = plan.challenge_or_twist(challenge)
    tiers = (each.effect for each in plan.tiers[:tier])
    return replace(
        plan,
        tiers_and_guest=(*tiers, plan.guests[guest].effect),
        challenge_rule=named.effect if named else NO_RULE,
    )
