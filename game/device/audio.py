"""Effects and music. With no audio device, every call is silently skipped."""

import math
import os
import random
import re
import struct
import tempfile
import threading
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import Executor, Future
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

import pygame

from game.paths import SOUNDS

_STEMS = 3  # the channels kept for music
_FRAME_BYTES = 4  # two channels of 16 bits
_RATE = 44100
_FADE = 1.2  # of full volume, each second
_RETRY_EVERY = 3  # seconds; SDL reports no new device while the mixer is closed
_SAME_SOUND_GAP = 0.035  # seconds; a dozen of one sound at once would only be louder


@contextmanager
def _quiet() -> Iterator[None]:
    """Silence standard error, to which ALSA writes a page of complaints if there is no sound card."""
    kept = os.dup(2)
    with open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)


def _files() -> dict[str, list[Path]]:
    """Group the files by name: `slide-1` is a variant of `slide`, and `floor-1-2` a stem of `floor-1`."""
    files = defaultdict(list)
    for file in sorted(SOUNDS.rglob("*.ogg")):
        files[re.sub(r"(-\d)?\.ogg$", "", file.relative_to(SOUNDS).as_posix())].append(file)
    return dict(files)


def _load_effects(unwanted: threading.Event) -> dict[str, list[pygame.Sound]]:
    """Load every effect before any is played, because the mixer is locked while it decodes."""
    effects = {}
    for name, takes in _files().items():
        if unwanted.is_set():
            return {}
        if not name.startswith("music/"):
            effects[name] = [pygame.Sound(take) for take in takes]
    return effects


def _silence(size: int) -> pygame.Sound:
    """Make `size` bytes of silence from an empty WAV file, as pygame holds the GIL to copy a buffer."""
    layout = struct.pack("<IHHIIHH", 16, 1, 2, _RATE, _RATE * _FRAME_BYTES, _FRAME_BYTES, 16)
    header = struct.pack("<4sI8s20s4sI", b"RIFF", 36 + size, b"WAVEfmt ", layout, b"data", size)
    try:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "silence.wav")
            path.write_bytes(header)
            os.truncate(path, len(header) + size)
            return pygame.Sound(path)
    except OSError:  # with no room on the disk, one late frame is better than no music
        return pygame.Sound(buffer=bytes(size))


def _load_stems(piece: str) -> list[pygame.Sound]:
    """Decode a piece when it is wanted, as pieces are too large to keep. soundfile needs no mixer lock."""
    import soundfile  # it brings NumPy, which the first frame does not wait for

    stems = []
    for path in _files().get(f"music/{piece}", []):
        with soundfile.SoundFile(path) as file:
            stem = _silence(file.frames * _FRAME_BYTES)
            file.buffer_read_into(pygame.sndarray.samples(stem), "int16")
        stems.append(stem)
    return stems


class Audio:
    def __init__(self, loader: Executor) -> None:
        self.effects_volume = self.music_volume = 1.0
        self.piece = ""  # the music that is wanted
        self.intensity = 0.0  # from 0 to 1: how many of the piece's stems are heard
        self._loader = loader
        self._unwanted = threading.Event()  # tells the loader to give up
        self._loading: Future[dict[str, list[pygame.Sound]]] | None = None
        self._decoding: Future[list[pygame.Sound]] | None = None  # until its stems start
        self._start_due = False
        self._playing = ""
        self._levels = [0.0] * _STEMS
        self._last: dict[str, float] = {}
        self._now = 0.0
        self._retry_at = math.inf

    @property
    def working(self) -> bool:
        return self._loading is not None and not self._start_due

    @property
    def _sounds(self) -> dict[str, list[pygame.Sound]]:
        """The effects by name. It is empty until all are loaded."""
        loading = self._loading
        return loading.result() if loading and loading.done() and not loading.exception() else {}

    def start(self) -> None:
        """Open the device, or open it again after it was lost."""
        self._start_due = any(job and not job.done() for job in (self._loading, self._decoding))
        if self._start_due:  # stopping would wait for the loader, so `update` comes back to it
            self._unwanted.set()
            return
        self.stop()
        try:
            with _quiet():
                pygame.mixer.init(_RATE, -16, 2, 1024, allowedchanges=0)
        except pygame.error:
            self._retry_at = self._now + _RETRY_EVERY
            return
        pygame.mixer.set_num_channels(_STEMS + 10)
        pygame.mixer.set_reserved(_STEMS)
        self._unwanted.clear()
        self._loading = self._loader.submit(lambda: _load_effects(self._unwanted))

    def notice(self, event: pygame.Event) -> None:
        """Open the audio again if its device was removed. SDL numbers a device 0 if it was not open."""
        if event.type == pygame.AUDIODEVICEREMOVED and event.which and not event.iscapture:
            self.start()

    def stop(self) -> None:
        """Close the device. This waits for a sound that is being decoded, so it can hold up a frame."""
        self._unwanted.set()
        self._start_due, self._retry_at = False, math.inf
        for job in (self._loading, self._decoding):
            if job and not job.cancel():
                job.exception()  # the mixer must not close under a file being decoded
        self._loading = self._decoding = None
        self._playing, self._levels = "", [0.0] * _STEMS
        pygame.mixer.quit()

    def play(self, name: str, pan: float = 0) -> None:
        """Play an effect. `pan` goes from -1 (left) to 1 (right)."""
        volume, side = self.effects_volume, max(-1, min(1, pan)) * 0.6
        if not (self._sounds and volume) or self._now - self._last.get(name, -1) < _SAME_SOUND_GAP:
            return
        self._last[name] = self._now
        with suppress(pygame.error):
            if channel := random.choice(self._sounds[name]).play():
                channel.set_volume(volume * min(1, 1 - side), volume * min(1, 1 + side))

    def update(self, dt: float) -> None:
        self._now += dt
        if self._start_due or self._now >= self._retry_at:
            self.start()
        if self._sounds:
            with suppress(pygame.error):
                if self._decoding:
                    self._start_stems(self._decoding)
                elif self._playing != self.piece and not any(self._levels):
                    self._change_piece()
                else:
                    self._fade(dt)

    def _change_piece(self) -> None:
        """Start decoding the wanted piece. The old one is stopped first, so two are never in memory."""
        self._playing = self.piece
        for stem in range(_STEMS):
            pygame.Channel(stem).stop()
        self._decoding = self._loader.submit(partial(_load_stems, self.piece))

    def _start_stems(self, decoding: Future[list[pygame.Sound]]) -> None:
        """Start the stems at volume 0, once they are decoded. A piece that cannot be decoded is silent."""
        if not decoding.done():
            return
        self._decoding = None
        for stem, sound in enumerate([] if decoding.exception() else decoding.result()):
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
