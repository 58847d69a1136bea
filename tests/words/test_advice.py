import re

import pytest

from game.odds import advise
from game.odds.setup import set_up
from game.rules import Move, Rules, make_rules
from game.words.advice import lesson, why

HANDS = ["23", "26", "27", "28", "29", "T2", "T4", "T6", "T7", "T9", "A2", "A7", "A9", "44", "88", "TT", "AA"]
NAMES = {
    Move.HIT: "hit|card|draw",
    Move.STAND: "stand|wait|your \\d",
    Move.DOUBLE: "doubl|twice the bet",
    Move.SPLIT: "split|two hands",
    Move.SURRENDER: "giving up|give up",
}


@pytest.mark.parametrize(
    ("keys", "ups"),
    [
        ({"surrender": False}, ["2", "6", "9", "A"]),
        ({"surrender": False, "hole_card": "none"}, ["5", "T", "A"]),
        ({"surrender": False, "hole_card": "face-up", "ties": "dealer"}, ["T6", "A2", "T9"]),
        ({"surrender": False, "pays": [{"doubled": True, "adds": 0.5}]}, ["4", "T"]),
    ],
)
def test_a_hint_speaks_of_the_runner_up(keys, ups):
    rules = make_rules(keys)
    for position in (set_up(rules, hand, up) for hand in HANDS for up in ups):
        advice = advise(position)
        runner_up, said = sorted(advice.values, key=advice.values.get)[-2], why(position, advice)
        assert re.search(NAMES[runner_up], said, re.IGNORECASE) or "already won" in said, (position, said)
        assert len(said) <= 90


@pytest.mark.parametrize(
    ("hand", "up", "played", "words"),
    [
        ("T6", "T", Move.STAND, "by standing; giving up"),
        ("TT", "6", Move.SURRENDER, "no reason to give up"),
        ("88", "6", Move.HIT, "Hitting on 16 loses"),
        ("TT", "6", None, "Standing on 20 wins more than splitting"),
        ("54", "9", None, "Doubling gets one card only, and loses on average here, so hitting is"),
        ("T2", "4", Move.HIT, "The chart says Stand, though for these exact cards Hit"),
        ("65", "A", None, "Doubling stops at one card"),
    ],
)
def test_a_lesson_explains_the_charts_move_against_the_one_played(hand, up, played, words):
    position = set_up(Rules(), hand, up)
    said = lesson(position, advise(position), played)
    assert words in said and "chip" not in said


@pytest.mark.parametrize(("hand", "dealer"), [("T7", "T7"), ("T6", "T7"), ("64", "T9")])
def test_a_hand_that_the_dealer_has_beaten_is_told_why_it_draws(hand, dealer):
    position = set_up(
        make_rules({"surrender": False, "hole_card": "face-up", "ties": "dealer"}), hand, dealer
    )
    assert "you need a card, but the odds are too poor to double" in why(position, advise(position))
