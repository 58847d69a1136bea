"""The plans that the player has made their own, one for each table."""

from dataclasses import replace
from math import isfinite

from game.analysis.counts import read_count
from game.rules import Rules
from game.rules.counting import Count
from game.rules.counting.bets import BettingPlan
from game.rules.ramp import Ramp
from game.store import Store
from game.store.rounds import UNUSABLE, pack_rules
from game.store.shapes import convert


def keep_plan(store: Store, key: str, rules: Rules, plan: BettingPlan | None) -> None:
    """Put the plan of the table with this key in the store, or with None take it out."""
    saved = None
    if plan:
        saved = {
            "rules": _played(rules),
            "count": _tags(plan.counted_by),
            "ramp": plan.ramp.steps,
            "gains": plan.gains,
        }
    store.put(f"plan:{key}", saved)


def plan_at(store: Store, key: str, rules: Rules, count: Count) -> BettingPlan | None:
    """Return the table's plan, or None if it has none that was made for these rules and this count."""
    saved = store.get(f"plan:{key}")
    try:
        if saved["rules"] != _played(rules) or _tags(read_count(saved["count"])) != _tags(count):
            return None
        ramp = Ramp(convert(saved["ramp"], tuple[tuple[float, int], ...]))
        gains = convert(saved["gains"], tuple[tuple[float, float], ...])
    except UNUSABLE:
        return None
    usable = ramp.steps and gains and all(isfinite(gain) for _true, gain in gains)
    return BettingPlan(count, ramp, gains) if usable else None


def _played(rules: Rules) -> str:
    return pack_rules(replace(rules, name="", bankroll=Rules.bankroll, goal=0))


def _tags(count: Count) -> Count:
    """Leave out the name and the player's choices, which may change without spoiling a plan."""
    return Count("", count.tags, count.red_extras, count.ends_at, count.spare_ace)
