"""When a score reaches a board, and when a daily run is a first try."""

import random
from contextlib import closing
from datetime import date, timedelta

import pytest

from game.modes.tour import Origin, Tour, start
from game.modes.tour.boards import WEEK, all_boards
from game.modes.tour.scores import BOARD, NOBODY, PLACES, HighScores, Score
from game.rules.tour.setup import daily, daily_seed
from game.screens.tour.results.signing import SignLeftRun
from game.store import Store
from tests.cli.conftest import command
from tests.tour.playing import COACH, LOSS, PLAN, WIN, at_table, play, resumed

__all__ = ["command"]

TODAY = date.today()
CODE = daily(PLAN, TODAY).code(PLAN)


def won(store, origin=Origin.NEW):
    tour = at_table(store=store, origin=origin, bank=1, table=len(PLAN.banks) - 1)
    play(tour, WIN, bet=tour.rules.min_bet)
    return tour


def go_endless(tour):
    tour.leave_summit(go_on=True)
    tour.leave_bar()
    tour.open_door(0)
    return tour


def entries(store, board=BOARD):
    return [(score.initials, score.points) for score in all_boards(store)[board]]


def test_a_won_tour_is_entered_at_once_and_endless_play_only_raises_that_entry():
    tour = won(store := Store(), Origin.CABINET)
    at_summit = tour.run.score
    assert entries(store) == entries(store, WEEK) == [(NOBODY, at_summit)]
    tour = resumed(go_endless(tour))
    play(tour, WIN, bet=tour.rules.min_bet)
    assert tour.run.score > at_summit
    assert entries(store) == entries(store, WEEK) == [(NOBODY, tour.run.score)]
    resumed(tour).sign("ABC")
    assert entries(store) == entries(store, WEEK) == [("ABC", tour.run.score)]


@pytest.mark.parametrize("end", [Tour.abandon, lambda tour: play(tour, LOSS)], ids=["left", "midnight"])
def test_a_run_is_entered_when_it_ends_and_no_sooner(end):
    tour = at_table(score=50, minutes=1)
    assert entries(tour.store) == []
    end(tour)
    tour.forget()
    assert entries(tour.store) == [(NOBODY, 50)]


def test_the_tenth_place_can_still_be_signed():
    scores = HighScores(store := Store())
    for points in [10**9] * (PLACES - 1) + [1]:
        scores.add(Score("OLD", points, 5, 1, "2026-01-02", 1, True))
    tour = won(store)
    assert tour.rank == PLACES
    tour.sign("NEW")
    assert entries(store)[PLACES - 2 :] == [("OLD", 10**9), ("NEW", tour.run.score)]


@pytest.mark.parametrize(
    ("endless", "flags", "typed", "initials"),
    [
        (False, [], "n q", NOBODY),
        (False, [], "q", NOBODY),
        (False, [], "n abc", "ABC"),
        (True, ["--tier", 1], "new q", NOBODY),
        (True, ["--daily"], "new abc 1 q", "ABC"),
    ],
)
def test_text_keeps_a_won_score_however_the_run_is_left(command, tmp_path, endless, flags, typed, initials):
    with closing(Store.open(tmp_path)) as store:
        tour = go_endless(won(store)) if endless else won(store)
    command("text", "--tour", *flags, typed=typed.replace(" ", "\n") + "\n")
    assert entries(Store.read_only(tmp_path)) == [(initials, tour.run.score)]


def test_the_window_asks_for_initials_before_a_won_run_is_replaced(window):
    left = go_endless(won(store := Store()))
    game = window(store=store)
    game.click("tour", "new", "yes")
    assert isinstance(game.navigator.screen, SignLeftRun)
    game.press("escape")
    assert resumed(left).run.cleared
    game.click("new", "yes")
    game.press("z", "e", "d", "return")
    assert entries(store) == [("ZED", left.run.score)]
    assert not game.game.run.cleared


class Drawing(random.Random):
    """It stands for a `--seed` that was searched for until it gave today's run."""

    def randrange(self, _stop):
        return daily_seed(TODAY)


def first_try_is_left(folder):
    with closing(Store.open(folder)) as store:
        return start.daily_run(store, COACH, TODAY).origin is Origin.DAILY


@pytest.mark.parametrize(
    "flags",
    [["--daily"], ["--daily", "--cards", ""], ["--code", CODE], ["--code", CODE, "--cards", "AS"]],
    ids=["daily", "stacked", "code", "stacked code"],
)
def test_any_look_in_text_is_that_dates_try(command, tmp_path, flags):
    assert "This is the daily run of" in command("text", "--tour", *flags, typed="q\n").out
    assert not first_try_is_left(tmp_path)


@pytest.mark.parametrize(
    "look",
    [
        lambda store: start.new_run(store, COACH, Drawing()),
        lambda store: start.cabinet_run("tour+cabinet", store, COACH, Drawing()),
        lambda store: start.daily_run(store, COACH, TODAY),
    ],
    ids=["seed", "cabinet", "window"],
)
def test_a_seeded_look_counts_while_another_game_holds_the_save_file(tmp_path, look):
    with closing(Store.open(tmp_path)) as store:
        assert not look(Store.rehearsal(tmp_path)).earns
        assert start.daily_run(store, COACH, TODAY).origin is Origin.REPLAY


def test_any_other_seeded_run_leaves_the_folder_and_the_try_alone(command, tmp_path):
    assert "daily" not in command("text", "--tour", "--seed", 1, typed="1\nq\n").out
    assert not any(tmp_path.iterdir()) and first_try_is_left(tmp_path)


def test_every_date_that_was_tried_is_remembered():
    store, days = Store(), [TODAY + timedelta(days) for days in (0, 1, -1)]
    origins = [start.daily_run(store, COACH, day).origin for day in days * 2]
    assert origins == [Origin.DAILY] * 3 + [Origin.REPLAY] * 3


def test_a_seeded_or_stacked_run_reaches_no_board(tmp_path):
    tour = won(store := Store.rehearsal(tmp_path))
    assert (tour.rank, entries(store)) == (None, [])


def test_a_run_earns_nothing_once_its_cards_were_looked_at_by_its_code(tmp_path):
    with closing(Store.open(tmp_path)) as store:
        tour = at_table(store=store, score=50, minutes=1)
        start.coded_run(Store.rehearsal(tmp_path), COACH, tour.run.setup.code(PLAN))
        assert resumed(tour).origin is Origin.REPLAY
        play(tour, LOSS)
        assert (tour.rank, entries(store)) == (None, [])
