"""The named styles of text in menus and panels. Each draws into a box, and shrinks to stay inside it."""

from typing import NamedTuple

from pygame import FRect

from game.device.renderer import Colour
from game.view.drawing import theme
from game.view.drawing.canvas import Align, Canvas

_TALLEST = 0.8  # a line's size, as a share of its box's height


class Style(NamedTuple):
    size: float
    colour: Colour = theme.IVORY
    face: str = "plain"
    capitals: bool = False

    def draw(
        self,
        canvas: Canvas,
        text: str,
        box: FRect,
        colour: Colour | None = None,
        *,
        align: Align = "centre",
        neon: Colour | None = None,
    ) -> float:
        """Draw one line, halfway down the box. Return its width."""
        return canvas.text(
            text.upper() if self.capitals else text,
            box.left if align == "left" else box.right if align == "right" else box.centerx,
            box.centery,
            min(self.size, box.height * _TALLEST),
            colour or self.colour,
            room=box.width,
            face=self.face,
            align=align,
            neon=neon,
        )

    def wrap(
        self,
        canvas: Canvas,
        text: str,
        box: FRect,
        colour: Colour | None = None,
        *,
        align: Align = "centre",
        middle: bool = True,
    ) -> None:
        """Draw wrapped text, always in the plain face. It starts at the top if `middle` is false."""
        canvas.paragraph(text, box, self.size, colour or self.colour, align, middle=middle)

    def sized(self, size: float) -> "Style":
        return self._replace(size=size)


# Names and figures, in the display face.
BANNER = Style(40, face="display")
TITLE = Style(32, face="display", capitals=True)
HEADING = Style(27, theme.GOLD, "display")
SUBHEADING = Style(24, face="display")
FIGURE = Style(30, theme.GOLD, "display")
BIG_FIGURE = Style(68, theme.GOLD, "display")

# Sentences.
LARGE = Style(22)
BODY = Style(20)
HINT = Style(20, theme.MIST)
SMALL = Style(17)
NOTE = Style(16, theme.MIST)

# Emphasis and captions.
LARGE_STRONG = Style(22, theme.GOLD, "bold")
STRONG = Style(20, theme.GOLD, "bold")
SMALL_STRONG = Style(17, theme.GOLD, "bold")
CAPTION = Style(15, theme.MIST, "bold", capitals=True)
