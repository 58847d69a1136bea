"""Draws with SDL's accelerated renderer, whose API pygame still calls experimental."""

import os
import sys
import time
import weakref
from pathlib import Path

import pygame
from pygame._sdl2.video import Renderer, Texture

from game.device import monitors
from game.device.renderer import Box, Colour, Pixel
from game.device.vsync import Vsync

_PROBE_LAYERS = 4
_SLOWEST_GPU = 1e-9  # seconds to blend a pixel


class GpuPicture:
    def __init__(self, renderer: Renderer, surface: pygame.Surface) -> None:
        self.width, self.height = surface.get_size()
        self._alpha = 1.0
        self._texture: Texture | None = Texture.from_surface(renderer, surface)

    def draw(self, box: Box, alpha: float = 1, angle: float = 0, part: Box | None = None) -> None:
        if self._texture and alpha > 0 and box[2] > 0 and box[3] > 0:
            if alpha != self._alpha:
                self._alpha, self._texture.alpha = alpha, min(255, int(alpha * 255))
            self._texture.draw(part, box, angle)

    def release(self) -> None:
        self._texture = None


class GpuRenderer:
    def __init__(self, window: pygame.Window) -> None:
        os.environ["SDL_RENDER_SCALE_QUALITY"] = "linear"  # Otherwise an enlarged picture is jagged.
        self._window = window
        self._renderer = Renderer(window, accelerated=1, vsync=True)
        self._pictures: weakref.WeakSet[GpuPicture] = weakref.WeakSet()
        self._follow_monitor()

    def _follow_monitor(self) -> None:
        monitor = monitors.showing(pygame.Rect(self._window.position, self._window.size), monitors.areas())
        self._vsync = Vsync(pygame.display.get_desktop_refresh_rates()[monitor])

    def notice(self, event: pygame.Event) -> None:
        if event.type == pygame.WINDOWDISPLAYCHANGED:
            self._follow_monitor()

    def is_emulated(self) -> bool:
        """Tell whether GL runs on the processor, by timing a few blended screenfuls."""
        surface = pygame.Surface((8, 8), pygame.SRCALPHA)  # without alpha, SDL would copy and not blend
        surface.fill((0, 0, 0, 128))
        veil = self.picture(surface)
        # Direct3D 9 reads back the whole screen for one pixel, so the read-back's own time is taken off.
        blending = self._time_layers(veil, 1 + _PROBE_LAYERS) - self._time_layers(veil, 1)
        return blending > _SLOWEST_GPU * _PROBE_LAYERS * self.size[0] * self.size[1]

    def _time_layers(self, veil: GpuPicture, layers: int) -> float:
        took = []
        for _ in range(3):  # the first includes compiling shaders
            start = time.perf_counter()
            for _ in range(layers):
                veil.draw((0, 0, *self.size))
            self._renderer.to_surface(area=pygame.Rect(0, 0, 1, 1))  # waits for the drawing
            took.append(time.perf_counter() - start)
        return min(took)

    @property
    def size(self) -> tuple[int, int]:
        return self._renderer.get_viewport().size

    def picture(self, surface: pygame.Surface) -> GpuPicture:
        picture = GpuPicture(self._renderer, surface)
        self._pictures.add(picture)
        return picture

    def fill(self, box: Box, colour: Colour, alpha: float = 1) -> None:
        self._renderer.draw_blend_mode = pygame.BLENDMODE_BLEND if alpha < 1 else pygame.BLENDMODE_NONE
        self._renderer.draw_color = (*colour, int(max(0, min(1, alpha)) * 255))
        self._renderer.fill_rect(box)

    def triangle(self, one: Pixel, two: Pixel, three: Pixel, colour: Colour) -> None:
        self._renderer.draw_blend_mode = pygame.BLENDMODE_NONE
        self._renderer.draw_color = (*colour, 255)
        self._renderer.fill_triangle(one, two, three)

    def present(self) -> None:
        self._vsync.present(self._renderer.present)

    def screenshot(self) -> pygame.Surface:
        return self._renderer.to_surface()

    def close(self) -> None:
        """Free the textures and then the renderer. The window must go last: any other order crashes."""
        for picture in list(self._pictures):
            picture.release()
        del self._renderer


def may_have_gpu() -> bool:
    """Guess whether there is a GPU. Loading emulated GL to test it costs 0.2 s and much memory."""
    if pygame.display.get_driver() in ("offscreen", "dummy"):
        return False
    return sys.platform != "linux" or any(Path("/dev", name).exists() for name in ("dri", "nvidia0", "dxg"))
