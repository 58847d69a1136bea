"""The window, and the choice of its renderer."""

import os
import sys

import pygame
from pygame._sdl2 import error as sdl_error

from game.device.gpu import GpuRenderer, may_have_gpu
from game.device.renderer import Renderer
from game.device.software import SoftwareRenderer
from game.paths import ASSETS
from game.rules import InputError

MIN_SIZE = (640, 480)
FAILURES = (pygame.error, sdl_error)
_REFOCUS_EVERY = 0.25  # seconds, which gives a window manager time to answer


class Display:
    """The window and its renderer. `renderer` is "auto", "gpu" or "software"."""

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
        self.gpu = renderer == "gpu" or (renderer == "auto" and may_have_gpu())
        size = size or _roomy_size()
        try:
            self._open(size, position)
            usable = not (
                renderer == "auto" and isinstance(self.renderer, GpuRenderer) and self.renderer.is_emulated()
            )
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
        self.renderer: Renderer = GpuRenderer(self.window) if self.gpu else SoftwareRenderer(self.window)
        if position:  # an X11 window manager has put the title bar there, and not the picture
            self.window.position = position

    def notice(self, event: pygame.Event) -> None:
        if event.type == pygame.WINDOWFOCUSGAINED:
            pygame.key.stop_text_input()  # Windows turns its input method off only for a focused window
        if hasattr(self, "renderer"):
            self.renderer.notice(event)

    @property
    def size(self) -> tuple[int, int]:
        return self.renderer.size

    def to_pixels(self, point: tuple[float, float]) -> tuple[float, float]:
        ratio = self.size[0] / self.window.size[0]
        return point[0] * ratio, point[1] * ratio

    def set_fullscreen(self, on: bool) -> None:
        self.fullscreen = on
        if on:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()

    def lock(self) -> None:
        """Lock the window for a cabinet: fullscreen, with the keyboard grabbed and the screen saver off."""
        self._locked = True
        self.set_fullscreen(True)
        self.window.grab_keyboard = self.window.always_on_top = True
        self.allow_screen_saver(False)

    def keep_focus(self, dt: float) -> None:
        """Take the focus back if the window was covered or minimised, since a cabinet's coins are keys."""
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
        """Make a new window and renderer, after the old ones were lost."""
        if hasattr(self, "window"):  # there is none if the last try failed
            self._last_box = self.window.size, None if self.fullscreen else self.window.position
        self.close()
        self._open(*self._last_box)
        self.generation += 1
        if self._locked:
            self.lock()
        elif self.fullscreen:
            self.set_fullscreen(True)

    def close(self) -> None:
        if hasattr(self, "renderer"):
            self.renderer.close()
            del self.renderer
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
    """List the user's languages, best first. A launch from the Finder has no LANG to tell them."""
    return [locale["language"] for locale in pygame.system.get_pref_locales()]


def _roomy_size() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    height = int(min(height * 0.85, width * 0.9 * 9 / 16))
    return max(MIN_SIZE[0], height * 16 // 9), max(MIN_SIZE[1], height)
