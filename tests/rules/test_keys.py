import json
import pickle
import random
from fractions import Fraction

import pytest

from game.rules import InputError, Rules, RulesError, make_rules, parse_cards
from game.rules.table_rules import KEYS
from game.tables.catalogue import rules_of, vary
from tests.rules.dealing import ROWS, random_rules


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
        ("shoe", [8, ["A"], "A", "A=8 5", True]),
        ("pays", [1, [1], "sevens", "[{", "[" * 5000, "{" + "a." * 30_000 + "a=1}"]),
        ("ties", ["house", True]),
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
        {"shoe": {"A": 8}, "side_bets": True},
        {"pays": ROWS, "card_values": "pips"},
        {"original_bets_only": True, "hole_card": "face-up"},
        {"early_surrender": "any", "hole_card": "face-down"},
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
        assert (
            make_rules(json.loads(json.dumps(rules.as_dict()))) == rules == pickle.loads(pickle.dumps(rules))
        )


def test_cards_as_people_write_them():
    assert parse_cards("as, 10h,K♦ t♣\t2♠️") == ["AS", "TH", "KD", "TC", "2S"]
    for typed in "1S", "11S", "A", "AX", "ASKH":
        with pytest.raises(InputError, match=f"no such card: '{typed}'"):
            parse_cards(typed)


def test_the_defaults_never_change_since_history_stores_only_what_differs_from_them():
    assert Rules().as_dict() == {
        "name": "Strip",
        "decks": 6,
        "shuffle": "cut-card",
        "penetration": 0.75,
        "card_values": "standard",
        "hole_card": "face-down",
        "dealer_hits_soft_17": False,
        "blackjack": "both",
        "blackjack_pays": "3:2",
        "dealer_blackjack_takes": "1:1",
        "double_on": "any",
        "double_after_split": True,
        "max_hands": 4,
        "resplit_aces": False,
        "hit_split_aces": False,
        "surrender": True,
        "insurance": True,
        "charlie": 0,
        "max_cards": 0,
        "side_bets": True,
        "spots": 3,
        "min_bet": 5,
        "max_bet": 500,
        "bankroll": 1000,
        "goal": 0,
        "shoe": {},
        "ties": "push",
        "original_bets_only": False,
        "early_surrender": "none",
        "dealer_stands_on": 17,
        "side_bet_pays": "by-decks",
        "dealer_22": "bust",
        "twenty_one_wins": False,
        "blackjack_ties": "push",
        "double_after_hit": False,
        "surrender_after_hit": False,
        "max_doubles": 1,
        "rescue": False,
        "free_doubles": False,
        "free_splits": "none",
        "switch": False,
        "pays": [],
    }


@pytest.mark.parametrize(
    "typed",
    [{"a": "8", 10: 0}, "A=8 T=0", "{A=8,10=0}", "{ t = 0, a = 8 }", '{"A": 8, "T": 0}', "aces: 8; tens: 0"],
    ids=str,
)
def test_a_shoe_as_people_write_it(typed):
    assert make_rules({"shoe": typed}).as_dict()["shoe"] == {"A": 8, "T": 0}


@pytest.mark.parametrize(
    "typed",
    [
        [{"Holds": ["K", 7], "CARDS": "3 to 4", "Soft": "no", "times": "x1,5"}],
        {"holds": "7, 10", "cards": "3–4", "soft": 0, "times": "3:2"},
        '[{"holds": "7 t", "cards": "3-4", "soft": false, "times": 1.5}]',
        "[{ holds = '7 Q', cards = '3-4', soft = false, times = 1.5 }]",
        "holds=“7 T”, cards=“3-4”, soft=false, times=1.5",
    ],
    ids=str,
)
def test_a_row_as_people_write_it(typed):
    row = {"name": "Bonus", "cards": "3-4", "holds": "7 T", "soft": False, "times": 1.5}
    assert make_rules({"pays": typed}).as_dict()["pays"] == [row]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ({"total": 21}, "needs adds, times or both"),
        ({"totl": 21, "adds": 1}, "'totl'; the nearest is total"),
        ({"total": 21, "Total": 20, "adds": 1}, "total is given twice"),
        *(({"total": total, "adds": 1}, "total cannot be") for total in (22, "16-12", "x+", True, 1.5)),
        *(({"each": cards, "adds": 1}, "each cannot be") for cards in ("", "X", 1, True, [["7"]], {})),
        *(({"dealer": end, "adds": 1}, "dealer cannot be") for end in (16, 22, "16-18", "blackjack")),
        *(({"adds": adds}, "adds cannot be") for adds in (-1, "lots", True, float("nan"), 10**7)),
        *(({"times": times}, "times cannot be") for times in (0, -2, float("inf"), None)),
    ],
    ids=str,
)
def test_a_bad_row_is_refused_with_its_number_and_its_cause(row, cause):
    with pytest.raises(RulesError, match=f"^pays, row 2: .*{cause}"):
        make_rules({"pays": [{"adds": 1}, row]})


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"shoe": {"A": 65}}, "shoe.A cannot be 65"),
        ({"shoe": {"1": 4}}, "no such rank: '1'"),
        ({"shoe": "T=1 10=2"}, "shoe.T is given twice"),
        ({"decks": 1, "shoe": "A=0 2=0 3=0 4=0 5=0 6=1"}, "29 cards, and needs at least 30"),
        ({"shoe": dict.fromkeys("3456789TJQK", 0)}, "could use up this shoe"),
        ({"pays": [{"adds": 1}] * 65}, "65 rows, and may have 64"),
        ({"pays": [{"each": "A", "times": 1000}] * 2}, "more than 1e100"),
        (
            {"hole_card": "none", "original_bets_only": True, "dealer_blackjack_takes": 2},
            "contradicts dealer_bl",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_limits_of_the_house_rules(keys, cause):
    with pytest.raises(RulesError, match=cause):
        make_rules(keys)


def test_what_is_just_within_the_limits():
    assert len(make_rules({"decks": 1, "shoe": "A=0 2=0 3=0 4=0 5=0 6=2"}).full_shoe) == 30
    assert len(make_rules({"pays": [{"times": 2}] * 64}).pays) == 64
    small = {"shoe": dict.fromkeys("3456789TJQK", 0)}
    assert make_rules({**small, "spots": 2, "max_hands": 2}) and make_rules(
        {**small, "shuffle": "every-card"}
    )


def test_house_rules_give_way_as_the_others_do():
    assert [make_rules({"shoe": {"A": aces}}).side_bets for aces in (24, 8)] == [True, False]
    base = make_rules({"hole_card": "none", "original_bets_only": True, "early_surrender": "any"})
    peeking = make_rules({"hole_card": "face-down"}, base)
    assert (peeking.original_bets_only, peeking.early_surrender) == (False, "none")


def test_a_varied_table_is_found_again_by_its_key():
    key, rules = vary("strip", Rules(), {"shoe": "A=8 5=0", "pays": ROWS})
    assert rules_of(key, None) == rules
    assert rules_of(vary("strip", Rules(), {"shoe": {}, "pays": []})[0], None) == Rules()


def test_each_key_takes_the_values_that_the_editor_steps_through():
    for name, key in KEYS.items():
        spelled = [str(step) for step in key.reader.steps]
        assert [key.reader.checked(name, text) for text in spelled] == list(key.reader.steps)


def test_the_defaults_meet_every_keys_needs():
    assert not any(key.unmet_needs(key.default, Rules()) for key in KEYS.values())
