"""Keeps baked pictures, and keeps their baking from holding up a frame."""

import math
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Executor, Future
from contextlib import contextmanager
from typing import NamedTuple

from pygame import SRCALPHA, Surface

from game.device.display import Display
from game.device.renderer import Picture
from game.worker import INLINE

Recipe = Callable[[], Surface | tuple[Surface, int]]  # The int, if given, is the picture's `middle`.
_SCREENFULS = 2.5  # The cache holds this many times the window's pixels.
_MOST_COMING = 64


class Baked(NamedTuple):
    picture: Picture
    middle: int  # the row that is put at y


class Pictures:
    def __init__(self, display: Display, painter: Executor) -> None:
        self.may_be_late = True  # If false, every frame is drawn whole, however long it takes.
        self.begin()
        self._display = display
        self._painter = painter
        self._kept: OrderedDict[Hashable, Baked] = OrderedDict()
        self._coming: dict[Hashable, Future[Surface]] = {}
        self._seconds_left = math.inf

    @property
    def painter(self) -> Executor:
        """The threads to paint on, or the frame's own thread if no picture may be late."""
        return self._painter if self.may_be_late else INLINE.painting

    def begin(self) -> None:
        self.late = False  # this frame lacks a picture that another thread is baking
        self.put_off = False  # this frame lacks a picture that there was no time to bake

    def start_afresh(self, size: tuple[int, int]) -> None:
        """Drop every picture, because the window's size or the renderer has changed."""
        self.blank = Baked(self._display.renderer.picture(Surface((1, 1), SRCALPHA)), 0)
        self._pixels_left = _SCREENFULS * size[0] * size[1]
        self._kept.clear()
        self.forget_coming()

    def forget_coming(self) -> None:
        while self._coming:
            self._coming.popitem()[1].cancel()

    @contextmanager
    def budget(self, seconds: float) -> Iterator[None]:
        """Limit baking in this block to `seconds`. Further new pictures are left for the next frame."""
        before = self._seconds_left
        self._seconds_left = min(before, seconds) if self.may_be_late else before
        try:
            yield
        finally:
            self._seconds_left = before

    @property
    def on_a_budget(self) -> bool:
        return self._seconds_left < math.inf

    def out_of_time(self) -> bool:
        """Return whether the budget is spent. If so, record that this frame leaves something out."""
        self.put_off |= self._seconds_left <= 0
        return self._seconds_left <= 0

    @contextmanager
    def charged(self) -> Iterator[None]:
        started = time.perf_counter()
        yield
        self._seconds_left -= time.perf_counter() - started

    def get(self, key: Hashable, make: Recipe) -> Baked:
        if kept := self._kept.get(key):
            self._kept.move_to_end(key)
            return kept
        if self.out_of_time():
            return self.blank
        with self.charged():
            coming = self._coming.pop(key, None)
            if coming and coming.done():
                return self._keep(key, coming.result())
            if coming:  # it may be queued behind others, and baking it here is quicker
                coming.cancel()
            return self._keep(key, make())

    def prepare(self, key: Hashable, make: Callable[[], Surface]) -> bool:
        """Start baking a picture on another thread. Return whether it is ready."""
        if key in self._kept:
            return True
        if key not in self._coming:
            self._coming[key] = self._painter.submit(make)
            if len(self._coming) > _MOST_COMING:  # Some are prepared and never drawn, so drop the oldest.
                self._coming.pop(next(iter(self._coming))).cancel()
        ready = self._coming[key].done()
        self.late |= not ready
        return ready

    def _keep(self, key: Hashable, made: Surface | tuple[Surface, int]) -> Baked:
        """Cache a picture, and drop the least recently used ones to make room."""
        surface, middle = made if isinstance(made, tuple) else (made, made.height // 2)
        baked = self._kept[key] = Baked(self._display.renderer.picture(surface), middle)
        self._pixels_left -= surface.width * surface.height
        while self._pixels_left < 0 and len(self._kept) > 1:
            old = self._kept.popitem(last=False)[1].picture
            self._pixels_left += old.width * old.height
        return baked
