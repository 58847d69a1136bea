"""Buying, selling and rerolling."""

import random

import pytest

from game.rules import CHIP, InputError
from game.rules.tour.bar import MINUTES_KEPT, SLOT_MINUTES
from game.rules.tour.build import Build
from game.rules.tour.items import Item, Kind, build_with, why_useless
from game.rules.tour.plan import SLOTS, VALUES
from game.rules.tour.setup import everything_unlocked
from game.rules.tricks import Trick
from tests.tour.playing import (
    PLAN,
    SETUP,
    WIN,
    at_bar,
    at_table,
    holding,
    play,
    random_build,
    resumed,
    state_of,
)

FIVE = "pearls", "dice", "statue", "feather", "scissors"


def place_of(tour, kind):
    return next(place for place, item in enumerate(tour.bar.shelf) if item.kind is kind)


def assert_refused(tour, act, cause):
    before = state_of(tour)
    with pytest.raises(InputError, match=cause):
        act()
    assert state_of(tour) == before


@pytest.mark.parametrize("kind", [Kind.ADD, Kind.BURN, Kind.TURN])
def test_work_moves_as_many_cards_as_it_says(kind):
    tour = at_bar()
    place, before, chips = place_of(tour, kind), tour.run.build.shoe, tour.bankroll
    item = tour.bar.shelf[place]
    count, price = tour.bar.cards_moved(item), tour.bar.price(item)
    tour.buy(place)
    moved = {
        value: new - old
        for value, new, old in zip(VALUES, tour.run.build.shoe, before, strict=True)
        if new != old
    }
    expected = {
        Kind.ADD: {item.name: count},
        Kind.BURN: {item.name: -count},
        Kind.TURN: {item.name: -count, item.into: count},
    }
    assert (moved, tour.bankroll) == (expected[kind], chips - price * CHIP)


def test_a_refusal_names_its_cause_and_changes_nothing():
    assert_refused(tour := at_bar(*FIVE), lambda: tour.buy(1), "slots are full")
    assert_refused(tour := at_bar(chips=CHIP), lambda: tour.buy(0), "do not have the chips")
    assert_refused(tour := at_bar(minutes=MINUTES_KEPT), tour.reroll, "must keep 3 minutes")
    tour = at_bar()
    tour.run.pockets = [Trick.SWAP] * 2
    assert_refused(tour, lambda: tour.buy(place_of(tour, Kind.TRICK)), "pockets are full")


def test_the_bar_leaves_enough_for_the_next_bet():
    for table in range(len(PLAN.banks)):
        bar = at_bar(table=table).bar
        enough = (bar.price(bar.shelf[0]) + bar.kept_back) * CHIP
        assert "must keep" in at_bar(table=table, chips=enough - CHIP).bar.refusal(0).template
        tour = at_bar(table=table, chips=enough)
        tour.buy(0)
        tour.leave_bar()
        if not tour.run.opponent:
            tour.open_door(0)
        assert tour.ending is None and tour.bankroll >= tour.rules.min_bet * CHIP


def test_no_charm_sells_for_more_than_half_of_what_it_cost_even_at_a_dearer_bar():
    tour = at_bar("bar-tab")
    before = tour.bankroll
    tour.buy(0)
    paid = before - tour.bankroll
    tour.run.table = 8
    tour.sell(1)
    assert before - paid < tour.bankroll <= before - paid / 2


def test_a_bought_place_stays_empty_after_a_sale_a_reroll_and_quitting():
    tour = at_bar()
    tour.buy(0)
    tour.sell(0)
    tour.reroll()
    assert_refused(tour := resumed(tour), lambda: tour.buy(0), "have bought")


def test_a_reroll_costs_a_minute_and_no_chips_and_quitting_does_not_undo_it():
    tour = at_bar(minutes=9)
    first, chips = tour.bar.shelf, tour.bankroll
    tour.reroll()
    again = resumed(tour)
    assert again.bar.shelf == tour.bar.shelf and not set(first) & set(again.bar.shelf)
    assert (again.run.minutes, again.bankroll) == (8, chips)


def test_a_locked_charm_is_never_on_a_shelf():
    run, seen = at_bar().run, set()
    for run.visit.rerolls in range(150):
        run.stock_shelf()
        seen.update(item.name for item in run.visit.shelf if item.kind is Kind.CHARM)
    assert seen == {charm.id for charm in SETUP.charms_on_sale(PLAN)}


def test_a_purchase_is_credited_with_what_it_did_to_the_edge():
    tour = at_bar()
    before = tour.edge
    tour.buy(place_of(tour, Kind.GILD))
    after = resumed(tour).edge
    assert tour.edge == after > before
    assert tour.run.journal.purchases[-1].edge_gain == pytest.approx(after - before)


def can_do_something(run, item):
    """It does not ask `why_useless`, which decides what is stocked."""
    before, after = run.build, build_with(PLAN, run.build, item)
    cards = dict(zip(VALUES, after.cards(PLAN), strict=True))
    if item.kind is Kind.TRICK:
        return run.has_pocket and not (item.name == Trick.LOOK_HOLE and run.rules.hole_card == "face-up")
    if item.kind is Kind.CHARM:
        charm = PLAN.charms[item.name]
        if not charm.effect.pays:
            return not before.held(item.name)
        row = charm.effect.pays[0]
        has_cards = all(cards[VALUES[value - 1]] for value in row.holds + (1,) * bool(row.soft))
        has_cards &= not row.each or any(cards[VALUES[value - 1]] for value in row.each)
        return has_cards and not (row.doubled and run.rules.double_on == "none")
    return cards[item.name] if item.kind is Kind.GILD else after != before


def test_nothing_is_stocked_that_cannot_be_used_and_no_reroll_offers_a_charm_that_is_held():
    rng = random.Random(1)
    for seed in range(25):
        build = random_build(rng)._replace(shoe=(*(rng.choice([0, 0, 6]) for _ in range(9)), 40))
        pockets = [Trick.BURN] * rng.randrange(3)
        tour = at_bar(build=build, setup=everything_unlocked(PLAN, seed, 1), pockets=pockets, minutes=20)
        for _ in range(3):
            shelf = tour.bar.shelf
            assert len(set(shelf)) == len(shelf) == 8 + build.is_full
            assert [item for item in shelf if not can_do_something(tour.run, item)] == []
            tour.reroll()
            assert not any(build.held(item.name) for item in tour.bar.shelf)


@pytest.mark.parametrize(
    ("charm", "lacking"),
    [("crowbar", "A"), ("cherries", "7"), ("centipede", "A234"), ("pearls", "A2345")],
)
def test_a_charm_is_useless_if_the_shoe_cannot_deal_its_hand(charm, lacking):
    build = Build(tuple(0 if value in lacking else 8 for value in VALUES))
    assert why_useless(PLAN, build, Item(Kind.CHARM, charm))
    assert not why_useless(PLAN, Build(), Item(Kind.CHARM, charm))


def test_with_five_full_slots_a_second_copy_raises_a_level():
    tour = at_bar(*FIVE)
    copy = tour.bar.shelf[0]
    assert tour.bar.level_of(copy) == 2
    tour.buy(0)
    assert [held.level for held in resumed(tour).run.build.charms] == [
        1 + (each == copy.name) for each in FIVE
    ]


def test_a_sixth_slot_costs_minutes_too_and_there_is_no_seventh():
    assert Item(Kind.SLOT) not in at_bar(*FIVE[1:]).bar.shelf
    tour = at_bar(*FIVE, minutes=9)
    tour.buy(place_of(tour, Kind.SLOT))
    tour.buy(1)
    assert (len(resumed(tour).run.build.charms), tour.run.minutes) == (SLOTS + 1, 9 - SLOT_MINUTES)
    assert Item(Kind.SLOT) not in at_bar(build=tour.run.build).bar.shelf


def test_the_third_door_s_charm_is_rare_and_free_and_outlasts_a_reroll():
    tour = at_table(*FIVE, bank=1, prize=Item(Kind.RARE, "aces"))
    play(tour, WIN)
    tour.reroll()
    tour = resumed(tour)
    gift = tour.bar.shelf[0]
    assert (PLAN.charms[gift.name].rarity, tour.bar.wants_slot(0)) == ("rare", True)
    tour.sell(0)
    chips = tour.bankroll
    tour.buy(0)
    assert (tour.run.build.charms[-1].id, tour.bankroll) == (gift.name, chips)
    assert tour.bar.sale_price(tour.run.build.charms[-1]) == 0


def test_one_appraisal_a_visit_says_what_the_purchase_then_does():
    tour = at_bar()
    place = place_of(tour, Kind.GILD)
    assert_refused(tour, lambda: tour.appraise(place_of(tour, Kind.TRICK)), "nothing to appraise")
    tour.appraise(place)
    tour = resumed(tour)
    said = tour.appraisal().result()
    tour.buy(place)
    tour.reroll()
    assert tour.edge == said
    assert_refused(tour, lambda: tour.appraise(1), "one thing a visit")


@pytest.mark.parametrize("charms", [("pearls", "dice"), ("pearls", "gold-card")])
def test_the_bar_knows_the_next_table_s_limits_and_hostages(charms):
    for table in range(len(PLAN.banks) - 1):
        tour = at_bar(build=holding(*charms), table=table)
        limits, hostages = tour.bar.next_limits, tour.bar.next_hostages
        tour.leave_bar()
        if not tour.run.opponent:
            tour.open_door(0)
        assert limits == (tour.rules.min_bet, tour.rules.max_bet)
        assert hostages == tour.run.build.hostages(tour.run.rule)
