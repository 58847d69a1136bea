"""Rules given as players write them, and the answers that state them."""

import json

import pytest

from game.cli.arguments import parse
from game.cli.options import chosen_table
from game.rules import Rules
from game.tables.catalogue import rules_of

ASKS_TO_SURRENDER = {"bets": [10], "cards": "TS TH 6D 9C", "actions": ["surrender"]}


def test_shorthand_with_the_decks_is_the_whole_game(command):
    (edge,) = command("edge", "--set", "6D H17 DAS", "--json").lines
    assert round(edge["optimal_percent"], 3) == 0.615 and edge["rules"]["surrender"] is False


@pytest.mark.parametrize(
    ("flags", "das", "surrender"),
    [
        (["--set", "6D S17"], False, False),
        (["--set", "6D LS"], False, True),
        (["--set", "DAS", "--set", "6D"], True, False),
        (["--set", "rules=6D DAS"], True, False),
        (["--set", "decks=6 H17"], False, False),
        (["--set", "H17"], True, True),
        (["--set", "decks=2"], True, True),
        (["--table", "strip", "--set", "2D H17"], True, True),
    ],
)
def test_what_shorthand_leaves_unsaid(flags, das, surrender):
    key, rules = chosen_table(parse(flags))
    for each in rules, rules_of(key, None):
        assert (each.double_after_split, each.surrender) == (das, surrender)


@pytest.mark.parametrize(
    "typed",
    [
        "1D H17 NDAS NS pen=0.5",
        "pen=0.5,1D,H17",
        "1D/H17/NDAS/NS/pen=1/2",
        "SD; H17; pen = 0,5",
        "H17,1D pen=50%",
    ],
)
def test_shorthand_mixes_with_keys(command, typed):
    meant = Rules("Custom", 1, penetration=0.5, dealer_hits_soft_17=True).as_dict()
    meant |= {"double_after_split": False, "surrender": False}
    assert command("tables", "--json", "--set", typed).lines == [meant]


@pytest.mark.parametrize(
    ("typed", "key", "value"),
    [
        ("surrender=no surrender", "surrender", False),
        ("name=Table H17", "name", "Table H17"),
        ("blackjack pays=6 to 5", "blackjack_pays", "6:5"),
        ("shoe=A=8 5=0", "shoe", {"A": 8, "5": 0}),
    ],
)
def test_a_value_of_several_words_is_no_shorthand(command, typed, key, value):
    assert command("tables", "--json", "--set", typed).lines[0][key] == value


def test_a_fault_in_shorthand_is_named(command):
    assert "'FOO' is not a rule" in command("edge", "--set", "1D FOO pen=0.5").err
    assert "penetration cannot be '2'" in command("edge", "--set", "1D pen=2").err


@pytest.mark.parametrize(
    ("more", "flags", "allowed"),
    [
        ({}, ["--set", "6D DAS"], False),
        ({"rules": {"rules": "6D DAS"}}, [], False),
        ({"rules": {"rules": "6D DAS"}}, ["--table", "strip"], True),
        ({"table": "strip"}, ["--set", "6D DAS"], True),
    ],
)
def test_a_line_with_no_table_follows_the_shorthand(command, tmp_path, more, flags, allowed):
    (tmp_path / "round.json").write_text(json.dumps(ASKS_TO_SURRENDER | more))
    assert ("net" in command("replay", tmp_path / "round.json", *flags).lines[0]) == allowed


@pytest.mark.parametrize("line", ["edge", "simulate --rounds 10"])
def test_an_answer_states_its_rules(command, line):
    said = command(*line.split()).out
    assert all(rule in said for rule in ("6 decks, 75% dealt", "Double after a split", "Late surrender"))
    assert command(*line.split(), "--json").lines[0]["rules"] == Rules().as_dict()


def test_edge_says_that_it_leaves_out_the_cut_card_where_there_is_one(command):
    assert "leaves out the cut card" in command("edge").out
    assert "cut card" not in command("edge", "--table", "stockholm").out


@pytest.mark.parametrize(
    ("spaced", "short"),
    [
        ("push 22", "P22"),
        ("Dealer 22 pushes", "P22"),
        ("6 decks, dealer hits on soft 17, no surrender", "6D H17 NS"),
        ("H17 free doubles push 22", "H17 FD P22"),
        ("no double after split", "NDAS"),
    ],
)
def test_a_rules_name_may_have_spaces(spaced, short):
    assert chosen_table(parse(["edge", "--set", spaced])) == chosen_table(parse(["edge", "--set", short]))
