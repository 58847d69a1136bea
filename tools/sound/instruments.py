"""The pitched instruments. Each plays one note: (rng, hertz, seconds held, force from 0 to 1)."""

from collections.abc import Callable

import numpy as np

from tools.sound.dsp import TAU, Rng, Signal, burst, clock, fade, layer, mix, modes, noise, phase, strike

Instrument = Callable[[Rng, float, float, float], Signal]

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def pitch(note: str) -> float:
    """The frequency of a note spelled like A4, F#3 or Bb2."""
    semitone = SEMITONES[note[0]] + note.count("#") - note.count("b")
    return float(440 * 2 ** (int(note[-1]) - 4 + (semitone - 9) / 12))


def chord(
    rng: Rng, instrument: Instrument, notes: str, held: float, force: float, roll: float = 0.004
) -> Signal:
    """Notes played `roll` seconds apart and released together."""
    return mix(
        (index * roll, instrument(rng, pitch(note), held - index * roll, force * rng.uniform(0.92, 1)))
        for index, note in enumerate(notes.split())
    )


def vibes(rng: Rng, hertz: float, held: float, force: float) -> Signal:
    """A vibraphone: bars tuned 1 : 4 : 10 over resonators that a motor opens and shuts."""
    seconds = held + 0.25
    ring = 1.3 * (440 / hertz) ** 0.6
    partials = [
        (hertz, 1.0, ring),
        (hertz * 2, 0.05, ring / 2),
        (hertz * 3.99, 0.42 * force, ring / 4),
        (hertz * 9.96, 0.12 * force**2, ring / 16),
    ]
    motor = 1 - 0.3 * np.sin(TAU * 2.4 * clock(seconds)) ** 2
    bar = fade(modes(partials, seconds, attack=0.002) * motor, 0.0005, 0.25)
    return force * layer(bar, 0.07 * burst(rng, 400, 2800, 0.005))


def bell(rng: Rng, hertz: float, held: float, force: float) -> Signal:
    """A small steel bell, whose split fundamental shimmers."""
    partials = [
        (hertz, 0.7, held / 3),
        (hertz + 3.1, 0.3, held / 3),
        (hertz * 2.003, 0.2, held / 5),
        (hertz * 2.76, 0.2 * force, held / 9),
        (hertz * 5.4, 0.1 * force, held / 20),
    ]
    return force * layer(modes(partials, held, attack=0.001), 0.05 * burst(rng, 2500, 8000, 0.002))


def piano(rng: Rng, hertz: float, held: float, force: float) -> Signal:
    """An electric piano: an FM tone that barks when hit hard, and the ping of the tine."""
    time = clock(held + 0.12)
    angle = TAU * hertz * rng.uniform(0.9994, 1.0006) * time
    bark = (0.9 + 2.0 * force * np.exp(-time / 0.35)) * min(1, (330 / hertz) ** 0.4)
    tone = np.sin(angle + bark * np.sin(angle)) * strike(time, 0.002, 1.7 * (260 / hertz) ** 0.5)
    tine = 0.16 * force * np.sin(7.02 * angle) * strike(time, 0.001, 0.07)
    return force * layer(fade(tone + tine, 0.001, 0.12), 0.04 * burst(rng, 200, 1500, 0.008))


def bass(rng: Rng, hertz: float, held: float, force: float) -> Signal:
    """An upright bass. Its overtones are strong so that small speakers still carry the line."""
    time = clock(held + 0.05)
    angle = phase(hertz * (1 + 0.012 * np.exp(-time / 0.04)))
    string = np.zeros_like(time)
    for number in range(1, 17):
        overtone = hertz * number
        pluck = np.sin(number * np.pi * 0.18) / number**1.15
        body = 1 + 0.7 * np.exp(-((np.log2(overtone / 190) / 0.6) ** 2))
        decay = 0.95 / (1 + (overtone / 300) ** 1.3)
        string += pluck * body * np.sin(number * angle + rng.uniform(0, 2.5)) * np.exp(-time / decay)
    finger = layer(0.16 * burst(rng, 70, 260, 0.025, 0.003), 0.035 * burst(rng, 700, 2400, 0.01, 0.002))
    return force * layer(fade(string, 0.007, 0.07), finger)


def _horn(rng: Rng, hertz: float, held: float, force: float, formant: float, edge: float) -> Signal:
    """A lipped tone: it scoops up to pitch, and brightens as the breath rises."""
    time = clock(held + 0.07)
    breath = fade((0.72 + 0.4 * np.exp(-time / 0.1)) * np.exp(-time / 2.5), 0.022, 0.09)
    vibrato = 0.006 * np.clip(time / 0.3 - 0.6, 0, 1) * np.sin(TAU * rng.uniform(4.9, 5.7) * time)
    waver = 0.0012 * noise(rng, held + 0.07, 4, 30)
    angle = phase(hertz * (1 - 0.03 * np.exp(-time / 0.022) + vibrato + waver))
    cutoff = 350 + edge * force * breath**2
    tone = 0.02 * noise(rng, held + 0.07, 1200, 5000)
    for number in range(1, int(9000 / hertz) + 1):
        overtone = hertz * number
        flare = 0.5 + np.exp(-((np.log2(overtone / formant) / 0.7) ** 2))
        level = flare / number**0.6 / (1 + (overtone / cutoff) ** 3)
        tone += level * np.sin(number * angle + rng.uniform(0, TAU))
    return force * tone * breath


def brass(rng: Rng, hertz: float, held: float, force: float) -> Signal:
    """Two open horns, never quite in tune or in time with each other."""
    first = _horn(rng, hertz * 0.998, held, force, 1100, 3000)
    second = _horn(rng, hertz * 1.003, held, force, 1300, 3000)
    return mix([(0, 0.6 * first), (0.006, 0.35 * second)])


def trumpet(rng: Rng, hertz: float, held: float, force: float) -> Signal:
    """A solo trumpet in a cup mute."""
    return _horn(rng, hertz, held, force, 1600, 3400)
