"""Stocks the bar's shelf. The goods are shuffled, and each place gets the first that the build can use."""

import random
from collections.abc import Iterable, Sequence
from itertools import chain

from game.rules.tour.build import Build
from game.rules.tour.charms.vocabulary import Charm
from game.rules.tour.items import Item, Kind, why_useless
from game.rules.tour.plan import VALUES, Plan
from game.rules.tour.setup import Setup

CHARMS_ON_SHELF = 3
_RARITY_WEIGHTS = {"common": 3, "uncommon": 2, "rare": 1.2}
_COPY_FROM = 3  # With this many charms held, a visit's first shelf has a second copy of one.
# These say how often work on the shoe adds or gilds each of VALUES, and how often it takes one away.
WANTED = (3, 2, 2, 1.5, 1, 1, 3.5, 0.5, 0.5, 2)
_UNWANTED = (0.3, 1, 1, 1.5, 2, 2, 0.5, 2, 2, 3)


def new_shelf(
    plan: Plan, setup: Setup, build: Build, rng: random.Random, *, has_pocket: bool, old: Sequence[Item] = ()
) -> list[Item]:
    """Stock three charms, a trick, one piece of each kind of work, and an extra slot if all are full.

    A reroll passes the `old` shelf. Its goods are not offered again, and nor is a charm that is held.
    If nothing else is left, any gilding will do, and there are more of those than places.
    """
    charms = _charms(setup.charms_on_sale(plan), build, rng)
    copies = [Item(Kind.CHARM, held.id) for held in rng.sample(build.charms, len(build.charms))]
    tricks = [Item(Kind.TRICK, trick) for trick in rng.sample(list(plan.tricks), len(plan.tricks))]
    gildings = _work(Kind.GILD, values_in_order(rng, WANTED))
    new = values_in_order(rng, WANTED)
    places: list[Iterable[Item]] = [
        chain(copies if len(copies) >= _COPY_FROM and not old else (), charms),
        *[charms] * (CHARMS_ON_SHELF - 1),
        tricks if has_pocket else charms,
        _work(Kind.ADD, values_in_order(rng, WANTED)),
        _work(Kind.BURN, values_in_order(rng, _UNWANTED)),
        [Item(Kind.TURN, a, b) for a in values_in_order(rng, _UNWANTED) for b in new if a != b],
        gildings,
    ]
    shelf: list[Item] = []
    for goods in places:
        fresh = (item for item in chain(goods, gildings, charms) if item not in (*shelf, *old))
        usable = (item for item in chain(fresh, gildings) if not why_useless(plan, build, item))
        shelf.append(next(item for item in usable if item not in shelf))
    slot = Item(Kind.SLOT)
    return shelf + [slot] * (slot in old or (build.is_full and not why_useless(plan, build, slot)))


def rare_prize(plan: Plan, build: Build, family: str, rng: random.Random) -> Item:
    """Pick a new rare charm that the build can use, from this family if it has one left, even if locked.

    The prize is chips if there is no such charm.
    """
    rares = [charm for charm in plan.charms.values() if charm.rarity == "rare" and not build.held(charm.id)]
    rng.shuffle(rares)
    items = (Item(Kind.CHARM, charm.id) for charm in sorted(rares, key=lambda charm: charm.family != family))
    return next((item for item in items if not why_useless(plan, build, item)), Item(Kind.CHIPS))


def values_in_order(rng: random.Random, weights: Sequence[float]) -> list[str]:
    """Shuffle VALUES so that those with more weight tend to come first."""
    return sorted(VALUES, key=lambda value: rng.expovariate(weights[VALUES.index(value)]))


def _work(kind: Kind, values: Iterable[str]) -> list[Item]:
    return [Item(kind, value) for value in values]


def _charms(on_sale: Sequence[Charm], build: Build, rng: random.Random) -> list[Item]:
    """Shuffle the charms that are not held. Common ones tend to come first."""
    shuffled = sorted(on_sale, key=lambda charm: rng.expovariate(_RARITY_WEIGHTS[charm.rarity]))
    return [Item(Kind.CHARM, charm.id) for charm in shuffled if not build.held(charm.id)]
