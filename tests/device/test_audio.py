import time

import pygame
import pytest

from game.device.audio import Audio


@pytest.fixture
def audio(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    audio = Audio()
    audio.piece = "lounge"
    audio.start()
    while not pygame.Channel(0).get_busy():
        time.sleep(0.02)
        audio.update(0.02)
    yield audio
    audio.stop()


def volumes(audio):
    for _ in range(200):
        audio.update(0.02)
    return [
        round(pygame.Channel(stem).get_volume(), 1) for stem in range(3) if pygame.Channel(stem).get_busy()
    ]


def test_the_music_builds_with_its_intensity_and_nothing_is_decoded_during_play(audio, monkeypatch):
    monkeypatch.setattr(pygame, "Sound", None)
    assert volumes(audio) == [1]
    audio.piece = "tour"
    assert volumes(audio) == [1, 0, 0]
    audio.intensity = 0.75
    assert volumes(audio) == [1, 1, 0.5]
    audio.music_volume = 0
    assert volumes(audio) == [0, 0, 0]
    audio.play("blackjack")
    assert pygame.Channel(3).get_busy()
