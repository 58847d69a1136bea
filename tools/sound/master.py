"""Sets the final levels and writes the files."""

import io
from pathlib import Path

import numpy as np
import soundfile

from tools.sound.dsp import RATE, Signal, band, fade, frames, gain, layer, rms, scale

BLOCK = 8192  # libsndfile's Vorbis encoder can overflow its stack on one long write


def loudness(signal: Signal) -> float:
    """The RMS of the loudest 150 ms, less the low bass that the ear discounts."""
    window = frames(0.15)
    heard = band(layer(signal, np.zeros((len(signal) + window, *signal.shape[1:]))), 120, 14_000)
    energy = np.cumsum(np.concatenate([[0], (heard**2).reshape(len(heard), -1).mean(axis=1)]))
    return float(np.sqrt(np.max(energy[window:] - energy[:-window]) / window))


def peaks(signal: Signal) -> Signal:
    return np.asarray(np.abs(signal).reshape(len(signal), -1).max(axis=1))


def limiter(heights: Signal, ceiling: float, doublings: int) -> Signal:
    """A smooth circular gain curve that keeps `heights` under `ceiling` dBFS.

    Each dip is widened and then averaged over the same reach, 2 ** doublings frames either way,
    so smoothing never lets a peak through.
    """
    curve = gain(ceiling) / np.maximum(heights, gain(ceiling))
    shifts = [sign << power for power in range(doublings) for sign in (1, -1)]
    for shift in shifts:
        curve = np.minimum(curve, np.roll(curve, shift))
    for shift in shifts:
        curve = (curve + np.roll(curve, shift)) / 2
    return curve


def at_level(signal: Signal, decibels: float) -> Signal:
    return signal * gain(decibels) / rms(signal)


def finish_effect(signal: Signal, decibels: float) -> Signal:
    """Bring an effect to its loudness, hold its peaks down, and cut it where it stops being heard."""
    signal = band(layer(signal, np.zeros((len(signal) + frames(0.1), *signal.shape[1:]))), 35, 15_000)
    signal = signal * gain(decibels) / loudness(signal)
    signal = scale(signal, limiter(peaks(signal), -9, 7))  # the encoder may add up to a decibel
    heard = signal[: np.flatnonzero(peaks(signal) > gain(-58))[-1]]
    # Silence at both ends soaks up the encoder's pre-echo.
    silence = np.zeros((frames(0.002), *signal.shape[1:]))
    return np.concatenate([silence, fade(heard, 0.0005, len(heard) / RATE / 6), silence])


def write(path: Path, signal: Signal, compression: float) -> None:
    encoded = io.BytesIO()
    with soundfile.SoundFile(
        encoded, "w", RATE, signal.ndim, "VORBIS", format="OGG", compression_level=compression
    ) as file:
        for start in range(0, len(signal), BLOCK):
            file.write(signal[start : start + BLOCK])
    encoded.seek(0)
    # Every Ogg stream gets a random serial number, so rewriting the same audio would dirty the repository.
    if path.exists() and np.array_equal(soundfile.read(path)[0], soundfile.read(encoded)[0]):
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(encoded.getvalue())
