"""The text of each guest, tier, challenge and twist is held against what real rounds do."""

from dataclasses import replace
from fractions import Fraction

import pytest

from game.rules import CHIP, Bet, Outcome, Stack
from game.rules.tour import setup
from game.rules.tour.build import Build
from game.rules.tour.plan import MOST_SLOTS
from game.rules.tour.round import TourRound
from game.rules.tour.run import Run
from tests.rules.dealing import spades
from tests.tour.effects import BET, observed, wins
from tests.tour.playing import PLAN, SETUP, holding
from tests.tour.texts.neighbours import part
from tests.tour.texts.says import (
    A_MINUTE_LESS,
    FACE_UP,
    FREE_DOUBLES,
    FREE_SPLITS,
    NO_DOUBLE_OR_SPLIT,
    REFILL,
    SPLIT_ACES,
    Above,
    Below,
    Says,
    about,
    assert_changes,
    assert_halves,
    assert_takes,
    more,
    run_with,
    stops_on,
)


def slots(change):
    return {"slots": lambda plain: plain + change}


TIERS = {
    "The house at its kindest.": {},
    "Banks are about a third bigger.": {"bank": about(4 / 3)},
    "A charm that you sell brings no chips.": {"a charm sells for": 0},
    "Each hand that loses chips lowers the multiplier by 2.": {"a loss lowers by": 2},
    "The dealer hits a soft 17, and a blackjack pays 6:5.": {
        "the soft dealer stops on": 18,
        "a blackjack pays": Fraction(6, 5),
    },
    "The chips that you lose go into the bank, times the multiplier.": REFILL,
    "A broken bank winds the clock back one minute less.": A_MINUTE_LESS,
    "You have one slot fewer.": slots(-1),
}
GUESTS = {
    "Six cards win at once.": {"six cards": Outcome.CHARLIE},
    "May double after a hit, and has two more 7s.": more(of_7=2) | {"may double late": True},
    "Splits for free, and has one more ace, against bigger banks.": more(of_A=1)
    | FREE_SPLITS
    | {"bank": Above},
    "Doubles two cards of hard 9, 10 or 11 for free, against bigger banks.": FREE_DOUBLES | {"bank": Above},
    "Cannot stand under 17, even on split aces, but wins ties short of blackjack, against bigger banks.": (
        SPLIT_ACES | {"stands on": [17, 18, 19], "a tie": Outcome.WIN, "bank": Above}
    ),
    "Plays two hands: any deal but a blackjack is split, chips allowing. Aces play on. Banks are bigger.": (
        SPLIT_ACES | {"hands dealt": [2, 2, 1], "stands on": list(range(12, 20)), "bank": Above}
    ),
    "Has no sleeve and seven slots, against smaller banks.": (
        {"may swap": False, "sleeve": None, "slots": 7, "bank": Below}
    ),
    "Sees both of the dealer's cards, but loses ties short of blackjack, against bigger banks.": (
        FACE_UP | {"a tie": Outcome.LOSE, "bank": Above}
    ),
}
NO_TIMES, LIMIT = "No charm multiplies a win.", "No hand takes more than 6 bets."
BIGGER, BIG = " Banks are half as big again.", {"bank": about(1.5)}
CHALLENGES = {
    "A win with no 7 takes half.": Says(halves=lambda w: "7" not in w.ranks),
    "The shoe has twelve more cards that count ten." + BIGGER: Says(changes=more(of_T=12) | BIG),
    "A win with three or more cards takes half." + BIGGER: Says(halves=lambda w: w.cards >= 3, changes=BIG),
    "A win that is not doubled takes half.": Says(halves=lambda w: not w.doubled),
    "The bar charges twice as much.": Says(changes={"prices": about(2)}),
    "You have three slots.": Says(changes={"slots": 3}),
    "Each round costs two minutes, and banks are half the size.": Says(
        changes={"a round's minutes": 2, "bank": about(0.5)}
    ),
    "A dealer's 22 pushes." + BIGGER: Says(changes={"a dealer's 22": Outcome.PUSH} | BIG),
    "A win after a swap takes half.": Says(halves=lambda w: w.swapped),
    "No doubling or splitting." + BIGGER: Says(changes=NO_DOUBLE_OR_SPLIT | BIG),
    **dict.fromkeys([NO_TIMES, LIMIT], Says()),  # These need charms, and have tests of their own.
}
TWISTS = {
    "Dealers must draw to 18, unless their own rule says otherwise.": stops_on(18),
    "The shoe has three more 2s and three more 3s.": more(of_2=3, of_3=3),
    "You have one more slot, up to seven, and banks are about a third bigger.": slots(1)
    | {"bank": about(4 / 3)},
    "The bar charges half, and banks are half as big again.": {"prices": about(0.5), "bank": about(1.5)},
    "A loss by one point pushes, except against a blackjack.": {"a loss by one": Outcome.PUSH},
    "The highest bet, the chips that you may take to a table, and the banks are half as high again.": (
        dict.fromkeys(("highest bet", "buy-in", "bank"), about(1.5))
    ),
    "Before your first move you see the next card, and banks are twice the size.": (
        {"next card shown": True, "bank": about(2)}
    ),
}


def test_every_case_is_of_a_text_that_is_in_use():
    things = PLAN.tiers, PLAN.guests.values(), PLAN.challenges.values(), PLAN.twists.values()
    for cases, some in zip((TIERS, GUESTS, CHALLENGES, TWISTS), things, strict=True):
        assert sorted(cases) == sorted(thing.text for thing in some)


def assert_start(start, charms):
    new = Run.new(PLAN, start)
    assert (new.chips, new.minutes, new.build.gilding) == (PLAN.chips * CHIP, PLAN.minutes, Build().gilding)
    assert new.build.charm_ids == list(charms)


@pytest.mark.parametrize("tier", range(1, len(PLAN.tiers) + 1))
def test_a_tier_adds_what_it_says_to_the_one_before(tier):
    after = run_with(setup=SETUP._replace(tier=tier))
    before = run_with(setup=SETUP._replace(tier=max(tier - 1, 1)))
    assert_changes(observed(before), observed(after), TIERS[PLAN.tiers[tier - 1].text])
    assert_takes(after)


@pytest.mark.parametrize("guest", PLAN.guests.values(), ids=PLAN.guests)
def test_a_guest_brings_a_charm_and_the_rule_that_it_says(guest):
    run = run_with(setup=SETUP._replace(guest=guest.id))
    assert_start(run.setup, [guest.charm])
    assert_changes(observed(replace(run, plan=PLAN, build=Build())), observed(run), GUESTS[guest.text])
    assert_takes(run)


@pytest.mark.parametrize(("chips", "hands"), [(19, 1), (20, 2)])
def test_two_hands_need_the_chips_for_two_bets(chips, hands):
    run = run_with(setup=SETUP._replace(guest="twins"))
    assert (
        len(TourRound(run.rules, [Bet(10)], chips * CHIP, Stack(spades("T 9 6 8 2 3 4")), run.terms).hands)
        == hands
    )


@pytest.mark.parametrize("challenge", PLAN.challenges.values(), ids=PLAN.challenges)
def test_a_challenge_adds_what_it_says_to_its_guest_s_rule_and_no_charm_undoes_it(challenge):
    says, run = CHALLENGES[challenge.text], run_with(setup=setup.challenge(PLAN, challenge.id, 1))
    assert_start(run.setup, challenge.charms)
    assert_changes(
        observed(run_with(setup=SETUP._replace(guest=challenge.guest))), observed(run), says.changes
    )
    assert_halves(run, says)
    keyed = holding(*(charm.id for charm in PLAN.charms.values() if charm.effect.rules))
    found = observed(replace(run, build=run.build._replace(charms=keyed.charms)))
    assert all(found[name] == new for name, new in (says.changes or {}).items() if not callable(new))


def under(text, build):
    (name,) = (each.id for each in PLAN.challenges.values() if each.text == text)
    return run_with(build, setup=setup.challenge(PLAN, name, 1))


def test_where_no_charm_multiplies_the_others_still_add():
    assert_takes(under(NO_TIMES, holding("cherries", "lucky-seven", "swan", "domino")), part("lucky-seven"))


def test_no_hand_takes_more_than_the_limit_and_a_smaller_take_is_whole():
    run = under(LIMIT, holding("lucky-seven", "statue", "cherries"))
    free = [won.take for won in wins(run_with(run.build, setup=run.setup._replace(challenge="")))]
    assert [won.take for won in wins(run)] == [min(take, 6 * BET) for take in free]
    assert min(free) < 6 * BET < max(free)


@pytest.mark.parametrize("twist", PLAN.twists.values(), ids=PLAN.twists)
def test_a_twist_does_what_it_says_and_leaves_the_guest_s_start(twist):
    run = run_with(setup=SETUP._replace(challenge=twist.id))
    assert_start(run.setup, [PLAN.guests[SETUP.guest].charm])
    assert_changes(observed(run_with()), observed(run), TWISTS[twist.text])
    assert_takes(run)
    assert all(PLAN.under(guest, 1, twist.id).slots <= MOST_SLOTS for guest in PLAN.guests)
