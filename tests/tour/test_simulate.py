import json
from collections import Counter

import pytest

from game.cli import main
from game.modes.tour.bots import BOTS, play_runs
from game.modes.tour.figures import RunResult, summarise
from game.rules.table_rules import Ending


def simulate(capsys, *flags):
    status = main(["simulate", "--tour", "--seed", "1", "--lang", "en", *flags])
    return status, *capsys.readouterr()


def test_a_seed_gives_the_same_figures_on_any_number_of_jobs(capsys):
    flags = "--runs", "6", "--shopping", "none", "--bot", "random", "--betting", "maximum", "--json"
    one, two = ({**json.loads(simulate(capsys, *flags, "--jobs", jobs)[1]), "seconds": 0} for jobs in "12")
    assert one == two
    assert (one["runs"], one["clear_rate"]) == (6, 0)
    assert {"median_score", "median_rounds", "p99_score", "off_book_share", "charms"} <= set(one)
    assert {"double_share", "close_share", "one_hand_share", "median_minutes_left", "quiet_share"} <= set(one)


@pytest.mark.parametrize("bot", BOTS)
def test_every_bot_plays_a_run_to_its_end(bot):
    (result,) = play_runs(bot, "maximum", "none", False, 5, 1, range(1))
    assert result.ending in (Ending.BROKE, Ending.MIDNIGHT) and result.counts["rounds"] > 0


def test_the_plain_report_names_what_was_played(capsys):
    _, out, _ = simulate(capsys, "--runs", "1", "--bot", "random", "--betting", "maximum", "--tier", "2")
    assert out.startswith("The Tour, tier 2, bot random, maximum betting, seed 1\n")


@pytest.mark.parametrize("flags", [("--table", "strip"), ("--set", "decks=1"), ("--rounds", "5")])
def test_a_flag_that_the_tour_would_ignore_is_refused(capsys, flags):
    assert simulate(capsys, *flags) == (2, "", f"midnight21: {flags[0]} does not go with --tour\n")


def test_the_figures_of_some_runs():
    late = Counter(rounds=50, late_rounds=10, late_choices=10, banks=5)
    found = summarise(
        [
            RunResult(Ending.BROKE, 0, 0, Counter(rounds=5, quiet=5), None, ("dice",)),
            RunResult(Ending.MIDNIGHT, 3, 10, Counter(rounds=20, quiet=20), None, ("dice",)),
            RunResult(Ending.MIDNIGHT, 9, 30, late + Counter(off_book=1, doubled=2), None, ("dice",)),
            RunResult(
                Ending.CLEARED, 10, 90, late + Counter(off_book=4, close=8, one_hand=3), 6, ("pearls",)
            ),
        ]
    )
    assert found[:6] == (4, 0.25, 0.25, 20, 35, (0.75, 0.5, 0.5, 0.5, 0.25))
    assert (found.p99_score, found.off_book_share, found.median_minutes_left) == (90, 0.25, 6)
    assert (found.double_share, found.close_share, found.one_hand_share, found.quiet_share) == (
        0.1,
        0.4,
        0.3,
        0.2,
    )
    assert {charm: share for charm, share in found.charms.items() if share} == {"pearls": 1}
