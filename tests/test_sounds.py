"""The shipped sounds, decoded as the game decodes them."""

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

SOUNDS = Path(__file__).parents[1] / "sounds"
RATE = 44_100
STEMS = ["tour-1", "tour-2", "tour-3"]
LOOPS = {"lobby": score.LOBBY, "lounge": score.LOUNGE} | dict.fromkeys(STEMS, score.TOUR)


@pytest.fixture(scope="module")
def decode():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "dummy")
        pygame.mixer.quit()
        pygame.mixer.init(RATE, -16, 2, allowedchanges=0)
    yield cache(lambda name: pygame.sndarray.array(pygame.mixer.Sound(SOUNDS / f"{name}.ogg")) / 32768)
    pygame.mixer.quit()


def peak(samples):
    return 20 * np.log10(np.abs(samples).max() + 1e-9)


def level(samples):
    return 10 * np.log10(np.mean(samples**2))


def test_the_shipped_files_are_the_ones_the_tool_makes():
    files = list(SOUNDS.rglob("*.ogg"))
    names = {file.relative_to(SOUNDS).with_suffix("").as_posix() for file in files}
    assert names == {*EFFECTS, *(f"music/{name}" for name in LOOPS)}
    assert {(info.samplerate, info.subtype) for info in map(soundfile.info, files)} == {(RATE, "VORBIS")}
    assert sum(file.stat().st_size for file in files) < 12_000_000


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


@pytest.mark.parametrize("name", ["slide", "flip", "chip", "chips", "shuffle", "sweep", "tick"])
def test_takes_differ(decode, name):
    takes = [decode(take)[: RATE // 20, 0] for take in EFFECTS if take.startswith(f"{name}-")]
    assert max(abs(np.corrcoef(one, other)[0, 1]) for one, other in combinations(takes, 2)) < 0.8


def test_the_count_rises(decode):
    notes = [np.abs(np.fft.rfft(decode(f"count-{step:02}")[:, 0], RATE)).argmax() for step in range(1, 13)]
    assert np.all(np.diff(notes) > 0)


@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_is_exactly_its_bars_long(decode, name):
    tune = LOOPS[name]
    assert len(decode(f"music/{name}")) * tune.tempo == len(tune.chords) * 4 * 60 * RATE


@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_has_no_seam(decode, name):
    samples = decode(f"music/{name}")
    steps = np.abs(np.diff(samples, axis=0))
    assert np.abs(samples[0] - samples[-1]).max() < np.percentile(steps, 90)
    # Notes still ring across the join: a tail that was cut off would leave a hole after it.
    assert abs(level(samples[:128]) - level(samples[-128:])) < 10


@pytest.mark.parametrize("name", ["lobby", "lounge", "tour-1"])
def test_music_leaves_room_for_the_effects(decode, name):
    samples = decode(f"music/{name}")
    assert level(samples) == pytest.approx(-24, abs=1)
    assert peak(samples) <= -9


def test_the_stems_stack_without_clipping(decode):
    stems = [decode(f"music/{name}") for name in STEMS]
    assert len({len(stem) for stem in stems}) == 1
    assert max(map(peak, stems)) <= -9
    assert peak(np.cumsum(stems, axis=0)) <= -7


def test_a_part_holds_notes_over_the_bar_line():
    notes = read("C4 . . E4 | - .", bars=2)
    assert [(note.symbol, note.start, note.end) for note in notes] == [("C4", 0, 1), ("E4", 3, 6)]


def test_a_miscounted_bar_is_named():
    with pytest.raises(ValueError, match="bar 2 has 3 symbols"):
        read("C4 | C4 D4 E4", bars=2)
