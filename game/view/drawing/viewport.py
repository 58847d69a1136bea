"""Maps design units to pixels, on a wide screen and on a tall one.

On a wide screen the stage is 720 units high and at least 960 wide. On a tall one it has the shape of `TALL`,
and each scene's `Portrait` says which of the scene's units fill it.

>>> viewport((1080, 1920), UPRIGHT)
Viewport(tall=True, scale=1.5, stretch=1.0, right=360.0, top=0.0)
"""

from typing import NamedTuple

from pygame import FRect

TALL = FRect(-360, 0, 720, 1280)  # The stage of a tall screen, in the units of `UPRIGHT`.
_TALL_FROM = 1.2  # A screen is tall if its height is at least this many times its width.
_PAGE_MARGIN, _LEAST_MARQUEE = 10, 300
_FULL_PAGE, _FULL_STRETCH = 684, 1.66  # A lower page, such as a question, is stretched less.


class Portrait(NamedTuple):
    """The units that fill a tall stage. If they have a wider shape than it, their rows are stretched."""

    width: float = TALL.width
    top: float = TALL.top
    height: float = TALL.height

    def upright_y(self, y: float) -> float:
        """Convert a y in these units to the units of `UPRIGHT`."""
        return (y - self.top) * TALL.height / self.height


UPRIGHT = Portrait()


def stretched(page: FRect) -> Portrait:
    """Fit a box of the wide stage to a tall stage: across its whole width, and from a marquee to its foot."""
    zoom = (TALL.width - 2 * _PAGE_MARGIN) / page.width
    stretch = 1 + (_FULL_STRETCH - 1) * (page.height / _FULL_PAGE) ** 2
    down = min(zoom * stretch, (TALL.height - _LEAST_MARQUEE - _PAGE_MARGIN) / page.height)
    return Portrait(TALL.width / zoom, page.bottom - (TALL.height - _PAGE_MARGIN) / down, TALL.height / down)


class Viewport(NamedTuple):
    tall: bool
    scale: float  # The pixels to a unit across. Pictures and letters have this scale both ways.
    stretch: float  # A unit down is this many times as long as a unit across.
    right: float  # The x of the screen's right edge.
    top: float  # The y of the screen's top edge.


def viewport(size: tuple[int, int], portrait: Portrait) -> Viewport:
    width, height = size
    if height < _TALL_FROM * width:
        scale = min(height / 720, width / 960)
        return Viewport(False, scale, 1, width / 2 / scale, 360 - height / 2 / scale)
    zoom = min(width / TALL.width, height / TALL.height)
    scale, down = zoom * (TALL.width / portrait.width), zoom * (TALL.height / portrait.height)
    top = portrait.top + portrait.height / 2 - height / 2 / down
    return Viewport(True, scale, down / scale, width / 2 / scale, top)
