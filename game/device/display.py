"""The window and its renderer, behind one adapter because pygame still calls that API experimental."""

import os
import sys
import time
import weakref
from pathlib import Path

import pygame
from pygame._sdl2 import error as sdl_error
from pygame._sdl2.video import Renderer, Texture

from game.device import monitors
from game.device.vsync import Vsync
from game.paths import ASSETS
from game.rules import InputError

MIN_SIZE = (640, 480)
FAILURES = (pygame.error, sdl_error)
_PROBE_LAYERS = 4
_REFOCUS_EVERY = 0.25  # seconds, which a window manager has to answer in
_SLOWEST_GPU = 1e-9  # seconds to blend a pixel
Colour = tuple[int, int, int]
Pixel = tuple[float, float]
Box = tuple[int, int, int, int]


class Picture:
    """A surface, handed to the renderer."""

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


class Display:
    """`renderer` is "auto", "gpu" or "software"."""

    def __init__(
        self,
        size: tuple[int, int] | None,
        renderer: str = "auto",
        position: tuple[int, int] | None = None,
        *,
        maximised: bool = False,
    ) -> None:
        start_video()
        self.opened_maximised = maximised
        self.generation = 0  # rises when every picture is lost
        self.fullscreen = False
        self._locked = False
        self._refocus_in = 0.0
        self._pictures: weakref.WeakSet[Picture] = weakref.WeakSet()
        self.gpu = renderer == "gpu" or (renderer == "auto" and _may_have_gpu())
        size = size or _roomy_size()
        try:
            self._open(size, position)
            usable = not (self.gpu and renderer == "auto" and self._is_emulated())
        except FAILURES as error:
            if renderer == "gpu":
                raise InputError("no GPU renderer ({why}); try --renderer software", why=error) from error
            usable = False
        if not usable:
            self.close()
            self.gpu = False
            self._open(size, position)
        if maximised:
            self.window.maximize()

    def _open(self, size: tuple[int, int], position: tuple[int, int] | None) -> None:
        if not self.gpu and sys.platform == "linux" and pygame.display.get_driver() == "x11":
            os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"  # or SDL shows the frame through emulated GL
        self.window = pygame.Window(
            "Midnight 21", size, position or pygame.WINDOWPOS_UNDEFINED, resizable=True, allow_high_dpi=True
        )
        self.window.minimum_size = MIN_SIZE
        self.window.set_icon(pygame.image.load_sized_svg(ASSETS / "art" / "icon.svg", (64, 64)))
        self._renderer = Renderer(self.window, accelerated=int(self.gpu), vsync=self.gpu)
        if position:  # an X11 window manager has put the title bar there, and not the picture
            self.window.position = position
        self._follow_monitor()

    def _follow_monitor(self) -> None:
        self._vsync = None
        if self.gpu:
            monitor = monitors.showing(pygame.Rect(self.window.position, self.window.size), monitors.areas())
            self._vsync = Vsync(pygame.display.get_desktop_refresh_rates()[monitor])

    def notice(self, event: pygame.Event) -> None:
        if event.type == pygame.WINDOWFOCUSGAINED:
            pygame.key.stop_text_input()  # Windows turns its input method off only for a focused window
        elif event.type == pygame.WINDOWDISPLAYCHANGED and hasattr(self, "window"):
            self._follow_monitor()

    def _is_emulated(self) -> bool:
        """A real GPU blends a few screenfuls in no time; GL on the processor does not."""
        surface = pygame.Surface((8, 8), pygame.SRCALPHA)  # without alpha, SDL would copy and not blend
        surface.fill((0, 0, 0, 128))
        veil = self.picture(surface)
        # Direct3D 9 reads back the whole screen for one pixel, so the read-back's own time is taken off.
        blending = self._time_layers(veil, 1 + _PROBE_LAYERS) - self._time_layers(veil, 1)
        return blending > _SLOWEST_GPU * _PROBE_LAYERS * self.size[0] * self.size[1]

    def _time_layers(self, veil: Picture, layers: int) -> float:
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
        """In pixels, of which a high-DPI window has more than its size says."""
        return self._renderer.get_viewport().size

    def to_pixels(self, point: tuple[float, float]) -> tuple[float, float]:
        ratio = self.size[0] / self.window.size[0]
        return point[0] * ratio, point[1] * ratio

    def picture(self, surface: pygame.Surface) -> Picture:
        picture = Picture(self._renderer, surface)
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
        if self._vsync:
            self._vsync.present(self._renderer.present)
        else:
            self._renderer.present()

    def screenshot(self) -> pygame.Surface:
        return self._renderer.to_surface()

    def set_fullscreen(self, on: bool) -> None:
        self.fullscreen = on
        if on:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()

    def lock(self) -> None:
        """As a cabinet: fullscreen, with the keyboard grabbed and the screen saver off."""
        self._locked = True
        self.set_fullscreen(True)
        self.window.grab_keyboard = self.window.always_on_top = True
        self.allow_screen_saver(False)

    def keep_focus(self, dt: float) -> None:
        """Coins arrive as keys, so a cabinet that was covered or minimised comes back and takes them."""
        self._refocus_in -= dt
        if self._refocus_in <= 0 and hasattr(self, "window") and not self.window.focused:
            self._refocus_in = _REFOCUS_EVERY
            self.window.restore()
            self.window.focus()

    def allow_screen_saver(self, allowed: bool) -> None:
        pygame.display.set_allow_screensaver(allowed and not self._locked)

    def show_pointer(self, shown: bool) -> None:
        if shown != pygame.mouse.get_visible():
            pygame.mouse.set_visible(shown)

    def reopen(self) -> None:
        """A new window and renderer, after the old ones were lost."""
        if hasattr(self, "window"):  # not after a try that failed
            self._last_box = self.window.size, None if self.fullscreen else self.window.position
        self.close()
        self._open(*self._last_box)
        self.generation += 1
        if self._locked:
            self.lock()
        elif self.fullscreen:
            self.set_fullscreen(True)

    def close(self) -> None:
        """Textures, then the renderer, then the window: any other order crashes."""
        for picture in list(self._pictures):
            picture.release()
        if hasattr(self, "_renderer"):
            del self._renderer
        if hasattr(self, "window"):
            self.window.destroy()
            del self.window


def start_video() -> None:
    try:
        pygame.display.init()
        # With no display SDL quietly draws to nowhere, which only suits someone who asked for it.
        found = pygame.display.get_driver() not in ("offscreen", "dummy") or "SDL_VIDEODRIVER" in os.environ
    except pygame.error:
        found = False
    if not found:
        raise InputError("there is no display to open a window on; the `text` command plays in a terminal")
    pygame.display.set_allow_screensaver(True)
    pygame.key.stop_text_input()  # or an input method would swallow the keys


def preferred_languages() -> list[str]:
    """The user's, best first. A launch from the Finder has no LANG to tell them."""
    return [locale["language"] for locale in pygame.system.get_pref_locales()]


def _may_have_gpu() -> bool:
    """Loading emulated GL only to turn it down would cost a fifth of a second and much memory."""
    if pygame.display.get_driver() in ("offscreen", "dummy"):
        return False
    return sys.platform != "linux" or any(Path("/dev", name).exists() for name in ("dri", "nvidia0", "dxg"))


def _roomy_size() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    height = int(min(height * 0.85, width * 0.9 * 9 / 16))
    return max(MIN_SIZE[0], height * 16 // 9), max(MIN_SIZE[1], height)
