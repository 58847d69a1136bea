"""The table that a build and a dealer's rule make."""

import json
import random

import pytest
from game.rules.tour.offers import Item, Kind, Opponent
from hypothesis import given
from hypothesis import strategies as st

from game.odds import move_values
from game.odds.setup import set_up
from game.rules import InputError, make_rules
from game.rules.tour.bar import Bar
from game.rules.tour.build import SLOTS, Held
from game.rules.tour.plan import VALUES
from game.rules.tour.run import NO_RULE, Place
from tests.tour.playing import PLAN, at_bar, at_table, holding, seeded

OPPONENTS = [Opponent(dealer.id, rule) for dealer in PLAN.dealers.values() for rule in dealer.rules]
WORK = st.builds(
    Item, st.sampled_from([Kind.ADD, Kind.BURN, Kind.TURN]), st.sampled_from(VALUES), st.sampled_from(VALUES)
).map(lambda item: item if item.kind is Kind.TURN else item._replace(into=""))


def work_on(run, item, times):
    """As often as the bar allows."""

    class OneItemBar(Bar):
        shelf = (item,)

    bar = OneItemBar(run)
    for _ in range(times):
        run.sold_out, run.chips = [], 10**9
        try:
            bar.buy(0)
        except InputError:
            return


def assert_no_clash(run):
    run.place = Place.TABLE
    for run.opponent in OPPONENTS:
        rules = run.rules
        assert make_rules(json.loads(json.dumps(rules.as_dict()))) == rules, run.opponent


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
    held = tuple(Held(charm, 50, growth * bool(PLAN.charms[charm].grows)) for charm in charms)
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
    assert run.build.shoe[VALUES.index(value)] > 20
    assert_no_clash(run)


def test_the_order_of_the_slots_changes_no_value():
    rng = random.Random(1)
    keyed = [charm.id for charm in PLAN.charms.values() if charm.effect.rules]
    for _ in range(5):
        charms = rng.sample(keyed, SLOTS)
        one, other = (holding(*order).rules(PLAN, NO_RULE) for order in (charms, charms[::-1]))
        up = "69" if one.hole_card == "face-up" else "6"
        assert move_values(set_up(one, "88", up)) == pytest.approx(move_values(set_up(other, "88", up)))


def test_the_dealers_rule_overrules_a_charm():
    assert at_table("photo-finish").rules.ties == "player"
    assert at_table("photo-finish", rule="ties").rules.ties == "dealer"
    assert at_table("absinthe", dealer="tortoise", rule="sixteen").rules.dealer_stands_on == 16


def test_a_dealer_takes_and_adds_cards_only_at_that_table():
    run = at_table("rainbow", dealer="fox", rule="sevens").run
    assert run.rules.rank_counts[6] == 0
    run.place = Place.BAR
    assert run.rules.rank_counts[6] == 4 + PLAN.charms["rainbow"].effect.shoe["7"]


def test_a_hostage_is_the_dearest_charm_and_does_nothing_at_all():
    run = at_table("pearls", "devils-contract", dealer="fox", rule="hostage").run
    assert [row.name for row in run.rules.pays] == [PLAN.charms["pearls"].name]
    assert run.reward.minutes == PLAN.rewind


def test_gilding_stacks_unless_the_dealer_voids_it():
    once = holding().gilded("7")
    (row,), (stacked,) = (build.rules(PLAN, NO_RULE).pays for build in (once, once.gilded("7")))
    assert (row.each, stacked.adds) == ((7,), 2 * row.adds)
    assert once.rules(PLAN, PLAN.dealers["owl"].rules["tarnish"].effect).pays == ()
