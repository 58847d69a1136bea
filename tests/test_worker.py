import os
import subprocess
import sys
import threading
from concurrent.futures import CancelledError

import pytest

from game import worker
from game.rules import parse_cards
from game.screens.editor import editor
from game.worker import FramesFirst, Worker, stop_workers
from tests.store.playing import ROOT


def start(frames, job):
    thread = threading.Thread(target=frames.run, args=(job,))
    thread.start()
    return thread


def test_a_job_pauses_while_a_frame_is_made_and_then_goes_on(monkeypatch):
    monkeypatch.setattr(worker, "_LONGEST_PAUSE", 60)
    frames, done = FramesFirst(), threading.Event()
    with frames.frame():
        thread = start(frames, done.set)
        assert not done.wait(0.05)
    assert done.wait(30)
    thread.join()


def test_a_frame_that_waits_for_a_job_gets_its_result():
    frames, done = FramesFirst(), threading.Event()
    with frames.frame():
        start(frames, done.set).join(30)
        assert done.is_set()


@pytest.fixture
def in_a_window(monkeypatch):
    monkeypatch.setattr(worker, "frames_first", FramesFirst())
    with worker.frames_first.frame():
        pass


def test_stopping_ends_a_long_job_cancels_the_rest_and_joins_the_thread(in_a_window):
    threads, begun = [], threading.Event()

    def endless():
        threads.append(threading.current_thread())
        begun.set()
        while True:
            parse_cards("AS")

    jobs = Worker()
    running, waiting = jobs.submit(endless), jobs.submit(endless)
    assert begun.wait(30)
    stop_workers()
    assert isinstance(running.exception(0), CancelledError) and waiting.cancelled()
    assert not threads[0].is_alive()
    assert jobs.submit(lambda: 21).result(30) == 21


def test_a_table_that_the_editor_is_writing_is_finished_first(in_a_window):
    def write():
        worker._stopping.wait(30)
        return parse_cards("AS")

    writes = [editor._WRITER.submit(write) for _ in range(2)]
    stop_workers()
    assert [each.result(0) for each in writes] == [["AS"], ["AS"]]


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
    "tool": "from game.worker import Worker; Worker().submit(lambda: sum(range(10**6)))",
}


@pytest.mark.parametrize("name", PROGRAMS)
def test_no_thread_outlives_a_program(name, tmp_path):
    env = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PYTHONPATH": str(ROOT)}
    command = [sys.executable, "-c", f"{LIST_THREADS}\n{PROGRAMS[name]}"]
    ran = subprocess.run(command, env=env, cwd=tmp_path, capture_output=True, text=True, timeout=60)
    assert (ran.returncode, ran.stderr, ran.stdout.split()[-1]) == (0, "", "1")
