import tempfile
import time
import weakref
from concurrent.futures import Future

import numpy as np
import pygame
import pytest
import soundfile

from game.device.audio import Audio
from game.paths import SOUNDS


def wait_for_music(audio):
    deadline = time.monotonic() + 30
    while not pygame.Channel(0).get_busy():
        assert time.monotonic() < deadline
        time.sleep(0.02)
        audio.update(0.02)


@pytest.fixture
def audio(monkeypatch, pool):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    audio = Audio(pool.files)
    audio.piece = "lounge"
    audio.start()
    wait_for_music(audio)
    yield audio
    audio.stop()


def volumes(audio):
    for _ in range(200):
        audio.update(0.02)
    return [
        round(pygame.Channel(stem).get_volume(), 1) for stem in range(3) if pygame.Channel(stem).get_busy()
    ]


def change(audio, piece):
    audio.piece = piece
    volumes(audio)
    wait_for_music(audio)


def test_the_music_builds_with_its_intensity_and_only_one_piece_is_kept(audio):
    assert volumes(audio) == [1]
    lounge = weakref.ref(pygame.Channel(0).get_sound())
    change(audio, "floor-1")
    assert volumes(audio) == [1, 0, 0] and lounge() is None
    audio.intensity = 0.75
    assert volumes(audio) == [1, 1, 0.5]
    audio.music_volume = 0
    assert volumes(audio) == [0, 0, 0]
    audio.play("blackjack")
    assert pygame.Channel(3).get_busy()


def test_a_piece_plays_sample_for_sample_even_with_nowhere_to_write(audio, monkeypatch, tmp_path):
    for piece in ("lounge", "lobby"):
        change(audio, piece)
        playing = pygame.sndarray.samples(pygame.Channel(0).get_sound())
        assert np.array_equal(playing, soundfile.read(SOUNDS / f"music/{piece}.ogg", dtype="int16")[0])
        monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "missing"))


def test_nothing_waits_for_a_piece_that_is_slow_or_fails_to_decode(audio, monkeypatch):
    decoding = Future()
    with monkeypatch.context() as patch:
        patch.setattr(audio._loader, "submit", lambda job: decoding)
        audio.piece = "bar"
        assert volumes(audio) == []
        audio.play("voice/owl")
        assert pygame.Channel(3).get_busy()
    decoding.set_exception(OSError())
    assert volumes(audio) == []
    change(audio, "lobby")
    assert volumes(audio) == [1]


def removed(which, iscapture=0):
    return pygame.Event(pygame.AUDIODEVICEREMOVED, which=which, iscapture=iscapture)


@pytest.fixture
def desktop(window, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    game = window(table="strip")
    wait_for_music(game.stage.audio)
    return game


def test_the_music_returns_when_the_device_does(desktop, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    desktop.frame(removed(2))
    desktop.wait(4)
    assert not pygame.mixer.get_init()
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    desktop.wait(3.1)
    assert desktop.stage.audio.working
    wait_for_music(desktop.stage.audio)


def test_a_device_that_is_first_plugged_in_during_play_is_used(window, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    game = window(table="strip")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    game.wait(3.1)
    assert game.stage.audio.working


def test_the_music_plays_on_when_another_device_is_removed(desktop):
    playing = pygame.Channel(0).get_sound()
    desktop.frame(removed(0), removed(3, iscapture=1))
    assert pygame.Channel(0).get_sound() is playing
