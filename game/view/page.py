"""The framed page that menus and summaries are set on."""

from pygame import FRect

from game.device.display import Colour
from game.view import theme
from game.view.bake import Plate
from game.view.canvas import Canvas, box_at

PAGE = box_at(0, 360, 920, 684)
INSET = Plate(theme.NIGHT, theme.SLATE, cut=8, line=1)


def draw_page(canvas: Canvas, box: FRect, title: str, neon: Colour = theme.MAGENTA) -> None:
    canvas.frame(box, Plate(theme.INK, theme.BRASS, cut=22, line=2, framed=True), 34)
    width = canvas.text(title.upper(), 0, box.top + 40, 32, room=box.width - 170, face="display", neon=neon)
    for side in (-1, 1):
        for row in (-1, 0, 1):
            length = min(64, (box.width - width) / 2 - 50) * (1 - 0.4 * abs(row))
            canvas.fill(
                box_at(side * (width / 2 + 22 + length / 2), box.top + 40 + row * 7, length, 1.5), theme.BRASS
            )


def draw_stat(
    canvas: Canvas, x: float, y: float, room: float, label: str, value: str, colour: Colour = theme.GOLD
) -> None:
    """A figure over what it is."""
    canvas.text(value, x, y, 30, colour, room=room, face="display")
    canvas.text(label, x, y + 29, 16, theme.MIST, room=room)


def draw_doors(canvas: Canvas, opened: float) -> None:
    """A lift's doors slide off a new screen. Solid fills cost a tenth of what a fade would."""
    whole = canvas.whole
    gap = whole.right * opened**2
    for side in (-1, 1):
        canvas.fill(box_at(side * (gap + whole.right / 2), 360, whole.right, whole.height), theme.INK)
        for inset, width in ((3, 5), (20, 2), (32, 1)):
            canvas.fill(box_at(side * (gap + inset), 360, width, whole.height), theme.BRASS)
