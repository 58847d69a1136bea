"""Each trick's text is held against what a real round does."""

import pytest

from game.rules import Move
from game.rules.tricks import Trick
from tests.tour.playing import PLAN, at_table, deal
from tests.tour.texts.says import assert_changes

# What each trick makes of 10 6 against a 9, with an 8 in the hole, and a 4 and a 5 to come.
TRICKS = {
    "Look at the dealer's hidden card.": {"hole": "8"},
    "Look at the next card.": {"next": "4"},
    "Burn the next card, and look at the one under it.": {"next": "5", "after a hit": "5"},
    "Trade your last card for the next card.": {"total": 14, "after a hit": "5"},
    "Wind the clock back two minutes.": {"minutes": lambda plain: plain + 2},
    "Raise the multiplier by 10.": {"multiplier": lambda plain: plain + 10},
}


def test_every_case_is_of_a_text_that_is_in_use():
    assert TRICKS.keys() == {trick.text for trick in PLAN.tricks.values()}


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
