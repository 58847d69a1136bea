"""Pads and joysticks that SDL itself takes for real ones."""

import ctypes
import os
from pathlib import Path

import pygame
import pytest

os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"

PAD = {"a": 0, "b": 1, "x": 2, "y": 3, "start": 6, "up": 11, "down": 12, "left": 13, "right": 14}
_GAME_CONTROLLER, _UNKNOWN = 1, 0


def _sdl():
    """The copy that pygame's wheel ships, and has loaded."""
    home = Path(pygame.__file__).parent
    found = [
        *home.parent.glob("pygame_ce.libs/libSDL2-2*"),
        *home.glob(".dylibs/libSDL2-2*"),
        *home.glob("SDL2.dll"),
    ]
    if not found:
        pytest.skip("pygame's own SDL library was not found")
    sdl = ctypes.CDLL(str(found[0]))
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    return sdl


class Virtual:
    """Plugged in for the length of a `with`. A `raw` one is not recognised as a pad."""

    def __init__(self, game, *, raw=False):
        self.game, self.sdl, self.kind = game, _sdl(), _UNKNOWN if raw else _GAME_CONTROLLER

    def __enter__(self):
        self.index = self.sdl.SDL_JoystickAttachVirtual(self.kind, 6, 15, 1)
        self.handle = ctypes.c_void_p(self.sdl.SDL_JoystickOpen(self.index))
        self.game.wait(0.1)
        return self

    def __exit__(self, *error):
        self.sdl.SDL_JoystickClose(self.handle)
        self.sdl.SDL_JoystickDetachVirtual(self.index)
        self.game.wait(0.1)

    def set(self, part, number, value):
        """`part` is "Button", "Axis" or "Hat"."""
        getattr(self.sdl, f"SDL_JoystickSetVirtual{part}")(self.handle, PAD.get(number, number), value)
        self.game.frame()

    def push(self, part, number, value, seconds=0):
        self.set(part, number, value)
        self.game.wait(seconds)
        self.set(part, number, 0)
        self.game.wait(0.35)

    def press(self, *buttons):
        for button in buttons:
            self.game.stage.repeats.forget()
            self.push("Button", button, 1)
