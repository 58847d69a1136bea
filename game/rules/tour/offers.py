"""What chance puts in a run's way: doors, bosses' rules and the bar's shelves. No choice changes them."""

import random
from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from game.rules.tour.plan import VALUES, Charm, Plan
from game.rules.tour.setup import Setup

CHARMS_ON_SHELF = 3
_RARITY_WEIGHTS = {"common": 3, "uncommon": 2, "rare": 1.2}
# How often work on the shoe adds or gilds each of VALUES, and how often it takes one away.
_WANTED = (3, 2, 2, 1.5, 1, 1, 3.5, 0.5, 0.5, 2)
_UNWANTED = (0.3, 1, 1, 1.5, 2, 2, 0.5, 2, 2, 3)


class Kind(StrEnum):
    CHARM = "charm"
    TRICK = "trick"
    ADD = "add"
    BURN = "burn"
    TURN = "turn"
    GILD = "gild"
    CHIPS = "chips"  # these two are only prizes
    MINUTES = "minutes"


class Item(NamedTuple):
    """Something that is bought or won."""

    kind: Kind
    name: str = ""  # a charm's or a trick's id, or one of VALUES
    into: str = ""  # what Kind.TURN makes of it


class Opponent(NamedTuple):
    dealer: str
    rule: str  # empty for none
    prize: Item | None = None


def is_boss(table: int) -> bool:
    return table % 2 == 1


def boss(plan: Plan, setup: Setup, table: int) -> Opponent:
    """Of the floor that this table is on. Past the last floor the bosses come round again."""
    floor = table // 2
    dealer = plan.dealers[plan.floors[floor % len(plan.floors)].boss]
    return Opponent(dealer.id, setup.stream("boss", floor).choice(list(dealer.rules)))


def doors(plan: Plan, setup: Setup, table: int) -> list[Opponent]:
    """Two dealers with two kinds of prize. The dealers go round, so two floors in a row share none."""
    bosses = {floor.boss for floor in plan.floors}
    others = [dealer for dealer in plan.dealers.values() if dealer.id not in bosses]
    setup.stream("dealers").shuffle(others)
    rng = setup.stream("doors", table)
    prizes = [Item(Kind.CHIPS), Item(Kind.MINUTES), _trick(plan, rng), Item(Kind.GILD, _value(rng, _WANTED))]
    waiting = (others[(table + door) % len(others)] for door in range(2))
    return [
        Opponent(dealer.id, rng.choice(list(dealer.rules)), prize)
        for dealer, prize in zip(waiting, rng.sample(prizes, 2), strict=True)
    ]


@lru_cache(maxsize=4)
def shelf(plan: Plan, setup: Setup, table: int, rerolls: int) -> tuple[Item, ...]:
    """At the bar after this table: charms, a trick, and one piece of each kind of work."""
    rng = setup.stream("shelf", table, rerolls)
    old = _value(rng, _UNWANTED)
    new = _value(rng, [weight * (value != old) for value, weight in zip(VALUES, _WANTED, strict=True)])
    return (
        *(Item(Kind.CHARM, charm.id) for charm in _charms(plan, setup, table, rerolls)),
        _trick(plan, rng),
        Item(Kind.ADD, _value(rng, _WANTED)),
        Item(Kind.BURN, _value(rng, _UNWANTED)),
        Item(Kind.TURN, old, new),
        Item(Kind.GILD, _value(rng, _WANTED)),
    )


def _charms(plan: Plan, setup: Setup, table: int, rerolls: int) -> list[Charm]:
    """The bars' first shelves go through the charms without a repeat, and so do one bar's rerolls."""
    on_sale = [charm for charm in setup.charms_on_sale(plan) if charm.id != plan.guests[setup.guest].charm]
    first = _shelf_of(_in_order(on_sale, setup.stream("charms")), table)
    if not rerolls:
        return first
    others = [charm for charm in on_sale if charm not in first]
    return _shelf_of(_in_order(others, setup.stream("rerolls", table)), rerolls - 1)


def _shelf_of(charms: Sequence[Charm], number: int) -> list[Charm]:
    return [charms[(number * CHARMS_ON_SHELF + place) % len(charms)] for place in range(CHARMS_ON_SHELF)]


def _in_order(charms: Sequence[Charm], rng: random.Random) -> list[Charm]:
    """A shuffle in which the common ones tend to come first."""
    return sorted(charms, key=lambda charm: rng.expovariate(_RARITY_WEIGHTS[charm.rarity]))


def _trick(plan: Plan, rng: random.Random) -> Item:
    return Item(Kind.TRICK, rng.choice(list(plan.tricks)))


def _value(rng: random.Random, weights: Sequence[float]) -> str:
    return rng.choices(VALUES, weights)[0]
