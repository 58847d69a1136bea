"""Times the save file with no rounds, a few and many: `python -m tools.bench_store [ROUNDS]`."""

import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from statistics import median

from game.analysis.coach import Coach
from game.analysis.leaks import Leaks
from game.analysis.statistics import statistics
from game.modes.casino import Casino
from game.rules import CHIP, Bet, Move, Round, Rules, Shoe
from game.rules.advice import Verdict
from game.rules.record import Record
from game.rules.side_bets import count_combos
from game.store import SavedRound, Store, database

RULES = Rules(bankroll=10_000_000)
ROOT = Path(__file__).resolve().parent.parent
# The high-water mark of a process's own memory; `getrusage` would count its parent's too.
MEASURED = """
import sys
from game.cli import main
status = main()
print(next(line.split()[1] for line in open("/proc/self/status") if "VmHWM" in line), file=sys.stderr)
sys.exit(status)
"""


def fill(folder: Path, rounds: int) -> None:
    """Real rounds of random moves. The verdicts are made up, but are the size of real ones."""
    rng = random.Random(21)
    shoe, bankroll = Shoe(RULES, rng), RULES.bankroll * CHIP
    with closing(Store.open(folder)) as store:
        for number in range(rounds):
            if shoe.needs_shuffle:
                shoe.shuffle()
            played = Round(RULES, [Bet(10, 0, number % 2)], bankroll, shoe)
            while not played.result:
                played.play(rng.choice(played.legal_moves))
            verdicts = tuple(
                Verdict(move, Move.STAND, rng.random(), False, rng.random(), 1000, False)
                for move in played.actions
            )
            store.add_round(SavedRound("strip", time.time(), Record.of(played), played.result.net, verdicts))
            shoe.discard(played.cards)
            bankroll = played.result.bankroll
            if number % 1000 == 0:
                store.commit()
        store.commit()


def milliseconds(job: Callable[[], object]) -> float:
    started = time.perf_counter()
    job()
    return (time.perf_counter() - started) * 1000


def time_opening(folder: Path) -> float:
    stores: list[Store] = []
    taken = milliseconds(lambda: stores.append(Store.open(folder)))
    stores[0].close()
    return taken


def time_recovery(folder: Path) -> float:
    with (folder / database.NAME).open("r+b") as file:
        file.write(bytes(100))
    return time_opening(folder) / 1000


def time_play(folder: Path) -> dict[str, float]:
    count_combos.cache_clear()  # as in a new process
    with closing(Store.open(folder)) as store:
        figures = {
            "statistics, ms": milliseconds(lambda: statistics(store, "strip").expected(lambda rules: 0.4)),
            "a step in the history, ms": median(
                milliseconds(lambda: store.round_before(500)) for _ in range(50)
            ),
        }
        for name in "leaks, first reading, ms", "leaks, again, ms":
            figures[name] = milliseconds(lambda: list(Leaks(store).catch_up()))
        game = Casino.sit("strip", RULES, store, Coach())
        staging, durable = [], []
        for _ in range(200):
            game.shuffle()
            staging.append(milliseconds(game.save))
            durable.append(staging[-1] + milliseconds(game.saved.result))
    return figures | {
        "a save, on the frame, ms": median(staging),
        "a save, until durable, ms": median(durable),
    }


def time_command(folder: Path, name: str, *args: str) -> dict[str, float]:
    command = [sys.executable, "-c", MEASURED, name, *args, "--data-dir", str(folder)]
    started = time.perf_counter()
    with (folder / f"{name}.out").open("w") as out:
        ran = subprocess.run(
            command, stdin=subprocess.DEVNULL, stdout=out, stderr=subprocess.PIPE, check=True, cwd=ROOT
        )
    return {f"{name}, s": time.perf_counter() - started, f"{name}, peak MB": int(ran.stderr) / 1024}


def measure(rounds: int) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        fill(folder, rounds)
        return {
            "file, MB": (folder / database.NAME).stat().st_size / 2**20,
            "opening, ms": median(time_opening(folder) for _ in range(9)),
            **time_play(folder),
            **time_command(folder, "text"),
            **time_command(folder, "history"),
            **time_command(folder, "replay", str(folder / "history.out")),
            "recovery, s": time_recovery(folder),
        }


def main() -> None:
    sizes = 0, 1000, int(sys.argv[1]) if sys.argv[1:] else 100_000
    columns = [measure(rounds) for rounds in sizes]
    print(f"{'saved rounds':28}" + "".join(f"{rounds:10,}" for rounds in sizes))
    for row in columns[0]:
        print(f"{row:28}" + "".join(f"{column[row]:10.2f}" for column in columns))


if __name__ == "__main__":
    main()
