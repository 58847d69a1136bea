"""Leaves a cabinet in a bar for a week. `python -m tools.soak` exits with 1 if anything went wrong.

During a visit a frame is one game second. Between visits it is a quarter of an hour on the clock, and one
second of the attract loop. A day's memory is the median of a reading each quarter of an hour.
"""

import argparse
import mmap
import os
import random
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from datetime import date, datetime, timedelta
from pathlib import Path
from statistics import median
from typing import Any
from unittest.mock import patch

import pygame

from game.cabinet.cabinet import KEPT_ROUNDS, METERS, Ledger, Options
from game.cli.startup import tune_process
from game.heap import keep_no_spare_memory
from game.log import LOG
from game.modes import calendar
from game.modes.tour.weekly import WeeklyScores
from game.store import Store
from tools.crowd import Crowd
from tools.driver import Driver

SIZE = (640, 480)
MOST_GROWTH = 0.03
_PRICE, _COIN_CENTS = 2, 50
_SWITCHED_ON = datetime(2026, 5, 7, calendar.Calendar.day_ends)  # a Thursday, so the week turns on day five
_DAY, _HOUR = timedelta(days=1), timedelta(hours=1)
_OPENS, _CLOSES = 14 * _HOUR, 22 * _HOUR  # into the day: 18:00 and 02:00
_LONG_STEP = 900  # seconds a frame, while nobody is at the cabinet

Jobs = list[Future[object]]


class Bar:
    """The clock, the visits and the quiet spells between them."""

    def __init__(self, crowd: Crowd, jobs: Jobs) -> None:
        self.crowd, self.game, self._jobs = crowd, crowd.game, jobs
        self.elapsed = timedelta()
        self.memory: dict[int, list[float]] = defaultdict(list)  # by day from 0: one reading a long step
        self.peaks: dict[int, float] = defaultdict(float)
        self.coins: Counter[date] = Counter()
        self.visit_seconds = self.frames_with_sound = 0

    def now(self) -> datetime:
        return _SWITCHED_ON + self.elapsed

    def run_day(self, day: int, visits: int) -> None:
        """The visits are spread over the opening hours."""
        began = day * _DAY
        for number in range(visits):
            self._rest_until(began + _OPENS + (_CLOSES - _OPENS) * number / visits)
            for events in self.crowd.visit():
                self._frame(1, events)
                self.visit_seconds += 1
        self._rest_until(began + _DAY - timedelta(seconds=1))

    def _rest_until(self, end: timedelta) -> None:
        while (left := (end - self.elapsed).total_seconds()) > 0:
            self._frame(min(left, _LONG_STEP), [])

    def _frame(self, seconds: float, events: list[pygame.Event]) -> None:
        before, self.game.step = self.elapsed, seconds
        self.elapsed += timedelta(seconds=seconds)
        self.game.frame(*events)
        self._let_the_threads_catch_up()
        day, reading = self.elapsed // _DAY, resident_mb()
        self.coins[_SWITCHED_ON.date() + day * _DAY] += self.crowd.coins - self.coins.total()
        self.frames_with_sound += bool(pygame.mixer.get_init() and pygame.mixer.get_busy())
        self.peaks[day] = max(self.peaks[day], reading)
        if self.elapsed.total_seconds() // _LONG_STEP > before.total_seconds() // _LONG_STEP:
            self.memory[day].append(reading)

    def _let_the_threads_catch_up(self) -> None:
        """The disk and the workers keep real time, in which a frame here is far too short."""
        if table := self.crowd.kiosk.table:
            table.context.game.saved.result()
        while self._jobs:
            with suppress(CancelledError):
                self._jobs.pop().exception()


@contextmanager
def _noting_jobs() -> Iterator[Jobs]:
    """Collect every job that the pool is given."""
    jobs: Jobs = []

    class Noting(ThreadPoolExecutor):
        def submit(self, job: Callable[..., Any], /, *args: Any, **keywords: Any) -> Future[Any]:
            jobs.append(future := super().submit(job, *args, **keywords))
            return future

    with patch("game.worker.ThreadPoolExecutor", Noting):
        yield jobs


def resident_mb() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * mmap.PAGESIZE / 2**20


def soak(folder: Path, days: int, visits: int, seed: int) -> tuple[dict[str, float], list[str]]:
    """The figures, and what went wrong."""
    store = Store.open(folder)
    Options(coins_per_credit=_PRICE, coin_cents=_COIN_CENTS, attract_sound=True, venue="The Crown").save(
        store
    )
    with patch.object(calendar, "now", lambda: _SWITCHED_ON), _noting_jobs() as jobs:
        with closing(Driver(folder, store=store, size=SIZE, seed=seed, kiosk=True, watched=True)) as game:
            tune_process(game.navigator.coach)
            game.display.set_fullscreen(False)
            game.app.longest_step = 1  # of animation, however long the frame
            bar = Bar(Crowd(game, random.Random(seed)), jobs)
            calendar.now = bar.now
            for day in range(days):
                bar.run_day(day, visits)
                print(f"day {day + 1}: {median(bar.memory[day]):.1f} MB", file=sys.stderr)
        saved = Store.read_only(folder)
        faults = [*_check_books(saved, bar), *(_check_week(saved, bar) if days >= 7 else [])]
        figures = _figures(saved, bar) | {"save_file_mb": (folder / "save.sqlite3").stat().st_size / 2**20}
    if (folder / LOG).exists():
        faults.append(f"exceptions were logged:\n{(folder / LOG).read_text()[-3000:]}")
    return figures, faults


def _figures(store: Store, bar: Bar) -> dict[str, float]:
    figures: dict[str, float] = {
        "frames_drawn": bar.game.app.frames,
        "frames_with_sound": bar.frames_with_sound,
        "hours_of_visits": bar.visit_seconds / 3600,
        **{f"visits_{kind}": count for kind, count in bar.crowd.visits.items()},
        **{f"games_{mode}": count for mode, count in bar.crowd.games.items()},
        **Ledger.load(store).readings(lifetime=True),
        "past_winners": len(WeeklyScores(store).winners()),
    }
    for day, readings in bar.memory.items():
        figures |= {f"memory_mb_day_{day + 1}": median(readings), f"peak_mb_day_{day + 1}": bar.peaks[day]}
    return figures


def _check_books(store: Store, bar: Bar) -> list[str]:
    """The meters in the file, against each other, the days, the history and what the crowd did."""
    ledger, crowd = Ledger.load(store), bar.crowd
    read, days = ledger.readings(lifetime=True), ledger.days(store)
    gained = read["credits_bought"] + read["service_credits"] + read["credits_refunded"]
    sums = {
        "coins": (read["coins_in"], crowd.coins),
        "coins by day": ({day.date: day.reading("coins_in") for day in days}, dict(bar.coins)),
        "takings": (read["takings_cents"], crowd.coins * _COIN_CENTS),
        "credits bought": (read["credits_bought"] * _PRICE + ledger.coins, crowd.coins),
        "credits waiting": (ledger.credits, gained - read["credits_used"]),
        "credits used": (read["credits_used"], crowd.people + crowd.continues),
        "continues": (read["continues"], crowd.continues),
        "games started": (read["games_started"], crowd.games.total()),
        "games finished": (read["games_finished"], read["games_started"]),
        "rounds": (read["rounds"], sum(store.summary(key).rounds for key in store.games())),
        "rounds kept": (sum(1 for _ in store.rounds()), min(read["rounds"], KEPT_ROUNDS)),
        "minutes of uptime": (round(read["uptime_seconds"] / 60), round(bar.elapsed.total_seconds() / 60)),
        "recoveries": (read["recoveries"], 0),
    }
    for meter in (meter for meter in METERS if not meter.endswith("seconds")):  # a day keeps whole seconds
        sums[f"the days' {meter}"] = sum(day.reading(meter) for day in days), read[meter]
    return [f"{name}: {found}, not {due}" for name, (found, due) in sums.items() if found != due]


def _check_week(store: Store, bar: Bar) -> list[str]:
    """That memory is steady, and that the run met all that it is meant to."""
    weekly, second, seventh = WeeklyScores(store), median(bar.memory[1]), median(bar.memory[6])
    monday = weekly.monday.isoformat()
    checks = {
        "memory on day seven is not within 3% of day two": abs(seventh / second - 1) <= MOST_GROWTH,
        "no sound was played": bar.frames_with_sound,
        "no match of Versus was played": bar.crowd.games["versus"],
        "no run was continued": bar.crowd.continues,
        "no past week has a winner": weekly.winners(),
        "the week's board did not start afresh": weekly.top() and all(s.date >= monday for s in weekly.top()),
    }
    return [fault for fault, passed in checks.items() if not passed]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=7)
    parser.add_argument("--visits", type=int, default=10, help="a day")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    os.environ["SDL_AUDIODRIVER"] = "dummy"  # it mixes as a sound card would, and plays to nowhere
    keep_no_spare_memory()
    with tempfile.TemporaryDirectory() as folder:
        figures, faults = soak(Path(folder), args.days, args.visits, args.seed)
    for name, value in {**figures, "cpu_seconds": time.process_time()}.items():
        print(f"{name:28}{round(value, 1)}")
    print(*faults or ["no exception, and every check passed"], sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
