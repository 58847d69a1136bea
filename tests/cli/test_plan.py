"""`plan`, and the grading of bets by a plan that is adopted."""

import re
from contextlib import closing

import pytest

from game.analysis.fast import batch
from game.analysis.prospects import Figure
from game.analysis.statistics import statistics
from game.store import Store
from game.words.planning import with_error

SMALL = "--table", "single-deck", "--set", "max_hands=1"
QUICK = *SMALL, "--rounds", 100_000, "--jobs", 1
ONE_PLAY = "hand,dealer,move,index\n12,3,stand,2\n"


def test_the_plan_s_ramp_gives_the_same_figures_in_simulate(command):
    plan = command("plan", *QUICK, "--spread", 6, "--sit-out-below", -2, "--bankroll", 1000, "--json").lines[
        0
    ]
    played = command(
        "simulate", *QUICK, "--bot", "counter", "--ramp", plan["ramp"], "--seed", 1, "--json"
    ).lines[0]
    for key in "win_rate_per_100", "standard_deviation_per_100", "n0", "risk_of_ruin", "average_bet":
        assert plan[key] == pytest.approx(played[key])
    assert plan["score"] == pytest.approx(1e6 / plan["n0"])
    assert sum(row["share"] for row in plan["counts"]) == pytest.approx(1)
    assert {row["bet"] for row in plan["counts"]} <= {0, 5, 10, 15, 20, 25, 30}
    assert all((row["bet"] == 0) == (row["true_count"] < -2) for row in plan["counts"])


def test_the_text_merges_far_counts_and_gives_units_and_the_average_bet(command):
    flags = *QUICK, "--count", "ko", "--plays", 0, "--ramp", "2:2,3:4"
    plan, out = command("plan", *flags, "--json").lines[0], command("plan", *flags).out
    rows = [re.split(r"  +", line.strip()) for line in out.splitlines() if line.startswith("  ")]
    assert [row[0] for row in rows[1:8]] == ["−1 or less", "0", "+1", "+2", "+3", "+4", "+5 or more"]
    low = [row for row in plan["counts"] if row["true_count"] <= -1]
    share = sum(row["share"] for row in low)
    edge = -sum(row["share"] * row["edge_percent"] for row in low) / share
    assert len(low) > 3 and rows[1][1] == f"{share:.2%}"
    assert float(rows[1][2].replace("−", "-").partition("%")[0]) == pytest.approx(edge, abs=0.05)
    assert rows[8][1:] == ["Chips", "Units of 5"] and rows[-1] == ["from +3", "20", "4"]
    assert f"Average bet: {plan['average_bet']:.1f} chips" in out


@pytest.mark.parametrize(
    ("figure", "places", "text"),
    [
        (Figure(24_577, 11_779), 0, "25,000 ± 12,000"),
        (Figure(6668.2, 703.9), 0, "6,670 ± 700"),
        (Figure(13.52, 1.44), 2, "13.5 ± 1.4"),
        (Figure(245.234, 0.031), 1, "245.23 ± 0.03"),
        (Figure(-3, 470), 2, "0 ± 470"),
        (Figure(5, 0), 1, "5.0 ± 0.0"),
    ],
)
def test_a_figure_is_rounded_to_what_its_error_supports(figure, places, text):
    assert with_error(figure, places) == text


def test_the_plan_names_its_spread_and_a_game_that_cannot_be_beaten(command):
    assert "a usual spread for this table, 1 to 4" in command("plan", *QUICK).out
    assert "1 to 2, the widest" in command("plan", *QUICK, "--spread", 8, "--set", "max_bet=12").out
    out = command("plan", "--table", "stockholm-pips", "--rounds", 20_000, "--plays", 0).out
    assert "cannot be beaten" in out and "You lose" in out and "none is enough" in out
    assert "no index plays" in out and "chips: 100%\n" in out and "--adopt" not in out


def test_the_plan_says_how_many_times_its_bets_the_bankroll_allows(command):
    winning = *QUICK, "--plays", 0, "--set", "blackjack_pays=2:1"
    needed = command("plan", *winning, "--json").lines[0]["bankroll_for_5_percent"]
    assert "allows 3.0 times these bets" in command("plan", *winning, "--bankroll", round(3 * needed)).out
    assert "need 4.0 times your bankroll" in command("plan", *winning, "--bankroll", round(needed / 4)).out


def test_a_table_that_needs_the_slow_simulator_gets_a_plan(command, monkeypatch):
    monkeypatch.setattr("game.analysis.fast.states._MOST_STATES", 10)
    monkeypatch.setattr("game.analysis.planning.study._SLOW_ROUNDS", 3000)
    out = command("plan", *SMALL, "--plays", 0, "--others", 1, "--jobs", 1).out
    assert "from 2,000 simulated rounds" in out and "Only the slow simulator" in out


def test_ctrl_c_prints_the_rounds_that_were_played(command, monkeypatch):
    play = batch._play

    def interrupted(tables, seed, numbers):
        if numbers.start:
            raise KeyboardInterrupt
        return play(tables, seed, numbers)

    monkeypatch.setattr(batch, "_play", interrupted)
    monkeypatch.setattr(batch, "FAST_BATCH", 2000)
    for name in "plan", "simulate":
        ran = command(name, *QUICK, "--json")
        assert (ran.status, ran.lines[0]["rounds"]) == (130, 2000) and "Stopped early" in ran.err


def test_an_adopted_plan_grades_each_bet_and_the_statistics_add_the_cost(command, tmp_path):
    assert (
        "is yours"
        in command("plan", *QUICK, "--ramp", "1:1,2:4", "--set", "blackjack_pays=1:1", "--adopt").out
    )
    typed = "plan\n100\n" + "n\ns\n" * 3 + "q\n"
    out = command("text", *SMALL, "--set", "blackjack_pays=1:1", typed=typed).out
    assert "Your plan bets 5 at a count of 0. Betting 100 costs" in out
    assert "Type plan at a bet" in out and re.search(r"from \+2 +20 +4\n", out)
    with closing(Store.open(tmp_path)) as store:
        figures = statistics(store, store.games()[0])
    assert (figures.bets, figures.good_bets) == (1, 0) and figures.bad_bets == pytest.approx(
        95 * 2.6, rel=0.4
    )
    assert "Your plan" not in command("text", *SMALL, typed=typed).out


def test_the_plan_follows_the_system_that_was_adopted_from_files(command, tmp_path):
    (tmp_path / "counts").mkdir()
    (tmp_path / "counts" / "mine.toml").write_text("name = My Count\ntags = -1 1 1 1 1 1 0 0 0 -1", "utf-16")
    (tmp_path / "plays.csv").write_text(ONE_PLAY)
    command(
        "plan", *QUICK, "--count", "mine", "--plays", tmp_path / "plays.csv", "--rounding", "floor", "--adopt"
    )
    out = command("plan", *QUICK, "--count", "mine.toml").out
    assert "counted by My Count, with your own index plays" in out and "rounded down." in out
    (tmp_path / "plays.csv").write_text(ONE_PLAY + "12,2,stand,soon")
    assert "'plays.csv': line 3: index cannot be 'soon'" in command("plan", *QUICK).err
    assert "The default is used until this file is mended" in command("text", typed="q\n").out


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("plan --ramp 1:1 --spread 4", "does not go with"),
        ("plan --ramp 4:200", "maximum is 500"),
        ("plan --others 7", "invalid choice"),
        ("plan --sit-out-below 0.25", "one decimal"),
        ("plan --plays some", "a number, all or a file"),
        ("plan --count lost.toml", "no such file"),
        ("simulate --plays 10", "needs --bot counter"),
    ],
)
def test_refusals(command, line, cause):
    ran = command(*line.split())
    assert ran.status == 2 and cause in ran.err
