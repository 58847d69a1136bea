"""Times the odds engine and the simulation on one core, in CPU time: `python -m tools.bench_odds`.

`--agree ROUNDS` instead checks the simulation against the chart's edge at each built-in table.
"""

import argparse
import importlib.util
import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.rules import Rules, make_rules
from game.tables.catalogue import built_in

_ROOT = Path(__file__).parent.parent
_ROUNDS = 10_000  # one batch of `simulate`
_REPEATS = 15


def _seconds(job: Callable[[], object]) -> float:
    started = time.process_time()
    job()
    return time.process_time() - started


def _command(*argv: str) -> dict[str, float]:
    command = [sys.executable, str(_ROOT / "main.py"), *argv, "--json"]
    figures: dict[str, float] = json.loads(subprocess.check_output(command))
    return figures


def time_positions() -> None:
    from game.odds import advise
    from game.odds.setup import set_up

    cases = map(json.loads, (_ROOT / "tests/reference/odds.jsonl").read_text().splitlines())
    cards = "A23456789T"
    groups = {
        "reference positions": [
            set_up(make_rules(c["rules"]), c["player"], c["up"], c["removed"]) for c in cases
        ],
        "every deal at strip": [
            set_up(Rules(), a + b, up) for a in cards for b in cards if a <= b for up in cards
        ],
    }
    for name, positions in groups.items():
        for position in positions:
            advise(position)
        times = [1000 * _seconds(partial(advise, position)) for position in positions]
        print(f"{name}: median {statistics.median(times):.2f} ms, worst {max(times):.1f} ms")


def time_edges() -> None:
    from game.odds import house_edge

    for key, rules in built_in().items():
        cold, cached = (_seconds(partial(house_edge, rules)) for _ in range(2))
        print(f"edge at {key}: {cold:.2f} s, then {1000 * cached:.2f} ms")


def _play_blackjack21() -> None:
    """Its simplest loop: hit below 17, with no chart and no payout."""
    from blackjack21 import DEFAULT_SUITS, Deck, Table, shoe_reset_hook

    deck = Deck(DEFAULT_SUITS, count=6)
    table = Table([("bot", 10)], deck, on_round_reset=shoe_reset_hook(deck))
    for _ in range(_ROUNDS):
        table.start_game()
        while hand := table.current_hand:
            (table.hit if hand.total < 17 else table.stand)()


def time_simulations() -> None:
    from game.analysis.simulation import play_rounds
    from game.odds import basic_chart

    jobs: dict[str, Callable[[], object]] = {
        key: partial(play_rounds, rules, "basic", basic_chart(rules), 1, range(_ROUNDS))
        for key, rules in built_in().items()
    }
    if importlib.util.find_spec("blackjack21"):
        jobs["blackjack21"] = _play_blackjack21
    # In turns, so that a busy spell slows them all alike.
    turns = [[_seconds(job) for job in jobs.values()] for _ in range(_REPEATS)]
    for name, times in zip(jobs, zip(*turns, strict=True), strict=True):
        print(f"simulate {name}: {_ROUNDS / statistics.median(times):,.0f} rounds a second")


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
    if rounds := parser.parse_args().agree:
        check_agreement(rounds)
    else:
        time_edges()
        time_positions()
        time_simulations()


if __name__ == "__main__":
    main()
