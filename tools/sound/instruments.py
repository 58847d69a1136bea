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


def _string(rng: Rng, hertz: float, held: float, *, place: float, ring: float, dull: float) -> Signal:
    """A string plucked at `place` along its length. Overtones above `dull` hertz die early."""
    partials = [
        (
            hertz * number * (1 + 0.00008 * number**2),
            np.sin(number * np.pi * place) / number**1.1,
            ring / (1 + (hertz * number / dull) ** 1.5),
        )
        for number in range(1, min(14, int(7000 / hertz)) + 1)
    ]
    return layer(modes(partials, held + 0.14, attack=0.002), 0.04 * burst(rng, 300, 3000, 0.005))


def guitar(rng: Rng, hertz: float, held: float, force: float) -> Signal:
    """Gut strings under the thumb."""
    return force * _string(rng, hertz, held, place=0.22, ring=1.0, dull=700)


def harp(rng: Rng, hertz: float, held: float, force: float) -> Signal:
    """Nothing damps a harp, so its notes ring into each other."""
    return force * _string(rng, hertz, held + 0.7, place=0.38, ring=0.9, dull=1300)


def pizzicato(rng: Rng, hertz: float, held: float, force: float) -> Signal:
    return force * _string(rng, hertz, min(held, 0.25), place=0.27, ring=0.2, dull=1100)


def upright(rng: Rng, hertz: float, held: float, force: float) -> Signal:
    """A bar-room piano, whose pairs of strings have drifted apart."""
    pair = (_string(rng, hertz * off, held, place=0.12, ring=1.1, dull=1500) for off in (0.998, 1.0025))
    return force * layer(*pair)


def marimba(rng: Rng, hertz: float, held: float, force: float) -> Signal:
    partials = [(hertz, 1.0, 0.22), (hertz * 3.96, 0.35 * force, 0.05), (hertz * 9.2, 0.08 * force, 0.015)]
    bar = modes(partials, min(held + 0.4, 0.9), attack=0.002)
    return force * layer(bar, 0.08 * burst(rng, 300, 1800, 0.005))


def glass(rng: Rng, hertz: float, held: float, force: float) -> Signal:
    """A wine glass, tapped and then kept singing by a wet finger."""
    rim = [(hertz, 0.7, 2.5), (hertz + rng.uniform(1.5, 2.5), 0.25, 2.5), (hertz * 2, 0.1, 1.2)]
    tap = [(hertz, 0.4, 0.12), (hertz * 2.32, 0.22, 0.14), (hertz * 4.25, 0.1, 0.06)]
    return force * layer(modes(rim, held + 0.4, attack=0.09), modes(tap, 0.6, attack=0.001))


def chime(rng: Rng, hertz: float, held: float, force: float) -> Signal:
    """A tower bell: the hum an octave down, and the minor third that makes it solemn."""
    shape = ((0.5, 0.4, 1), (1, 0.8, 0.7), (1.19, 0.35, 0.5), (1.5, 0.2, 0.4), (2, 0.9, 0.45))
    clang = ((2.51, 0.25, 0.2), (3, 0.45, 0.22), (4.1, 0.25, 0.12), (5.4, 0.14, 0.07))
    seconds = held + 0.9
    partials = [
        (hertz * ratio + beat, level * share, life * seconds / 2)
        for ratio, level, life in (*shape, *clang)
        for beat, share in ((0, 0.5), (1.3, 0.16))
    ]
    return force * layer(modes(partials, seconds, attack=0.001), 0.1 * burst(rng, 600, 4000, 0.006))


def _sustained(
    rng: Rng, hertz: float, held: float, overtones: list[float], *, attack: float, vibrato: float, air: float
) -> Signal:
    """A blown or bowed note. Its overtones bloom after the fundamental, and its vibrato later still."""
    seconds = held + 0.08
    time = clock(seconds)
    sway = vibrato * np.clip(time / 0.3 - 0.4, 0, 1) * np.sin(TAU * rng.uniform(4.8, 5.6) * time)
    angle = phase(hertz * (1 + sway - 3 * vibrato * np.exp(-time / 0.03)))
    turn = np.linspace(0, TAU, 2048)
    wave = sum(
        level * np.sin(number * turn + rng.uniform(0, TAU))
        for number, level in enumerate(overtones[1:], 2)
        if hertz * number < 9000
    )
    breath = fade((0.8 + 0.2 * np.exp(-time / 0.2)) * np.exp(-time / 3), attack, 0.1)
    upper = np.interp(angle % TAU, turn, wave) * breath
    return (overtones[0] * np.sin(angle) + upper + air * noise(rng, seconds, 900, 4500)) * breath


def flute(rng: Rng, hertz: float, held: float, force: float) -> Signal:
    return force * _sustained(rng, hertz, held, [1, 0.35, 0.16, 0.05], attack=0.05, vibrato=0.005, air=0.035)


def clarinet(rng: Rng, hertz: float, held: float, force: float) -> Signal:
    """A closed pipe, so the even overtones are nearly missing."""
    overtones = [1, 0.06, 0.7, 0.1, 0.4, 0.1, 0.18, 0.05, 0.07]
    return force * _sustained(rng, hertz, held, overtones, attack=0.03, vibrato=0.004, air=0.018)


def saxophone(rng: Rng, hertz: float, held: float, force: float) -> Signal:
    """A tenor, played softly and with plenty of breath."""
    overtones = [0.8, 1, 0.6, 0.35, 0.45, 0.3, 0.16, 0.18, 0.1, 0.07, 0.05, 0.03]
    return force * _sustained(rng, hertz, held, overtones, attack=0.035, vibrato=0.009, air=0.06)


def violin(rng: Rng, hertz: float, held: float, force: float) -> Signal:
    overtones = [(1 + np.exp(-(np.log2(hertz * n / 2500) ** 2) * 4)) / n**1.3 for n in range(1, 15)]
    return force * _sustained(rng, hertz, held, overtones, attack=0.07, vibrato=0.01, air=0.015)


def accordion(rng: Rng, hertz: float, held: float, force: float) -> Signal:
    """Two reeds a note, tuned apart so that they beat."""
    overtones = [1, 0.6, 0.65, 0.3, 0.3, 0.16, 0.14, 0.07, 0.05]
    reeds = (
        level * _sustained(rng, hertz * off, held, overtones, attack=0.025, vibrato=0, air=0.008)
        for off, level in ((0.998, 0.7), (1.004, 0.4))
    )
    return force * layer(*reeds)


def organ(rng: Rng, hertz: float, held: float, force: float) -> Signal:
    overtones = [1, 0.7, 0.3, 0.35, 0, 0.12, 0, 0.1]
    return force * _sustained(rng, hertz, held, overtones, attack=0.06, vibrato=0.001, air=0.01)
