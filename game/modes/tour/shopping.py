"""How the bots choose a door and spend at the bar."""

import random
from collections.abc import Callable, Sequence
from functools import partial
from math import exp
from typing import NamedTuple

from game.modes.tour.game import Tour
from game.modes.tour.worth import Outlook, worth
from game.rules import CHIP
from game.rules.tour.bar import Bar
from game.rules.tour.build import Build
from game.rules.tour.items import Kind
from game.rules.tour.opponents import is_boss
from game.rules.tour.run import Run

Shopping = Callable[[Tour, random.Random], None]
_BETS_KEPT, _BETS_A_BANK = 14, 4  # The bots keep this many lowest bets, and more for each of the next banks.
_WORTH_BUYING = 0.06  # A purchase must raise the build's worth by more than this.
_MOST_REROLLS = 2
_MINUTES_IN_HAND = 4  # Minutes are spent only while the clock is within this many of being full.
_LAST_RARE_FLOOR = 3
_RARE_PRIZE = 2.2  # The third door is worth a bank that takes this many times as long.


def choose_door(run: Run) -> int:
    """Choose the door whose bank should break soonest. On a low floor, a rare of a family held counts too."""
    may_risk = _has_time(run) and run.floor_number <= _LAST_RARE_FLOOR
    families = {run.plan.charms[held.id].family for held in run.build.charms} if may_risk else ()
    paces = [
        exp(worth(Outlook.of(run), run.build, run.rule_of(door).effect))
        / run.bank_of(door, run.table)
        * (_RARE_PRIZE if door.hard and door.prize and door.prize.name in families else 1)
        for door in run.doors
    ]
    return paces.index(max(paces))


def _has_time(run: Run) -> bool:
    return run.minutes > run.plan.clock(run.table) - _MINUTES_IN_HAND


def _spare_chips(bar: Bar) -> int:
    run = bar.run
    banks = len(run.boss.rules) if is_boss(run.table + 1) else 1
    kept = (_BETS_KEPT + _BETS_A_BANK * banks) * bar.kept_back
    return max(run.chips // CHIP - kept, run.beyond_buy_in)


class _Bargain(NamedTuple):
    gain: float  # In worth, for each chip paid.
    place: int
    slot: int | None  # Of the charm that is sold to make room.


def _bargain(bar: Bar, place: int, family: str) -> _Bargain | None:
    """Weigh the item at this place. Return None if it cannot be bought or is not worth buying."""
    run, item, outlook = bar.run, bar.shelf[place], Outlook.of(bar.run)
    build, slot, price = run.build, None, bar.price(item)
    if item.kind in (Kind.TRICK, Kind.SLOT) or place in run.visit.sold_out or price > _spare_chips(bar):
        return None
    if item.kind is Kind.CHARM and family not in ("", run.plan.charms[item.name].family):
        return None
    if bar.needs_slot(item):
        slot = _weakest_slot(run, family)
        build = build.without(build.charms[slot].id)
    after = bar.build_with(item, build)
    after = _with_best_place(outlook, after, item.name) if len(after.charms) > len(build.charms) else after
    gain = worth(outlook, after) - worth(outlook, run.build)
    if gain <= _WORTH_BUYING or (bar.refusal(place) if slot is None else bar.refusal_after_sale(place, slot)):
        return None
    return _Bargain(gain / max(price, 1), place, slot)


def _weakest_slot(run: Run, family: str) -> int:
    """Return the slot of the charm that adds least. Charms outside the favoured `family` go first."""

    def loss(slot: int) -> tuple[bool, float]:
        charm = run.plan.charms[run.build.charms[slot].id]
        return charm.family == family, -worth(Outlook.of(run), run.build.without(charm.id))

    return min(range(len(run.build.charms)), key=loss)


def _with_best_place(outlook: Outlook, build: Build, charm: str) -> Build:
    """Move one charm to its best slot. It is left where it is unless some charm minds its neighbours."""
    if not any(outlook.plan.charms[held.id].minds_its_place for held in build.charms):
        return build
    slot = [held.id for held in build.charms].index(charm)
    return max(
        (build, *(build.moved(slot, to) for to in range(len(build.charms)))), key=partial(worth, outlook)
    )


def arrange(tour: Tour, charms: Sequence[str]) -> None:
    """Move each of these charms in turn to its best slot."""
    for charm in charms:
        build = tour.run.build
        best = _with_best_place(Outlook.of(tour.run), build, charm)
        tour.move_charm(*([held.id for held in each.charms].index(charm) for each in (build, best)))


def greedy(tour: Tour, rng: random.Random, family: str = "") -> None:
    """Buy what gives the most edge for its price first. With a `family`, buy no other charms."""
    bar, run = tour.bar, tour.run
    if _has_time(run):
        _buy_if_spare(tour, Kind.SLOT)
    _buy_if_spare(tour, Kind.TRICK)
    _buy_bargains(tour, family)
    while (
        run.visit.rerolls < _MOST_REROLLS
        and _has_time(run)
        and _spare_chips(bar) > run.chips_at_this_bar("common")
    ):
        tour.reroll()
        _buy_bargains(tour, family)
    arrange(tour, [held.id for held in run.build.charms if run.plan.charms[held.id].minds_its_place])


def _buy_if_spare(tour: Tour, kind: Kind) -> None:
    bar = tour.bar
    for place, item in enumerate(bar.shelf):
        if item.kind is kind and bar.price(item) <= _spare_chips(bar) and not bar.refusal(place):
            tour.buy(place)


def _buy_bargains(tour: Tour, family: str) -> None:
    """Buy the best bargain, and weigh the other bargains again, until none is left."""
    bar, places = tour.bar, list(range(len(tour.bar.shelf)))
    while bargains := [found for place in places if (found := _bargain(bar, place, family))]:
        best, places = max(bargains, key=lambda each: each.gain), [each.place for each in bargains]
        if best.slot is not None:
            tour.sell(best.slot)
        tour.buy(best.place)
        if bar.shelf[best.place].kind is Kind.CHARM:
            arrange(tour, [bar.shelf[best.place].name])


def at_random(tour: Tour, rng: random.Random) -> None:
    """Buy all that is affordable, in random order. Half of the time, sell a random charm to make room."""
    bar = tour.bar
    shelf = list(enumerate(bar.shelf))
    for place, item in rng.sample(shelf, len(shelf)):
        if bar.price(item) <= _spare_chips(bar):
            if bar.needs_slot(item) and rng.random() < 0.5:
                tour.sell(rng.randrange(len(tour.run.build.charms)))
            if not bar.refusal(place):
                tour.buy(place)


SHOPPINGS: dict[str, Shopping] = {"greedy": greedy, "random": at_random, "none": lambda tour, rng: None}
