"""Each text of assets/tour is held against what real rounds do. A new or reworded text needs a case here.

A case says what its text says, and all that it leaves out must be as at a plain table.
"""

import re
from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from functools import cache
from math import ceil
from typing import NamedTuple

import pytest

from game.rules import CHIP, Move, Outcome
from game.rules.tour.build import TOP_LEVEL, Build
from game.rules.tour.charms.vocabulary import Held
from game.rules.tour.items import Item, Kind, why_useless
from game.rules.tour.plan import VALUES
from game.rules.tour.run import Run
from game.rules.tricks import Trick
from game.words.tour import charm_text, gilding_text
from tests.tour.effects import BET, observed, played, wins
from tests.tour.playing import PLAN, RULES, SETUP, at_table, deal, holding

HALF = Fraction(1, 2)


class Says(NamedTuple):
    pays: Callable = lambda won: 0  # How many times the text's amount applies to a win.
    halves: Callable = lambda won: False
    changes: dict | None = None  # For each thing observed, its value, or a function of the plain one.


def more(**cards):
    return {"shoe": lambda shoe: {value: n + cards.get(f"of_{value}", 0) for value, n in shoe.items()}}


def turned(values):
    def turn(shoe):
        return shoe | dict.fromkeys(values, 0) | {"T": shoe["T"] + sum(shoe[value] for value in values)}

    return {"shoe": turn}


def about(factor):
    return lambda plain: pytest.approx(
        [each * factor for each in plain] if isinstance(plain, list) else plain * factor, rel=0.06
    )


def halved(plain):
    return [ceil(each / 2) for each in plain] if isinstance(plain, list) else ceil(plain / 2)


def stops_on(total):
    return {"the dealer stops on": total, "the soft dealer stops on": total}


FACE_UP = {"dealer's cards shown": 2}
NO_DOUBLE = {"may double": False}
A_MINUTE_LESS = {"rewind": lambda plain: plain - 1}


class Below(NamedTuple):
    limit: int

    def __eq__(self, other):
        return other < self.limit


class Above(NamedTuple):
    limit: int

    def __eq__(self, other):
        return other > self.limit


CHARMS = {
    "Each 7 in a win takes {adds}.": Says(lambda w: w.count("7")),
    "A win on exactly 17 takes {adds}.": Says(lambda w: w.total == 17),
    "A win with a 7 takes {adds}.": Says(lambda w: "7" in w.ranks),
    "A win with two or more 7s takes {times}.": Says(lambda w: w.count("7") >= 2),
    "Two more 7s are in your shoe, and each 7 in a win takes {adds}.": Says(
        lambda w: w.count("7"), changes=more(of_7=2)
    ),
    "Each 7 in a win takes {times}.": Says(lambda w: w.count("7")),
    "A win with three 7s takes {adds}.": Says(lambda w: w.count("7") == 3),
    "Each ace in a win takes {adds}.": Says(lambda w: w.count("A")),
    "A soft win that is no blackjack takes {adds}.": Says(lambda w: w.soft and not w.blackjack),
    "A blackjack takes {adds}.": Says(lambda w: w.blackjack),
    "A soft win with three or more cards takes {times}.": Says(lambda w: w.soft and w.cards >= 3),
    "A win with two or more aces takes {times}.": Says(lambda w: w.count("A") >= 2),
    "A hard win with an ace takes {times}.": Says(lambda w: "A" in w.ranks and not w.soft),
    "A soft win takes {times}, but a win with no ace takes half.": Says(
        lambda w: w.soft, lambda w: "A" not in w.ranks
    ),
    "A win with four or more cards takes {adds}.": Says(lambda w: w.cards >= 4),
    "Each 2 or 3 in a win takes {adds}.": Says(lambda w: w.count("23")),
    "A win with three or more cards takes {adds}.": Says(lambda w: w.cards >= 3),
    "Five cards win at once, but each broken bank winds the clock back one minute less.": Says(
        changes={"five cards": Outcome.CHARLIE} | A_MINUTE_LESS
    ),
    "A win with no 10 or picture card takes {times}.": Says(lambda w: not w.count("TJQK")),
    "A win with five or more cards takes {times}.": Says(lambda w: w.cards >= 5),
    "Each 2, 3 or 4 in a win takes {times}, but a win with two cards takes half.": Says(
        lambda w: w.count("234"), lambda w: w.cards == 2
    ),
    "A doubled win takes {adds}.": Says(lambda w: w.doubled),
    "A doubled win takes {adds} if the dealer busts.": Says(lambda w: w.doubled and w.dealer_bust),
    "A doubled win on 19 or more takes {times}.": Says(lambda w: w.doubled and w.total >= 19),
    "A doubled win on 16 or less takes {times}.": Says(lambda w: w.doubled and w.total <= 16),
    "A doubled win takes {times}, but any other takes half.": Says(
        lambda w: w.doubled, lambda w: not w.doubled
    ),
    "Each split hand that wins takes {adds}.": Says(lambda w: w.split),
    "Split aces may hit and double, and a split win with an ace takes {adds}.": Says(
        lambda w: w.split and "A" in w.ranks, changes={"split aces hit": True, "split aces double": True}
    ),
    "A split hand that wins on 20 or 21 takes {times}.": Says(lambda w: w.split and w.total >= 20),
    "You may split again, up to four hands. Each split hand that wins takes {times}.": Says(
        lambda w: w.split, changes={"most hands": 4, "most hands of aces": 4}
    ),
    "Each split hand that wins takes {times}, but you cannot double.": Says(
        lambda w: w.split, changes=NO_DOUBLE
    ),
    "A win on 12 to 16 takes {adds}.": Says(lambda w: 12 <= w.total <= 16),
    "A win by the dealer's bust takes {adds}.": Says(lambda w: w.dealer_bust),
    "A win on 12 or 13 takes {times}.": Says(lambda w: w.total in (12, 13)),
    "A win on 16 or less takes {adds}.": Says(lambda w: w.total <= 16),
    "The dealer must draw to 18. A win by the dealer's bust takes {adds}.": Says(
        lambda w: w.dealer_bust, changes=stops_on(18)
    ),
    "Two cards take {times} when the dealer busts, but a win with more cards takes half.": Says(
        lambda w: w.cards == 2 and w.dealer_bust, lambda w: w.cards > 2
    ),
    "A win on 21 that is no blackjack takes {adds}.": Says(lambda w: w.total == 21 and not w.blackjack),
    "A win on 20 or 21 with three or more cards takes {adds}.": Says(
        lambda w: w.total >= 20 and w.cards >= 3
    ),
    "A win on 21 takes {adds}.": Says(lambda w: w.total == 21),
    "A win on 21 with three or more cards takes {times}.": Says(lambda w: w.total == 21 and w.cards >= 3),
    "You win ties, except against a blackjack.": Says(changes={"a tie": Outcome.WIN}),
    "A win on 21 takes {times}, but any other takes half.": Says(
        lambda w: w.total == 21, lambda w: w.total != 21
    ),
    "A mistake costs half as much multiplier, rounded up.": Says(changes={"mistake": halved}),
    "The bar charges about a fifth fewer chips.": Says(changes={"prices": about(0.8)}),
    "Every bank starts with the multiplier at ×15.": Says(changes={"first multiplier": 15}),
    "A Brilliant move raises the multiplier twice as far.": Says(
        changes={"Brilliant": lambda plain: [2 * rise for rise in plain]}
    ),
    "Each broken bank winds the clock back one more minute.": Says(
        changes={"rewind": lambda plain: plain + 1}
    ),
    "The highest bet is half as high again.": Says(changes={"highest bet": lambda plain: plain * 1.5}),
    "The dealer plays face up.": Says(changes=FACE_UP),
    "Every win takes {times}, but each broken bank winds the clock back one minute less.": Says(
        lambda w: True, changes=A_MINUTE_LESS
    ),
}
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
    "No doubling or splitting.": Says(
        changes=NO_DOUBLE | {"most hands": 1, "most hands of aces": 1, "bank": Below}
    ),
    "The dealer must draw to 18.": Says(changes=stops_on(18)),
    "The dealer turns your 5s and 6s into cards that count ten.": Says(changes=turned("56")),
    "You get no card up your sleeve.": Says(changes={"may swap": False}),
    "A win with two cards takes half.": Says(halves=lambda w: w.cards == 2),
    "A win with three or more cards takes half.": Says(halves=lambda w: w.cards >= 3),
    "A win by the dealer's bust takes half.": Says(halves=lambda w: w.dealer_bust),
    "The chips that you lose go into the bank, times the multiplier.": Says(changes={"refill": BET * 7}),
    "Each round costs two minutes.": Says(changes={"a round's minutes": 2}),
    PLAIN_DECK: Says(changes={"shoe": dict.fromkeys(VALUES, 4) | {"T": 16}}),
    **dict.fromkeys(
        [*HOSTAGES, *LIMITS, TAX, NO_TIMES], Says()
    ),  # These need charms, and have tests of their own.
}
TIERS = {
    "The house at its kindest.": {},
    "Banks are about half as big again.": {"bank": about(1.5)},
    "The bar charges about a quarter more chips.": {"prices": about(1.25)},
    "A broken bank winds the clock back one minute less.": A_MINUTE_LESS,
    "Close calls and Brilliant moves raise the multiplier half as far, rounded up.": {
        "close call": halved,
        "Brilliant": halved,
    },
}
GUESTS = {
    "A plain deck, and a taste for long hands.": {},
    "Two more 7s in the shoe.": more(of_7=2),
    "One more ace in the shoe.": more(of_A=1),
    "One more 5 and one more 6 in the shoe.": more(of_5=1, of_6=1),
}
# What each trick makes of 10 6 against a 9, with an 8 in the hole, and a 4 and a 5 to come.
TRICKS = {
    "Look at the dealer's hidden card.": {"hole": "8"},
    "Look at the next card.": {"next": "4"},
    "Burn the next card, and look at the one under it.": {"next": "5", "after a hit": "5"},
    "Trade your last card for the next card.": {"total": 14, "after a hit": "5"},
    "Wind the clock back two minutes.": {"minutes": lambda plain: plain + 2},
    "Raise the multiplier by 10.": {"multiplier": lambda plain: plain + 10},
}
ODD_SHOE = (0, 9, 0, 7, 0, 12, 11, 0, 5, 0)


@cache
def _seated(dealer, rule):
    return at_table(dealer=dealer, rule=rule).run


def run_with(build=None, dealer="toad", rule="", **state):
    return replace(_seated(dealer, rule), build=build or Build(), **state)


def assert_changes(plain, changed, changes):
    stated = {name: new(plain[name]) if callable(new) else new for name, new in (changes or {}).items()}
    assert plain | stated == changed


def amounts(text):
    """The figures in a text as the player reads it: what it adds, what it multiplies by, and its growth."""
    text, _, growth = text.partition("Grows by")
    found = re.search(r"\+([\d.]+) bet", text), re.search(r"takes? ×([\d.]*\d)", text)
    adds, times = (Fraction(each[1]) if each else None for each in found)
    return adds or 0, times or 1, amounts(growth)[0] if growth else 0


def assert_takes(run, says, text="", share=1):
    """It works each take out from the text and `how_charms_count`. `share` is what a tax leaves."""
    (adds, times, _growth), hands = amounts(text), list(wins(run))
    for won in hands:
        part = share * (HALF if won.split and "split" not in text.lower() else 1)
        count, base = int(says.pays(won)), Fraction(3, 2) if won.blackjack else 1
        bets = (base + adds * part * count) * (1 + (times - 1) * part) ** count + won.doubled
        assert won.take == ceil(BET * bets * (HALF if says.halves(won) else 1)), won
    assert any(map(says.pays, hands)) == (says.pays is not Says().pays)
    assert any(map(says.halves, hands)) == (says.halves is not Says().halves)


def test_every_case_is_of_a_text_that_is_in_use():
    rules = {rule.text for dealer in PLAN.dealers.values() for rule in dealer.rules.values()}
    assert (CHARMS.keys(), DEALER_RULES.keys()) == ({charm.text for charm in PLAN.charms.values()}, rules)
    for cases, things in (TIERS, PLAN.tiers), (GUESTS, PLAN.guests.values()), (TRICKS, PLAN.tricks.values()):
        assert cases.keys() == {thing.text for thing in things}


@cache
def plain_table():
    return observed(run_with())


@pytest.mark.parametrize("name", PLAN.charms)
def test_a_charm_does_what_it_says_at_each_level_and_nothing_else(name):
    charm, build, said = PLAN.charms[name], Build(), []
    while not why_useless(PLAN, build, Item(Kind.CHARM, name)):
        build = build.with_charm(name, 50)
        said.append(charm_text(charm, build.held(name)))
        assert_takes(run_with(build), CHARMS[charm.text], said[-1])
    assert_changes(plain_table(), observed(run_with(build)), CHARMS[charm.text].changes)
    assert len(set(said)) == len(said) == (TOP_LEVEL if "{" in charm.text else 1)


@pytest.mark.parametrize("level", [1, TOP_LEVEL])
def test_a_charm_grows_by_what_it_says_once_at_a_dealer(level):
    for name, charm in PLAN.charms.items():
        run = run_with(Build(charms=(Held(name, 50, level=level),)), bank=10**12)
        run.journal = type(run.journal)()
        adds, _times, growth = amounts(charm_text(charm, run.build.held(name)))
        for script in ["T7/T6//", "T2/T6//", "65/T8//double", "TT/T8//split"] * 2:
            run.book(played(run, script), [])
        text = charm_text(charm, run.build.held(name))
        assert amounts(text)[0] == adds + growth, name
        if growth:
            assert_takes(run, CHARMS[charm.text], text)


@pytest.mark.parametrize("value", "A7T")
def test_gilding_does_what_it_says_and_its_layers_add_up(value):
    text = gilding_text(2 * PLAN.work["gild"].of(value))
    assert_takes(run_with(Build().gilded(value).gilded(value)), Says(lambda w: w.count(value)), text)


@pytest.mark.parametrize(("dealer", "rule"), RULES)
@pytest.mark.parametrize("shoe", [Build().shoe, ODD_SHOE])
def test_a_dealer_s_rule_does_what_it_says_whatever_the_shoe(dealer, rule, shoe):
    """A rule may change the bank's size without saying so, because the size is shown beside it."""
    says, run = DEALER_RULES[PLAN.dealers[dealer].rules[rule].text], run_with(Build(shoe), dealer, rule)
    changed = observed(run)
    assert_changes(observed(run_with(Build(shoe))), changed, {"bank": changed["bank"]} | (says.changes or {}))
    assert_takes(run, says)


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
        ("rainbow", "devils-contract"),
        ("ember", "gold-card"),
        ("x-ray-specs", "candelabra"),
        ("monocle", "pocket-watch"),
    ]:
        build = holding("statue", *dearest[:count])
        run = run_with(build._replace(charms=build.charms[::-1]), dealer, rule)
        assert observed(run) | {"bank": 0} == observed(free) | {"bank": 0}
        assert list(wins(run)) == list(wins(free))


@pytest.mark.parametrize(("dealer", "rule"), rules_that_say(TAX))
@pytest.mark.parametrize(("script", "earner"), [("T7/T6//", "lucky-seven"), ("T2/T6//", "black-cat")])
def test_the_tax_halves_what_the_best_earner_adds(dealer, rule, script, earner):
    run = at_table("lucky-seven", "black-cat", dealer=dealer, rule=("", rule), bank=1).run
    run.book(played(run, script), [])
    charm = PLAN.charms[earner]
    assert run.taxed == earner
    assert_takes(replace(run, build=holding(earner)), CHARMS[charm.text], charm_text(charm), share=HALF)
    (other,) = (PLAN.charms[held.id] for held in run.build.without(earner).charms)
    assert_takes(replace(run, build=holding(other.id)), CHARMS[other.text], charm_text(other))


@pytest.mark.parametrize(("dealer", "rule"), rules_that_say(*LIMITS))
def test_no_hand_takes_more_than_the_limit_and_a_smaller_take_is_whole(dealer, rule):
    most = BET * LIMITS[PLAN.dealers[dealer].rules[rule].text]
    build = holding("lucky-seven", "cherries", "walking-cane", "dynamite", "tightrope", "statue")
    free, limited = ([won.take for won in wins(run_with(build, dealer, each))] for each in ("", rule))
    assert limited == [min(take, most) for take in free] and min(free) < most < max(free)


@pytest.mark.parametrize(("dealer", "rule"), rules_that_say(NO_TIMES))
def test_where_no_charm_multiplies_the_others_still_add_and_no_drawback_halves(dealer, rule):
    run = run_with(holding("cherries", "lucky-seven", "swan"), dealer, rule)
    assert_takes(run, Says(lambda w: w.count("7")), charm_text(PLAN.charms["lucky-seven"]))


@pytest.mark.parametrize(("dealer", "rule"), rules_that_say(PLAIN_DECK))
def test_a_plain_deck_has_no_gilding_and_none_of_a_charm_s_cards(dealer, rule):
    assert_takes(run_with(Build().gilded("T"), dealer, rule), Says())
    assert observed(run_with(holding("rainbow"), dealer, rule))["shoe"] == plain_table()["shoe"]


@pytest.mark.parametrize("tier", range(1, len(PLAN.tiers) + 1))
def test_a_tier_adds_what_it_says_to_the_one_before(tier):
    before, after = (run_with(setup=SETUP._replace(tier=each)) for each in (max(tier - 1, 1), tier))
    assert_changes(observed(before), observed(after), TIERS[PLAN.tiers[tier - 1].text])
    assert_takes(after, Says())


@pytest.mark.parametrize("guest", PLAN.guests.values(), ids=PLAN.guests)
def test_a_guest_brings_a_charm_and_the_shoe_that_it_says(guest):
    new = Run.new(PLAN, SETUP._replace(guest=guest.id))
    assert (new.chips, new.minutes, new.build.gilding) == (
        PLAN.chips * CHIP,
        PLAN.minutes,
        (0,) * len(VALUES),
    )
    assert [held.id for held in new.build.charms] == [guest.charm]
    run = run_with(new.build.without(guest.charm), setup=new.setup)
    assert_changes(plain_table(), observed(run), GUESTS[guest.text])


def after_trick(trick):
    tour = at_table(pockets=[trick] if trick else [], minutes=9)
    deal(tour, "T 9 6 8 4 5")
    if trick:
        tour.use(trick)
    question, hand = tour.question, tour.round.hand
    seen = {"hole": question.hole, "next": question.next_card, "sleeve": question.sleeve, "total": hand.total}
    seen |= {"minutes": tour.minutes, "multiplier": tour.multiplier, "pockets": tour.run.pockets}
    tour.play(Move.HIT)
    return seen | {"after a hit": hand.ranks[-1]}


@pytest.mark.parametrize("trick", Trick)
def test_a_trick_does_what_it_says_and_is_used_up(trick):
    assert_changes(after_trick(None), after_trick(trick), TRICKS[PLAN.tricks[trick].text])
