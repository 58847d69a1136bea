"""What people type for a table or a ramp, on each side of every limit, and the words of each refusal."""

from fractions import Fraction

import pytest

from game.rules import InputError, RulesError, make_rules, parse_cards
from game.rules.cards import parse_ranks
from game.rules.errors import quote
from game.rules.ramp import Ramp
from game.rules.reading import spelling
from game.rules.reading.abbreviations import left_unsaid, looks_like_sheet
from game.rules.reading.characters import shortened
from game.rules.reading.pays_key import MAX_FACTOR, MAX_ROWS
from game.rules.reading.readers import MAX_NAME

AMBIGUOUS = "cannot be '12.500'; allowed: 12500 if thousands are meant, as the point is ambiguous"


def refusal(read, typed):
    with pytest.raises(InputError) as refused:
        read(typed)
    return str(refused.value)


@pytest.mark.parametrize(
    ("keys", "why"),
    [
        *(({key: "12.500"}, f"{key} {AMBIGUOUS}") for key in ("min_bet", "max_bet", "bankroll", "goal")),
        ({"soft17": True}, 'soft17 cannot be True; allowed: one of "H17", "S17", "hit", "stand"'),
        ({"das": "maybe"}, "das cannot be 'maybe'; allowed: true or false"),
        ({"sd": False}, "sd cannot be False; allowed: true; for anything else, set decks"),
        ({"rules": "6D, xyz"}, "'xyz' is not a rule such as 6D, S17 or DAS"),
        ({"rules": "rules=6D"}, "'rules=6D' is not a rule such as 6D, S17 or DAS"),
        ({"decks": 1, "sd": True}, "decks is given twice"),
        ({"dekcs": 1}, "unknown key 'dekcs'; the nearest is decks"),
        ({"zzz": 1}, "unknown key 'zzz'"),
        ({"min_bet": 9, "max_bet": 8}, "min_bet = 9 contradicts max_bet = 8"),
        ({"bankroll": 4}, "bankroll = 4 contradicts min_bet = 5"),
        ({"goal": 1000}, "goal = 1000 contradicts bankroll = 1000"),
        ({"pays": {"adds": 1}, "card_values": "pips"}, "pays contradicts card_values = pips"),
        ({"side_bets": True, "shoe": "A=8 5=0"}, "side_bets = true contradicts shoe = { A = 8, 5 = 0 }"),
        ({"shoe": {"Z": 1}}, "shoe: no such rank: 'Z' (the ranks are A, 2 to 10, J, Q and K)"),
        ({"shoe": {"10": 1, "tens": 2}}, "shoe.T is given twice"),
        ({"shoe": {"A": 65}}, "shoe.A cannot be 65; allowed: a whole number from 0 to 64"),
        ({"decks": 1, "shoe": "A=0 2=0 3=0 4=0 5=0 6=1"}, "the shoe has 29 cards, and needs at least 30"),
        (
            {"shoe": dict.fromkeys("23456789TJQK", 0) | {"A": 64}},
            "a round could use up this shoe and not end; add cards, or lower spots and max_hands",
        ),
        ({"pays": [{"adds": 1}] * (MAX_ROWS + 1)}, f"pays has {MAX_ROWS + 1} rows, and may have {MAX_ROWS}"),
        ({"pays": [{"adds": 1}, {"total": 21}]}, "pays, row 2: a row needs adds, times or both"),
        ({"pays": {"adds": 1, "ADDS": 2}}, "pays, row 1: adds is given twice"),
        ({"pays": {7: 1}}, "pays, row 1: unknown key '7'"),
        (
            {"pays": {"each": "A", "times": 10**5}},
            "the rows of pays together could multiply a win by more than 1e100",
        ),
    ],
)
def test_a_refusal_names_the_key_and_the_cause(keys, why):
    assert refusal(make_rules, keys) == why


@pytest.mark.parametrize(
    ("keys", "read"),
    [
        ({"name": "x"}, {"name": "x"}),
        ({"name": 10**MAX_NAME - 1}, {"name": "9" * MAX_NAME}),
        ({"bankroll": 5, "goal": 6}, {"bankroll": 5, "goal": 6}),
        ({"min_bet": 8, "max_bet": 8}, {"min_bet": 8, "max_bet": 8}),
        ({"decks": 1, "shoe": "A=0 2=0 3=0 4=0 5=0 6=2"}, {"decks": 1}),
        ({"shoe": "{aces: 64}"}, {"shoe": (("A", 64),)}),
        ({"shoe": "none", "pays": "none"}, {"shoe": (), "pays": ()}),
        ({"pays": ""}, {"pays": ()}),
        *(({key: "hit"}, {"dealer_hits_soft_17": True}) for key in ("dealer", "soft17", "dealer soft 17")),
        *(({"blackjack": word}, {"blackjack_pays": 1}) for word in ("even", "evens", "even money", 1)),
        ({"blackjack_pays": "6-5"}, {"blackjack_pays": Fraction(6, 5)}),
        ({"blackjack_pays": "1,250"}, {"blackjack_pays": Fraction(5, 4)}),
        ({"blackjack_pays": "3,5:2,5"}, {"blackjack_pays": Fraction(7, 5)}),
        ({"rules": "bj6:5 pen = 0,5"}, {"blackjack_pays": Fraction(6, 5), "penetration": 0.5}),
        ({"rules": "name=a=b"}, {"name": "a=b"}),
        ({"pen": "3 out of 6"}, {"penetration": 0.5}),
        ({"double_on": "9 to 11"}, {"double_on": "9-11"}),
    ],
)
def test_what_is_just_allowed_is_read(keys, read):
    rules = make_rules(keys)
    assert {key: getattr(rules, key) for key in read} == read


@pytest.mark.parametrize(
    ("key", "typed", "spelled"),
    [
        *[("total", 1, 1), ("total", "21-21", 21), ("total", "1-21", "1-21"), ("total", "21 or more", "21+")],
        *[("dealer", "17+", "17-21"), ("dealer", 21, 21), ("dealer", "busts", "bust")],
        *[("holds", [10, 2, "K"], "2 T T"), ("holds", "A" * 21, " ".join("A" * 21)), ("each", "7 7", "7")],
        *[("adds", 0, 0), ("adds", MAX_FACTOR, MAX_FACTOR), ("adds", 1 / 3, "1:3"), ("adds", 0.01, 0.01)],
        *[("times", "x2", 2), ("times", "2×", 2)],
    ],
)
def test_a_row_s_value_at_its_limit_is_read_and_spelled_back(key, typed, spelled):
    assert make_rules({"pays": {"adds": 1, key: typed}}).pays[0].as_dict()[key] == spelled


@pytest.mark.parametrize(
    ("key", "typed"),
    [
        *[
            ("total", 0),
            ("total", 22),
            ("total", "16-12"),
            ("total", "20-22"),
            ("dealer", 16),
            ("dealer", 22),
        ],
        *[("holds", 1), ("holds", 11), ("holds", ""), ("holds", "A" * 22)],
        *[("adds", -0.01), ("adds", MAX_FACTOR + 1), ("times", 0), ("name", "x" * (MAX_NAME + 1))],
    ],
)
def test_a_row_s_value_beyond_its_limit_is_refused(key, typed):
    with pytest.raises(RulesError, match=f"row 1: {key} cannot be"):
        make_rules({"pays": {"adds": 1, key: typed}})


@pytest.mark.parametrize("typed", ["adds = 2", "{adds = 2}", "[{adds = 2}]", " {“adds”: 2}"])
def test_rows_are_typed_with_or_without_brackets(typed):
    assert make_rules({"pays": typed}).pays == make_rules({"pays": [{"adds": 2}] * MAX_ROWS}).pays[:1]


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        *[("-1,000", -1000), ("−1.000.000", -(10**6)), ("+5", 5), ("-1.000,25", -1000.25), ("-2k", -2000)],
        *[("1.000", None), ("1.5E1", 15), (True, None)],
    ],
)
def test_a_number_is_read_with_its_sign(typed, number):
    assert spelling.read_number(typed) == number


@pytest.mark.parametrize(
    ("typed", "is_sheet"),
    [
        *[("6D S17", True), ("6D", False), ("", False), ("decks=6 S17", True), ("decks=6 pen=0.5", True)],
        *[("decks=6 x", False), ("my S17", False)],
        *[(f"{key}=x S17", False) for key in ("name", "shoe", "pays", "rules")],
    ],
)
def test_a_sheet_has_two_rules_or_more(typed, is_sheet):
    assert looks_like_sheet(typed) == is_sheet


def test_only_a_sheet_that_gives_the_decks_forbids_what_it_leaves_out():
    assert left_unsaid([("rules", "6D S17")]) == {"double_after_split": False, "surrender": False}
    assert left_unsaid([("rules", "S17"), ("name", "6D")]) == {}


@pytest.mark.parametrize(
    ("read", "typed", "why"),
    [
        (parse_cards, "1s", "no such card: '1s' (write rank then suit, as in AS or 10h)"),
        (parse_ranks, "z", "no such card: 'z' (the ranks are A, 2 to 10, J, Q and K)"),
        (Ramp.read, "2:1,2:3", "the ramp has two bets for the true count 2"),
        (Ramp.read, "2:0", "the ramp never bets"),
        (
            Ramp.read,
            "",
            "a ramp's step is a true count and a whole number of minimum bets, as in 3:4, not ''",
        ),
    ],
)
def test_cards_and_ramps_are_refused_with_their_cause(read, typed, why):
    assert refusal(read, typed) == why


def test_text_is_cut_only_beyond_its_limit_and_between_characters():
    assert [quote("x" * length) for length in (38, 39)] == [f"'{'x' * 38}'", f"'{'x' * 38}…"]
    assert [shortened("e\u0301x", most) for most in (1, 2, 3)] == ["", "e\u0301", "e\u0301x"]


@pytest.mark.parametrize(("taken", "refused"), [(0.25, 0.24), (0.9, 0.91)])
def test_the_shallowest_and_the_deepest_cut(taken, refused):
    assert make_rules({"penetration": taken}).penetration == taken
    assert refusal(make_rules, {"penetration": refused}).startswith("penetration cannot be")


def test_a_refusal_keeps_its_values_for_translation():
    error = InputError("{count} cards", count=3)
    assert (str(error), error.template, error.values) == ("3 cards", "{count} cards", {"count": 3})


def test_hearts_and_diamonds_are_red():
    assert [card.red for card in parse_cards("AS AH AD AC")] == [False, True, True, False]
