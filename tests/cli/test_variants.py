"""The commands at the tables with a switch, free stakes and rescues."""

import json

import pytest


def test_odds_says_whether_to_switch(command):
    ran = command("odds", "T 6", "--other-hand", "5 T", "--up", 9, "--table", "switchback")
    assert "A switch makes 10-10 and 5-6, which are worth more here than 10-6 and 5-10." in ran.out


def test_odds_for_a_doubled_hand_a_free_hand_and_known_suits(command, tmp_path):
    lines = [
        {"table": "seville", "player": "5 6 5", "up": "T", "doubles": 1},
        {"table": "on-the-house", "player": "8 9", "up": 8, "free_hand": True},
        {"table": "seville", "player": "6s 8s", "up": 6},
        {"table": "seville", "player": "6s 8h", "up": 6},
    ]
    (tmp_path / "hands.json").write_text(json.dumps(lines))
    ran = command("odds", "--file", tmp_path / "hands.json")
    assert [line["best"] for line in ran.lines] == ["surrender", "hit", "hit", "stand"]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["T6", "--other-hand", "5T"], "two hands may not switch"),
        (["T42", "--other-hand", "5T", "--table", "switchback"], "two hands of two cards"),
        (["565", "--doubles", 1], "no choice after so many doubles"),
        (["56", "--doubles", 1, "--table", "seville"], "one more for each double"),
        (["T6", "--free-hand", "--table", "on-the-house"], "a pair of T is not split for free"),
        (["7s 7s", "--table", "seville", "--set", "decks=1", "--set", "spots=1"], "one value and suit"),
    ],
)
def test_a_position_that_the_table_cannot_have_is_refused(command, flags, cause):
    ran = command("odds", *flags, "--up", 9)
    assert (ran.status, cause in ran.err) == (2, True), ran.err


def test_the_chart_has_its_notes_and_its_sections(command):
    printed = command("chart", "--table", "seville").out
    assert all(text in printed for text in ("S4*", "4 or more cards", "6-7-8 or 7-7-7", "after a double"))
    (chart,) = command("chart", "--table", "seville", "--json").lines
    assert chart["doubled-hard"]["16"] == list("SSSSSSRRRR")


def test_a_switch_in_the_text_game_and_then_in_history_and_replay(command, tmp_path):
    typed = "10\nh\nw\n" + "s\nn\n" * 3
    out = command("text", "--table", "switchback", "--cards", "TS 5H 6D 6S TD TH 6C", typed=typed).out
    assert "Switch or keep your cards first." in out
    assert "You switch. Hand 1: 10 of spades, 10 of diamonds. Total 20." in out
    assert "a dealer's 22 is a tie" in out
    command("text", "--table", "switchback", "--set", "blackjack=none", typed="10\nk\n" + "s\n" * 2 + "n\n")
    (tmp_path / "rounds.jsonl").write_text(command("history", "--json").out)
    replayed = command("replay", tmp_path / "rounds.jsonl")
    assert (replayed.status, len(replayed.lines[0]["hands"])) == (0, 2)


def test_a_free_split_in_the_text_game(command):
    out = command(
        "text", "--table", "on-the-house", "--cards", "8S TD 8H TC TS 9S", typed="10\np\ns\ns\nn\n"
    ).out
    assert all(
        text in out for text in ("Free split (p)", "The stake was the house's.", "You now have 990 chips")
    )


@pytest.mark.slow
@pytest.mark.parametrize("table", ["seville", "on-the-house", "switchback"])
def test_a_simulation_agrees_with_the_edge(command, table):
    flags = "--table", table, "--set", "shuffle=every-round", "--json"
    (edge,) = command("edge", *flags).lines
    (played,) = command("simulate", *flags, "--rounds", 60_000, "--seed", 1, "--jobs", 1).lines
    assert played["edge_percent"] == pytest.approx(
        edge["basic_percent"], abs=3 * played["standard_error_percent"]
    )


@pytest.mark.slow
@pytest.mark.parametrize(("table", "ramp"), [("seville", "-3:1,-2:2,-1:4,0:8"), ("strip", "1:1,2:2,3:4,4:8")])
def test_the_default_ramp_rises_where_the_edge_turns(command, table, ramp):
    ran = command("simulate", "--table", table, "--bot", "counter", "--rounds", 100, "--json")
    assert json.loads(ran.out)["ramp"] == ramp


@pytest.mark.parametrize(("moves", "outcome"), [("d\nr", "Rescued"), ("r", "Gave up")])
def test_the_text_game_tells_a_rescue_from_a_surrender(command, moves, outcome):
    ran = command("text", "--table", "seville", "--cards", "6S 9H 5D 9C 2H", typed=f"10\n{moves}\nq\n")
    assert f"Your hand: {outcome}." in ran.out


def test_the_text_games_hint_and_coach_name_a_free_double(command):
    ran = command("text", "--table", "on-the-house", "--cards", "6S 5H 5D TC 4H", typed="10\nhint\ns\nq\n")
    assert all(
        line in ran.out for line in ("Hint: Free double.", "Free double wins", "Free double was better")
    )
