import random
from fractions import Fraction

import pytest

from game.rules import InputError, Rules, RulesError, make_rules, parse_cards
from tests.rules.dealing import random_rules


@pytest.mark.parametrize(
    ("key", "value", "spellings"),
    [
        (
            "blackjack_pays",
            Fraction(6, 5),
            ["6:5", "6 to 5", "6/5", "6 : 5", "6-TO-5", 1.2, "1,2", "1.200", "12:10"],
        ),
        ("decks", 2, [2, "2", 2.0, " 2 ", "+2", "02", "２"]),
        ("bankroll", 10_000, ["10,000", "10 000", "10_000", "10'000", "1e4"]),
        ("penetration", 0.6, [0.6, "0.6", ".6", "0,6", "60%", "60 %"]),
        ("resplit_aces", True, [True, "True", "YES", "on", "y", 1]),
        ("surrender", False, [False, "FALSE", "No", "off", 0]),
        ("hole_card", "face-up", ["Face-Up", "face_up", "FACE UP", "face–up", "“face-up”"]),
        ("double_on", "9-11", ["9-11", "9 to 11", "9 – 11"]),
    ],
)
def test_every_ordinary_spelling_reads_the_same(key, value, spellings):
    for typed in key, key.upper(), key.replace("_", "-"), key.replace("_", " ").title():
        assert {getattr(make_rules({typed: spelling}), key) for spelling in spellings} == {value}


@pytest.mark.parametrize(
    ("key", "values"),
    [
        ("decks", [0, 9, 1.5, True, None, "six", [6], 10**5000]),
        ("penetration", [0.24, 0.91, 75, float("nan"), float("inf")]),
        ("blackjack_pays", ["4:3", "1:2", "11:1", "3:0", "3:2:1", ""]),
        ("charlie", [1, 4, 9]),
        ("max_cards", [4, 22]),
        ("bankroll", [0, 10**9 + 1, "1.000"]),
        ("surrender", ["maybe", 2]),
        ("shuffle", ["never", 1]),
        ("name", ["", "\x1b", "x" * 61, True]),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_value_names_its_key_and_what_is_allowed(key, values):
    for value in values:
        with pytest.raises(RulesError, match=f"^{key} cannot be .*; allowed: .+$"):
            make_rules({key: value})


def test_an_unknown_key_names_the_nearest_and_a_doubled_one_is_refused():
    with pytest.raises(RulesError, match="'surender'; the nearest is surrender"):
        make_rules({"surender": True})
    with pytest.raises(RulesError, match="max_bet is given twice"):
        make_rules({"max_bet": 10, "Max-Bet": 20})


@pytest.mark.parametrize(
    "keys",
    [
        {"card_values": "pips", "blackjack": "both"},
        {"card_values": "pips", "insurance": True},
        {"hole_card": "none", "surrender": True},
        {"hole_card": "face-up", "insurance": True},
        {"blackjack": "player", "insurance": True},
        {"min_bet": 20, "max_bet": 10},
        {"bankroll": 10, "min_bet": 20},
        {"bankroll": 100, "goal": 100},
    ],
)
def test_a_contradiction_names_both_keys(keys):
    with pytest.raises(RulesError) as refused:
        make_rules(keys)
    assert all(key in str(refused.value) for key in keys)


@pytest.mark.parametrize(
    ("keys", "yielded"),
    [
        ({"hole_card": "none"}, {"surrender": False}),
        ({"hole_card": "face-up"}, {"insurance": False}),
        ({"blackjack": "player"}, {"insurance": False}),
        ({"card_values": "pips"}, {"blackjack": "none", "insurance": False}),
        ({"min_bet": 600}, {"max_bet": 600}),
        ({"max_bet": 2}, {"min_bet": 2}),
    ],
)
def test_a_default_gives_way(keys, yielded):
    assert make_rules(keys) == Rules(**keys, **yielded)


def test_a_base_table_only_ever_gives_way_by_switching_off():
    with pytest.raises(RulesError, match="hole_card"):
        make_rules({"surrender": True}, make_rules({"hole_card": "none"}))
    with pytest.raises(RulesError, match="bankroll"):
        make_rules({"goal": 500})
    assert make_rules({"goal": 500}, new_game=False).goal == 500


def test_any_rules_read_back_from_their_own_keys():
    rng = random.Random(1)
    for rules in (random_rules(rng) for _ in range(200)):
        assert make_rules(rules.as_dict()) == rules


def test_cards_as_people_write_them():
    assert parse_cards("as, 10h,K♦ t♣\t2♠️") == ["AS", "TH", "KD", "TC", "2S"]
    for typed in "1S", "11S", "A", "AX", "ASKH":
        with pytest.raises(InputError, match=f"no such card: '{typed}'"):
            parse_cards(typed)
