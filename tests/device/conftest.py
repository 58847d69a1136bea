import pygame
import pytest
from pygame._sdl2.video import Renderer

from game.device import gpu


@pytest.fixture
def new_window(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    opened = []
    yield lambda: opened.append(pygame.Window(size=(320, 240))) or opened[-1]
    for window in opened:
        window.destroy()


@pytest.fixture
def accelerated(new_window, monkeypatch):
    """The GPU's renderer, over SDL's own stand-in for a GPU."""
    monkeypatch.setattr(gpu, "Renderer", lambda window, **_: Renderer(window, accelerated=0))
    renderer = gpu.GpuRenderer(new_window())
    yield renderer
    renderer.close()
