"""Times `simulate --bot counter` beside an earlier commit's, and `plan`. It needs git, and Linux or macOS.

python -m tools.counting.speed [COMMIT]
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any, NamedTuple

ROOT = Path(__file__).parents[2]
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


if __name__ == "__main__":
    main(*sys.argv[1:])
