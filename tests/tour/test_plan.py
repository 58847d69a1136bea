"""What assets/tour must hold, whatever its numbers are."""

import string
from collections import Counter
from itertools import islice
from math import ceil

from game.odds import move_values
from game.odds.setup import set_up
from game.rules.tour.build import Build
from game.rules.tour.judge import NEAR, Ruling
from game.rules.tour.run import NO_RULE
from game.rules.tricks import Trick
from game.words.tour import charm_text
from tests.tour.playing import PLAN, SETUP, at_table, holding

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


def test_no_two_things_that_pay_share_a_name():
    """A paying row is known by its name alone."""
    names = [each.name for each in (*PLAN.charms.values(), *PLAN.dealers.values())]
    assert len(set(names)) == len(names)


def test_every_dealer_has_a_line_for_every_moment():
    moments = {"greet", "win", "lose", "blackjack", "bust", "cleared", "missed"}
    assert all(
        dealer.lines.keys() == moments and all(dealer.lines.values()) for dealer in PLAN.dealers.values()
    )


def test_a_charms_text_names_what_its_first_row_does():
    for charm in PLAN.charms.values():
        fields = {field for _text, field, *_ in string.Formatter().parse(charm.text) if field}
        row = charm.effect.pays[0] if charm.effect.pays else None
        assert fields == ({"adds" if row.adds else "times"} if row else set()), charm.id
        assert "{" not in charm_text(charm, 1 if charm.grows else 0)


def test_every_rule_changes_the_table_or_the_multiplier():
    def felt(dealer, rule):
        run = at_table("pearls", "dice", dealer=dealer, rule=rule).run
        run.build = run.build.gilded("7")
        return run.rules, run.tuning._replace(bank=1)

    for dealer in PLAN.dealers.values():
        assert all(felt(dealer.id, rule) != felt(dealer.id, "") for rule in dealer.rules), dealer.id


def values(rules, hand):
    player, up = hand.split()
    return move_values(set_up(rules, player, up + "9" * (rules.hole_card == "face-up")))


def changes_a_move(charm, plain):
    """Whether, in some hand, the plain table's best move is now more than a near miss."""
    rules = holding(charm).rules(PLAN, NO_RULE)
    rulings = ((Ruling(values(rules, hand), best, 0, 0), best) for hand, best in plain.items())
    return any(best in ruling.values and ruling.share_lost(best) > NEAR for ruling, best in rulings)


def test_at_least_half_of_the_charms_change_which_move_is_right():
    rules, half = Build().rules(PLAN, NO_RULE), ceil(len(PLAN.charms) / 2)
    plain = {hand: max((worth := values(rules, hand)), key=worth.get) for hand in HANDS}
    changing = (charm for charm in PLAN.charms if changes_a_move(charm, plain))
    assert len(list(islice(changing, half))) == half
    assert not changes_a_move("bar-tab", plain)
