"""Gives a build one number, its worth, by which the bots compare purchases and doors.

The worth is the logarithm of a round's take, so a gain of 0.1 is like a take that is a tenth larger.
Terms for chips, minutes, prices and slots are added on the same scale.
"""

from fractions import Fraction
from functools import lru_cache
from math import log
from typing import NamedTuple, Self

from game.modes.tour.trial import Trial, gain_of_sight, trial_of
from game.odds.tour.estimate import quick_edge
from game.rules import Rules
from game.rules.tour.build import FEWEST_CARDS, MOST_CARDS, Build
from game.rules.tour.charms.before import Gauges
from game.rules.tour.charms.vocabulary import NO_RULE, Effect
from game.rules.tour.plan import USUAL_LOSS, Plan
from game.rules.tour.run import Run
from game.rules.tour.terms import Terms

_USUAL_WIN = 5  # In bets.
_CHIPS_WEIGHT = 1.2  # Winning a tenth of a bet more each round is worth a take that is 12% larger.
_BETS_HELD = 10  # The chips usually come to this many bets.
_FIRST_BET = 30  # The usual bet, at the first bar's prices.
_FREED_SLOT = 0.2  # What a slot is worth that a charm will free by eating.
# A change in each of these numbers counts as this power of the same change in the take.
_POWERS = {"first_multiplier": 0.5, "stakes": 0.25, "prices": -0.5, "fall": -0.15, "brilliant_times": 0.2}
_MOST_DEALERS = 4  # A bot looks no further ahead.


class Outlook(NamedTuple):
    """What a bot expects of the next tables."""

    plan: Plan
    dealers: int
    chips: int
    minutes: int

    @classmethod
    def of(cls, run: Run) -> Self:
        plan, table = run.plan, run.dealers_beaten
        dealers = max(min(len(plan.banks) - table, _MOST_DEALERS), 1)
        return cls(plan, dealers, plan.buy_in(table + 1) * 2 // 3, plan.clock(table + 1) - plan.rewind // 2)


@lru_cache(maxsize=512)
def worth(outlook: Outlook, build: Build, rule: Effect = NO_RULE) -> float:
    trials = _trials(outlook, build, rule)
    income = sum(trial.interest * _BETS_HELD + trial.value / _FIRST_BET for trial in trials.values())
    take, chips = _in_play(outlook, build, rule, trials)
    others = _of_numbers(outlook.plan, build) + _of_eating(outlook, build)
    return log(take) + _CHIPS_WEIGHT * (chips + income) + others


def take_of(outlook: Outlook, build: Build) -> float:
    """Estimate what a round takes from the bank, in bets."""
    return _in_play(outlook, build, NO_RULE, _trials(outlook, build, NO_RULE))[0]


def _trials(outlook: Outlook, build: Build, rule: Effect) -> dict[str, Trial]:
    slots, table = build.row_of_slots(outlook.plan, rule), build.table_terms(outlook.plan, rule)
    acting = ((slot, charm) for slot, charm in slots.working.items() if charm.on)
    return {charm.id: trial_of(slots, slot, table, outlook.dealers) for slot, charm in acting}


def _worked_on(build: Build, trials: list[Trial]) -> Build:
    """Return the build as it would be on average, once its charms have worked on the shoe."""
    if not any(any(trial.shoe) or any(trial.gilding) for trial in trials):
        return build
    shoe = map(sum, zip(build.shoe, *(trial.shoe for trial in trials), strict=True))
    gilding = map(sum, zip(build.gilding, *(trial.gilding for trial in trials), strict=True))
    limited = (max(min(*each[:2]), each[2]) for each in zip(shoe, MOST_CARDS, FEWEST_CARDS, strict=True))
    return build._replace(shoe=tuple(limited), gilding=tuple(gilding))


def _in_play(outlook: Outlook, build: Build, rule: Effect, trials: dict[str, Trial]) -> tuple[float, float]:
    """Return a round's take and its chips, in bets. A charm that needs a full store counts for its share."""
    plan, build = outlook.plan, _worked_on(build, list(trials.values()))
    waiting = [name for name in trials if plan.charms[name].needs_full]
    stored = {name: trial.stored for name, trial in trials.items() if name not in waiting}
    share, take, chips = max((trials[name].full for name in waiting), default=0), 0.0, 0.0
    for full, weight in ((False, 1 - share), (True, share))[: 1 + bool(share)]:
        held = (
            each._replace(stored=plan.charms[each.id].most * full) if each.id in waiting else each
            for each in build.charms
        )
        now = build._replace(charms=tuple(held))
        terms = now.terms(plan, rule, gauges=Gauges(outlook.chips, outlook.minutes, 1, stored))
        rules, terms = now.rules(plan, rule), terms._replace(counts=(), swap_count=Fraction())
        plain = terms._replace(rows=())
        take += weight * _take(rules, terms)
        chips += weight * (_edge(rules, plain) + gain_of_sight(rules, plain, 1))
    return take, chips


def _take(rules: Rules, terms: Terms) -> float:
    sight = 1 + gain_of_sight(rules, terms, _USUAL_WIN) / (_USUAL_WIN * (1 - USUAL_LOSS))
    return max(USUAL_LOSS + _edge(rules, terms), 0.1) * sight


_edge = lru_cache(maxsize=512)(quick_edge)


def _of_numbers(plan: Plan, build: Build) -> float:
    effects = [plan.charms[held.id].effect for held in build.charms]
    tuned = sum(_POWERS[name] * log(factor) for each in effects for name, factor in each.tuning.items())
    return tuned + log(1 + sum(each.minutes for each in effects) / plan.rewind)


def _of_eating(outlook: Outlook, build: Build) -> float:
    charms = [outlook.plan.charms[held.id] for held in build.charms]
    meals = (
        min(trigger.eats - len(held.eaten), outlook.dealers - 1)
        for held, charm, right in zip(build.charms, charms, charms[1:], strict=False)
        for trigger in charm.on
        if trigger.eats and right.effect.pays
    )
    return _FREED_SLOT * sum(meals)
