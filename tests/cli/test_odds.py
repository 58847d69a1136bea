import json
from pathlib import Path

import pytest

from game.cli import main

REFERENCE = Path(__file__).parent.parent / "reference"


@pytest.fixture
def run(capsys, tmp_path):
    def run(*argv):
        return main([*argv, "--lang", "en", "--data-dir", str(tmp_path)]), *capsys.readouterr()

    return run


def test_a_position_as_json(run):
    status, out, _ = run("odds", "10 6", "--up", "a", "--removed", "5 5 K", "--json")
    answer = json.loads(out)
    assert (status, answer["best"], answer["ev"]["surrender"]) == (0, "surrender", -0.5)
    assert set(answer["ev"]) == {"hit", "stand", "double", "surrender"}
    assert answer["insurance"] == pytest.approx((3 * 94 / 306 - 1) / 2)


def test_a_face_up_dealer(run):
    answer = json.loads(run("odds", "T 9", "--up", "T 8", "--table", "shanghai", "--json")[1])
    assert answer["ev"]["stand"] == pytest.approx(1)


def test_a_file_gets_a_line_for_each_line(run):
    status, out, _ = run("odds", "--file", str(REFERENCE / "odds.jsonl"), "--json")
    asked = (REFERENCE / "odds.jsonl").read_text().splitlines()
    assert status == 0
    for question, answer in zip(map(json.loads, asked), map(json.loads, out.splitlines()), strict=True):
        assert answer["ev"] == pytest.approx(question["ev"], abs=1e-9)
        assert set(answer) == {"ev", "best", "ms", "rules"}


def test_a_bad_line_does_not_stop_the_file(run, tmp_path):
    file = tmp_path / "positions.jsonl"
    file.write_text('nonsense\n{"player": [null], "up": "T"}\n{"player": [10, 10], "up": 6}\n')
    status, out, err = run("odds", "--file", str(file))
    answers = [json.loads(line) for line in out.splitlines()]
    assert status == 2 and "line 2: player must be cards" in err
    assert [answer.get("error") or answer["best"] for answer in answers] == [
        "bad-input",
        "bad-input",
        "stand",
    ]


@pytest.mark.parametrize(
    ("argv", "cause"),
    [
        (["A A A A", "--up", "A", "--set", "decks=1"], "5 cards of rank A"),
        (["K K", "--up", "K", "--removed", "K K", "--set", "decks=1"], "5 cards of rank K"),
        (["T 6", "--up", "T", "--removed", "T " * 15, "--set", "decks=1"], "17 cards that count ten"),
        (["T 6 9", "--up", "T"], "bust"),
        (["T", "--up", "T"], "two cards"),
        (["T X", "--up", "T"], "no such card"),
        (["T 6"], "--up"),
        (["T 6", "--up", "T 6"], "one card"),
        (["T 6", "--up", "T", "--table", "shanghai"], "two cards"),
        (["T 6", "--up", "T A", "--set", "hole_card=face-up"], "blackjack"),
        (["2 2 2 2 2 2", "--up", "T", "--set", "charlie=5"], "5 cards"),
        (["--file", "no-such-file"], "cannot read"),
    ],
)
def test_an_impossible_position_is_refused_with_the_cause(run, argv, cause):
    status, out, err = run("odds", *argv)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_chart_and_edge_as_json(run):
    expected = json.loads((REFERENCE / "basic_strategy.json").read_text())
    sections = {key: expected["charts"][0][key] for key in ("hard", "soft", "pairs")}
    chart = json.loads(run("chart", "--json")[1])
    assert chart.pop("rules")["decks"] == 6 and chart.pop("removed") == []
    assert chart == {"columns": expected["columns"], **sections}
    edge = json.loads(run("edge", "--json")[1])
    assert (edge["optimal_percent"], edge["basic_percent"]) == pytest.approx((0.3302593246, 0.3332155595))


@pytest.mark.parametrize(
    ("argv", "shown"), [(["odds", "T 6", "--up", "T"], "−0.5000"), (["chart"], "Dh"), (["edge"], "0.3332%")]
)
def test_the_name_of_a_table_is_only_text(run, argv, shown):
    status, out, _ = run(*argv, "--set", "name=[/red] {0} :smile:")
    assert status == 0 and "[/red] {0} :smile:" in out and shown in out


def test_a_line_may_name_its_table(command, tmp_path):
    file = tmp_path / "positions.jsonl"
    file.write_text("".join(f'{{"table": "{t}", "player": "T 6", "up": "T"}}\n' for t in ("vienna", "none")))
    named, unknown = command("odds", "--file", file).lines
    assert named["ev"] == command("odds", "T 6", "--up", "T", "--table", "vienna", "--json").lines[0]["ev"]
    assert unknown["error"] == "bad-rules"


@pytest.mark.parametrize(("values", "pairs"), [("standard", ["2,2", "A,A"]), ("pips", ["A,A"])])
def test_without_splitting_the_chart_still_shows_the_pairs_that_have_no_total(run, values, pairs):
    out = run("chart", "--set", "max_hands=1", "--set", "decks=1", "--set", f"card_values={values}")[1]
    rows = {line[:3]: line.split()[1:] for line in out.splitlines() if line[1:2] == ","}
    assert list(rows) == pairs
    if values == "standard":
        assert rows["A,A"][3:6] == ["Dh", "Dh", "H"] and set(rows["2,2"]) == {"H"}
