"""A reader that stops reading, and processes that are killed."""

import os
import pickle
import signal
import subprocess
import sys

import pytest

from game.cli import batches
from tests.store.playing import FIXTURES, MAIN, ROOT


def run_into_closed_pipe(args, folder, *, errors_too=False):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as closed:
        streams = {"stdout": closed, "stderr": closed if errors_too else subprocess.PIPE}
        return subprocess.run([*MAIN, *args, "--data-dir", folder], input=b"", timeout=60, **streams)


@pytest.mark.parametrize(
    "args",
    [["tables"], ["tables", "strip"], ["--help"], ["text"], ["replay", FIXTURES / "rounds.jsonl"]],
    ids=str,
)
def test_a_closed_pipe_ends_a_command_quietly(tmp_path, args):
    ran = run_into_closed_pipe(args, tmp_path)
    assert (ran.returncode, ran.stderr) == (0, b"")


def test_bad_input_keeps_its_status_when_nobody_reads_the_message(tmp_path):
    assert run_into_closed_pipe(["tables", "nowhere"], tmp_path, errors_too=True).returncode == 2


@pytest.fixture
def simulation():
    args = "simulate", "--rounds", "1e9", "--jobs", "2", "--bot", "random", "--lang", "en"
    command = [sys.executable, "-m", "tests.cli.stuck_simulation", *args]
    # Where workers are not forked, Python warns as it frees the semaphores of a killed process.
    env = os.environ | {"PYTHONWARNINGS": "ignore:resource_tracker:UserWarning"}
    with subprocess.Popen(
        command, cwd=ROOT, env=env, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        try:
            yield process, [int(process.stdout.readline()) for _ in range(2)]
        finally:
            process.kill()


def test_the_workers_end_when_the_simulation_is_killed(simulation):
    process, _workers = simulation
    process.kill()
    assert process.communicate(timeout=30) == (b"", b"")  # a worker would hold the pipes open


def test_a_killed_worker_is_one_line_and_status_1(simulation):
    process, workers = simulation
    os.kill(workers[0], signal.SIGTERM)
    out, errors = process.communicate(timeout=30)
    assert not out
    assert errors.splitlines() == [b"midnight21: a worker process was killed, so there is no result"]
    assert process.returncode == 1


def test_a_command_runs_with_no_standard_streams(tmp_path):
    bare = "import os, sys; os.closerange(0, 3); sys.stdin = sys.stdout = sys.stderr = None"
    program = f"{bare}; from game.cli import main; sys.exit(main())"
    flags = ["simulate", "--rounds", "10", "--data-dir", tmp_path]
    assert subprocess.run([sys.executable, "-c", program, *flags], cwd=ROOT).returncode == 0


def test_a_job_that_cannot_be_sent_to_a_worker_raises_before_any_starts(monkeypatch):
    monkeypatch.setattr(batches, "ProcessPoolExecutor", lambda *_, **__: pytest.fail("workers were started"))
    with pytest.raises((AttributeError, pickle.PicklingError), match="local"):
        list(batches.spread(lambda batch: batch, 100, 1, 2, ""))


def test_a_worker_has_no_thread_that_python_does_not_join():
    program = """
import threading
from game.cli import batches
batches._follow_parent()
assert [thread.daemon for thread in threading.enumerate()] == [False, False]
"""
    ran = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True, timeout=60)
    assert (ran.returncode, ran.stderr) == (0, b"")
