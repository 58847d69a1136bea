"""The house raises its banks against a strong build, and repeated purchases cost more."""

import pytest

from game.rules.tour.items import Item, Kind
from game.rules.tour.plan import USUAL_LOSS
from game.rules.tour.stock import rare_prize
from game.words.tour import raised_text
from tests.tour.playing import PLAN, SETUP, at_bar, holding, resumed

STRONG = "devils-contract", "banana-skin", "top-hat", "bouquet", "pearls"


def edge_that_takes(times, floor):
    return times * (PLAN.usual_edges[floor] + USUAL_LOSS) - USUAL_LOSS


@pytest.mark.parametrize("floor", range(1, 5))
def test_a_usual_build_meets_the_usual_banks_and_a_stronger_one_keeps_part_of_its_lead(floor):
    raised = [PLAN.raise_against(edge_that_takes(times, floor), floor) for times in (-1, 0.5, 1, 2, 10)]
    assert raised[:3] == [1, 1, 1] and 1 < raised[3] < 2 and raised[3] < raised[4] < 5 * raised[3]


def test_the_bar_shows_the_banks_that_the_next_floor_then_has():
    tour = at_bar(*STRONG, table=1)
    run, edge = tour.run, tour.edge
    shown, words = run.raised_at(2), raised_text(run, 2)
    tour.leave_bar()
    assert shown == run.raised == PLAN.raise_against(edge, 1) > 1 and words == raised_text(run, 2) != ""
    plain = at_bar(table=1)
    plain.leave_bar()
    banks = [each.bank_of(each.doors[0], 2) for each in (run, plain.run)]
    assert banks[0] == pytest.approx(shown * banks[1], rel=0.1) and raised_text(plain.run, 2) == ""
    assert resumed(tour).run.raised == shown


def test_the_banks_are_raised_also_for_a_player_who_never_looked_at_the_edge():
    tour = at_bar(*STRONG, table=1)
    tour.leave_bar()
    assert tour.run.raised > 1


@pytest.mark.parametrize("table", [2, 9], ids=["within a floor", "in endless play"])
def test_other_bars_leave_the_banks_as_they_are(table):
    tour = at_bar(*STRONG, table=table, raised=1.5)
    tour.run.note_edge(1000)
    tour.run.leave_bar()
    assert tour.run.raised == 1.5


def test_each_level_and_each_layer_of_gilding_adds_a_quarter_to_the_next_ones_price():
    tour = at_bar(table=8)
    items = Item(Kind.CHARM, "pearls"), Item(Kind.GILD, "7")
    first = [tour.bar.price(item) for item in items]
    tour.run.build = holding("pearls").with_charm("pearls", 0).gilded("7").gilded("7")
    assert [tour.bar.price(item) for item in items] == pytest.approx([1.5 * price for price in first], abs=7)


def test_the_third_door_never_gives_a_charm_that_is_held():
    build = holding("centipede", "pearls")
    assert {rare_prize(PLAN, build, SETUP.stream("rare", n)).name for n in range(10)} == {"accordion"}
