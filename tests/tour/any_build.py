"""Random builds of every charm, under every guest, tier, challenge, twist and dealer's rule."""

from game.rules.tour.build import TOP_LEVEL, Build
from game.rules.tour.charms.before import Gauges
from game.rules.tour.charms.vocabulary import NO_RULE, Held
from tests.tour.playing import PLAN, RULES


def any_held(rng, charm):
    stored = rng.choice([0, charm.most, rng.randint(0, charm.most)])
    return Held(charm.id, 50, stored, level=rng.randint(1, TOP_LEVEL))


def any_table(rng, *wanted, guest=None):
    """Return the rules and the terms of up to seven charms in any order, the `wanted` among them."""
    twist = rng.choice(["", *rng.sample([*PLAN.challenges, *PLAN.twists], 1)])
    plan = PLAN.under(guest or rng.choice(list(PLAN.guests)), rng.randint(1, len(PLAN.tiers)), twist)
    ids = list(dict.fromkeys([*wanted, *rng.sample(list(plan.charms), rng.randint(2, 7))]))[:7]
    charms = tuple(any_held(rng, plan.charms[name]) for name in rng.sample(ids, len(ids)))
    build = Build(charms=charms, slots=7).gilded(rng.choice("A27T"))
    rule = rng.choice([NO_RULE, rng.choice(list(RULES.values()))])
    gauges = Gauges(rng.randrange(1500), rng.randint(1, 15), rng.randint(-3, 6))
    return build.rules(plan, rule), build.terms(plan, rule, gauges=gauges)
