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
        """It, or a `part` of it, stretched to the box and then turned clockwise by `angle` degrees."""


class Renderer(Protocol):
    """A frame must cover the whole window."""

    @property
    def size(self) -> tuple[int, int]:
        """In pixels, of which a high-DPI window has more than its size says."""

    def picture(self, surface: Surface) -> Picture:
        """The surface must not change afterwards."""

    def fill(self, box: Box, colour: Colour, alpha: float = 1) -> None: ...

    def triangle(self, one: Pixel, two: Pixel, three: Pixel, colour: Colour) -> None: ...

    def present(self) -> None: ...

    def screenshot(self) -> Surface: ...

    def notice(self, event: Event) -> None: ...

    def close(self) -> None:
        """Before the window is destroyed."""
