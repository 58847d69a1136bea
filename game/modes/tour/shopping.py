"""How the bots choose a door and spend at the bar."""

import random
from collections.abc import Callable
from functools import lru_cache
from math import log
from typing import NamedTuple

from game.modes.tour.game import Tour
from game.modes.tour.plan import load_plan
from game.odds.tour.estimate import quick_edge
from game.rules import CHIP
from game.rules.tour.bar import Bar
from game.rules.tour.build import SLOTS, Build
from game.rules.tour.offers import Kind
from game.rules.tour.plan import Effect
from game.rules.tour.run import NO_RULE, Run

Shopping = Callable[[Tour, random.Random], None]
_BETS_KEPT = 36  # lowest bets, for the next table
_WORTH_BUYING = 0.015  # of what a round brings in
_MOST_REROLLS = 2
_REROLLS_IN_HAND = 6  # so that something on the new shelf can still be paid for
_WINS = 0.5  # bets a round, which break banks even when the edge is nothing


def _edge(build: Build, rule: Effect = NO_RULE) -> float:
    return quick_edge(build.rules(load_plan(), rule))


_plain_edge = lru_cache(maxsize=256)(_edge)


def choose_door(run: Run) -> int:
    """The dealer whose bank should break sooner."""
    paces = [
        (_WINS + _edge(run.build, run.rule_of(door))) / run.bank_of(door, run.table) for door in run.doors
    ]
    return paces.index(max(paces))


def _spare_chips(bar: Bar) -> int:
    run = bar.run
    return run.chips // CHIP - max(_BETS_KEPT * run.plan.floor_of(run.table + 1).min_bet, bar.kept_back)


class _Bargain(NamedTuple):
    gain: float  # for the price
    place: int
    slot: int | None  # of the charm that is sold to make room


def _bargain(bar: Bar, place: int, family: str) -> _Bargain | None:
    """None for what cannot be bought, or is not worth it."""
    run, item = bar.run, bar.shelf[place]
    build, slot, price = run.build, None, bar.price(item)
    charm = run.plan.charms[item.name] if item.kind is Kind.CHARM else None
    if item.kind is Kind.TRICK or place in run.sold_out or price > _spare_chips(bar):
        return None
    if charm and (build.holds(charm.id) or family not in ("", charm.family)):
        return None
    if charm and len(build.charms) == SLOTS:
        slot = _weakest_slot(run, family)
        build = build.without(build.charms[slot].id)
    elif bar.refusal(place):
        return None
    gain = (_WINS + _plain_edge(bar.build_with(item, build))) / max(_WINS + _plain_edge(run.build), 0.1)
    return _Bargain(log(gain) / price, place, slot) if gain > 1 + _WORTH_BUYING else None


def _weakest_slot(run: Run, family: str) -> int:
    """A bot that favours a family gives up another's charm first."""

    def loss(slot: int) -> tuple[bool, float]:
        charm = run.plan.charms[run.build.charms[slot].id]
        return charm.family == family, -_plain_edge(run.build.without(charm.id))

    return min(range(SLOTS), key=loss)


def greedy(tour: Tour, rng: random.Random, family: str = "") -> None:
    """The most edge for the price first. With a `family`, no other charms are bought."""
    bar = tour.bar
    while True:
        bargains = filter(None, (_bargain(bar, place, family) for place in range(len(bar.shelf))))
        for hoped in sorted(bargains, key=lambda bargain: -bargain.gain):
            if bargain := _bargain(bar, hoped.place, family):  # an earlier purchase can spoil it
                if bargain.slot is not None:
                    tour.sell(bargain.slot)
                tour.buy(bargain.place)
        if tour.run.rerolls == _MOST_REROLLS or _spare_chips(bar) < _REROLLS_IN_HAND * bar.reroll_price:
            break
        tour.reroll()
    for place, item in enumerate(bar.shelf):
        if item.kind is Kind.TRICK and bar.price(item) <= _spare_chips(bar) and not bar.refusal(place):
            tour.buy(place)


def at_random(tour: Tour, rng: random.Random) -> None:
    """Whatever it can afford, in any order. For a sixth charm it sells any one, half of the time."""
    bar = tour.bar
    shelf = list(enumerate(bar.shelf))
    for place, item in rng.sample(shelf, len(shelf)):
        if bar.price(item) <= _spare_chips(bar):
            if item.kind is Kind.CHARM and len(tour.run.build.charms) == SLOTS and rng.random() < 0.5:
                tour.sell(rng.randrange(SLOTS))
            if not bar.refusal(place):
                tour.buy(place)


SHOPPINGS: dict[str, Shopping] = {"greedy": greedy, "random": at_random, "none": lambda tour, rng: None}
