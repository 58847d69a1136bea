"""The table's fixtures: its sign, the lettering on the felt, the shoe, the tray and the rack."""

import math

from pygame import FRect
from pygame.transform import smoothscale

from game.device.display import Colour
from game.rules import Rules
from game.view import bake, fonts, layout, theme
from game.view.bake import Plate
from game.view.canvas import Canvas, box_at
from game.view.tableau import Tableau, rolling_chips
from game.words import _
from game.words.rule_names import decks_text, felt_lines, limits_text

SHUFFLE = 1.2
PANEL = Plate(theme.INK, theme.BRASS, cut=10, line=1.2, opacity=0.9)
_LEANING = 40  # the height that a card shows in the shoe
_WELL = FRect(-33, -55, 66, 97)  # inside the shoe or the tray, from its middle


def draw_sign(canvas: Canvas, name: str, emblem: str, neon: Colour = theme.MAGENTA) -> None:
    width = canvas.text(name.upper(), 0, 38, 32, theme.IVORY, room=270, face="display", neon=neon)
    for side in (-1, 1):
        canvas.art(f"emblems/{emblem}", side * (width / 2 + 34), 38, 42)


def draw_felt_lines(canvas: Canvas, rules: Rules) -> None:
    headline, small = felt_lines(rules)
    _arc(canvas, headline.upper(), 281, 23, theme.GOLD, "display", 420)
    _arc(canvas, small.upper(), 304, 14, theme.IVORY, "bold", 500)


def _arc(canvas: Canvas, text: str, y: float, size: float, colour: Colour, face: str, room: float) -> None:
    pixels = canvas.px(size * canvas.text_scale)
    pixels = min(
        pixels, int(pixels * canvas.px(room) / (fonts.width(text, face, pixels) + 0.08 * pixels * len(text)))
    )
    radius = (y + 620) * canvas.scale
    canvas.put(
        canvas.baked(("arc", text, pixels), lambda: bake.arc_text(text, face, pixels, colour, radius)), 0, y
    )


def draw_shoe_and_tray(canvas: Canvas, tableau: Tableau) -> None:
    x, y = layout.shoe(canvas.right)
    for name, middle, share in (("shoe", x, tableau.in_shoe), ("tray", -x, tableau.in_tray)):
        canvas.art(name, middle, y, 100)
        _draw_card_edges(canvas, _WELL.move(middle, y), share)


def _draw_card_edges(canvas: Canvas, well: FRect, share: float) -> None:
    """The stack leans: the first card shows its back and the rest their edges, as deep as their share."""
    if share <= 0:
        return
    width, height, face = canvas.px(well.width), canvas.px(well.height - _LEANING), canvas.px(_LEANING)
    depth = math.ceil(height * min(1, share))
    left, top = map(round, canvas.to_pixels(*well.topleft))
    edges = canvas.baked("edges", lambda: bake.card_edges(width, height)).picture
    edges.draw((left, top + height - depth, width, depth + 2), part=(0, 0, width, depth))
    back = canvas.baked(
        "leaning", lambda: smoothscale(bake.art("cards/back", 2 * width), (width, face))
    ).picture
    back.draw((left, top + height, width, face))


def draw_shuffle(canvas: Canvas, left: float) -> None:
    """Two halves come from the tray, riffle into one, and go to the shoe."""
    shoe, y = layout.shoe(canvas.right)
    done = 1 - left / SHUFFLE
    back = canvas.card("back", 104)
    for index in range(12):
        side = 1 if index % 2 else -1
        arrived, merged = min(1, done / 0.2), min(1, max(0, (done - 0.24 - index * 0.036) / 0.12))
        x = -shoe * (1 - arrived) ** 2 + side * 62 * arrived * (1 - merged) + shoe * max(0, done * 6 - 5) ** 2
        canvas.put(back, x, y + 14 - index * 1.4 - 16 * math.sin(math.pi * merged))


def draw_rack(canvas: Canvas, tableau: Tableau) -> None:
    box = layout.rack(canvas.right)
    canvas.plate(box, Plate(theme.INK, theme.BRASS))
    canvas.art("chips/100-side", box.left + 27, box.centery + 7, 34)
    canvas.art("chips/25-side", box.left + 27, box.centery + 1, 34)
    canvas.art("chips/5-side", box.left + 27, box.centery - 5, 34)
    draw_rack_figure(canvas, box, _("Chips"), rolling_chips(tableau.bankroll), theme.GOLD)


def draw_rack_figure(canvas: Canvas, box: FRect, label: str, value: str, colour: Colour) -> None:
    """To the right of the rack's picture."""
    x, room = box.centerx + 21, box.width - 58
    canvas.text(label.upper(), x, box.top + 14, 13, theme.MIST, room=room, face="bold")
    canvas.counter(value, x, box.top + 39, 31, colour, room=room)


def draw_message(canvas: Canvas, text: str, colour: Colour) -> None:
    """One line on the rail."""
    width = min(2 * layout.bar_edge(canvas.right), canvas.measure(text, 19) + 40)
    canvas.plate(box_at(0, layout.MESSAGE_Y, width, 31), Plate(theme.INK, colour, line=1))
    canvas.text(text, 0, layout.MESSAGE_Y, 19, colour, room=width - 20)


def side_panel(canvas: Canvas, side: int, top: float, height: float) -> FRect:
    """Draws a panel at the left (-1) or the right (1) of the dealer, and gives its box."""
    width = layout.panel_width(canvas.right)
    box = box_at(side * (layout.edge(canvas.right) - width / 2), top + height / 2, width, height)
    canvas.plate(box, PANEL)
    return box


def draw_figure(
    canvas: Canvas, box: FRect, y: float, label: str, value: str, colour: Colour = theme.GOLD
) -> None:
    """A row of a panel: what it is on the left, and how much on the right."""
    width = canvas.text(
        value, box.right - 12, y, 19, colour, room=box.width * 0.56, face="bold", align="right"
    )
    canvas.text(label, box.left + 12, y, 16, theme.MIST, room=box.width - 30 - width, align="left")


def draw_note(canvas: Canvas, icon: str, colour: Colour, title: str, text: str) -> None:
    """The coach's word, under the right-hand panel."""
    box = side_panel(canvas, 1, 234, 82)
    canvas.plate(box, Plate(None, colour, cut=10, line=2))
    canvas.art(f"icons/{icon}", box.left + 20, box.top + 18, 18, colour)
    canvas.text(
        title, box.left + 35, box.top + 18, 17, colour, room=box.width - 42, face="bold", align="left"
    )
    canvas.paragraph(text, FRect(box.left + 11, box.top + 31, box.width - 18, 46), 17, middle=True)


def draw_limits(canvas: Canvas, rules: Rules) -> None:
    """On the felt under the tray and the shoe, for a table with no placard."""
    x = layout.shoe(canvas.right)[0]
    for side, text in ((-1, limits_text(rules)), (1, decks_text(rules))):
        canvas.text(text, side * x, 230, 16, room=112 if x < 280 else 150, face="bold")
