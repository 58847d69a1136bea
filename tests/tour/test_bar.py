"""Buying, selling and rerolling."""

import pytest
from game.rules.tour.offers import Kind

from game.rules import CHIP, InputError
from game.rules.tour.plan import VALUES
from game.rules.tricks import Trick
from tests.tour.playing import PLAN, SETUP, at_bar, resumed, state_of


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
    shelf = at_bar().bar.shelf
    others = [charm for charm in PLAN.charms if charm != shelf[0].name][:5]
    assert_refused(tour := at_bar(*others), lambda: tour.buy(0), "slots are full")
    assert_refused(tour := at_bar(shelf[0].name), lambda: tour.buy(0), "already have")
    assert_refused(tour := at_bar(chips=CHIP), lambda: tour.buy(0), "do not have the chips")
    assert_refused(tour, tour.reroll, "do not have the chips")
    tour = at_bar(pockets=[Trick.SWAP] * 2)
    assert_refused(tour, lambda: tour.buy(place_of(tour, Kind.TRICK)), "pockets are full")


def test_the_bar_leaves_enough_for_the_next_bet():
    for table in range(len(PLAN.banks)):
        bar = at_bar(table=table).bar
        enough = (bar.price(bar.shelf[0]) + bar.kept_back) * CHIP
        assert "must keep" in at_bar(table=table, chips=enough - 1).bar.refusal(0).template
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


def test_quitting_undoes_no_reroll_and_lowers_no_price():
    tour = at_bar()
    first, price, chips = tour.bar.shelf, tour.bar.reroll_price, tour.bankroll
    tour.reroll()
    again = resumed(tour)
    assert again.bar.shelf == tour.bar.shelf != first
    assert again.bar.reroll_price > price and again.bankroll == chips - price * CHIP


def test_a_locked_charm_is_never_on_a_shelf():
    run, on_sale = at_bar().run, {charm.id for charm in SETUP.charms_on_sale(PLAN)}
    tour, seen = at_bar(), set()
    for tour.run.table in range(12):
        for tour.run.rerolls in range(3):
            names = [item.name for item in tour.bar.shelf if item.kind is Kind.CHARM]
            assert len(set(names)) == 3
            seen.update(names)
    assert seen == on_sale - {PLAN.guests[run.setup.guest].charm}


def test_a_purchase_is_credited_with_what_it_did_to_the_edge():
    tour = at_bar()
    before = tour.edge
    tour.buy(place_of(tour, Kind.GILD))
    after = resumed(tour).edge
    assert tour.edge == after > before
    assert tour.run.journal.purchases[-1].edge_gain == pytest.approx(after - before)
