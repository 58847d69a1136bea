"""Checks that each number of the Tour's files is one that the rules can work with."""

from collections.abc import Mapping
from fractions import Fraction

from game.modes.tour.content.entries import ContentError
from game.rules.tour.build import TOP_LEVEL
from game.rules.tour.charms.vocabulary import Charm, Effect, Trigger
from game.rules.tour.plan import MOST_SLOTS, SLOTS, Plan

_STEPS, _CHIPS, _MINUTES = 100, 10**9, 60
_LEAST_FACTOR = 0.1
# Each key's lowest and highest value.
_RANGES: dict[type, dict[str, tuple[float, float]]] = {
    Charm: {
        "most": (0, _STEPS),
        "counts": (0, 100),
        "loosens": (0, 1),
        "follows": (0, 3),
        "raises": (0, TOP_LEVEL),
    },
    Trigger: {
        "stores": (-_STEPS, _STEPS),
        "feeds": (0, _STEPS),
        "interest": (0, 1),
        "gains_value": (0, _CHIPS),
        "eats": (0, MOST_SLOTS),
    },
    Effect: {
        "minutes": (-_MINUTES, _MINUTES),
        "stands_from": (0, 21),
        "limit": (0, 1000),
        "refill": (0, 100),
        "round_minutes": (1, _MINUTES),
        "loss_fall": (0, 100),
        "slots": (1 - SLOTS, MOST_SLOTS - SLOTS),
        "hostages": (0, MOST_SLOTS),
    },
    Plan: {
        "version": (1, 31),
        **dict.fromkeys(("chips", "min_bets", "max_bets", "buy_ins", "banks"), (1, _CHIPS)),
        **dict.fromkeys(("clocks", "rewind"), (1, _MINUTES)),
        **dict.fromkeys(("bank_growth", "price_growth", "boss_banks"), (1, 10)),
        "price_levels": (_LEAST_FACTOR, 1000),
    },
}
_NEVER_NOTHING = "first_multiplier", "bank", "stakes"


def check_ranges(thing: Charm | Trigger | Effect | Plan) -> None:
    for key, (low, high) in _RANGES[type(thing)].items():
        value = getattr(thing, key)
        for number in value if isinstance(value, list) else [value]:
            check_range(key, number, low, high)


def check_tuning(tuning: Mapping[str, float]) -> None:
    for key, number in tuning.items():
        check_range(key, number, _LEAST_FACTOR * (key in _NEVER_NOTHING), 100)


def check_range(key: str, number: float | Fraction, low: float, high: float = _CHIPS) -> None:
    if not low <= number <= high:
        raise ContentError(f"{key} must be from {low} to {high}")
