"""Records what the game really plays, and measures it. `python -m tools.record_audio [FILE.wav]`

SDL's `disk` driver writes the mixer's output to a file in real time, so this takes about three minutes.
"""

import os
import random
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import numpy as np
import pygame
import soundfile
from numpy.typing import NDArray

from game.cli.startup import tune_process
from game.device.audio import Audio
from game.paths import SOUNDS
from game.screens import showpieces
from game.screens.pilot import Pilot
from tools.driver import Driver

RATE = 44100
Samples = NDArray[np.float64]
PIECES = ("floor-1", "floor-2", "floor-3", "floor-5", "bar", "lounge", "floor-4")
# A last minute's win that breaks the bank, closer together than the table plays it: (sounds, seconds after).
BUSIEST = (
    ("brilliant last-minute", 0.4),
    *((f"charm count-{step:02}", 0.07) for step in range(1, 13)),
    ("strike", 0.15),
    ("take-huge bank-hit", 0.3),
    ("bank-break voice/walrus", 0.3),
    ("feat midnight", 4),
)


class Recorder:
    def __init__(self, game: Driver, tape: Path) -> None:
        self.game = game
        self.tape = tape
        self._clock = pygame.Clock()

    @property
    def position(self) -> int:
        return self.tape.stat().st_size // 4

    def run(self, seconds: float, pilot: Pilot | None = None) -> Samples:
        start = self.position
        while self.position - start < seconds * RATE:
            self.game.step = self._clock.tick(60) / 1000
            if pilot and not pilot.played_a_round:
                pilot.update(self.game.step)
            self.game.frame()
        return self.read(start)

    def listen(self, seconds: float) -> Samples:
        """Without frames, in which the screen would ask for its own music."""
        start = self.position
        while self.position - start < seconds * RATE:
            self.game.stage.audio.update(self._clock.tick(60) / 1000)
        return self.read(start)

    def read(self, start: int = 0) -> Samples:
        count = (self.position - start) * 2
        whole = np.fromfile(self.tape, "<i2", count, offset=start * 4).reshape(-1, 2)
        return whole.astype(np.float64) / 32768


def decibels(level: float) -> str:
    return f"{20 * np.log10(level):.1f} dBFS"


def levels(name: str, samples: Samples) -> None:
    peak, rms = np.abs(samples).max(), np.sqrt(np.mean(samples**2))
    print(f"{name}: peak {decibels(peak)}, RMS {decibels(rms)}, {np.sum(np.abs(samples) > 0.999)} clipped")


def loop(name: str, samples: Samples) -> None:
    """A seamless loop repeats exactly, one file's length later."""
    length = soundfile.info(SOUNDS / "music" / f"{name}.ogg").frames
    again = np.abs(samples[length:] - samples[: len(samples) - length]).max()
    print(f"{name}: one length later it differs by at most {again:.5f}, over {len(samples) - length} samples")


def delay(recorder: Recorder) -> None:
    """From the frame that shows a move of the focus to the first sample of its tick."""
    delays = []
    for _ in range(10):
        start = recorder.position
        recorder.game.tap("down")
        recorder.run(0.4)
        delays.append(np.argmax(np.abs(recorder.read(start)).max(axis=1) > 0.001) / RATE * 1000)
    print(f"picture to sound: median {np.median(delays):.0f} ms, worst {max(delays):.0f} ms")


def busiest(recorder: Recorder) -> Samples:
    start = recorder.position
    for names, seconds in BUSIEST:
        for name in names.split():
            recorder.game.stage.audio.play(name)
        recorder.listen(seconds)
    return recorder.read(start)


def changes(audio: Audio) -> None:
    """How late a loop that wakes every millisecond ever is, while one piece gives way to the next."""
    stalls = []
    for piece in PIECES:
        audio.piece = piece
        times = [time.perf_counter()]
        while times[-1] - times[0] < 2:
            time.sleep(0.001)
            audio.update(0.001)
            times.append(time.perf_counter())
        stalls.append(np.diff(times).max() * 1000 - 1)
    print(
        f"longest stall at a change of piece: median {np.median(stalls):.1f} ms, worst {max(stalls):.1f} ms"
    )


def main(folder: Path) -> None:
    tape = folder / "tape.raw"
    os.environ.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(tape))
    with closing(Driver(folder)) as game:
        tune_process(game.navigator.coach)
        recorder, settings = Recorder(game, tape), game.stage.settings
        settings.music, settings.effects = 0, 10
        time.sleep(1)
        recorder.run(2)
        delay(recorder)
        settings.music = 10
        recorder.run(2)
        loop("lobby", music := recorder.run(40))
        levels("lobby", music)
        game.stage.audio.intensity = 1
        changes(game.stage.audio)
        loop(f"{PIECES[-1]}-1", music := recorder.listen(75))
        levels("all three stems", music)
        levels("busiest", busiest(recorder))
        levels("jackpot", recorder.run(10, showpieces.jackpot(game.navigator, random.Random(1))))
        loop("lounge", recorder.run(37))
        levels("tour", recorder.run(10, showpieces.tour_scoring(game.navigator, random.Random(1))))
        for name in sys.argv[1:]:
            soundfile.write(name, recorder.read(), RATE)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
