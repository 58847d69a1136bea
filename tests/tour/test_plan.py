"""What assets/tour must hold, whatever its numbers are."""

from collections import Counter
from itertools import islice
from math import ceil

from game.odds.position import solve
from game.odds.setup import set_up
from game.odds.tour.payoffs import judge_payoffs
from game.rules.tour.build import Build
from game.rules.tour.charms.vocabulary import When
from game.rules.tour.items import Item, Kind, why_useless
from game.rules.tour.judge import NEAR, TourAdvice
from game.rules.tricks import Trick
from tests.tour.playing import PLAN, SETUP, holding

HANDS = (
    *("T6 T", "T2 4", "T3 7", "T5 2", "65 T", "65 6", "54 7", "64 T", "A6 2", "A7 9", "A8 6", "A4 8"),
    *("AT3 4", "76 4", "77 9", "77 6", "88 T", "TT 6", "99 7", "44 4", "AA T", "T23 5", "2345 6", "2346 4"),
    "93 5",
)


def test_there_is_enough_of_everything():
    bosses = [PLAN.dealers[floor.boss] for floor in PLAN.floors]
    assert len(PLAN.charms) == 100 and len(PLAN.dealers) >= 12
    assert (len(PLAN.guests), len(PLAN.challenges), len(PLAN.twists)) == (8, 12, 7)
    assert len({boss.id for boss in bosses}) == 5 and all(len(boss.rules) >= 2 for boss in bosses)
    assert set(PLAN.tricks) == set(Trick) and len(Trick) >= 6
    assert (len(PLAN.tiers), len(PLAN.banks), len(PLAN.price_levels)) == (8, 10, 10)
    assert len({charm.rarity for charm in PLAN.charms.values()}) == 3
    assert sum(count >= 5 for count in Counter(charm.family for charm in PLAN.charms.values()).values()) >= 6


def test_about_a_third_of_the_charms_are_locked_each_by_one_feat():
    locked = [charm for feat in PLAN.feats.values() for charm in feat.charms]
    assert len(set(locked)) == len(locked) and 0.28 <= len(locked) / len(PLAN.charms) <= 0.4
    assert {charm.id for charm in SETUP.charms_on_sale(PLAN)} == PLAN.charms.keys() - locked
    assert {feat.guest for feat in PLAN.feats.values()} - {""} == PLAN.guests.keys() - {SETUP.guest}


def kind_of(charm):
    """The one kind that a charm is counted under: the first of these that its keys make it."""
    effect, on = charm.effect, charm.on
    rows, whens = (*effect.pays, *effect.saves), {each.when for each in on}
    kinds = {
        "chips, minutes or the bar": any(each.interest or each.gains_value or each.eats for each in on)
        or charm.per in ("hundred-chips", "late-minute")
        or effect.minutes > 0
        or effect.tuning.keys() & {"prices", "stakes"},
        "other charms": charm.minds_its_place
        or charm.copies
        or effect.shields
        or charm.per in ("family", "empty-slot"),
        "the shoe": any(each.burns or each.adds or each.gilds or each.turns for each in on),
        "the odds": any(row.chance or row.odds for row in rows)
        or whens & {When.CLOSE_CALL, When.BRILLIANT}
        or charm.per == "count",
        "a rule": effect.rules or effect.saves or effect.sleeve_card or effect.shows_next,
        "a store": charm.most,
        "a win with X pays Y": effect.pays,
        "the multiplier": effect.tuning,
    }
    return next(kind for kind, holds in kinds.items() if holds)


def test_there_are_enough_charms_of_each_kind_and_few_that_only_pay_for_a_win():
    counts = Counter(map(kind_of, PLAN.charms.values()))
    least = {
        "other charms": 12,
        "a store": 12,
        "a rule": 14,
        "the shoe": 8,
        "chips, minutes or the bar": 8,
        "the odds": 6,
    }
    assert counts["a win with X pays Y"] <= 40
    assert {kind: counts[kind] for kind, fewest in least.items() if counts[kind] < fewest} == {}


def test_every_charm_can_be_stocked_for_a_first_run():
    plan = PLAN.under(SETUP.guest, 1)
    assert [name for name in PLAN.charms if why_useless(plan, Build(), Item(Kind.CHARM, name))] == []


def values(build, hand):
    (player, up), rules = hand.split(), build.rules(PLAN)
    position = set_up(rules, player, up + "9" * (rules.hole_card == "face-up"))
    return solve(judge_payoffs(rules, build.terms(PLAN).given(swapped=False)), position)[0]


def changes_a_move(charm, plain):
    """Whether, in some hand, the plain table's best move is now more than a near miss."""
    rulings = ((TourAdvice(values(holding(charm), hand), best, 0, 0), best) for hand, best in plain.items())
    return any(best in ruling.values and ruling.share_lost(best) > NEAR for ruling, best in rulings)


def test_at_least_half_of_the_charms_that_pay_for_a_kind_of_win_change_which_move_is_right():
    paying = [name for name, charm in PLAN.charms.items() if kind_of(charm) == "a win with X pays Y"]
    half = ceil(len(paying) / 2)
    plain = {hand: max((worth := values(Build(), hand)), key=worth.get) for hand in HANDS}
    changing = (charm for charm in paying if changes_a_move(charm, plain))
    assert len(list(islice(changing, half))) == half
    assert not changes_a_move("bar-tab", plain)
