"""Advice as the commands give it."""

import pytest


def test_the_hint_takes_a_certain_charlie(command):
    flags = "--set", "charlie=6", "--cards", "AS 8H 2D 9C 2S 2H 2C"
    out = command("text", *flags, typed="10\nh\nh\nh\n?\nh\nq\n").out
    assert "Hint: Hit. An exception to the chart. One more card wins outright" in out


def test_the_hint_counts_no_loss_beyond_the_last_chips(command):
    flags = "--table", "vienna", "--cards", "9S TD 8H TC TH AD 7C 7D"
    out = command("text", *flags, typed="50\ns\ny\n50\n?\nq\n").out
    assert "Hint: Stand." in out and "Stand loses 31.93 on average." in out
    assert "cannot take more than you have" in out


@pytest.mark.parametrize("asked", [("chart",), ("odds", "T 6", "--up", "T")], ids=lambda asked: asked[0])
def test_an_answer_states_its_rules(command, asked):
    flags = *asked, "--set", "decks=2", "--set", "max_hands=1"
    (line,) = (line for line in command(*flags).out.splitlines() if line.startswith("Rules: "))
    assert "2 decks" in line and "No splitting" in line
    assert command(*flags, "--json").lines[0]["rules"]["decks"] == 2


def test_each_line_of_a_file_states_its_own_rules(command, tmp_path):
    path = tmp_path / "positions.jsonl"
    path.write_text('{"player": "T 6", "up": "T", "rules": {"decks": 2}}\n{"player": "T 6", "up": "T"}\n')
    assert [line["rules"]["decks"] for line in command("odds", "--file", path).lines] == [2, 6]
