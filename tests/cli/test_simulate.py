import json

import pytest

from game.cli import main

SMALL = "--table", "single-deck", "--set", "max_hands=1"


@pytest.fixture
def simulate(capsys, tmp_path):
    def simulate(*argv):
        argv = ["simulate", *argv, *SMALL, "--lang", "en", "--data-dir", str(tmp_path)]
        return main(argv), *capsys.readouterr()

    return simulate


def test_a_seed_gives_the_same_result_whatever_the_jobs(simulate, small_batches):
    results = []
    for seed, jobs in ("1", "1"), ("1", "3"), ("2", "2"):
        result = json.loads(simulate("--rounds", "1,500", "--seed", seed, "--jobs", jobs, "--json")[1])
        assert result["rounds"] == 1500 and result["rounds_per_second"] > 0
        results.append((result["edge_percent"], result["standard_error_percent"]))
    assert results[0] == results[1] != results[2]


@pytest.mark.parametrize("bot", ["perfect", "basic", "dealer", "random"])
def test_each_bot_plays(simulate, bot):
    status, out, _ = simulate("--rounds", "20", "--bot", bot)
    assert status == 0 and "Rounds: 20," in out and "standard error" in out


def test_a_single_round_is_valid_json(simulate):
    assert json.loads(simulate("--rounds", "1", "--json")[1])["standard_error_percent"] == 0


def test_a_flag_of_the_tour_is_refused_without_it(simulate):
    assert simulate("--runs", "5") == (2, "", "midnight21: --runs needs --tour\n")
