import os
import subprocess
import sys
import threading
from concurrent.futures import CancelledError

import pytest

from game.analysis.coach import Coach
from game.analysis.counts import find_count
from game.modes.casino import Casino
from game.modes.tour.judge import ask_edge
from game.modes.tour.plan import load_plan
from game.odds import indices
from game.odds.setup import set_up
from game.rules import Bet, Rules, parse_cards
from game.rules.grading import Grading
from game.rules.tour.build import Build
from game.store import Store
from game.worker import raise_if_stopping
from tests.store.playing import ROOT


def occupy(queue, jobs):
    """Give the queue jobs that run until the pool stops."""

    def endless():
        while not threading.Event().wait(0.005):
            raise_if_stopping()

    return [queue.submit(endless) for _ in range(jobs)]


def test_a_move_is_judged_while_every_other_queue_is_full(pool):
    for queue in pool.analysis, pool.painting, pool.files:
        occupy(queue, 3)
    coach = Coach(pool)
    edge = ask_edge(coach, (Build().rules(load_plan()), Build().terms(load_plan())))
    game = Casino.sit("strip", Rules(), Store(), coach)
    game.grade_by(Grading.COUNT, find_count())
    game.shoe.cards += parse_cards("TS 7D 6H 9C")[::-1]
    game.deal([Bet(10)])
    assert coach.advise(set_up(Rules(), "T9", "6")).result(30).best == "stand"
    assert not edge.done() and not game.advice.done()


def test_stopping_ends_long_jobs_cancels_the_rest_and_joins_the_threads(pool):
    before = set(threading.enumerate())
    jobs = occupy(pool.analysis, 3)
    threads = set(threading.enumerate()) - before
    pool.stop()
    assert all(job.cancelled() or isinstance(job.exception(0), CancelledError) for job in jobs)
    assert jobs[-1].cancelled() and threads and not any(thread.is_alive() for thread in threads)


def test_quitting_does_not_wait_for_the_indices(pool):
    begun = threading.Event()

    def derive():
        begun.set()
        pool.stopping.wait(30)
        return indices.indices_of(Rules(decks=7, charlie=7), find_count())

    deriving = pool.analysis.submit(derive)
    assert begun.wait(30)
    pool.stop()
    assert isinstance(deriving.exception(0), CancelledError)


def test_files_are_written_before_the_pool_stops(pool):
    writes = [pool.files.submit(pool.stopping.wait, 30) for _ in range(2)]
    pool.stop()
    assert [each.result(0) for each in writes] == [True, True]


def test_a_job_is_not_traced(window):
    assert window().app.pool.painting.submit(sys.getprofile).result(30) is None


# Handlers run in reverse, so this one lists the threads just before the interpreter goes.
LIST_THREADS = "import atexit, threading; atexit.register(lambda: print(len(threading.enumerate())))"
PROGRAMS = {
    "bench": """
from game.cli import bench, main
bench.FPS, bench._SCENES = 5, [(*bench._SCENES[0][:3], 0.1)]
main(["bench", "--size", "800x600"])
assert len(threading.enumerate()) == 1
""",
    "window": """
from game.app import App
from game.cli import main
frame = App.frame
App.frame = lambda app, *args: (frame(app, *args), app.frames > 5 and app.navigator.quit())
main(["--table", "strip", "--data-dir", "."])
assert len(threading.enumerate()) == 1
""",
    "tool": "from game.worker import Pool; Pool().analysis.submit(lambda: sum(range(10**6)))",
}


@pytest.mark.parametrize("name", PROGRAMS)
def test_no_thread_outlives_a_program(name, tmp_path):
    env = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PYTHONPATH": str(ROOT)}
    command = [sys.executable, "-c", f"{LIST_THREADS}\n{PROGRAMS[name]}"]
    ran = subprocess.run(command, env=env, cwd=tmp_path, capture_output=True, text=True, timeout=60)
    assert (ran.returncode, ran.stderr, ran.stdout.split()[-1]) == (0, "", "1")


def test_a_job_starts_only_when_the_frame_is_over(pool, monkeypatch):
    monkeypatch.setattr("game.worker._LONGEST_WAIT", 60)
    pool.begin_frame()
    job = pool.analysis.submit(lambda: 21)
    with pytest.raises(TimeoutError):
        job.result(0.05)
    pool.end_frame()
    assert job.result(30) == 21


def test_jobs_still_run_when_every_frame_is_slow(pool, monkeypatch):
    monkeypatch.setattr("game.worker._LONGEST_WAIT", 600)
    monkeypatch.setattr("game.worker._SHORT_WAIT", -1)
    for _frame in range(4):
        pool.begin_frame()
        pool.end_frame()
    pool.begin_frame()
    try:
        assert pool.analysis.submit(lambda: 21).result(30) == 21
    finally:
        pool.end_frame()


def test_a_frame_that_waits_for_a_job_gets_its_result(pool):
    pool.begin_frame()
    assert pool.moves.submit(lambda: 21).result(30) == 21
