"""What assets/tour must hold, whatever its numbers are."""

from collections import Counter
from itertools import islice
from math import ceil

from game.odds.position import solve
from game.odds.setup import set_up
from game.odds.tour.payoffs import judge_payoffs
from game.rules.tour.build import Build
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
    assert len(PLAN.charms) >= 50 and len(PLAN.dealers) >= 12 and len(PLAN.guests) >= 4
    assert len({boss.id for boss in bosses}) == 5 and all(len(boss.rules) >= 2 for boss in bosses)
    assert set(PLAN.tricks) == set(Trick) and len(Trick) >= 6
    assert (len(PLAN.tiers), len(PLAN.banks), len(PLAN.price_levels)) == (5, 10, 10)
    assert len({charm.rarity for charm in PLAN.charms.values()}) == 3
    assert sum(count >= 5 for count in Counter(charm.family for charm in PLAN.charms.values()).values()) >= 6


def test_about_a_third_of_the_charms_are_locked_each_by_one_feat():
    locked = [charm for feat in PLAN.feats.values() for charm in feat.charms]
    assert len(set(locked)) == len(locked) and 0.28 <= len(locked) / len(PLAN.charms) <= 0.38
    assert {charm.id for charm in SETUP.charms_on_sale(PLAN)} == PLAN.charms.keys() - locked
    assert {feat.guest for feat in PLAN.feats.values()} - {""} == PLAN.guests.keys() - {SETUP.guest}


def test_every_dealer_has_a_line_for_every_moment():
    moments = {"greet", "win", "lose", "blackjack", "bust", "cleared", "missed"}
    for dealer in PLAN.dealers.values():
        assert dealer.lines.keys() == moments | ({"next_bank"} if len(dealer.banks) > 1 else set())
        assert all(dealer.lines.values())


def values(build, hand):
    (player, up), rules = hand.split(), build.rules(PLAN)
    position = set_up(rules, player, up + "9" * (rules.hole_card == "face-up"))
    return solve(judge_payoffs(rules, build.terms(PLAN)), position)[0]


def changes_a_move(charm, plain):
    """Whether, in some hand, the plain table's best move is now more than a near miss."""
    rulings = ((TourAdvice(values(holding(charm), hand), best, 0, 0), best) for hand, best in plain.items())
    return any(best in ruling.values and ruling.share_lost(best) > NEAR for ruling, best in rulings)


def test_at_least_half_of_the_charms_change_which_move_is_right():
    half = ceil(len(PLAN.charms) / 2)
    plain = {hand: max((worth := values(Build(), hand)), key=worth.get) for hand in HANDS}
    changing = (charm for charm in PLAN.charms if changes_a_move(charm, plain))
    assert len(list(islice(changing, half))) == half
    assert not changes_a_move("bar-tab", plain)
