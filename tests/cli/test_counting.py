import pytest

from game.rules.counting import Indices

SMALL = "--set", "max_hands=1"  # with no splits, the indices take little time


def test_chart_lists_the_indices(command):
    (chart,) = command("chart", "--indices", "--json", *SMALL).lines
    insurance = {"section": "insurance", "row": "", "column": "A", "move": "insure", "below": "decline"}
    assert chart["indices"][0] == insurance | {"index": 3.1}
    assert "indices" not in command("chart", "--json", *SMALL).lines[0]
    lines = [" ".join(line.split()) for line in command("chart", "--indices", *SMALL).out.splitlines()]
    assert "Hard 12 against 3 Stand from +1.7 up, else Hit" in lines


def test_a_table_with_no_indices_says_why(command):
    ran = command("chart", "--indices", "--table", "vienna", "--json")
    assert ran.lines[0]["indices"] == [] and "fresh draw" in ran.err
    assert "fresh draw" in command("chart", "--indices", "--table", "vienna").out


@pytest.mark.parametrize(("true", "best"), [("-2,5", "hit"), ("0", "hit"), ("+5", "stand")])
def test_odds_at_a_true_count(command, tmp_path, true, best):
    assert command("odds", "T2", "--up", "2", "--true-count", true, "--json").lines[0]["best"] == best
    file = tmp_path / "positions.jsonl"
    file.write_text('{"player": "T 2", "up": "2"}')
    assert command("odds", "--file", file, "--true-count", true).lines[0]["best"] == best


def test_the_counter_gives_the_same_result_for_any_jobs(command, small_batches):
    flags = "simulate", "--bot", "counter", "--rounds", 1500, "--seed", 1, "--json", *SMALL
    one, two = (command(*flags, "--jobs", jobs).lines[0] | {"rounds_per_second": 0} for jobs in (1, 2))
    assert one == two and one["ramp"] == "1:1,2:2,3:4,4:8" and 6 < one["average_bet"] < 10
    assert one["standard_deviation_per_100"] == pytest.approx(50 * one["variance"] ** 0.5)


def test_the_counter_says_whether_the_game_can_be_beaten(command, monkeypatch):
    """At these tables the rules decide that, so the counter goes without its indices."""
    monkeypatch.setattr("game.cli.simulate.indices_of", lambda _rules, count: Indices(count, {}))
    flags = "simulate", "--bot", "counter", "--ramp", "-1:1,2:4", "--seed", 1, "--rounds"
    assert "do not beat" in command(*flags, 4000, "--table", "stockholm-pips").out
    assert "can be beaten:" in command(*flags, 4000, "--table", "shanghai").out
    assert "too few to tell" in command(*flags, 1, "--table", "shanghai").out


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("simulate --ramp 1:1", "--ramp needs --bot counter"),
        ("simulate --bot counter --tour", "does not go with --tour"),
        ("simulate --bot counter --ramp 4:200", "maximum is 500"),
        ("chart --indices --count ko", "no such count"),
        ("chart --indices --removed 5", "does not go with --removed"),
        ("chart --count zen", "needs --indices"),
        ("odds T6 --up T --true-count high", "not a true count"),
        ("odds T6 --up T --true-count 2 --table vienna", "fresh draw"),
        ("history --csv --json", "does not go with"),
    ],
)
def test_refusals(command, line, cause):
    ran = command(*line.split())
    assert ran.status == 2 and cause in ran.err
