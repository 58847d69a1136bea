"""The four shapes on a PlayStation pad, which the fonts lack."""

import re

import pygame

from game.device.renderer import Colour
from game.view.drawing import paint

_PATHS = {  # in a square of 100
    "✕": "M18 18L82 82M82 18L18 82",
    "○": "M14 50A36 36 0 0 0 86 50A36 36 0 0 0 14 50Z",
    "□": "M18 18H82V82H18Z",
    "△": "M50 14L86 76H14Z",
}
ANY = re.compile(f"([{''.join(_PATHS)}])")


def render(shape: str, size: int, colour: Colour) -> pygame.Surface:
    outline = paint.line(_PATHS[shape], "rgb({},{},{})".format(*colour), 13)
    return paint.render([outline], (size, size), (0, 0), (size / 100, size / 100))
