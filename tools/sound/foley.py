"""The things on the table: cards, chips, coins and the clock."""

import numpy as np

from tools.sound.drums import drum
from tools.sound.dsp import Rng, Signal, Trigger, burst, clock, fade, layer, mix, modes, noise


def rub(rng: Rng, seconds: float, start: float, end: float, crest: float) -> Signal:
    """Card on cloth. Its colour moves from `start` to `end` hertz and it is loudest at `crest` (0 to 1)."""
    progress = clock(seconds) / seconds
    first = noise(rng, seconds, start * 0.55, start * 1.6)
    last = noise(rng, seconds, end * 0.55, end * 1.6)
    grain = 1 + 0.25 * noise(rng, seconds, 50, 400)
    swell = np.interp(progress, [0, crest, 1], [0.4, 1, 0]) ** 1.6
    return fade((first * (1 - progress) + last * progress) * grain * swell, 0.002, 0.02)


def snap(rng: Rng) -> Signal:
    """A card's edge springing free."""
    colour = rng.uniform(0.85, 1.2)
    return layer(burst(rng, 1700 * colour, 6500 * colour, 0.004), 0.5 * burst(rng, 600, 1800 * colour, 0.008))


def pat(rng: Rng) -> Signal:
    """Something light landing on felt."""
    return layer(burst(rng, 130, 480, 0.016, 0.001), 0.45 * burst(rng, 600, 2400, 0.009))


def slide(rng: Rng) -> Signal:
    seconds = rng.uniform(0.17, 0.21)
    cloth = rub(rng, seconds, rng.uniform(1500, 2100), rng.uniform(3600, 4800), rng.uniform(0.3, 0.45))
    return mix([(0, 0.6 * pat(rng)), (0, cloth), (seconds * rng.uniform(0.5, 0.62), 0.9 * snap(rng))])


def flip(rng: Rng) -> Signal:
    landing = rng.uniform(0.045, 0.065)
    air = 0.3 * rub(rng, landing + 0.03, 3200, 1300, 0.5)
    return mix([(0, 0.7 * snap(rng)), (0, air), (landing, snap(rng)), (landing + 0.003, 0.9 * pat(rng))])


def clack(rng: Rng, hertz: float) -> Signal:
    """Clay on clay: a free disc's modes, damped within milliseconds."""
    shape = ((1, 1.0, 0.008), (1.68, 0.8, 0.006), (2.31, 0.55, 0.004), (3.7, 0.3, 0.003), (0.41, 0.3, 0.006))
    disc = [
        (hertz * ratio * rng.uniform(0.98, 1.02), level * rng.uniform(0.7, 1.1), decay)
        for ratio, level, decay in shape
    ]
    return layer(modes(disc, 0.06, attack=0.0003), 0.5 * burst(rng, 1800, 9000, 0.002))


def chip(rng: Rng) -> Signal:
    hertz, bounce = rng.uniform(2200, 2900), rng.uniform(0.024, 0.04)
    hits = ((0.0, 1.0), (bounce, 0.6), (bounce * 1.6, 0.3), (bounce * 1.95, 0.12))
    return layer(mix((start, level * clack(rng, hertz)) for start, level in hits), 0.2 * pat(rng))


def chips(rng: Rng) -> Signal:
    starts = np.cumsum(rng.uniform(0.012, 0.045, 12))
    rattle = [
        (start, rng.uniform(0.4, 1) * (1 - 1.6 * start) * clack(rng, rng.uniform(1900, 3200)))
        for start in starts
    ]
    return mix([(0, 0.8 * chip(rng)), (0, 0.12 * rub(rng, 0.36, 700, 1200, 0.3)), *rattle])


def shuffle(rng: Rng) -> Signal:
    """Two halves riffled together, the bridge let down, and the deck squared with two knocks."""
    cues: list[Trigger] = [(0, 0.8 * pat(rng)), (0.02, 0.16 * rub(rng, 0.55, 1800, 3400, 0.6))]
    for along in np.linspace(0, 1, 38):
        level = (0.4 + 0.6 * np.sin(np.pi * along)) * rng.uniform(0.55, 1)
        cues.append((0.03 + 0.5 * along**0.8 + rng.uniform(0, 0.006), level * snap(rng)))
    for along in np.linspace(0, 1, 28):
        start = 0.61 + 0.24 * along + rng.uniform(0, 0.004)
        cues.append((start, (0.6 - 0.35 * along) * burst(rng, 900, 4200 - 1500 * along, 0.004)))
    return mix([*cues, (0.92, pat(rng)), (0.92, 0.4 * snap(rng)), (1.02, 0.8 * pat(rng))])


def sweep(rng: Rng) -> Signal:
    seconds = rng.uniform(0.36, 0.42)
    edges = [(start, 0.7 * snap(rng)) for start in rng.uniform(0.04, 0.26, 5)]
    return mix([(0, rub(rng, seconds, 3200, 1000, 0.35)), *edges, (seconds - 0.06, 0.9 * pat(rng))])


def block(rng: Rng, hertz: float, decay: float) -> Signal:
    """A hollow wooden block."""
    wood = [(hertz, 1.0, decay), (hertz * 1.47, 0.35, decay * 0.6), (hertz * 2.71, 0.25, decay * 0.35)]
    return layer(modes(wood, decay * 8, attack=0.001), 0.3 * burst(rng, hertz, hertz * 4, 0.003))


def tock(rng: Rng) -> Signal:
    return mix([(0, block(rng, 587, 0.022)), (0, 0.25 * pat(rng)), (0.035, 0.12 * block(rng, 1760, 0.005))])


def thud(rng: Rng) -> Signal:
    """A fist on the table, and the chips jumping."""
    jump = [(start, 0.1 * clack(rng, rng.uniform(1900, 2600))) for start in (0.05, 0.075, 0.12)]
    return mix([(0, drum(rng, 73, 0.1)), (0, 0.7 * block(rng, 185, 0.045)), (0, 0.5 * pat(rng)), *jump])


def clink(rng: Rng, ring: float) -> Signal:
    metal = [(hertz, rng.uniform(0.3, 1) * 3000 / hertz, ring) for hertz in (3136, 3171, 5390, 7260, 9840)]
    return layer(0.5 * modes(metal, ring * 6), 0.4 * burst(rng, 2000, 9000, 0.002))


def coin(rng: Rng) -> Signal:
    """Through the slot, down the chute, and spinning to rest in the cash box."""
    chute = [(start, level * clink(rng, 0.025)) for start, level in ((0, 0.9), (0.07, 0.5), (0.125, 0.6))]
    box = modes([(233, 0.5, 0.05), (412, 0.45, 0.06), (688, 0.35, 0.05), (1177, 0.3, 0.04)], 0.35)
    spin = [(0.24 + 0.34 * (1 - 0.72**turn), 0.8**turn * clink(rng, 0.045)) for turn in range(1, 9)]
    return mix([*chute, (0.24, box), (0.24, clink(rng, 0.12)), *spin])
