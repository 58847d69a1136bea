"""Effects and music. With no audio device, every call is silently skipped."""

import os
import random
import re
import threading
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress

import pygame

from game.paths import SOUNDS
from game.worker import Worker

_STEMS = 3  # the channels kept for music
_FADE = 1.2  # of full volume, each second
_RETRY_EVERY = 30
_SAME_SOUND_GAP = 0.035  # a dozen at once would only be louder


@contextmanager
def _quiet() -> Iterator[None]:
    """With no sound card, ALSA writes a page of complaints straight to standard error."""
    kept = os.dup(2)
    with open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)


def _load(unwanted: threading.Event) -> dict[str, list[pygame.Sound]]:
    """`slide-1` and `slide-2` are takes of `slide`, and `music/tour-1` to `-3` the stems of `music/tour`.

    All at once, because the mixer is locked while it decodes: a piece loaded later would stall a frame.
    """
    sounds = defaultdict(list)
    for file in sorted(SOUNDS.rglob("*.ogg")):
        if unwanted.is_set():
            return {}
        name = file.relative_to(SOUNDS).with_suffix("").as_posix()
        sounds[re.sub(r"-\d$", "", name)].append(pygame.Sound(file))
    return dict(sounds)


class Audio:
    def __init__(self) -> None:
        self.effects_volume = self.music_volume = 1.0
        self.piece = ""  # the music that is wanted
        self.intensity = 0.0  # from 0 to 1: how many of the piece's stems are heard
        self._loader = Worker()
        self._unwanted = threading.Event()  # tells the loader to give up
        self._loading: Future[dict[str, list[pygame.Sound]]] | None = None
        self._start_due = False
        self._playing = ""
        self._levels = [0.0] * _STEMS
        self._last: dict[str, float] = {}
        self._now = self._tried_at = 0.0

    @property
    def working(self) -> bool:
        return self._loading is not None and not self._start_due

    @property
    def _sounds(self) -> dict[str, list[pygame.Sound]]:
        """None of them, until all are loaded."""
        loading = self._loading
        return loading.result() if loading and loading.done() and not loading.exception() else {}

    def start(self) -> None:
        """Open the device, or open it again after it was lost."""
        self._start_due = self._loading is not None and not self._loading.done()
        if self._start_due:  # stopping would wait for the loader, so `update` comes back to it
            self._unwanted.set()
            return
        self.stop()
        self._tried_at = self._now
        try:
            with _quiet():
                pygame.mixer.init(44100, -16, 2, 1024, allowedchanges=0)
        except pygame.error:
            return
        pygame.mixer.set_num_channels(_STEMS + 10)
        pygame.mixer.set_reserved(_STEMS)
        self._unwanted.clear()
        self._loading = self._loader.submit(lambda: _load(self._unwanted))

    def retry(self) -> None:
        """For a cabinet, whose speakers may come back while nobody is there to restart it."""
        if not self.working and self._now - self._tried_at > _RETRY_EVERY:
            self.start()

    def stop(self) -> None:
        """It waits for a sound that is being decoded, so it is not for a frame."""
        self._unwanted.set()
        self._start_due = False
        if self._loading and not self._loading.cancel():
            self._loading.exception()  # the mixer must not close under a file being decoded
        self._loading, self._playing, self._levels = None, "", [0.0] * _STEMS
        pygame.mixer.quit()

    def play(self, name: str, pan: float = 0) -> None:
        """`pan` goes from -1, left, to 1."""
        volume, side = self.effects_volume, max(-1, min(1, pan)) * 0.6
        if not (self._sounds and volume) or self._now - self._last.get(name, -1) < _SAME_SOUND_GAP:
            return
        self._last[name] = self._now
        with suppress(pygame.error):
            if channel := random.choice(self._sounds[name]).play():
                channel.set_volume(volume * min(1, 1 - side), volume * min(1, 1 + side))

    def update(self, dt: float) -> None:
        self._now += dt
        if self._start_due:
            self.start()
        if self._sounds:
            with suppress(pygame.error):
                if self._playing != self.piece and not any(self._levels):
                    self._change_piece()
                self._fade(dt)

    def _change_piece(self) -> None:
        self._playing = self.piece
        for stem in range(_STEMS):
            pygame.Channel(stem).stop()
        for stem, sound in enumerate(self._sounds[f"music/{self.piece}"]):
            pygame.Channel(stem).play(sound, loops=-1)
            pygame.Channel(stem).set_volume(0)

    def _fade(self, dt: float) -> None:
        heard = self._playing == self.piece
        for stem, level in enumerate(self._levels):
            wanted = heard * self.music_volume * max(0, min(1, 1 + self.intensity * (_STEMS - 1) - stem))
            if wanted != level:
                step = dt * _FADE * (1 if heard else 2.5)
                self._levels[stem] = max(level - step, min(level + step, wanted))
                pygame.Channel(stem).set_volume(self._levels[stem])
