"""Remembers the window's size and place, and finds them again on the monitors that there are."""

from dataclasses import replace

import pygame
from pygame import Rect

from game.device import monitors
from game.device.display import MIN_SIZE, Display
from game.settings import Placement
from game.store import Store

_SETTLES_IN = 0.5  # a window's new size may arrive before the news that it was maximised
_FARTHEST = 1 << 15
_CHANGES = (pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED, pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED)


def open_as_left(store: Store, size: tuple[int, int] | None, renderer: str) -> Display:
    """Open the window at its saved size and place. A given `size` overrides the saved one."""
    saved = Placement.load(store)
    numbers = saved.left, saved.top, saved.width, saved.height
    if not all(isinstance(n, int) and abs(n) < _FARTHEST for n in numbers) or not saved.width:
        return Display(size, renderer, maximised=saved.maximised is True and not size)
    wanted = size or (max(saved.width, MIN_SIZE[0]), max(saved.height, MIN_SIZE[1]))
    box = monitors.fit(Rect((saved.left, saved.top), wanted), monitors.areas())
    return Display(size or box.size, renderer, box.topleft, maximised=saved.maximised is True and not size)


class PlacementKeeper:
    """Saves the window's placement once a change has settled."""

    def __init__(self, display: Display, store: Store) -> None:
        self._display = display
        self._store = store
        self._maximised = display.opened_maximised
        self._minimised = False
        self._saves_in: float | None = None

    def notice(self, event: pygame.Event) -> None:
        if event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
            if not (self._minimised or event.type == pygame.WINDOWMINIMIZED):
                self._maximised = event.type == pygame.WINDOWMAXIMIZED
            self._minimised = event.type == pygame.WINDOWMINIMIZED
        if event.type in _CHANGES:
            self._saves_in = _SETTLES_IN

    def update(self, dt: float) -> None:
        if self._saves_in is not None:
            self._saves_in -= dt
            if self._saves_in <= 0:
                self.save()

    def save(self) -> None:
        changed, self._saves_in = self._saves_in is not None, None
        if not changed or self._display.fullscreen or self._minimised:
            return
        window, saved = self._display.window, Placement.load(self._store)
        # A window manager has its own fullscreen, which shows only in the size.
        if self._maximised or window.size in pygame.display.get_desktop_sizes():
            placement = replace(saved, maximised=self._maximised)
        else:
            placement = Placement(*window.position, *window.size)
        if placement != saved:
            placement.save(self._store)
