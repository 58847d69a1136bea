"""Floors, tiers and perks, as read from their files. Every text is English, and translated where shown."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from game.rules.tour.feats import Feat

Keys = tuple[tuple[str, object], ...]  # table rules, spelled as in a table file


class Tuning(NamedTuple):
    """The numbers that tiers and perks scale."""

    max_multiplier: float
    good_heat: float
    close_heat: float
    close_margin: float  # between the best two moves, under which a choice is a close call
    round_heat: float  # the most that one round can add
    cooling: float  # for each bet that a mistake costs
    stairs_cooling: float  # the share of the multiplier that is lost between floors
    target: float  # a factor on every floor's
    welcome_bets: float  # chips given on each new floor, in its minimum bets

    def scaled(self, factors: Mapping[str, float]) -> Self:
        return self._replace(**{key: getattr(self, key) * factor for key, factor in factors.items()})


class Bonus(NamedTuple):
    when: Feat
    label: str
    bets: float = 0  # added to the win each time the feat is done
    times: float = 1  # a factor on the round, once


class Forfeit(NamedTuple):
    """A rule that the house takes away once `after` rounds of the floor are played."""

    after: int
    text: str
    rules: Keys


class Floor(NamedTuple):
    name: str
    felt: tuple[int, int, int]
    emblem: str
    dealer: str
    twist: str
    lines: dict[str, tuple[str, ...]]
    min_bet: int  # on the first tier, as is the target
    target: int
    rules: Keys
    showdown: tuple[Forfeit, ...]


@dataclass(frozen=True)
class Perk:
    id: str
    icon: str
    name: str
    text: str
    rules: Keys = ()
    last_rounds: int = 0  # if not 0, `rules` hold only for this many rounds at the end of each floor
    bonus: Bonus | None = None
    tuning: Mapping[str, float] = field(default_factory=dict, hash=False)


class Tier(NamedTuple):
    name: str
    stakes: int  # a factor on chips, limits and targets
    tuning: Mapping[str, float]


class Plan(NamedTuple):
    rounds: int  # on each floor
    chips: int
    bet_spread: int
    tuning: Tuning
    win_label: str
    bonuses: tuple[Bonus, ...]
    tiers: tuple[Tier, ...]
    floors: tuple[Floor, ...]
    perks: dict[str, Perk]


def read_plan(tour: Mapping[str, Any], perks: Mapping[str, Any]) -> Plan:
    """From the parsed floors.toml and perks.toml."""
    return Plan(
        tour["rounds"],
        tour["chips"],
        tour["bet_spread"],
        Tuning(**tour["tuning"]),
        tour["win"]["label"],
        tuple(_bonus(**bonus) for bonus in tour["bonus"]),
        tuple(Tier(**{"tuning": {}, **tier}) for tier in tour["tier"]),
        tuple(map(_floor, tour["floor"])),
        {key: _perk(key, perk) for key, perk in perks.items()},
    )


def _bonus(when: str, label: str, bets: float = 0, times: float = 1) -> Bonus:
    return Bonus(Feat(when), label, bets, times)


def _keys(entry: Mapping[str, Any]) -> Keys:
    return tuple(entry.get("rules", {}).items())


def _floor(entry: Mapping[str, Any]) -> Floor:
    read: dict[str, Any] = {
        "felt": tuple(entry["felt"]),
        "lines": {moment: tuple(lines) for moment, lines in entry["lines"].items()},
        "rules": _keys(entry),
        "showdown": tuple(Forfeit(f["after"], f["text"], _keys(f)) for f in entry.get("showdown", ())),
    }
    return Floor(**{**entry, **read})


def _perk(key: str, entry: Mapping[str, Any]) -> Perk:
    bonus = _bonus(label=entry["name"], **entry["bonus"]) if "bonus" in entry else None
    return Perk(**{"id": key, "icon": key, **entry, "rules": _keys(entry), "bonus": bonus})
