"""What the game asks of a renderer. `gpu.py` and `software.py` each have one."""

from typing import Protocol

from pygame import Event, Surface

Colour = tuple[int, int, int]
Pixel = tuple[float, float]
Box = tuple[int, int, int, int]


class Picture(Protocol):
    width: int
    height: int

    def draw(self, box: Box, alpha: float = 1, angle: float = 0, part: Box | None = None) -> None:
        """Draw the picture, or a `part` of it, stretched to the box and turned `angle` degrees clockwise."""


class Renderer(Protocol):
    """Draws frames in the window. Each frame must cover the whole window."""

    @property
    def size(self) -> tuple[int, int]:
        """The size in pixels, which on a high-DPI screen is larger than the window's own size."""

    def picture(self, surface: Surface) -> Picture:
        """Make a picture from a surface, which must not change afterwards."""

    def fill(self, box: Box, colour: Colour, alpha: float = 1) -> None: ...

    def triangle(self, one: Pixel, two: Pixel, three: Pixel, colour: Colour) -> None: ...

    def present(self) -> None: ...

    def screenshot(self) -> Surface: ...

    def notice(self, event: Event) -> None: ...

    def close(self) -> None:
        """Free the renderer. Call it before the window is destroyed."""
