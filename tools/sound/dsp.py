"""Signal building blocks: noise, filters, envelopes, resonances and a room."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

RATE = 44_100
TAU = 2 * np.pi

Signal = NDArray[np.float64]  # (frames,) when mono, (frames, 2) when stereo
Rng = np.random.Generator
Trigger = tuple[float, Signal]  # a start in seconds and what sounds then


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    return np.arange(frames(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def rms(signal: Signal) -> float:
    return float(np.sqrt(np.mean(signal**2)))


def scale(signal: Signal, curve: Signal) -> Signal:
    """Multiply every channel by one curve."""
    return (signal.T * curve).T


def band(signal: Signal, low: float, high: float) -> Signal:
    """Band-pass at 12 dB an octave. The filter is circular, so a loop stays a loop."""
    hertz = np.fft.rfftfreq(len(signal), 1 / RATE)
    below, above = 1j * hertz / low, 1j * hertz / high
    response = below**2 / (1 + 2**0.5 * below + below**2) / (1 + 2**0.5 * above + above**2)
    return np.fft.irfft((np.fft.rfft(signal.T) * response), len(signal)).T


def noise(rng: Rng, seconds: float, low: float, high: float) -> Signal:
    """Band-limited noise with an RMS of one."""
    # Filtering twice steepens the skirts; a power-of-two length keeps the FFT quick.
    white = rng.standard_normal(1 << frames(seconds).bit_length())
    shaped = band(band(white, low, high), low, high)[: frames(seconds)]
    return shaped / rms(shaped)


def strike(time: Signal, attack: float, decay: float) -> Signal:
    """The envelope of something hit: two time constants, up and down."""
    return np.asarray((1 - np.exp(-time / attack)) * np.exp(-time / decay))


def fade(signal: Signal, start: float, end: float) -> Signal:
    time = np.arange(len(signal)) / RATE
    ramp = np.minimum(1, np.minimum(time / start, time[::-1] / end))
    return scale(signal, np.sin(ramp * np.pi / 2) ** 2)


def burst(rng: Rng, low: float, high: float, decay: float, attack: float = 0.0004) -> Signal:
    seconds = decay * 7
    return fade(noise(rng, seconds, low, high) * strike(clock(seconds), attack, decay), 0.0001, decay)


def modes(partials: Iterable[tuple[float, float, float]], seconds: float, attack: float = 0.0005) -> Signal:
    """A struck object, as (hertz, level, decay time) for each way it rings."""
    time = clock(seconds)
    ring = np.zeros_like(time)
    for hertz, level, decay in partials:
        if hertz < 17_000:
            ring += level * np.sin(TAU * hertz * time) * np.exp(-time / decay)
    return fade(ring, attack, seconds / 4)


def phase(hertz: Signal) -> Signal:
    """The running phase of a pitch that moves."""
    return np.cumsum(hertz) * (TAU / RATE)


def pan(signal: Signal, position: float) -> Signal:
    """Place a mono signal between left (-1) and right (1) at constant power."""
    angle = (position + 1) * np.pi / 4
    return np.outer(signal, [np.cos(angle), np.sin(angle)]) * 2**0.5


def mix(cues: Iterable[Trigger]) -> Signal:
    placed = [(frames(start), signal) for start, signal in cues]
    total = np.zeros((max(start + len(signal) for start, signal in placed), *placed[0][1].shape[1:]))
    for start, signal in placed:
        total[start : start + len(signal)] += signal
    return total


def layer(*signals: Signal) -> Signal:
    return mix((0, signal) for signal in signals)


def wrap(signal: Signal, length: int) -> Signal:
    """Fold whatever rings past `length` frames back onto the start."""
    loop = np.zeros((length, *signal.shape[1:]))
    for start in range(0, len(signal), length):
        piece = signal[start : start + length]
        loop[: len(piece)] += piece
    return loop


def _echoes(rng: Rng, seconds: float) -> Signal:
    """A soft-furnished room's impulse response: the treble dies first."""
    time = clock(seconds)
    bands = ((180, 900, 1.0, 0.8), (900, 3500, 0.8, 1.0), (3500, 9000, 0.45, 0.8))
    tail = layer(
        *(
            level * noise(rng, seconds, low, high) * np.exp(-6.9 * time / (seconds * life))
            for low, high, life, level in bands
        )
    )
    tail = mix([(seconds / 80, fade(tail, 0.006, seconds / 5))])
    return np.asarray(tail / np.sqrt(np.sum(tail**2)))


def room(rng: Rng, dry: Signal, seconds: float, wet: float) -> Signal:
    """Add reverberation, different in each channel. The result is longer by its tail."""
    if dry.ndim == 2:
        return np.stack([room(rng, channel, seconds, wet) for channel in dry.T], axis=1)
    echoes = _echoes(rng, seconds)
    length = len(dry) + len(echoes)
    size = 1 << length.bit_length()
    tail = np.fft.irfft(np.fft.rfft(dry, size) * np.fft.rfft(echoes, size))[:length]
    return layer(dry, wet * tail)
