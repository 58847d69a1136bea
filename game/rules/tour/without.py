"""The present table without each charm or rule in turn, from which a reason finds what matters."""

from dataclasses import replace

from game.rules.table_rules import Rules
from game.rules.tour.build import Build
from game.rules.tour.charms.vocabulary import NO_RULE, Charm
from game.rules.tour.plan import Plan
from game.rules.tour.run import Run
from game.rules.tour.terms import DEALER_RULE, HOUSE_RULE, Terms


def tables_without(run: Run) -> dict[str, tuple[Rules, Terms]]:
    """Return the table without each working charm, the dealer's rule and the house's, by source."""
    build, plan, rule = run.build, run.plan, run.rule
    working = (held.id for held in build.charms if held.id not in build.hostages(rule))
    variants = {charm: (*_with_idle(build, plan, charm), rule, run.taxed) for charm in working}
    variants[DEALER_RULE] = build, plan, NO_RULE, ""
    variants[HOUSE_RULE] = build, replace(plan, tiers_and_guest=(), challenge_rule=NO_RULE), rule, run.taxed
    return {
        source: (build.rules(plan, rule), build.terms(plan, rule, taxed, run.gauges))
        for source, (build, plan, rule, taxed) in variants.items()
    }


def _with_idle(build: Build, plan: Plan, name: str) -> tuple[Build, Plan]:
    """Make a charm do nothing. It keeps its slot, so that the others keep their neighbours."""
    charm = plan.charms[name]
    idle = Charm(name, charm.name, charm.text, charm.family, charm.rarity)
    charms = tuple(held._replace(eaten=()) if held.id == name else held for held in build.charms)
    return build._replace(charms=charms), replace(plan, charms={**plan.charms, name: idle})
