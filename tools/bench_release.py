"""Measures this checkout beside an older version, in turns: `python -m tools.bench_release [COMMIT]`.

It needs a display of 1920x1080 or more, and takes about two and a half minutes.
"""

import argparse
import io
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

from game.rules import CHIP, Bet, Round, Stack
from game.rules.cards import DECK
from game.tables.catalogue import built_in

ROOT = Path(__file__).parent.parent
RELEASE = "09f9f63"
_ROUNDS = 40_000
_WINDOW = "--size", "1920x1080", "--renderer", "software"
_UNUSUAL = "PYTHONUNBUFFERED", "PYTHONDONTWRITEBYTECODE"  # Players do not set these.

Figures = dict[str, float]


def _python(version: Path, *arguments: str | Path) -> str:
    """Run Python in a version's folder, and return what it printed."""
    environment = {name: value for name, value in os.environ.items() if name not in _UNUSUAL}
    environment |= {"SDL_AUDIODRIVER": "dummy", "PYTHONPATH": str(version)}
    command = [sys.executable, *map(str, arguments)]
    return subprocess.check_output(command, cwd=version, env=environment, text=True)


def _seconds(version: Path, *arguments: str | Path) -> float:
    started = time.perf_counter()
    _python(version, "main.py", *arguments)
    return time.perf_counter() - started


def _probe(version: Path, figure: str, *flags: str) -> float:
    with tempfile.TemporaryDirectory() as data:
        probe = ROOT / "tools" / "bench_probe.py"
        return float(_python(version, "-P", probe, figure, *_WINDOW, "--data-dir", data, *flags).split()[-1])


def _first_frame(version: Path) -> Figures:
    launched = time.time()
    return {"Launch to the first frame, s": _probe(version, "first-frame") - launched}


def _at_rest(version: Path) -> Figures:
    return {"A table at rest, % of a core": 100 * _probe(version, "at-rest", "--table", "strip")}


def _frames(version: Path) -> Figures:
    figures = json.loads(_python(version, "main.py", "bench", *_WINDOW, "--json").splitlines()[-1])
    return {
        "Median frame, ms": figures["frame_ms_p50"],
        "99th percentile frame, ms": figures["frame_ms_p99"],
        "Longest frame, ms": figures["frame_ms_max"],
        "Peak memory, MB": figures["peak_rss_mb"],
    }


def _random_round(number: int, rng: random.Random) -> str:
    """Play a round at the Strip with random legal moves, and return it as a line for `replay`."""
    played = Round(built_in()["strip"], [Bet(10)], 1000 * CHIP, Stack(rng.choices(DECK, k=80)))
    while not played.result:
        played.play(rng.choice(played.legal_moves))
    cards = " ".join(played.cards)
    line = {"id": number, "bankroll": 1000, "bets": [10], "cards": cards, "actions": played.actions}
    return json.dumps(line | {"expect": {"net": played.result.net / CHIP}}) + "\n"


def _unpack(commit: str, folder: Path) -> Path:
    archive = subprocess.check_output(["git", "archive", "--format=zip", commit], cwd=ROOT)
    zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
    return folder


def _compare(measure: Callable[[Path], Figures], turns: int, versions: tuple[Path, Path]) -> None:
    """Measure the old and the new version in turns, and print a row for each figure's medians."""
    taken: dict[str, tuple[list[float], list[float]]] = defaultdict(lambda: ([], []))
    for _turn in range(turns):
        for place, version in enumerate(versions):
            for name, figure in measure(version).items():
                taken[name][place].append(figure)
    for name, figures in taken.items():
        old, new = map(statistics.median, figures)
        print(f"| {name} | {old:.3g} | {new:.3g} | {new / old:.2f} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("old", nargs="?", default=RELEASE, help="a commit, or a folder that holds one")
    parser.add_argument("--only", nargs="+", choices=["start", "edge", "replay", "frames", "rest"])
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        old = Path(args.old).resolve() if Path(args.old).is_dir() else _unpack(args.old, Path(folder, "old"))
        rounds, rng = Path(folder, "rounds.jsonl"), random.Random(21)
        rounds.write_text("".join(_random_round(number, rng) for number in range(_ROUNDS)))
        measures: dict[str, tuple[Callable[[Path], Figures], int]] = {
            "start": (_first_frame, 11),
            "edge": (lambda version: {"`edge`, s": _seconds(version, "edge")}, 11),
            "replay": (lambda version: {"`replay`, s": _seconds(version, "replay", rounds)}, 3),
            "frames": (_frames, 1),
            "rest": (_at_rest, 1),
        }
        for version in old, ROOT:
            _python(version, "-m", "compileall", "-q", "game")
        print(f"| | `{args.old}` | Now | Ratio |\n|---|--:|--:|--:|")
        for name in args.only or measures:
            _compare(*measures[name], (old, ROOT))


if __name__ == "__main__":
    main()
