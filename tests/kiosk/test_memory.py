"""What a cabinet lets go of between players, and the soak run that measures it."""

import gc
import sys
import tracemalloc
import weakref
from functools import partial

import pytest

from game import odds
from game.cabinet.cabinet import Options
from game.odds.chart_and_edge import forget_solved
from game.rules import InputError
from game.screens.kiosk.memory import give_back_memory
from game.tables.catalogue import built_in
from tests.kiosk.panel import LOW, START, deal, run
from tools.driver import Driver
from tools.soak import soak


def test_next_to_nothing_is_kept_of_a_solved_table():
    rules = built_in()["stockholm-pips"]  # it shares the least with the others
    forget_solved()
    tracemalloc.start()
    try:
        odds.basic_chart(rules)
        kept = tracemalloc.get_traced_memory()[0]
        forget_solved()
        left = tracemalloc.get_traced_memory()[0]
    finally:
        tracemalloc.stop()
    assert left < 400_000 < 4_000_000 < kept


def test_memory_is_given_back_after_the_demo_and_after_a_visit(cabinet, monkeypatch):
    game, pages = cabinet(), []
    monkeypatch.setattr("game.screens.kiosk.attract.give_back_memory", pages.append)
    game.press("right")
    assert not pages
    game.press("right")
    assert len(pages) == 1
    game.press(START)
    game.app.front_end.idle = 60
    game.wait(0.1)
    assert len(pages) == 2


def test_the_finished_table_is_gone_when_memory_has_been_given_back(cabinet, monkeypatch):
    game, alive = cabinet(LOW, modes="tour"), []
    deal(game)
    table = weakref.ref(game.table)

    def collect(canvas):
        gc.collect()
        alive.append(table())

    monkeypatch.setattr("game.screens.kiosk.attract.give_back_memory", collect)
    game.context.abandoned = True
    game.until(lambda: alive)
    assert alive == [None]


def test_pictures_that_were_never_called_for_are_let_go(cabinet, monkeypatch):
    monkeypatch.setattr("game.odds.chart_and_edge.forget_solved", lambda: None)
    canvas = cabinet().stage.canvas
    canvas.prepare_card("KS", 170, 0)
    assert canvas.pictures._coming
    give_back_memory(canvas)
    assert not canvas.pictures._coming


def test_the_heap_is_set_up_before_the_save_file_starts_its_threads(tmp_path, monkeypatch):
    steps = []

    def open_store(folder):
        steps.append("save file")
        raise InputError("far enough")

    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr("game.cli.window.keep_no_spare_memory", lambda: steps.append("heap"))
    monkeypatch.setattr("game.cli.window.Store.open", open_store)
    run(tmp_path, "--kiosk")
    assert steps == ["heap", "save file"]


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="the soak run reads its memory from /proc")
def test_a_short_soak(tmp_path, monkeypatch, shared_pictures):
    """Undrawn, with the shortest games, and without what would outlast it or slow the other tests."""
    monkeypatch.setattr("tools.soak.Driver", lambda *args, watched, **named: Driver(*args, **named))
    monkeypatch.setattr("tools.soak.Options", partial(Options, tour_floors=1, casino_rounds=10))
    monkeypatch.setattr("tools.soak.tune_process", lambda coach: None)
    monkeypatch.setattr("game.screens.kiosk.attract.give_back_memory", lambda canvas: None)
    figures, faults = soak(tmp_path, days=1, visits=5, seed=1)
    assert not faults
    assert all(figures[f"visits_{kind}"] for kind in ("pass_by", "play", "versus", "abandon", "mash"))
    assert figures["rounds"] and figures["games_versus"]
