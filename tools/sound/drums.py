"""A small jazz kit, played mostly with brushes."""

import numpy as np

from tools.sound.dsp import Rng, Signal, burst, clock, fade, layer, mix, modes, noise, phase, strike


def stir(rng: Rng, seconds: float) -> Signal:
    """One circle of a brush on the snare head."""
    arc = np.sin(np.pi * (clock(seconds) / seconds) ** 0.7) ** 2
    return layer(0.7 * arc * noise(rng, seconds, 1200, 5000), 0.6 * arc**3 * noise(rng, seconds, 4000, 9000))


def tap(rng: Rng) -> Signal:
    """A brush dropped on the snare."""
    head = modes([(188, 0.5, 0.04), (331, 0.3, 0.03), (452, 0.15, 0.02)], 0.25, attack=0.003)
    return layer(head, burst(rng, 1500, 8000, 0.05, 0.003), 0.5 * burst(rng, 500, 2500, 0.015, 0.002))


def hat(rng: Rng) -> Signal:
    """The hi-hat closed by foot."""
    return layer(burst(rng, 6000, 11000, 0.018, 0.002), 0.25 * burst(rng, 700, 1800, 0.006, 0.001))


def rim(rng: Rng) -> Signal:
    wood = modes([(470, 0.8, 0.018), (1130, 0.9, 0.014), (1790, 0.6, 0.009), (2950, 0.3, 0.005)], 0.12)
    return layer(wood, 0.3 * burst(rng, 1500, 7000, 0.008))


def drum(rng: Rng, hertz: float, decay: float) -> Signal:
    """A low drum under a felt beater. The head starts sharp and sags to its pitch."""
    time = clock(decay * 6)
    angle = phase(hertz * (1 + 0.6 * np.exp(-time / 0.018)))
    head = layer(
        *(
            level * np.sin(ratio * angle) * strike(time, 0.001, decay / ratio)
            for ratio, level in ((1, 1.0), (1.59, 0.5), (2.3, 0.35), (3.6, 0.2))
        )
    )
    return layer(fade(head, 0.001, decay), 0.2 * burst(rng, 200, 1200, 0.014))


def ride(rng: Rng) -> Signal:
    """A stick on the ride cymbal: the same plate each time, struck in a different place."""
    plate = np.random.default_rng(21).uniform(2600, 12000, 70)
    ping = modes([(hertz, rng.normal(0, 0.1), 0.16 + 700 / hertz) for hertz in plate], 1.3)
    wash = 0.22 * burst(rng, 3500, 11000, 0.3, 0.005)
    return layer(ping, wash, 0.7 * burst(rng, 4500, 11000, 0.012))


def crash(rng: Rng, decay: float) -> Signal:
    plate = [(rng.uniform(1800, 10000), rng.normal(0, 0.06), decay * rng.uniform(0.5, 1)) for _ in range(60)]
    return layer(modes(plate, decay * 6, attack=0.004), burst(rng, 3500, 11000, decay, 0.006))


def snare_roll(rng: Rng, seconds: float) -> Signal:
    """A brushed roll that swells into whatever follows."""
    return mix((start, (0.25 + 0.75 * start / seconds) * tap(rng)) for start in clock(seconds)[::1800])
