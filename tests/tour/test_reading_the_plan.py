"""What the Tour's files become, and the builds that are made from them."""

from fractions import Fraction

import pytest

from game.rules.pays import Span
from game.rules.tour.build import SMALLEST_SHOE, Build, gilding_of, is_playable
from game.rules.tour.charms.vocabulary import Held, When
from game.rules.tour.plan import Feat, Floor
from game.rules.tour.rows import Row
from game.rules.tour.terms import gilded_value
from game.rules.tricks import Trick
from tests.tour.small_plan import SMALL, build_of, read_small_plan

HALF = Fraction(1, 2)


def test_the_tour_s_file_is_read_whole():
    plan = read_small_plan()
    assert (plan.version, plan.chips, plan.minutes, plan.rewind, plan.tuning.fall) == (7, 300, 20, 6, 10)
    assert plan.floors[1] == Floor("Hall", (4, 5, 6), "queen")
    tier, bob, dare = plan.tiers[1], plan.guests["bob"], plan.challenges["dare"]
    assert (tier.name, tier.text, tier.effect.tuning) == ("Hard", "Dearer.", {"prices": 2})
    assert (*bob[:4], bob.shoe, bob.effect.shoe) == ("bob", "Bob", "Two more aces.", "doubles", {"A": 2}, {})
    assert (dare.id, dare.guest, dare.charms, dare.effect.slots) == ("dare", "bob", ("soft",), -1)
    assert plan.twists["near"].effect.saves == (Row("house", margin=1),)
    assert plan.feats == {
        "aces": Feat("aces", "Aces", "Have aces.", "aces", 8, ("soft",)),
        "far": Feat("far", "Far", "Beat dealers.", "dealers", 4, (), "bob"),
    }
    assert [plan.work["gild"].of(value) for value in "T9"] == [Fraction(1, 4), 1]
    assert plan.tricks[Trick.BURN].name


def test_a_charm_is_read_whole_and_its_rows_carry_its_id():
    charm, charlie = (read_small_plan().charms[name] for name in ("grower", "charlie"))
    (trigger,) = charm.on
    assert (charm.id, charm.name, charm.family, charm.rarity) == ("grower", "Grower", "a", "uncommon")
    assert (charm.effect.pays, charm.grows) == ((Row("grower", holds=(7,), adds=1),), Row(adds=HALF))
    assert (trigger.when, trigger.hand, trigger.once) == (When.WIN, Row("grower", holds=(7,)), "dealer")
    assert (charlie.effect.rules, charlie.grows.acts, charlie.on) == ({"charlie": 5}, False, ())


def test_a_dealer_who_lists_no_banks_has_one():
    dealers = read_small_plan().dealers
    bee, rule = dealers["bee"], dealers["bee"].rules["swap"]
    assert (bee.id, bee.name, bee.lines["greet"]) == ("bee", "Bee", ["Hello."])
    assert (rule.text, rule.effect.pays) == ("The swap rule.", (Row("dealer", times=HALF, swapped=True),))
    assert (bee.banks, dealers["king"].banks) == ([["swap"]], [["one"], ["two"], ["tax"]])


@pytest.mark.parametrize(
    ("table", "bank", "price_level", "min_bet"),
    [(0, 1000, 1, 10), (1, 2000, 2, 10), (2, 3000, 3, 20), (5, 6000, 6, 40), (7, 24000, 13.5, 40)],
)
def test_banks_and_prices_grow_past_the_last_table_and_the_lowest_bet_does_not(
    table, bank, price_level, min_bet
):
    assert (SMALL.bank(table), SMALL.price_level(table), SMALL.min_bet(table)) == (bank, price_level, min_bet)


def test_growth_and_levels_raise_a_charm_s_first_row_and_leave_its_drawback():
    grower, swan = SMALL.charms["grower"], SMALL.charms["swan"]
    rows = grower.rows(), grower.rows(4), grower.rows(4, 3)
    assert [row.adds for (row,) in rows] == [1, 3, 6]
    assert [row.times for row in swan.rows(0, 2)] == [2.5, HALF]
    assert Row(times=HALF).scaled(3).times == HALF


def test_a_second_copy_adds_its_price_and_a_level_to_that_charm_alone():
    build = (
        build_of("sevens", "soft").with_charm(SMALL.charms["soft"], 35).with_charm(SMALL.charms["swan"], 70)
    )
    assert build.charms == (Held("sevens", 10), Held("soft", 55, level=2), Held("swan", 70))


def test_a_new_charm_that_adds_goes_first_and_one_that_multiplies_last():
    build = build_of("cheap").with_charm(SMALL.charms["soft"], 0).with_charm(SMALL.charms["sevens"], 0)
    assert build.charm_ids == ["sevens", "cheap", "soft"]


def test_the_terms_hold_gilding_then_charms_then_the_dealer_s_rule():
    build = Build(charms=(Held("grower", 10, stored=2, level=3),)).gilded("T").gilded("T").gilded("A")
    short, feeds = SMALL.dealers["queen"].rules["short"].effect, SMALL.dealers["dog"].rules["feeds"].effect
    assert build.terms(SMALL, short).rows == (
        Row("gilded-A", each=(1,), adds=1),
        Row("gilded-T", each=(10,), adds=HALF),
        Row("grower", holds=(7,), adds=4),
        Row("dealer", cards=Span(2, 2), times=HALF),
    )
    assert [row.adds for row in build.terms(SMALL, taxed="grower").rows] == [1, HALF, 2]
    assert build.terms(SMALL, feeds).refill == 2
    assert gilding_of(SMALL, build.terms(SMALL)) == {"A": 1, "T": 2, "J": 2, "Q": 2, "K": 2}
    assert gilding_of(SMALL, build.terms(SMALL, taxed="gilded-A"))["A"] == 1
    assert [gilded_value(source) for source in ("gilded-T", "grower")] == ["T", ""]


@pytest.mark.parametrize(("tens", "by_rank"), [(16, (4, 4, 4, 4)), (17, (5, 4, 4, 4)), (15, (4, 4, 4, 3))])
def test_the_cards_that_count_ten_are_spread_over_their_ranks(tens, by_rank):
    assert Build((4,) * 9 + (tens,)).rules(SMALL).rank_counts[9:] == by_rank


def test_the_smallest_shoe_is_playable():
    shoes = [(2,) * 9 + (size - 18,) for size in (SMALLEST_SHOE - 1, SMALLEST_SHOE)]
    assert [is_playable(shoe) for shoe in shoes] == [False, True]
