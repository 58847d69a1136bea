"""The Tour as its files set it up. Every text is English, and is translated where it is shown."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any, NamedTuple

from game.rules.keys import make_rules
from game.rules.pays import Pay
from game.rules.tricks import Trick

VALUES = "A23456789T"  # the ranks as the Tour knows them: T is any card that counts ten
Entry = Mapping[str, Any]


class Tuning(NamedTuple):
    """The numbers that effects multiply."""

    first_multiplier: float
    good_rise: float
    brilliant_rise: float
    round_rise: float
    fall: float
    bank: float
    prices: float
    min_bet: float
    max_bet: float

    def under(self, effects: Iterable["Effect"]) -> "Tuning":
        numbers = self._asdict()
        for effect in effects:
            for name, factor in effect.tuning.items():
                numbers[name] *= factor
        return Tuning(**numbers)


@dataclass(frozen=True)
class Effect:
    """What a charm, a dealer's rule, a guest or a tier does."""

    rules: Mapping[str, Any] = field(default_factory=dict)  # table keys
    pays: tuple[Pay, ...] = ()
    shoe: Mapping[str, int] = field(default_factory=dict)  # cards added, by value
    tuning: Mapping[str, float] = field(default_factory=dict)
    minutes: int = 0  # more for each broken bank
    takes: str = ""  # the values that leave the shoe
    hostages: int = 0  # how many of the dearest charms do nothing
    ungilds: bool = False


class Charm(NamedTuple):
    id: str
    name: str
    text: str
    family: str
    rarity: str
    effect: Effect
    grows: Fraction  # what its first row gains, the first time that it pays at each table

    def grown(self, steps: int) -> Effect:
        if not steps:
            return self.effect
        first, *others = self.effect.pays
        return replace(self.effect, pays=(replace(first, adds=first.adds + steps * self.grows), *others))


class DealerRule(NamedTuple):
    text: str
    effect: Effect


class Dealer(NamedTuple):
    id: str
    name: str
    rules: dict[str, DealerRule]
    lines: dict[str, list[str]]  # by the moment


class Floor(NamedTuple):
    name: str
    felt: tuple[int, int, int]
    boss: str
    min_bet: int


class Tier(NamedTuple):
    name: str
    text: str
    effect: Effect


class Guest(NamedTuple):
    id: str
    name: str
    text: str
    charm: str
    shoe: Mapping[str, int]


class TrickCard(NamedTuple):
    name: str
    text: str


class Feat(NamedTuple):
    id: str
    name: str
    text: str
    figure: str
    at_least: int
    charms: tuple[str, ...] = ()
    guest: str = ""


class WorkSize(NamedTuple):
    """How much one piece of work on the shoe does, for tens and for any other value."""

    tens: Fraction
    others: Fraction

    def of(self, value: str) -> Fraction:
        return self.tens if value == "T" else self.others


@dataclass(frozen=True, eq=False)
class Plan:
    chips: int
    minutes: int
    rewind: int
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

    def bank(self, table: int) -> float:
        """The bank before any effect. Tables are counted from 0, and go on past the last boss."""
        return _continued(self.banks, self.bank_growth, table)

    def price_level(self, table: int) -> float:
        """At the bar after that table."""
        return _continued(self.price_levels, self.price_growth, table)

    def floor_of(self, table: int) -> Floor:
        return self.floors[min(table // 2, len(self.floors) - 1)]


def _continued(listed: list[Any], growth: float, index: int) -> float:
    last = len(listed) - 1
    return float(listed[min(index, last)] * growth ** max(index - last, 0))


def read_plan(tour: Entry, charms: Entry, dealers: Entry) -> Plan:
    """From the parsed tour.toml, charms.toml and dealers.toml."""
    plain = "chips", "minutes", "rewind", "banks", "bank_growth", "price_levels", "price_growth", "prices"
    return Plan(
        **{key: tour[key] for key in plain},
        tuning=Tuning(**tour["tuning"]),
        work={
            kind: WorkSize(_exact(size["tens"]), _exact(size["others"]))
            for kind, size in tour["work"].items()
        },
        floors=tuple(Floor(**{**floor, "felt": tuple(floor["felt"])}) for floor in tour["floor"]),
        tiers=tuple(Tier(tier["name"], tier["text"], _effect(tier, tier["name"])) for tier in tour["tier"]),
        guests={key: Guest(**{"id": key, "shoe": {}, **guest}) for key, guest in tour["guest"].items()},
        tricks={Trick(key): TrickCard(**trick) for key, trick in tour["trick"].items()},
        feats={key: _feat(key, feat) for key, feat in tour["feat"].items()},
        charms={key: _charm(key, charm) for key, charm in charms.items()},
        dealers={key: _dealer(key, dealer) for key, dealer in dealers.items()},
    )


def _exact(number: float) -> Fraction:
    return Fraction(str(number))


def _effect(entry: Entry, name: str) -> Effect:
    """Its rows of `pays` carry `name`, which is how a round's events tell what paid."""
    keys = entry.get("rules", {})
    read = make_rules({**keys, "pays": [{"name": name, **row} for row in entry.get("pays", ())]})
    plain = {key: entry[key] for key in ("shoe", "tuning", "minutes", "hostages", "ungilds") if key in entry}
    rules = {key: getattr(read, key) for key in keys}
    return Effect(rules=rules, pays=read.pays, takes=entry.get("takes", "").replace(" ", ""), **plain)


def _feat(key: str, entry: Entry) -> Feat:
    return Feat(**{**entry, "id": key, "charms": tuple(entry.get("charms", ()))})


def _charm(key: str, entry: Entry) -> Charm:
    name, grows = entry["name"], _exact(entry.get("grows", 0))
    return Charm(key, name, entry["text"], entry["family"], entry["rarity"], _effect(entry, name), grows)


def _dealer(key: str, entry: Entry) -> Dealer:
    name = entry["name"]
    rules = {each: DealerRule(rule["text"], _effect(rule, name)) for each, rule in entry["rule"].items()}
    return Dealer(key, name, rules, entry["lines"])
