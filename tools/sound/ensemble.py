"""Plays written parts with swing and a human touch, as loops."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import cycle, islice

import numpy as np

from tools.sound.drums import stir
from tools.sound.dsp import TAU, Rng, Signal, Trigger, frames, mix, pan, room, wrap
from tools.sound.instruments import Instrument, chord, pitch
from tools.sound.score import Tune

FORCE = {"X": 0.85, "x": 0.65, "o": 0.35}


@dataclass
class Note:
    symbol: str
    start: float  # in beats
    end: float


def read(part: str, bars: int, beats: int = 4) -> list[Note]:
    """The notes of a part, repeated until it fills the bars."""
    notes: list[Note] = []
    for number, bar in enumerate(islice(cycle(part.split("|")), bars)):
        symbols = bar.split()
        if not symbols or 2 * beats % len(symbols):
            raise ValueError(f"bar {number + 1} has {len(symbols)} symbols for {beats} beats: {bar.strip()}")
        step = beats / len(symbols)
        for index, symbol in enumerate(symbols):
            start = number * beats + index * step
            if symbol == "-":
                notes[-1].end = start + step
            else:
                notes.append(Note(symbol, start, start + step))
    return [note for note in notes if note.symbol != "."]


class Ensemble:
    """Every part comes back one loop long, with its last notes ringing on at its start."""

    def __init__(self, rng: Rng, tune: Tune, bars: int | None = None) -> None:
        self.rng = rng
        self.tune = tune
        self.bars = bars or len(tune.chords) * tune.choruses
        self.beat = 60 / tune.tempo
        self.length = frames(self.bars * tune.beats * self.beat)

    def line(self, instrument: Instrument, part: str, legato: float = 0.95) -> Signal:
        cues = []
        for note, start, held in self._timed(part):
            force = self.rng.uniform(0.76, 0.9) * (1 if held > self.beat * 0.8 else 0.88)
            cues.append((start, instrument(self.rng, pitch(note.symbol), held * legato, force)))
        return self._loop(cues)

    def lead(self, instrument: Instrument, part: str, chorus: int, legato: float = 0.95) -> Signal:
        """A line that is played in one chorus, counted from 0, and rests in the others."""
        rests = "|".join("." * len(self.tune.chords))
        whole = "|".join(part if number == chorus else rests for number in range(self.tune.choruses))
        return self.line(instrument, whole, legato)

    def broken(self, instrument: Instrument, pattern: str, octave: int = 0) -> Signal:
        """The tune's chords, one note at a time."""
        cues = []
        for note, start, held in self._timed(pattern):
            voicing = self._voicing(note.start)
            above, index = divmod(int(note.symbol), len(voicing))
            hertz = pitch(voicing[index]) * 2 ** (octave + above)
            cues.append((start, instrument(self.rng, hertz, held * 0.9, self.rng.uniform(0.55, 0.8))))
        return self._loop(cues)

    def comp(self, instrument: Instrument, rhythm: str, octave: int = 0, roll: float = 0.004) -> Signal:
        """The tune's chords in a rhythm. A bar's last quaver anticipates the next chord."""
        cues = []
        for note, start, held in self._timed(rhythm):
            voicing = self._voicing(note.start + 0.5)
            notes = " ".join(f"{name[:-1]}{int(name[-1]) + octave}" for name in voicing)
            cues.append((start, chord(self.rng, instrument, notes, held * 0.85, FORCE[note.symbol], roll)))
        return self._loop(cues)

    def hits(self, drum: Callable[[Rng], Signal], rhythm: str) -> Signal:
        strokes = [drum(self.rng) for _ in range(7)]
        return self._loop(
            [
                (start, strokes[self.rng.integers(7)] * FORCE[note.symbol] * self.rng.uniform(0.85, 1))
                for note, start, _ in self._timed(rhythm)
            ]
        )

    def stirs(self) -> Signal:
        """The left-hand brush: one overlapping circle a beat, leaning on two and four."""
        return self._loop(
            [
                (start, FORCE[note.symbol] * stir(self.rng, held * 1.3))
                for note, start, held in self._timed("x X x X")
            ]
        )

    def sway(self, part: Signal, centre: float) -> Signal:
        """An electric piano's stereo tremolo, twice a beat so that it loops."""
        wobble = 0.22 * np.sin(TAU * 2 * np.arange(self.length) / frames(self.beat))
        return pan(part, centre) * np.stack([1 + wobble, 1 - wobble], axis=1)

    def in_club(self, part: Signal, wet: float, seconds: float = 1.5) -> Signal:
        return wrap(room(self.rng, part, seconds, wet), self.length)

    def _voicing(self, beats: float) -> list[str]:
        return self.tune.chords[int(beats // self.tune.beats) % len(self.tune.chords)].split()

    def _timed(self, part: str) -> Iterator[tuple[Note, float, float]]:
        """Each note with its start and length in seconds, swung and a little behind the beat."""
        for note in read(part, self.bars, self.tune.beats):
            start, end = self._seconds(note.start), self._seconds(note.end)
            yield note, start + self.rng.uniform(0.004, 0.012), end - start

    def _seconds(self, beats: float) -> float:
        whole, part = divmod(beats, 1)
        return (whole + (self.tune.swing if part else 0)) * self.beat

    def _loop(self, cues: list[Trigger]) -> Signal:
        return wrap(mix(cues), self.length)
