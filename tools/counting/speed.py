"""Times `simulate --bot counter` beside an earlier commit's, and `plan`. It needs git, and Linux or macOS.

python -m tools.counting.speed [COMMIT]
"""

import gc
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import quantiles
from typing import Any, NamedTuple

ROOT = Path(__file__).parents[2]
_FRAME = 1 / 60
_RELEASE, _TURNS = "09f9f63", 2
_OLD_ROUNDS, _NEW_ROUNDS = 200_000, 10_000_000


class Ran(NamedTuple):
    figures: dict[str, Any]
    cpu_seconds: float  # with those of its worker processes
    seconds: float
    megabytes: float  # of its largest process


def _run(folder: Path, *args: object) -> Ran:
    with tempfile.TemporaryDirectory() as data:
        command = [sys.executable, "main.py", *map(str, args), "--json", "--data-dir", data]
        started, process = time.perf_counter(), subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE)
        assert process.stdout
        figures, usage = json.load(process.stdout), os.wait4(process.pid, 0)[2]
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Ran(figures, usage.ru_utime + usage.ru_stime, time.perf_counter() - started, megabytes)


def _counter(folder: Path, rounds: int) -> Ran:
    return _run(folder, "simulate", "--bot", "counter", "--jobs", 1, "--seed", 1, "--rounds", rounds)


def _speed(folder: Path, rounds: int) -> float:
    """Return the rounds for each second of CPU time, without the time of a run of one round."""
    return rounds / (_counter(folder, rounds).cpu_seconds - _counter(folder, 1).cpu_seconds)


def _frames() -> None:
    """Draw the plan's page 60 times a second, while the plan is worked out and for as long afterwards."""
    from game.screens.plan.page import PlanPage
    from tools.driver import Driver

    with tempfile.TemporaryDirectory() as data:
        game = Driver(Path(data), size=(1280, 720), step=_FRAME, watched=True)
        game.navigator.coach.warm_up()
        game.until(game.navigator.coach.warmed_up.done)
        game.wait(1)
        gc.freeze()  # as the game does once it has started
        game.stage.canvas.pictures.may_be_late = True  # as in the game
        opened = time.thread_time()
        game.navigator.push(page := PlanPage(game.navigator))
        making = time.thread_time() - opened
        times: dict[bool, list[float]] = {False: [], True: []}
        cpu_times = []  # Unlike the clock, these leave out the waits for other programs.
        while len(times[True]) <= len(times[False]):
            game.stage.wake()
            started, finished = time.perf_counter(), page.planner.finished is not None
            cpu_started = time.thread_time()
            game.frame()
            cpu_times.append(time.thread_time() - cpu_started)
            times[finished].append(taken := time.perf_counter() - started)
            time.sleep(max(_FRAME - taken, 0))
        game.close()
    for finished, name in (False, "at work"), (True, "finished"):
        cuts, worst = quantiles([1000 * each for each in times[finished]], n=100), 1000 * max(times[finished])
        print(f"Frames, {name}, in ms: median {cuts[49]:.1f}, 99th {cuts[98]:.1f}, worst {worst:.1f}")
    first, worst = 1000 * (making + cpu_times[0]), 1000 * max(cpu_times[1:])
    print(f"CPU time, in ms: opening frame {first:.1f}, worst other {worst:.1f}")


def main(commit: str = _RELEASE) -> None:
    with tempfile.TemporaryDirectory() as old:
        archive = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True, check=True).stdout
        subprocess.run(["tar", "-x", "-C", old], input=archive, check=True)
        turns = [(_speed(Path(old), _OLD_ROUNDS), _speed(ROOT, _NEW_ROUNDS)) for _ in range(_TURNS)]
    before, now = map(max, zip(*turns, strict=True))
    print(f"Rounds a second on one core: {before:,.0f} at {commit}, {now:,.0f} now, {now / before:.0f} times")
    for rounds in 3_000_000, 30_000_000:
        print(f"Memory at {rounds:,} rounds: {_counter(ROOT, rounds).megabytes:.0f} MB")
    plan = _run(ROOT, "plan", "--jobs", 2)
    error = plan.figures["win_rate_per_100_standard_error"] / plan.figures["win_rate_per_100"]
    print(f"plan: {plan.seconds:.1f} s, {plan.cpu_seconds:.1f} s of CPU, the win rate good to {error:.1%}")
    _frames()


if __name__ == "__main__":
    main(*sys.argv[1:])
