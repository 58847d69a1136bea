"""The shipped sounds, decoded as the game decodes them."""

import tomllib
from functools import cache
from itertools import combinations
from pathlib import Path

import numpy as np
import pygame
import pytest
import soundfile

from tools.sound import score
from tools.sound.__main__ import seeded
from tools.sound.effects import EFFECTS
from tools.sound.ensemble import read
from tools.sound.master import loudness
from tools.sound.tour_music import ROOMS
from tools.sound.voices import VOICES

SOUNDS = Path(__file__).parents[1] / "sounds"
RATE = 44_100
# Each loop's tune, and its length in bars.
LOOPS = {"lobby": (score.LOBBY, 16), "lounge": (score.LOUNGE, 12)} | {
    f"{name}-{stem}": (room.tune, bars)
    for name, room in ROOMS.items()
    for stem, bars in enumerate((len(room.tune.chords) * room.tune.choruses, 4, len(room.tune.chords)), 1)
}


@cache
def samples_of(name):
    path = SOUNDS / f"{name}.ogg"
    if name.startswith("music/"):
        return soundfile.read(path, dtype="int16")[0]
    return pygame.sndarray.array(pygame.mixer.Sound(path))


@pytest.fixture(scope="module")
def decode():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "dummy")
        pygame.mixer.quit()
        pygame.mixer.init(RATE, -16, 2, allowedchanges=0)
    yield lambda name: samples_of(name) / np.float32(32768)
    samples_of.cache_clear()
    pygame.mixer.quit()


def peak(samples):
    return 20 * np.log10(np.abs(samples).max() + 1e-9)


def level(samples):
    return 10 * np.log10(np.mean(samples**2))


def spectrum(samples):
    """The share of the energy in each hertz."""
    power = np.abs(np.fft.rfft(samples[:, 0], 4 * RATE))[:-1].reshape(-1, 4) ** 2
    return power.sum(axis=1) / power.sum()


def test_the_shipped_files_are_the_ones_the_tool_makes():
    files = list(SOUNDS.rglob("*.ogg"))
    names = {file.relative_to(SOUNDS).with_suffix("").as_posix() for file in files}
    assert names == {*EFFECTS, *(f"music/{name}" for name in LOOPS)}
    assert {(info.samplerate, info.subtype) for info in map(soundfile.info, files)} == {(RATE, "VORBIS")}
    assert sum(file.stat().st_size for file in files) < 14_000_000


@pytest.mark.parametrize("name", ["chip-1", "slide-2", "win"])
def test_the_seed_reproduces_a_shipped_effect(decode, name):
    fresh = EFFECTS[name].render(seeded(name))
    left = fresh.reshape(len(fresh), -1)[:, 0]
    assert np.corrcoef(left, decode(name)[:, 0])[0, 1] > 0.98


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_is_prompt_and_neither_clips_nor_clicks(decode, name):
    samples = decode(name)
    onset = 0.02 if name.startswith("voice/") else 0.005  # one cycle of the deepest voice takes 15 ms
    assert (-23 if name.startswith("voice/") else -20) < peak(samples) <= -8
    assert peak(samples[: int(onset * RATE)]) > peak(samples) - 26
    assert peak(samples[[0, -1]]) < -60
    assert abs(samples.mean()) < 0.001


@pytest.mark.parametrize("name", ["slide", "flip", "chip", "chips", "shuffle", "sweep", "tick", "charm"])
def test_takes_differ(decode, name):
    takes = [decode(take)[: RATE // 20, 0] for take in EFFECTS if take.startswith(f"{name}-")]
    assert max(abs(np.corrcoef(one, other)[0, 1]) for one, other in combinations(takes, 2)) < 0.8


def test_a_larger_take_is_louder_longer_and_brighter(decode):
    takes = [decode(f"take-{size}") for size in ("small", "medium", "large", "huge")]
    assert np.all(np.diff([20 * np.log10(loudness(take)) for take in takes]) > 2)
    assert np.all(np.diff(np.log([len(take) for take in takes])) > np.log(1.2))
    assert np.all(np.diff([spectrum(take) @ np.arange(RATE // 2) for take in takes]) > 50)


def test_everyone_has_a_voice_of_their_own(decode):
    dealers = tomllib.loads((SOUNDS.parent / "assets/tour/dealers.toml").read_text("utf-8"))
    assert set(VOICES) == {*dealers, "croupier", "barkeeper"}
    thirds = np.geomspace(50, 12_800, 25).astype(int)  # of an octave
    colours = [
        np.mean([np.add.reduceat(spectrum(decode(f"voice/{name}-{take}")), thirds) for take in "123"], axis=0)
        for name in VOICES
    ]
    assert max(np.minimum(one, other).sum() for one, other in combinations(colours, 2)) < 0.8


def test_the_count_rises(decode):
    notes = [np.abs(np.fft.rfft(decode(f"count-{step:02}")[:, 0], RATE)).argmax() for step in range(1, 13)]
    assert np.all(np.diff(notes) > 0)


@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_is_exactly_its_bars_long(decode, name):
    tune, bars = LOOPS[name]
    assert len(decode(f"music/{name}")) * tune.tempo == bars * tune.beats * 60 * RATE


@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_has_no_seam(decode, name):
    samples = decode(f"music/{name}")
    steps = np.abs(np.diff(samples[: 8 * RATE], axis=0))
    assert np.abs(samples[0] - samples[-1]).max() < np.percentile(steps, 90)
    # Notes still ring across the join: a tail that was cut off would leave a hole after it.
    gap = RATE // 250  # no note starts sooner than this
    assert abs(level(samples[:gap]) - level(samples[-gap:])) < 10


@pytest.mark.parametrize("name", ["lobby", "lounge", *(f"{name}-1" for name in ROOMS)])
def test_music_leaves_room_for_the_effects(decode, name):
    samples = decode(f"music/{name}")
    assert level(samples) == pytest.approx(-24, abs=1)
    assert peak(samples) <= -9


@pytest.mark.parametrize("name", ROOMS)
def test_the_stems_stay_in_step_and_stack_without_clipping(decode, name):
    stack, *upper = (decode(f"music/{name}-{stem}") for stem in "123")
    assert len(stack) > 60 * RATE
    for stem in upper:
        repeats, left_over = divmod(len(stack), len(stem))
        assert not left_over and level(stem) > level(stack) - 12
        stack = stack + np.tile(stem, (repeats, 1))
        assert peak(stack) <= -7


def test_a_waltz_has_three_beats_in_a_bar():
    notes = read("C4 - E4 | . . . G4 - -", bars=2, beats=3)
    assert [(note.start, note.end) for note in notes] == [(0, 2), (2, 3), (4.5, 6)]


def test_a_part_holds_notes_over_the_bar_line():
    notes = read("C4 . . E4 | - .", bars=2)
    assert [(note.symbol, note.start, note.end) for note in notes] == [("C4", 0, 1), ("E4", 3, 6)]


def test_a_miscounted_bar_is_named():
    with pytest.raises(ValueError, match="bar 2 has 3 symbols"):
        read("C4 | C4 D4 E4", bars=2)
