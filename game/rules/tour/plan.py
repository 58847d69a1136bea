"""The Tour as its files set it up. Every text is English, and is translated where it is shown."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from fractions import Fraction
from typing import Any, NamedTuple

from game.rules.pays import Pay
from game.rules.reading.keys import make_rules
from game.rules.tour.terms import DEALER_RULE, scaled
from game.rules.tricks import Trick

VALUES = "A23456789T"  # the ranks as the Tour knows them: T is any card that counts ten
USUAL_LOSS = 0.45  # A round loses about this many bets. The edge counts them, and the bank does not.
LEVEL_GAIN = Fraction(1, 2)  # Each level adds this share of what the charm adds at first.
Entry = Mapping[str, Any]
_PLAIN_KEYS = (
    *("version", "chips", "clocks", "rewind", "min_bets", "max_bets", "buy_ins", "boss_banks"),
    *("banks", "bank_growth", "price_levels", "price_growth", "prices"),
)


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
    minutes: int = 0  # Extra minutes for each broken bank.
    # Only a dealer's rule sets the fields below.
    swap_pays: tuple[Pay, ...] = ()  # These rows apply once the card in the sleeve is used.
    turns: Mapping[str, str] = field(default_factory=dict)  # All cards of one value become another.
    hostages: int = 0  # This many of the charms that have earned most do nothing.
    plain_deck: bool = False  # One plain deck stands in for the build's shoe and its gilding.
    multiplies: bool = True  # If not, the charms' rows with `times` do nothing.
    limit: int = 0  # No hand takes more than this many first bets. With 0 there is no limit.
    taxes: bool = False  # The build's best earner adds half as much.
    refill: int = 0  # The bank regains this many times each lost bet, times the multiplier.
    sleeve: bool = True
    round_minutes: int = 1


NO_RULE = Effect()


class Charm(NamedTuple):
    id: str
    name: str
    text: str
    family: str
    rarity: str
    effect: Effect
    grows: Fraction  # what its first row gains, the first time that it pays at each table

    def rows(self, growth: int = 0, level: int = 1) -> tuple[Pay, ...]:
        """Return the charm's rows of `pays`. Growth and levels raise only the first, not a drawback."""
        if not self.effect.pays:
            return ()
        first, *others = self.effect.pays
        strength = 1 + (level - 1) * LEVEL_GAIN
        return scaled(replace(first, adds=first.adds + growth * self.grows), strength), *others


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


def read_plan(tour: Entry, charms: Entry, dealers: Entry) -> Plan:
    """Build the plan from the parsed tour.toml, charms.toml and dealers.toml."""
    return Plan(
        **{key: tour[key] for key in _PLAIN_KEYS},
        tuning=Tuning(**tour["tuning"]),
        work={
            kind: WorkSize(_exact(size["tens"]), _exact(size["others"]))
            for kind, size in tour["work"].items()
        },
        floors=tuple(Floor(**{**floor, "felt": tuple(floor["felt"])}) for floor in tour["floor"]),
        tiers=tuple(Tier(tier["name"], tier["text"], _effect(tier)) for tier in tour["tier"]),
        guests={key: Guest(**{"id": key, "shoe": {}, **guest}) for key, guest in tour["guest"].items()},
        tricks={Trick(key): TrickCard(**trick) for key, trick in tour["trick"].items()},
        feats={key: _feat(key, feat) for key, feat in tour["feat"].items()},
        charms={key: _charm(key, charm) for key, charm in charms.items()},
        dealers={key: _dealer(key, dealer) for key, dealer in dealers.items()},
    )


def _exact(number: float) -> Fraction:
    return Fraction(str(number))


def _effect(entry: Entry, source: str = DEALER_RULE) -> Effect:
    """Read an effect. Its rows are named after `source`, so that a round's events can tell what paid."""
    given = {each.name: entry[each.name] for each in fields(Effect) if each.name in entry}
    table = make_rules(given.get("rules", {}))
    given["rules"] = {key: getattr(table, key) for key in given.get("rules", {})}
    for key in "pays", "swap_pays":
        given[key] = make_rules({"pays": [{"name": source, **row} for row in given.get(key, ())]}).pays
    return Effect(**given)


def _feat(key: str, entry: Entry) -> Feat:
    return Feat(**{**entry, "id": key, "charms": tuple(entry.get("charms", ()))})


def _charm(key: str, entry: Entry) -> Charm:
    name, grows = entry["name"], _exact(entry.get("grows", 0))
    return Charm(key, name, entry["text"], entry["family"], entry["rarity"], _effect(entry, key), grows)


def _dealer(key: str, entry: Entry) -> Dealer:
    rules = {each: DealerRule(rule["text"], _effect(rule)) for each, rule in entry["rule"].items()}
    return Dealer(key, entry["name"], rules, entry.get("banks", [list(rules)]), entry["lines"])
