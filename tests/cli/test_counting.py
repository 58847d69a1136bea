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
    assert "can be beaten:" in command(*flags, 40_000, "--table", "shanghai").out
    assert "too few to tell" in command(*flags, 1, "--table", "shanghai").out


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("simulate --ramp 1:1", "--ramp needs --bot counter"),
        ("simulate --bot counter --tour", "does not go with --tour"),
        ("simulate --bot counter --ramp 4:200", "maximum is 500"),
        ("chart --indices --count kay", "no such count"),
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


@pytest.fixture
def counter(command, monkeypatch):
    """Simulates a counter who bets by the count and plays by the chart."""
    monkeypatch.setattr("game.cli.simulate.indices_of", lambda _rules, count: Indices(count, {}))
    return lambda *flags: command("simulate", "--bot", "counter", "--seed", 1, "--jobs", 1, *SMALL, *flags)


@pytest.mark.parametrize("count", ["zen", "omega-2"])
def test_the_default_ramp_suits_the_count(counter, count):
    hi_lo, other = (counter("--rounds", 8000, "--json", "--count", c).lines[0] for c in ("hi-lo", count))
    assert other["ramp"] == "2:1,4:2,6:4,8:8"
    assert other["average_bet"] == pytest.approx(hi_lo["average_bet"], rel=0.15)


def test_a_ramp_that_the_limit_cuts_says_so(counter):
    flags = "--rounds", 10, "--set", "max_bet=25"
    assert "up to 40, and the table's maximum cuts them to 25" in counter(*flags).out
    assert counter(*flags, "--json").lines[0]["ramp_cut_to"] == 25
    assert "cuts" not in counter("--rounds", 10).out


def test_a_small_sample_gives_no_risk_and_says_how_many_rounds_it_takes(counter):
    said, (figures,) = counter("--rounds", 2000).out, counter("--rounds", 2000, "--json").lines
    assert "Risk of ruin with 1,000 chips: not known" in said and "N0: not known" in said
    assert 10**6 < figures["rounds_needed"] < 10**7 and f"--rounds {figures['rounds_needed']}" in said


def test_giant_pays_are_simulated(counter):
    pays = "pays=[" + "{times=1000000}," * 16 + "]"
    (figures,) = counter("--rounds", 1000, "--json", "--set", pays).lines
    assert figures["win_rate_per_100"] > 1e96 and figures["risk_of_ruin"] < 1e-6
