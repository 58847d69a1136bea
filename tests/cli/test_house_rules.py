import json
from contextlib import closing

import pytest

from game.rules import Rules, make_rules
from game.store import Store
from game.tables.catalogue import built_in
from game.tables.file import read_table
from tests.store.playing import play, sit

PAYS = [
    {"name": 'Lucky "7" #1', "each": "7", "adds": 1},
    {"name": "Long way round", "cards": "5+", "total": 21, "times": 3},
    {"dealer": "bust", "split": True, "adds": "1:3"},
]
FLAGS = "--set", "shoe={A=8, 5=0}", "--set", f"pays={json.dumps(PAYS)}"
RULES = make_rules({"shoe": {"A": 8, "5": 0}, "pays": PAYS})


def test_a_printed_table_reads_back_equal(command, tmp_path):
    for flags, rules in [(FLAGS, RULES), *(([key], rules) for key, rules in built_in().items())]:
        (tmp_path / "copy.toml").write_text(command("tables", *flags).out, "utf-8")
        assert read_table(tmp_path / "copy.toml") == rules


def test_set_takes_rows_as_a_file_does(command):
    ran = command(
        "tables", "--json", "--set", "pays=[{name: Long way round, cards = 5+, total = 21, times = 3}]"
    )
    assert ran.lines[0]["pays"] == [PAYS[1]]


@pytest.mark.parametrize(
    ("typed", "key", "value"),
    [
        ("ES", "early_surrender", "any"),
        ("surrender=early", "early_surrender", "any"),
        ("ES10=yes", "early_surrender", "not-ace"),
        ("early_surrender=ES10", "early_surrender", "not-ace"),
        ("OBO=true", "original_bets_only", True),
    ],
)
def test_the_abbreviations_of_a_table_with_no_hole_card(command, typed, key, value):
    ran = command("tables", "--json", "--set", "ENHC", "--set", typed)
    assert ran.lines[0][key] == value != getattr(Rules(), key)


def test_replay_names_the_rows_that_paid(command, tmp_path):
    won = {"bets": [10], "cards": "7S TH 7D 8C 2S 2H 3D", "actions": ["hit"] * 3}
    plain = {"bets": [10], "cards": "TS 9H TD 9C", "actions": ["stand"]}
    (tmp_path / "rounds.json").write_text(json.dumps([won, plain]))
    won, plain = command("replay", tmp_path / "rounds.json", *FLAGS).lines
    assert (won["net"], plain["net"], "paid" in plain["hands"][0]) == (90, 10, False)
    assert won["hands"][0]["paid"] == [
        {"name": PAYS[0]["name"], "count": 2},
        {"name": PAYS[1]["name"], "count": 1},
    ]


def test_history_carries_the_shoe_and_the_rows(command, tmp_path):
    with closing(Store.open(tmp_path)) as store:
        play(sit(store, "own:house", RULES, 1), 30)
    history = command("history")
    assert make_rules(history.lines[0]["rules"]) == RULES
    (tmp_path / "rounds.jsonl").write_text(history.out)
    replayed = command("replay", tmp_path / "rounds.jsonl")
    assert (replayed.status, len(replayed.lines)) == (0, 30) and '"paid"' in replayed.out


@pytest.mark.parametrize("name", ["edge", "chart"])
def test_removed_cards_count_as_a_shoe_without_them(command, name):
    flags = name, "--set", "1D NSP", "--json"
    removed = command(*flags, "--removed", "5", "5", "55")
    same, fresh = command(*flags, "--set", "shoe={5=0}"), command(*flags)
    figures = [ran.lines[0] | {"rules": None, "removed": None} for ran in (removed, same, fresh)]
    assert figures[0] == figures[1] != figures[2]
    assert "Removed from the shoe: 5 5 5 5\n" in command(*flags[:-1], "--removed", "5555").out
    assert command(*flags, "--removed", "55555").status == 2
