"""What keeps the last floors dangerous: a shorter clock, buy-ins, third banks, and rising prices."""

from collections import Counter
from dataclasses import replace

import pytest

from game.rules import CHIP
from game.rules.tour import opponents
from game.rules.tour.bar import Bar
from game.rules.tour.build import FEWEST_CARDS, MOST_CARDS, Build
from game.rules.tour.items import Item, Kind, build_with, why_useless
from game.rules.tour.journal import Journal, Purchase
from game.rules.tour.opponents import Opponent
from game.rules.tour.plan import VALUES
from game.rules.tour.run import Place
from game.rules.tour.stock import rare_prize
from game.words.tour import clock_text
from tests.tour.playing import PLAN, SETUP, at_bar, at_table, holding, resumed
from tests.tour.small_plan import SMALL, booked, seated

LATE = replace(SMALL, clocks=[20, 20, 12], buy_ins=[500, 800, 900], boss_banks=[2, 3, 3])


@pytest.mark.parametrize(
    ("table", "before", "after", "spare"), [(2, 10, 16, 0), (4, 10, 12, 4), (4, 15, 15, 6), (9, 3, 9, 0)]
)
def test_a_broken_bank_winds_the_clock_back_no_further_than_the_floor_allows(table, before, after, spare):
    run = seated(plan=LATE, table=table, minutes=before)
    assert (run.break_bank().spare_minutes, run.minutes) == (spare, after)


def test_a_floor_with_a_shorter_clock_says_so():
    texts = [clock_text(seated(plan=LATE), table) for table in (0, 2, 4, 6)]
    assert texts == [
        "",
        "",
        "It is getting late: on this floor the clock goes back to 12 minutes at most.",
        "",
    ]


@pytest.mark.parametrize(
    ("table", "chips", "kept", "score"), [(0, 400, 400, 0), (0, 501, 500, 10), (1, 1000, 800, 2000)]
)
def test_chips_beyond_the_next_table_s_buy_in_are_cashed_in_for_score(table, chips, kept, score):
    run = seated(plan=LATE, place=Place.BAR, table=table, chips=chips * CHIP)
    run.leave_bar()
    assert (run.chips, run.score) == (kept * CHIP, score)


def test_a_boss_plays_a_third_bank_only_on_the_floors_that_have_one():
    banks = [len(opponents.boss(LATE, SETUP, (0, 1, 2), table).rules) for table in (1, 5, 7, 11)]
    assert banks == [2, 3, 2, 2]


def test_the_hostage_is_the_best_earner_even_if_it_was_free_and_stays_so_for_the_bank():
    run = seated("sevens", "busts", journal=Journal(earnings=Counter(sevens=5, busts=4)), dealer="king")
    run.build = run.build._replace(charms=(run.build.charms[0]._replace(paid=0), run.build.charms[1]))
    run.opponent = Opponent("king", ("tax", "one"))
    run.break_bank()
    booked(run, "T 6 T T 2 T")
    assert run.journal.earnings["busts"] > 5 and run.build.hostages(run.rule) == ["sevens"]


def test_the_pace_of_a_bank_follows_the_dealer_s_rule():
    tour = at_table("cherries", "slot-lever", "devils-contract", "lucky-seven", table=9)
    edges = []
    for rule in "chimes", "forfeit", "limit":
        tour.run.opponent = Opponent("owl", (rule,))
        tour._arrive()
        edges.append(resumed(tour).run.table_edge)
    assert edges[0] > max(edges[1:]) > 0


def test_each_level_and_each_layer_of_gilding_adds_a_quarter_to_the_next_ones_price():
    tour = at_bar(table=8)
    items = Item(Kind.CHARM, "pearls"), Item(Kind.GILD, "7")
    first = [tour.bar.price(item) for item in items]
    tour.run.build = holding("pearls").with_charm(PLAN.charms["pearls"], 0).gilded("7").gilded("7")
    assert [tour.bar.price(item) for item in items] == pytest.approx([1.5 * price for price in first], abs=7)


def test_each_change_to_the_shoe_adds_a_tenth_to_the_next_ones_price():
    bar = Bar(seated(place=Place.BAR, table=4))
    bought = Item(Kind.ADD, "7"), Item(Kind.GILD, "7"), Item(Kind.TURN, "2", "7")
    bar.run.journal.purchases += [Purchase(item, 1) for item in bought]
    assert (bar.price(Item(Kind.BURN, "5")), bar.price(Item(Kind.GILD, "5"))) == (240, 500)


def test_new_goods_cost_a_minute_more_each_time_in_a_visit():
    tour, clock = at_bar(minutes=20), []
    for _ in range(3):
        tour.reroll()
        clock.append(tour.run.minutes)
    assert clock == [19, 17, 14]


@pytest.mark.parametrize("item", [Item(Kind.ADD, "7"), Item(Kind.BURN, "T"), Item(Kind.TURN, "9", "T")])
def test_work_on_the_shoe_stops_at_the_house_s_limits(item):
    build, place = Build(), VALUES.index(item.name)
    while not why_useless(PLAN, build, item):
        build = build_with(PLAN, build, item)
    assert build.shoe[place] == (MOST_CARDS if item.kind is Kind.ADD else FEWEST_CARDS)[place]


def test_an_older_shoe_beyond_the_limits_keeps_its_cards_and_can_be_worked_on():
    build = Build().with_cards({"7": 20, "T": -14})
    assert why_useless(PLAN, build, Item(Kind.ADD, "7")) and why_useless(PLAN, build, Item(Kind.BURN, "T"))
    assert build_with(PLAN, build, Item(Kind.TURN, "7", "T")) == build.with_cards({"7": -2, "T": 2})


def test_the_third_door_gives_a_new_charm_of_the_family_that_it_names():
    build = holding("centipede", "lucky-seven", "cherries")
    prizes = {rare_prize(PLAN, build, "long", SETUP.stream("rare", n)).name for n in range(10)}
    assert prizes == {"accordion"}


def test_the_third_doors_of_a_run_name_five_families_whatever_the_build():
    named = {at_table(table=table).run.doors[2].prize.name for table in range(0, 10, 2)}
    assert len(named) == 5 and named <= {charm.family for charm in PLAN.charms.values()}
