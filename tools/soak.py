"""Leaves a cabinet to a crowd for a day. `python -m tools.soak` exits with 1 if anything went wrong."""

import argparse
import mmap
import random
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from statistics import median

import pygame

from game.app import LOG
from game.cabinet.cabinet import KEPT_ROUNDS, Ledger, Options
from game.cli.startup import tune_process
from game.screens.kiosk.attract import Attract
from game.screens.kiosk.kiosk import Kiosk
from game.states import PlayerTurn
from game.store import Store
from tools.driver import Driver

SIZE = (640, 480)
MOST_GROWTH = 0.1
_PRICE = 2
_MOVES = {
    "hit": "left ctrl",
    "stand": "left alt",
    "double": "space",
    "split": "left shift",
    "surrender": "z",
    "insure": "space",
    "decline": "left alt",
}
_STICK = ("up", "down", "left", "right")
_MASHED = (*_STICK, *_MOVES.values(), "1", "return", "x", "c", "5", "escape", "tab", "f11", "f4", "s", "d")

Frames = Iterator[list[pygame.Event]]  # the events of each


class Crowd:
    """Passers-by, who use only the panel and the screen."""

    def __init__(self, game: Driver, rng: random.Random) -> None:
        assert isinstance(game.app.front_end, Kiosk)
        self.game, self.kiosk, self.rng = game, game.app.front_end, rng
        self.visits: Counter[str] = Counter()
        self.coins = 0

    def frames(self) -> Frames:
        while True:
            visits = [self.pass_by, self.play, self.abandon, self.mash]
            self.rng.shuffle(visits)
            for visit in visits:
                self.visits[visit.__name__] += 1
                yield from visit()

    def pass_by(self) -> Frames:
        yield from self._pause(self.rng.uniform(20, 300))

    def play(self) -> Frames:
        yield from self._start()
        while self.kiosk.cabinet.ledger.game:
            yield from self._move()
        yield from self._walk_away()

    def abandon(self) -> Frames:
        yield from self._start()
        for _ in range(self.rng.randrange(40)):
            yield from self._move()
        yield from self._walk_away()

    def mash(self) -> Frames:
        rng = self.rng
        for _ in self._pause(rng.uniform(10, 90)):
            keys = rng.choices(_MASHED, k=rng.randrange(6))
            touch = pygame.Event(pygame.FINGERDOWN, x=rng.random(), y=rng.random())
            yield [*self._keys(*keys, mod=rng.choice((0, pygame.KMOD_LALT))), touch]
        yield from self._walk_away()

    def _keys(self, *names: str, mod: int = 0) -> list[pygame.Event]:
        self.coins += names.count("5")
        return [self.game.send_key(n, kind, mod) for n in names for kind in (pygame.KEYDOWN, pygame.KEYUP)]

    def _pause(self, seconds: float) -> Frames:
        for _ in range(round(seconds / self.game.step)):
            yield []

    def _start(self) -> Frames:
        while not self.kiosk.cabinet.can_start:
            yield self._keys("5")
        while not self.kiosk.table:
            yield self._keys("1")
            for _ in range(0 if self.kiosk.table else self.rng.randrange(8)):
                yield self._keys("right")

    def _move(self) -> Frames:
        """Mostly the best one, so that some runs reach the upper floors."""
        yield from self._pause(self.rng.uniform(0.7, 2))
        if not self.kiosk.table:
            yield []
        elif isinstance(self.game.state, PlayerTurn) and (advice := self.game.game.advice):
            good = self.rng.random() < 0.9
            yield self._keys(_MOVES[advice.result().best] if good else self.rng.choice(_MASHED))
        else:
            yield self._keys(self.rng.choice(("1", "1", "1", "1", "up", "up", "right")))

    def _walk_away(self) -> Frames:
        for _ in self._pause(300):
            if isinstance(self.game.navigator.screen, Attract):
                return
            yield []
        raise AssertionError(f"never came back to the attract loop from {self.game.texts}")


def resident_mb() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * mmap.PAGESIZE / 2**20


def soak(folder: Path, hours: float, step: float, seed: int) -> tuple[dict[str, float], list[str]]:
    """The figures, and what went wrong."""
    store = Store.open(folder)
    Options(coins_per_credit=_PRICE).save(store)
    readings: list[float] = []  # one a game minute
    seconds = 0.0
    with closing(Driver(folder, store=store, size=SIZE, seed=seed, kiosk=True, watched=True)) as game:
        tune_process(game.navigator.coach)
        game.display.set_fullscreen(False)
        game.step = game.app.longest_step = step
        crowd = Crowd(game, random.Random(seed))
        for events in crowd.frames():
            game.frame(*events)
            _let_the_threads_catch_up(crowd)
            seconds += step
            if seconds >= 60 * (len(readings) + 1):
                readings.append(resident_mb())
                if len(readings) % 60 == 0:
                    print(f"hour {len(readings) // 60}: {median(readings[-60:]):.1f} MB", file=sys.stderr)
            if seconds >= hours * 3600 or not game.navigator.running:
                break
    figures = {"hours": round(seconds / 3600, 2), "frames_drawn": game.app.frames, **crowd.visits}
    figures |= Ledger.load(Store.read_only(folder)).readings(lifetime=True)
    figures["save_file_mb"] = round((folder / "save.sqlite3").stat().st_size / 2**20, 1)
    faults = _check_books(folder, crowd.coins, hours * 3600)
    if len(readings) >= 60:
        # One reading depends on what is on the screen, so an hour's figure is the median of its sixty.
        hourly = [median(readings[end - 60 : end]) for end in range(60, len(readings) + 1, 60)]
        named = {"first_hour": hourly[0], "highest_hour": max(hourly), "last_hour": hourly[-1]}
        named |= {"first_hour_peak": max(readings[:60]), "peak": max(readings)}
        figures |= {f"memory_mb_{name}": round(value, 1) for name, value in named.items()}
        if max(hourly) > hourly[0] * (1 + MOST_GROWTH):
            faults.append("memory grew by more than 10% after the first hour")
    if (folder / LOG).exists():
        faults.append(f"exceptions were logged:\n{(folder / LOG).read_text()[-3000:]}")
    return figures, faults


def _let_the_threads_catch_up(crowd: Crowd) -> None:
    """The disk and the coach keep real time, in which a frame here is far too short."""
    if table := crowd.kiosk.table:
        table.context.game.saved.result()
        if advice := table.context.game.advice:
            advice.result()


def _check_books(folder: Path, coins: int, seconds: float) -> list[str]:
    """The meters in the file, against each other, the history and what the crowd put in."""
    store = Store.read_only(folder)
    ledger = Ledger.load(store)
    read = ledger.readings(lifetime=True)
    gained = read["credits_bought"] + read["service_credits"] + read["credits_refunded"]
    sums = {
        "coins": (read["coins_in"], coins),
        "credits bought": (read["credits_bought"] * _PRICE + ledger.coins, coins),
        "credits waiting": (ledger.credits, gained - read["credits_used"]),
        "credits used": (read["credits_used"], read["games_started"]),
        "games": (read["games_started"], read["games_finished"] + bool(ledger.game)),
        "rounds": (read["rounds"], sum(store.summary(key).rounds for key in store.games())),
        "rounds kept": (sum(1 for _ in store.rounds()), min(read["rounds"], KEPT_ROUNDS)),
        "minutes of uptime": (round(read["uptime_seconds"] / 60), round(seconds / 60)),
        "recoveries": (read["recoveries"], 0),
    }
    return [f"{name}: {found}, not {due}" for name, (found, due) in sums.items() if found != due]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hours", type=float, default=24)
    parser.add_argument("--step", type=float, default=1, help="game seconds a frame")
    parser.add_argument("--seed", type=int, default=1)
    args, began = parser.parse_args(), time.monotonic()
    with tempfile.TemporaryDirectory() as folder:
        figures, faults = soak(Path(folder), args.hours, args.step, args.seed)
    for name, value in {**figures, "real_seconds": round(time.monotonic() - began)}.items():
        print(f"{name:28}{value}")
    print(*faults or ["no exception, the meters balance, and memory is steady"], sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
