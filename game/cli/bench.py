"""`bench`: plays the heaviest scenes in real time, with the coach solving and the save file being written."""

import json
import random
import statistics
import sys
import tempfile
import time
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import pygame

from game.app import FPS, App
from game.cli import STARTED
from game.device.display import Display
from game.screens import showpieces
from game.screens.pilot import Pilot
from game.screens.shell import Launch, Shell
from game.store import Store

_LONGEST = 34.0  # seconds of play, however slow the machine


def run(args: Namespace) -> int:
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Display(args.size or (1920, 1080), args.renderer or "auto")) as display,
        closing(
            App(display, Store.open(Path(folder)), Launch(Path(folder), language=args.lang or ""))
        ) as app,
    ):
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
            "size": "{}x{}".format(*display.size),
            "renderer": "gpu" if display.gpu else "software",
        }
    print(
        json.dumps(figures)
        if args.json
        else "\n".join(f"{name:16}{value}" for name, value in figures.items())
    )
    return 0


def _pilots(shell: Shell) -> Iterator[Pilot]:
    shell.stage.settings.coach = "hints"
    yield showpieces.twelve_hands(shell, random.Random(21))
    yield showpieces.jackpot(shell, random.Random(21))
    yield showpieces.tour_scoring(shell, random.Random(21))


def _play(app: App) -> Iterator[float]:
    """The seconds that each frame took to update, draw and present."""
    clock, ends = pygame.Clock(), time.perf_counter() + _LONGEST
    for pilot in _pilots(app.shell):
        while not pilot.played_a_round and app.shell.running and time.perf_counter() < ends:
            dt = clock.tick(FPS) / 1000
            start = time.perf_counter()
            app.stage.wake()
            pilot.update(dt)
            app.frame(dt, pygame.event.get())
            yield time.perf_counter() - start


def _peak_megabytes() -> int | None:
    if sys.platform == "win32":
        return None
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return round(peak / 1024 ** (2 if sys.platform == "darwin" else 1))
