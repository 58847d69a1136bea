"""Times the odds engine and the simulation on one core, in CPU time: `python -m tools.bench_odds`.

`--against FOLDER` times another checkout too, in turns with this one.
`--agree ROUNDS` instead checks the simulation against the chart's edge at each built-in table.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

from game.tables.catalogue import built_in
from tools.bench_odds_jobs import JOBS

_ROOT = Path(__file__).parent.parent


def _command(*argv: str) -> dict[str, float]:
    command = [sys.executable, str(_ROOT / "main.py"), *argv, "--json"]
    figures: dict[str, float] = json.loads(subprocess.check_output(command))
    return figures


def _run_job(checkout: Path, job: str) -> dict[str, float]:
    """In a process of its own, so that nothing is cached and `game` is the checkout's."""
    command = [sys.executable, "-B", str(_ROOT / "tools" / "bench_odds_jobs.py"), job]
    printed = subprocess.check_output(command, env=os.environ | {"PYTHONPATH": str(checkout)})
    figures: dict[str, float] = json.loads(printed)
    return figures


def compare(checkouts: list[Path], turns: int) -> None:
    """Prints the median of each figure. Taking turns makes a busy spell slow all checkouts alike."""
    print(f"{'':56}" + "".join(f"{checkout.name[-12:]:>14}" for checkout in checkouts))
    for job in JOBS:
        found: dict[str, dict[Path, list[float]]] = defaultdict(lambda: defaultdict(list))
        for checkout in checkouts * turns:
            for name, figure in _run_job(checkout, job).items():
                found[name][checkout].append(figure)
        for name, figures in found.items():
            medians = (f"{statistics.median(figures[c]):,.2f}" if figures[c] else "-" for c in checkouts)
            print(f"{name:56}" + "".join(f"{median:>14}" for median in medians), flush=True)


def check_agreement(rounds: int) -> None:
    for key, rules in built_in().items():
        table = ["--table", key, *(["--set", "shuffle=every-round"] if rules.shuffle == "cut-card" else [])]
        exact = _command("edge", *table)
        played = _command("simulate", *table, "--rounds", str(rounds), "--seed", "1")
        edge, error = played["edge_percent"], played["standard_error_percent"]
        print(
            f"{key}: best {exact['optimal_percent']:.4f}, chart {exact['basic_percent']:.4f}, "
            f"simulated {edge:.3f} ± {error:.3f} ({(edge - exact['basic_percent']) / error:+.1f} errors)"
        )


def main() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the game does, before NumPy is imported
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--agree", type=int, metavar="ROUNDS")
    parser.add_argument("--against", type=Path, metavar="FOLDER")
    parser.add_argument("--turns", type=int, default=5)
    args = parser.parse_args()
    if args.agree:
        check_agreement(args.agree)
    else:
        compare([_ROOT.resolve(), *([args.against.resolve()] if args.against else [])], args.turns)


if __name__ == "__main__":
    main()
