"""`bench`: plays the heaviest scenes in real time, with the coach solving and the save file being written."""

import json
import random
import statistics
import sys
import tempfile
import time
from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path

import pygame

from game.app import FPS, App
from game.cli import STARTED
from game.cli.startup import prepare_for_threads, tune_process
from game.device.display import Display
from game.screens import showpieces
from game.screens.navigator import Launch
from game.screens.pilot import Pilot
from game.screens.tour.doors import Doors
from game.store import Store


def _played_a_round(pilot: Pilot) -> bool:
    return pilot.played_a_round


def _reached_the_next_floor(pilot: Pilot) -> bool:
    """Tell whether the pilot has come through the bar and the lift to the next floor's doors."""
    page = pilot.table.machine.state.page
    return isinstance(page, Doors) and page.age > 0.3


# Each scene, its game speed, its end, and the most seconds that it gets however slow the machine.
_SCENES = (
    (showpieces.twelve_hands, 3.0, _played_a_round, 21),
    (showpieces.jackpot, 1.6, _played_a_round, 8),
    (showpieces.tour_boss, 2.0, _reached_the_next_floor, 20),
)


def run(args: Namespace) -> int:
    prepare_for_threads()
    with ExitStack() as undo:
        folder = Path(undo.enter_context(tempfile.TemporaryDirectory()))
        display = undo.enter_context(closing(Display(args.size or (1920, 1080), args.renderer or "auto")))
        store = undo.enter_context(closing(Store.open(folder)))
        app = undo.enter_context(closing(App(display, store, Launch(folder, language=args.lang or ""))))
        tune_process(app.navigator.coach)
        app.frame(0, pygame.event.get())
        first_frame = app.first_frame_at - STARTED
        frames = sorted(_play(app))
        figures = {
            "frame_ms_p50": round(statistics.median(frames) * 1000, 2),
            "frame_ms_p99": round(frames[int(len(frames) * 0.99)] * 1000, 2),
            "frame_ms_max": round(frames[-1] * 1000, 2),
            "first_frame_ms": round(first_frame * 1000),
            "peak_rss_mb": _peak_megabytes(),
            "frames": len(frames),
            "scenes_finished": store.last_round_id(),
            "size": "{}x{}".format(*display.size),
            "renderer": "gpu" if display.gpu else "software",
        }
    print(
        json.dumps(figures)
        if args.json
        else "\n".join(f"{name:16}{value}" for name, value in figures.items())
    )
    return 0


def _play(app: App) -> Iterator[float]:
    """Play the scenes, and yield the seconds that each frame took to update, draw and present."""
    clock, settings = pygame.Clock(), app.stage.settings
    settings.coach = "hints"
    for _ in range(FPS):  # the title, while the sounds and the coach load
        yield _frame(app, clock.tick(FPS) / 1000)
    for scene, speed, done, longest in _SCENES:
        settings.speed = speed
        pilot, ends = scene(app.navigator, random.Random(21)), time.perf_counter() + longest
        while not done(pilot) and app.navigator.running and time.perf_counter() < ends:
            yield _frame(app, clock.tick(FPS) / 1000, pilot)


def _frame(app: App, dt: float, pilot: Pilot | None = None) -> float:
    start = time.perf_counter()
    app.stage.wake()
    if pilot:
        pilot.update(dt)
    app.frame(dt, pygame.event.get())
    return time.perf_counter() - start


def _peak_megabytes() -> int | None:
    if sys.platform == "win32":
        return None
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return round(peak / 1024 ** (2 if sys.platform == "darwin" else 1))
