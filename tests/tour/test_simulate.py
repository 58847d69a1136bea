import json

import pytest

from game.cli import main
from game.modes.tour.bots import BETTINGS, BOTS, Player, Result, exact_advice, summarise
from game.rules.table import Ending


def simulate(capsys, *flags):
    status = main(["simulate", "--tour", "--seed", "1", "--lang", "en", *flags])
    return status, *capsys.readouterr()


def test_a_seed_gives_the_same_figures_on_any_number_of_jobs(capsys):
    flags = "--runs", "6", "--bot", "random", "--json", "--jobs"
    one, two = ({**json.loads(simulate(capsys, *flags, jobs)[1]), "seconds": 0} for jobs in "12")
    assert one == two
    assert (one["runs"], one["clear_rate"]) == (6, 0)
    assert {"median_score", "median_rounds"} <= set(one)


def test_sound_play_outscores_the_dealers_way(run_at):
    def score(bot, seed):
        run = run_at()
        player = Player(BOTS[bot], BETTINGS["sensible"], exact_advice)
        player.play_floor(player.sit(run), str(seed))
        return run.score

    assert sum(score("basic", seed) for seed in range(20)) > sum(score("dealer", seed) for seed in range(20))


def test_the_plain_report_names_what_was_played(capsys):
    _, out, _ = simulate(capsys, "--runs", "1", "--bot", "random", "--betting", "maximum", "--tier", "2")
    assert out.startswith("The Tour, tier 2, bot random, maximum betting, seed 1\n")


@pytest.mark.parametrize("flags", [("--table", "strip"), ("--set", "decks=1"), ("--rounds", "5")])
def test_a_flag_that_the_tour_would_ignore_is_refused(capsys, flags):
    assert simulate(capsys, *flags) == (2, "", f"midnight21: {flags[0]} does not go with --tour\n")


def test_a_floor_counts_as_passed_only_once_it_is_cleared():
    ends = (Ending.BROKE, 1, 0, 4), (Ending.MISSED, 2, 10, 20), (Ending.MISSED, 5, 30, 50)
    found = summarise([*(Result(*end) for end in ends), Result(Ending.CLEARED, 5, 90, 50)])
    assert found == (4, 0.25, 0.25, 20, 35, (0.75, 0.5, 0.5, 0.5, 0.25))
