"""The text of each dealer's rule is held against what real rounds do."""

from dataclasses import replace

import pytest

from game.rules import Outcome
from game.rules.tour.build import Build
from game.rules.tour.plan import VALUES
from tests.tour.effects import BET, observed, played, wins
from tests.tour.playing import PLAN, RULES, holding
from tests.tour.texts.neighbours import part
from tests.tour.texts.says import (
    FACE_UP,
    HALF,
    NO_DOUBLE_OR_SPLIT,
    REFILL,
    Above,
    Below,
    Says,
    assert_changes,
    assert_halves,
    assert_takes,
    more,
    plain_table,
    run_with,
    stops_on,
    turned,
)

HOSTAGES = {
    "The dealer holds hostage the charm that has earned you most.": 1,
    "The dealer holds hostage the two charms that have earned you most.": 2,
}
TAX = "The dealer finds the charm or gilding that has earned you most, and halves what it adds."
LIMITS = {"No hand takes more than 6 bets.": 6, "No hand takes more than 7 bets.": 7}
PLAIN_DECK = "The dealer swaps your shoe for a plain deck, with no gilding."
NO_TIMES = "No charm multiplies a win."
DEALER_RULES = {
    "The dealer wins ties, except against a blackjack.": Says(changes={"a tie": Outcome.LOSE}),
    "The dealer plays face up, for a bigger bank.": Says(changes=FACE_UP | {"bank": Above}),
    "The dealer shuffles in nine cards that count ten.": Says(changes=more(of_T=9)),
    "A win after a swap takes half.": Says(halves=lambda w: w.swapped),
    "The dealer turns your aces into cards that count ten.": Says(changes=turned("A")),
    "The dealer stands on 16.": Says(changes=stops_on(16)),
    "The dealer shuffles in nine small cards.": Says(changes=more(of_2=3, of_3=3, of_4=3)),
    "No doubling or splitting.": Says(changes=NO_DOUBLE_OR_SPLIT | {"bank": Below}),
    "The dealer must draw to 18.": Says(changes=stops_on(18)),
    "The dealer turns your 5s and 6s into cards that count ten.": Says(changes=turned("56")),
    "You get no card up your sleeve.": Says(changes={"may swap": False, "sleeve": None}),
    "A win with two cards takes half.": Says(halves=lambda w: w.cards == 2),
    "A win with three or more cards takes half.": Says(halves=lambda w: w.cards >= 3),
    "A win by the dealer's bust takes half.": Says(halves=lambda w: w.dealer_bust),
    "You win ties, except against a blackjack.": Says(changes={"a tie": Outcome.WIN}),
    "Before your first move you see the next card, for a bigger bank.": Says(
        changes={"next card shown": True, "bank": Above}
    ),
    "The dealer shuffles in five aces.": Says(changes=more(of_A=5)),
    "The dealer turns your 8s into 2s, and your 9s into 3s.": Says(
        changes={"shoe": lambda s: s | {"8": 0, "9": 0, "2": s["2"] + s["8"], "3": s["3"] + s["9"]}}
    ),
    "A win on 17 or more takes half.": Says(halves=lambda w: w.total >= 17),
    "A win on 19 or less takes half.": Says(halves=lambda w: w.total <= 19),
    "A win on 20 or 21 takes half.": Says(halves=lambda w: w.total >= 20),
    "A win with a 10 or a picture card takes half.": Says(halves=lambda w: w.count("TJQK") > 0),
    "The chips that you lose go into the bank, times the multiplier.": Says(changes=REFILL),
    "Each round costs two minutes.": Says(changes={"a round's minutes": 2}),
    PLAIN_DECK: Says(changes={"shoe": dict.fromkeys(VALUES, 4) | {"T": 16}}),
    **dict.fromkeys(
        [*HOSTAGES, *LIMITS, TAX, NO_TIMES], Says()
    ),  # These need charms, and have tests of their own.
}
ODD_SHOE = (0, 9, 0, 7, 0, 12, 11, 0, 5, 0)


def test_every_case_is_of_a_text_that_is_in_use():
    assert DEALER_RULES.keys() == {
        rule.text for dealer in PLAN.dealers.values() for rule in dealer.rules.values()
    }


@pytest.mark.parametrize(("dealer", "rule"), RULES)
@pytest.mark.parametrize("shoe", [Build().shoe, ODD_SHOE])
def test_a_dealer_s_rule_does_what_it_says_whatever_the_shoe(dealer, rule, shoe):
    """A rule may change the bank's size without saying so, because the size is shown beside it."""
    says, run = DEALER_RULES[PLAN.dealers[dealer].rules[rule].text], run_with(Build(shoe), dealer, rule)
    changed = observed(run)
    assert_changes(plain_table(shoe), changed, {"bank": changed["bank"]} | (says.changes or {}))
    assert_halves(run, says)


@pytest.mark.parametrize(("dealer", "rule"), RULES)
def test_no_charm_makes_a_dealer_s_rule_untrue(dealer, rule):
    changes = DEALER_RULES[PLAN.dealers[dealer].rules[rule].text].changes or {}
    keyed = [charm.id for charm in PLAN.charms.values() if charm.effect.rules]
    found = observed(run_with(holding(*keyed), dealer, rule))
    assert all(found[name] == new for name, new in changes.items() if not callable(new))


def rules_that_say(*texts):
    return [(dealer, rule) for dealer, rule in RULES if PLAN.dealers[dealer].rules[rule].text in texts]


@pytest.mark.parametrize(("dealer", "rule"), rules_that_say(*HOSTAGES))
def test_a_hostage_does_nothing_at_all(dealer, rule):
    count = HOSTAGES[PLAN.dealers[dealer].rules[rule].text]
    free = run_with(holding("statue"))
    for dearest in [
        ("marked-card", "devils-contract"),
        ("ember", "gold-card"),
        ("x-ray-specs", "candelabra"),
        ("monocle", "pocket-watch"),
    ]:
        build = holding("statue", *dearest[:count])
        run = run_with(build._replace(charms=build.charms[::-1]), dealer, rule)
        assert observed(run) | {"bank": 0} == observed(free) | {"bank": 0}
        assert wins(run) == wins(free)


@pytest.mark.parametrize(("dealer", "rule"), rules_that_say(TAX))
@pytest.mark.parametrize(("script", "earner"), [("T7/T6//", "lucky-seven"), ("T2/T6//", "black-cat")])
def test_the_tax_halves_what_the_best_earner_adds(dealer, rule, script, earner):
    run = run_with(holding("lucky-seven", "black-cat"), dealer, ("", rule), bank=1)
    run.book(played(run, script), [])
    says, amounts = part(earner)
    assert run.taxed == earner
    assert_takes(replace(run, build=holding(earner)), (says, amounts.times(HALF)))
    (other,) = run.build.without(earner).charms
    assert_takes(replace(run, build=holding(other.id)), part(other.id))


@pytest.mark.parametrize(("dealer", "rule"), rules_that_say(*LIMITS))
def test_no_hand_takes_more_than_the_limit_and_a_smaller_take_is_whole(dealer, rule):
    most = BET * LIMITS[PLAN.dealers[dealer].rules[rule].text]
    build = holding("lucky-seven", "cherries", "dynamite", "tightrope", "statue")
    free, limited = ([won.take for won in wins(run_with(build, dealer, each))] for each in ("", rule))
    assert limited == [min(take, most) for take in free] and min(free) < most < max(free)


@pytest.mark.parametrize(("dealer", "rule"), rules_that_say(NO_TIMES))
def test_where_no_charm_multiplies_the_others_still_add_and_no_drawback_halves(dealer, rule):
    run = run_with(holding("cherries", "lucky-seven", "swan"), dealer, rule)
    assert_takes(run, part("lucky-seven"))


@pytest.mark.parametrize(("dealer", "rule"), rules_that_say(PLAIN_DECK))
def test_a_plain_deck_has_no_gilding_for_a_charm_to_copy(dealer, rule):
    assert_takes(run_with(holding("loupe").gilded("T"), dealer, rule))


def test_only_the_charms_that_would_multiply_are_silenced_and_only_by_that_rule():
    ((dealer, rule),) = rules_that_say(NO_TIMES)
    build = holding("cherries", "lucky-seven")
    assert build.silenced(PLAN, run_with(build, dealer, rule).rule) == {"cherries"}
    assert not build.silenced(PLAN)
