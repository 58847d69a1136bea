"""Where the monitors are, and where a window fits on them."""

import ctypes
import sys
from contextlib import suppress

import pygame
from pygame import Rect

_TITLE_BAR = 32  # kept free above a window that has to be moved, so that it can be dragged


def areas() -> list[Rect]:
    """Return each monitor's part of the desktop, without its panels and docks. The main one is first."""
    sizes = pygame.display.get_desktop_sizes()
    with suppress(OSError, AttributeError):
        # pygame does not tell where a monitor is, so this asks the SDL that pygame has loaded.
        sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.display.__file__)
        boxes = [(ctypes.c_int * 4)() for _ in sizes]
        if not any(sdl.SDL_GetDisplayUsableBounds(index, box) for index, box in enumerate(boxes)):
            return [Rect(*box) for box in boxes]
    return [Rect((0, 0), sizes[0])]


def showing(window: Rect, monitors: list[Rect]) -> int:
    """Return the index of the monitor that shows most of a window, or of the main one if none does."""
    overlaps = [window.clip(monitor) for monitor in monitors]
    return max(range(len(monitors)), key=lambda index: overlaps[index].width * overlaps[index].height)


def fit(window: Rect, monitors: list[Rect]) -> Rect:
    """Move and shrink a window onto one monitor, unless the monitors already show all of it."""
    overlaps = [window.clip(monitor) for monitor in monitors]
    if sum(part.width * part.height for part in overlaps) >= window.width * window.height:
        return window
    room = monitors[showing(window, monitors)].copy()
    room.top, room.height = room.top + _TITLE_BAR, room.height - _TITLE_BAR
    fitted = Rect(window.topleft, (min(window.width, room.width), min(window.height, room.height)))
    if not any(overlaps):
        fitted.center = room.center
    return fitted.clamp(room)
