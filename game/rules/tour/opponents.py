"""The floors, doors and bosses that a run meets. They follow from its seed, and no choice changes them."""

import random
from typing import NamedTuple

from game.rules.tour.items import Item, Kind
from game.rules.tour.plan import Dealer, Plan
from game.rules.tour.setup import Setup
from game.rules.tour.stock import WANTED, values_in_order

HARD_DOOR_BANK = 2  # The third door's bank is this many times the usual size.


class Opponent(NamedTuple):
    dealer: str
    rules: tuple[str, ...]  # There is one for each of the dealer's banks. An empty string is no rule.
    prize: Item | None = None
    hard: bool = False  # The dealer is behind the third door.


def is_boss(table: int) -> bool:
    return table % 2 == 1


def boss_table(table: int) -> int:
    """Return the number of the boss's table on the same floor as this table."""
    return table if is_boss(table) else table + 1


def floor_order(plan: Plan, setup: Setup) -> tuple[int, ...]:
    """Return the floors' indices in playing order. All but the first and the last are shuffled."""
    first, *between, last = range(len(plan.floors))
    setup.stream("floors").shuffle(between)
    return first, *between, last


def boss(plan: Plan, setup: Setup, floors: tuple[int, ...], table: int) -> Opponent:
    """Return the boss of this table's floor. Past the last floor the bosses repeat, with fewer banks."""
    number = table // 2
    dealer = plan.dealers[plan.floors[floors[number % len(floors)]].boss]
    banks = plan.boss_banks[number] if number < len(floors) else min(plan.boss_banks)
    return Opponent(dealer.id, _rules_of(dealer, setup.stream("boss", number))[:banks])


def doors(plan: Plan, setup: Setup, table: int) -> list[Opponent]:
    """Return three opponents: two with different prizes, and one with a larger bank and a rare charm."""
    bosses = {floor.boss for floor in plan.floors}
    others = [dealer for dealer in plan.dealers.values() if dealer.id not in bosses]
    setup.stream("dealers").shuffle(others)
    rng = setup.stream("doors", table)
    trick, gilding = rng.choice(list(plan.tricks)), values_in_order(rng, WANTED)[0]
    usual = [Item(Kind.CHIPS), Item(Kind.MINUTES), Item(Kind.TRICK, trick), Item(Kind.GILD, gilding)]
    prizes = [*rng.sample(usual, 2), Item(Kind.RARE, _rare_family(plan, setup, table))]
    first = table // 2 * len(prizes)  # Dealers take turns, so two floors in a row share none.
    waiting = (others[(first + door) % len(others)] for door in range(len(prizes)))
    return [
        Opponent(dealer.id, _rules_of(dealer, rng), prize, hard=prize.kind is Kind.RARE)
        for dealer, prize in zip(waiting, prizes, strict=True)
    ]


def _rare_family(plan: Plan, setup: Setup, table: int) -> str:
    """Return the family of the third door's charm. Families take turns, so a run sees none twice."""
    families = list(dict.fromkeys(charm.family for charm in plan.charms.values() if charm.rarity == "rare"))
    setup.stream("families").shuffle(families)
    return families[table // 2 % len(families)]


def _rules_of(dealer: Dealer, rng: random.Random) -> tuple[str, ...]:
    """Draw one rule for each of the dealer's banks, and none twice."""
    drawn: list[str] = []
    for choices in dealer.banks:
        drawn.append(rng.choice([rule for rule in choices if rule not in drawn]))
    return tuple(drawn)
