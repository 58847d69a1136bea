"""The bar's prices and refusals, on each side of every limit."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from game.rules import CHIP, InputError
from game.rules.tour import stock
from game.rules.tour.bar import MINUTES_KEPT, SLOT_MINUTES, Bar
from game.rules.tour.build import MOST_CARDS, SMALLEST_SHOE, TOP_LEVEL, Build
from game.rules.tour.charms.vocabulary import Effect, Held
from game.rules.tour.items import Item, Kind, why_useless
from game.rules.tour.journal import Purchase
from game.rules.tour.plan import SLOTS, VALUES
from game.rules.tour.rows import Row
from game.rules.tour.run import POCKETS, Place, Visit
from game.rules.tour.setup import Setup
from game.rules.tricks import Trick
from tests.tour.playing import PLAN, SETUP, at_bar
from tests.tour.small_plan import SMALL, build_of, seated

SEVENS, SWAN, BURN_TRICK = Item(Kind.CHARM, "sevens"), Item(Kind.CHARM, "swan"), Item(Kind.TRICK, "burn")
AT_THE_LIMIT = "Your shoe is at the house's limit for those cards."
GILD, SLOT = Item(Kind.GILD, "7"), Item(Kind.SLOT)
FULL = ("doubles", "splits", "soft", "busts", "grower", "charlie")[:SLOTS]


def bar_with(*shelf, charms=(), **state):
    return Bar(seated(*charms, place=Place.BAR, visit=Visit(list(shelf)), **state))


def shoe_with(**counts):
    """One deck, but with these counts. A keyword is an underscore and a value."""
    return Build(tuple(counts.get("_" + value, 16 if value == "T" else 4) for value in VALUES))


def test_bar_tab_lowers_every_price_on_the_shelf_before_and_after_a_reroll():
    tour, factor = at_bar("bar-tab", table=4), PLAN.charms["bar-tab"].effect.tuning["prices"]
    for _shelf in range(2):
        for item in tour.bar.shelf:
            listed = PLAN.prices[PLAN.charms[item.name].rarity if item.kind is Kind.CHARM else item.kind]
            assert tour.bar.price(item) == 5 * round(listed * PLAN.price_level(4) * factor / 5)
        tour.reroll()


@pytest.mark.parametrize(
    ("state", "prices"),
    [
        ({}, [80, 160, 100, 200, 5]),
        ({"table": 2}, [240, 480, 300, 600, 5]),
        ({"charms": ["cheap"]}, [40, 80, 50, 100, 5]),
        ({"tier": 2}, [160, 320, 200, 400, 5]),
        ({"tier": 2, "charms": ["cheap"]}, [80, 160, 100, 200, 5]),
    ],
)
def test_a_purchase_costs_its_price_which_follows_the_table_the_tier_and_the_charms(state, prices):
    for item, price in zip((SEVENS, SWAN, GILD, SLOT, BURN_TRICK), prices, strict=True):
        (bar := bar_with(item, **state)).buy(0)
        assert (bar.run.chips, bar.run.journal.purchases) == ((1000 - price) * CHIP, [Purchase(item, price)])


@pytest.mark.parametrize(
    ("chips", "why"),
    [
        (199, "You do not have the chips for that."),
        (200, "You must keep 20 chips for the next bet."),
        (219, "You must keep 20 chips for the next bet."),
        (220, None),
    ],
)
def test_a_price_must_leave_the_next_floor_s_lowest_bet(chips, why):
    bar = bar_with(GILD, table=1, chips=chips * CHIP)
    assert (bar.refusal(0), bar.can_pay(200)) == (why, not why)


def test_a_gift_needs_no_chips_and_is_given_once():
    bar = bar_with(SWAN, chips=0)
    bar.visit.gift = SWAN
    bar.buy(0)
    assert (bar.run.build.charms, bar.visit.gift, bar.price(SWAN)) == ((Held("swan", 0),), None, 200)
    assert bar.refusal(0) == bar.appraisal_refusal(0) == "You have bought that."


@pytest.mark.parametrize("spare", [-1, 0])
def test_a_slot_and_a_reroll_must_leave_the_last_minutes(spare):
    why = f"You must keep {MINUTES_KEPT} minutes for the next dealer." if spare else None
    assert bar_with(SLOT, minutes=MINUTES_KEPT + SLOT_MINUTES + spare).refusal(0) == why
    assert bar_with(minutes=MINUTES_KEPT + 1 + spare).reroll_refusal == why
    assert bar_with(GILD, minutes=1).refusal(0) is None


def test_a_trick_needs_a_free_pocket():
    (bar := bar_with(BURN_TRICK, BURN_TRICK, pockets=[Trick.SWAP] * (POCKETS - 1))).buy(0)
    assert (bar.run.pockets[-1], bar.refusal(1)) == (Trick.BURN, "Both pockets are full.")


@pytest.mark.parametrize(("spare", "wants_slot"), [(0, True), (-1, False)])
def test_full_slots_ask_for_a_sale_only_if_one_would_pay_for_the_charm(spare, wants_slot):
    chips = 80 + 10 - 10 * SLOTS // 2 + spare
    bar = bar_with(SEVENS, GILD, charms=FULL, chips=chips * CHIP)
    assert bar.refusal(0) == "All your slots are full. Sell a charm first."
    assert (bar.wants_slot(0), bar.wants_slot(1), len(bar.run.build.charms)) == (wants_slot, False, SLOTS)


def test_a_sale_gives_half_of_what_was_paid_rounded_down():
    (bar := bar_with(build=Build(charms=(Held("soft", 85),)))).sell(0)
    assert (bar.run.chips, bar.run.build.charms) == (1042 * CHIP, ())


def test_a_charm_on_the_shelf_shows_the_level_that_it_would_reach():
    bar = bar_with(build=Build(charms=(Held("sevens", 80, level=2),)))
    assert [bar.level_of(item) for item in (SEVENS, SWAN, GILD)] == [3, 1, 1]


def test_the_next_hostages_are_those_of_the_boss_s_harshest_bank():
    charms = "swan", "soft", "busts"
    assert bar_with(charms=charms).next_hostages == ["busts", "soft"]
    assert bar_with(charms=charms, table=1).next_hostages == []


def test_the_barkeeper_appraises_one_thing_that_changes_a_hand():
    bar = bar_with(BURN_TRICK, Item(Kind.CHARM, "charlie"), GILD)
    assert bar.appraisal_refusal(0) == "That changes no hand, so there is nothing to appraise."
    assert bar.appraisal_refusal(1) is bar.appraisal_refusal(2) is None
    bar.appraise(2)
    with pytest.raises(InputError, match=r"^The barkeeper appraises one thing a visit\.$"):
        bar.appraise(1)
    assert bar.visit.appraised == GILD
    assert bar_with(GILD, build=shoe_with(_7=0)).appraisal_refusal(0) == "Your shoe has no such card."


@pytest.mark.parametrize(
    ("item", "usable", "useless", "why"),
    [
        (GILD, shoe_with(_7=1), shoe_with(_7=0), "Your shoe has no such card."),
        (Item(Kind.BURN, "7"), shoe_with(_7=2), shoe_with(_7=1), AT_THE_LIMIT),
        (SLOT, Build(slots=SLOTS), Build(slots=SLOTS + 1), "You have all the slots there are."),
        (Item(Kind.CHARM, "cheap"), Build(), build_of("cheap"), "That charm cannot rise any higher."),
        (
            SEVENS,
            *(Build(charms=(Held("sevens", 0, level=level),)) for level in (TOP_LEVEL - 1, TOP_LEVEL)),
            "That charm cannot rise any higher.",
        ),
        (
            Item(Kind.CHARM, "doubles"),
            *(Build(), build_of("no-double")),
            "No hand of yours could earn that charm's pay.",
        ),
        (
            Item(Kind.TRICK, "look-hole"),
            *(Build(), build_of("face-up")),
            "The dealer has no card that you have not seen.",
        ),
        (
            Item(Kind.ADD, "T"),
            *(shoe_with(_T=23), shoe_with(_T=24)),
            AT_THE_LIMIT,
        ),
        (
            Item(Kind.BURN, "2"),
            *(shoe_with(_T=SMALLEST_SHOE - 33), shoe_with(_T=SMALLEST_SHOE - 34)),
            "Your shoe would be too small to play from.",
        ),
    ],
)
def test_the_last_build_that_can_use_an_item_and_the_first_that_cannot(item, usable, useless, why):
    assert [why_useless(SMALL, build, item) for build in (usable, useless)] == [None, why]


@pytest.mark.parametrize(
    ("row", "usable"),
    [
        ({"holds": "7 7 7"}, True),
        ({"holds": "T T 2"}, False),
        ({"holds": "2 2 2 2"}, True),
        ({"holds": "2 2 2 2 2"}, False),
        ({"holds": "A 5 5", "soft": True, "total": 21}, True),
        ({"holds": "A 5 6", "soft": True}, False),
        ({"holds": "A T", "blackjack": True}, True),
        ({"blackjack": True, "split": True}, False),
        ({"holds": "A T", "cards": 2, "blackjack": False}, False),
        ({"holds": "A T", "cards": 2, "blackjack": False, "split": True}, True),
        ({"doubled": True, "cards": 3}, True),
        ({"doubled": True, "cards": 4}, False),
        ({"cards": 6, "dealer": "bust"}, True),
        ({"holds": "2 3", "total": 5}, True),
    ],
)
def test_a_charm_is_of_use_only_if_one_deck_can_deal_its_hand(row, usable):
    charm = replace(SMALL.charms["sevens"], effect=Effect(pays=(Row.read(row | {"adds": 1}),)))
    plan = replace(SMALL, charms={"sevens": charm})
    assert (why_useless(plan, Build(), SEVENS) is None) == usable


def shelf_for(build, seed=1, has_pocket=True, old=()):
    return stock.new_shelf(SMALL, Setup(1, "ann"), build, random.Random(seed), has_pocket=has_pocket, old=old)


@pytest.mark.parametrize(
    ("charms", "has_pocket", "fourth", "last"),
    [(FULL[1:], True, "trick", []), (FULL, True, "trick", ["slot"]), ((), False, "charm", [])],
)
def test_what_stands_at_each_place_of_the_shelf(charms, has_pocket, fourth, last):
    kinds = [item.kind for item in shelf_for(build_of(*charms), has_pocket=has_pocket)]
    assert kinds == ["charm", "charm", "charm", fourth, "add", "burn", "turn", "gild", *last]


@pytest.mark.parametrize(("held", "copies"), [(2, 0), (3, 1)])
def test_a_first_shelf_has_a_second_copy_from_three_charms_on(held, copies):
    shelf = shelf_for(build_of(*FULL[:held]))
    assert sum(item.name in FULL[:held] for item in shelf) == copies


def test_each_reroll_brings_new_goods_but_keeps_the_gift_and_the_slot():
    bar = bar_with(charms=FULL)
    bar.visit.gift = SWAN
    bar.run.stock_shelf()
    for rerolls in 1, 2:
        old = bar.shelf
        bar.reroll()
        assert (set(bar.shelf) & set(old), bar.visit.rerolls) == ({SWAN, SLOT}, rerolls)
        assert len(set(bar.shelf)) == len(old)


def test_common_charms_are_stocked_more_often():
    build, rng = Build(charms=(Held("lucky-seven", 0),)), random.Random(1)
    setup = SETUP._replace(feats=frozenset(PLAN.feats))
    shelves = (stock.new_shelf(PLAN, setup, build, rng, has_pocket=True) for _ in range(60))
    stocked = [PLAN.charms[item.name] for shelf in shelves for item in shelf[:3]]

    def times_each(field, value):
        seen, all_of = (Counter(getattr(c, field) for c in some) for some in (stocked, PLAN.charms.values()))
        return seen[value] / all_of[value]

    assert times_each("rarity", "common") > 1.5 * times_each("rarity", "rare")


@pytest.mark.parametrize(
    ("start", "charms"),
    [
        ({"tier": 3}, ["vintage-wine"]),
        (
            {"challenge": "hit-or-stand"},
            ["scissors", "candelabra", "coupon", "free-lunch", "tightrope", "dice"],
        ),
        ({"challenge": "level-ground"}, ["cherries", "domino", "house-of-cards"]),
        ({"challenge": "near-miss"}, ["tape-measure"]),
        ({"challenge": "second-sight"}, ["periscope"]),
        ({"guest": "collector"}, ["wand", "marked-card", "cufflinks", "shredder", "moustache"]),
    ],
)
def test_a_charm_is_useless_under_rules_that_forbid_or_give_what_it_is_for(start, charms):
    plan = PLAN.under(**{"guest": SETUP.guest, "tier": 1} | start)
    assert [name for name in charms if not why_useless(plan, Build(), Item(Kind.CHARM, name))] == []


def test_a_bought_slot_is_one_more_and_costs_its_minutes():
    (bar := bar_with(SLOT)).buy(0)
    assert (bar.run.build.slots, bar.run.minutes) == (SLOTS + 1, 20 - SLOT_MINUTES)


def test_a_shelf_is_filled_when_no_charm_and_no_work_is_left_to_stock():
    charms = {name: SMALL.charms[name] for name in ("sevens", "doubles")}
    run = seated(*charms, place=Place.BAR, plan=replace(SMALL, charms=charms), pockets=[Trick.BURN] * POCKETS)
    run.build = run.build._replace(shoe=MOST_CARDS)
    for run.visit.rerolls in range(3):
        run.stock_shelf()
        assert len(set(run.visit.shelf)) == 8


def test_the_rare_prize_is_chips_if_every_rare_charm_is_held():
    run = seated("more-sevens", "swan", prize=Item(Kind.RARE, "a"))
    assert run.break_bank().prize == Item(Kind.CHIPS)
