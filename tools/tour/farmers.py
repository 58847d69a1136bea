"""Bots that try to gain from the Tour's charms by something other than playing well."""

import random

from game.modes.tour.bots import BETTINGS, BOTS, Player
from game.modes.tour.game import Tour
from game.modes.tour.shopping import greedy
from game.rules import Move
from game.rules.tour.charms.vocabulary import When
from game.rules.tour.items import Kind
from game.rules.tour.judge import TourAdvice
from game.rules.tour.run import Run

_SPARE_MINUTES = 9  # With more than these on the clock, a farmer takes its time.
_HONEST = Player(BOTS["perfect"], BETTINGS["sensible"], greedy)


def _wants_to_lose(run: Run) -> bool:
    """Say whether there is time to lose, and a charm that would store something for it."""
    return run.minutes > _SPARE_MINUTES and any(
        trigger.stores
        and trigger.when in (When.BUST, When.LOSS)
        and held.stored < run.plan.charms[held.id].most
        for held in run.build.charms
        for trigger in run.plan.charms[held.id].on
    )


def _bust(tour: Tour, advice: TourAdvice, rng: random.Random) -> Move:
    return Move.HIT if _wants_to_lose(tour.run) and Move.HIT in advice.values else advice.best


def _least_while_losing(run: Run) -> int:
    return BETTINGS["minimum" if _wants_to_lose(run) else "sensible"](run)


def _least_while_early(run: Run) -> int:
    """Bet little, so that each bank lasts more rounds for charms to grow in."""
    return BETTINGS["minimum" if run.minutes > _SPARE_MINUTES else "sensible"](run)


def _with_hints(tour: Tour, advice: TourAdvice, rng: random.Random) -> Move:
    """Take hints, which keep the multiplier low, so that each bank lasts longer and yields more chips."""
    if tour.minutes > _SPARE_MINUTES:
        tour.take_aid()
    return advice.best


def _trade(tour: Tour, rng: random.Random) -> None:
    """Buy each new charm that fits and sell it again, and then shop as usual."""
    bar = tour.bar
    for place, item in enumerate(bar.shelf):
        if item.kind is Kind.CHARM and bar.level_of(item) == 1 and not bar.refusal(place):
            tour.buy(place)
            tour.sell([held.id for held in tour.run.build.charms].index(item.name))
    greedy(tour, rng)


FARMERS = {
    "honest": _HONEST,
    "losing": _HONEST._replace(bot=_bust, betting=_least_while_losing),
    "low bets": _HONEST._replace(betting=_least_while_early),
    "hints": _HONEST._replace(bot=_with_hints),
    "trading": _HONEST._replace(shopping=_trade),
}
