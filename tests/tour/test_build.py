"""The table that a build and a dealer's rule make."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules import InputError, make_rules
from game.rules.tour.bar import Bar
from game.rules.tour.charms.vocabulary import Held
from game.rules.tour.items import Item, Kind
from game.rules.tour.opponents import Opponent
from game.rules.tour.plan import SLOTS, VALUES
from game.rules.tour.run import Place, Visit
from game.rules.tour.terms import Terms
from tests.tour.playing import PLAN, RULES, SETUP, at_bar, at_table, holding, seeded

OPPONENTS = [Opponent(dealer, (rule,)) for dealer, rule in RULES]
WORK = st.builds(
    Item, st.sampled_from([Kind.ADD, Kind.BURN, Kind.TURN]), st.sampled_from(VALUES), st.sampled_from(VALUES)
).map(lambda item: item if item.kind is Kind.TURN else item._replace(into=""))


def work_on(run, item, times):
    """As often as the bar allows."""
    for _ in range(times):
        run.visit, run.chips = Visit([item]), 10**12
        try:
            Bar(run).buy(0)
        except InputError:
            return


def assert_no_clash(run):
    run.place = Place.TABLE
    for run.opponent in OPPONENTS:
        rules = run.rules
        assert make_rules(json.loads(json.dumps(rules.as_dict()))) == rules, run.opponent
        assert Terms.from_dict(json.loads(json.dumps(run.terms.as_dict()))) == run.terms, run.opponent


@seeded(15)
@given(
    st.lists(st.sampled_from(list(PLAN.charms)), max_size=SLOTS, unique=True),
    st.lists(st.tuples(WORK, st.sampled_from([1, 2, 30])), max_size=10),
    st.lists(st.sampled_from([0, 0, 1, 500]), min_size=10, max_size=10),
    st.integers(0, 60),
    st.integers(0, 40),
)
def test_no_build_clashes_with_any_dealer(charms, works, gilding, growth, table):
    run = at_bar(table=table).run
    held = tuple(Held(charm, 50, growth * PLAN.charms[charm].grows.acts, level=3) for charm in charms)
    run.build = run.build._replace(charms=held, gilding=tuple(gilding))
    for item, times in works:
        if item.name != item.into:
            work_on(run, item, times)
    assert_no_clash(run)


@pytest.mark.parametrize("value", "A27T")
def test_a_shoe_turned_into_one_value_as_far_as_the_bar_goes(value):
    run = at_bar("rainbow", "candelabra", "absinthe", "slot-lever", "accordion").run
    for other in VALUES.replace(value, ""):
        work_on(run, Item(Kind.TURN, other, value), 20)
        work_on(run, Item(Kind.BURN, other), 20)
    work_on(run, Item(Kind.ADD, value), 30)
    assert run.build.shoe[VALUES.index(value)] == (24 if value == "T" else 9)
    assert_no_clash(run)


@pytest.mark.parametrize("start", [*PLAN.guests, *PLAN.challenges, *PLAN.twists])
def test_no_start_clashes_with_the_charms_that_change_rules_or_with_any_dealer(start):
    setup = SETUP._replace(tier=len(PLAN.tiers), **{"guest" if start in PLAN.guests else "challenge": start})
    keyed = [charm.id for charm in PLAN.charms.values() if charm.effect.rules]
    assert_no_clash(at_bar(*keyed, setup=setup).run)


def test_the_order_of_the_slots_changes_no_rule():
    keyed = [charm.id for charm in PLAN.charms.values() if charm.effect.rules]
    assert holding(*keyed).rules(PLAN) == holding(*keyed[::-1]).rules(PLAN)


def test_a_dealer_turns_cards_only_at_that_table():
    run = at_table(dealer="magpie", rule="aces").run
    assert run.rules.rank_counts[0] == 0
    run.place = Place.BAR
    assert run.rules.rank_counts[0] == 4
