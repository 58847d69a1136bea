"""The table's fixtures: its sign, the lettering on the felt, the shoe, the tray and the rack."""

import math

from pygame import FRect
from pygame.transform import smoothscale

from game.device.display import Colour
from game.rules import Rules
from game.view import bake, fonts, layout, styles, theme
from game.view.bake import Plate
from game.view.canvas import Canvas, box_at
from game.view.containers import END, REST, columns, pad, place, rows
from game.view.tableau import Tableau, rolling_chips
from game.words import _
from game.words.rule_names import decks_text, felt_lines, limits_text

SHUFFLE = 1.2
PANEL = Plate(theme.INK, theme.BRASS, cut=10, line=1.2, opacity=0.9)
_LEANING = 40  # the height that a card shows in the shoe
_WELL = FRect(-33, -55, 66, 97)  # inside the shoe or the tray, from its middle

ROW = 25  # the height of a panel's row, for `draw_figure`
_PANELS_TOP, _PANEL_SIDES, _PANEL_ENDS = 86, 12, 9
_FIGURE, _FIGURE_SHARE = styles.STRONG.sized(19), 0.62  # and the most of its row that it may take
_NOTE_TOP, _NOTE_HEIGHT, _NOTE_ICON = 234, 82, 18
_NOTE_OUTLINE = Plate(None, None, cut=10, line=2)
_SIGN, _SIGN_EMBLEM, _SIGN_GAP = box_at(0, 38, 270, 48), 42, 13
_RACK_CHIPS, _RACK_CHIP = (("100", 7), ("25", 1), ("5", -5)), 34  # each is that far below the middle
_RACK_LABEL, _RACK_FIGURE = styles.CAPTION.sized(13), 31
_MESSAGE, _MESSAGE_HEIGHT, _MESSAGE_MARGIN = styles.BODY.sized(19), 31, 20
_LIMITS, _NARROW_LIMITS = box_at(0, 230, 150, 20), box_at(0, 230, 112, 20)
_LIMITS_STYLE, _ROOMY_SHOE_X = styles.Style(16, face="bold"), 280


def draw_sign(canvas: Canvas, name: str, emblem: str, neon: Colour = theme.MAGENTA) -> None:
    width = styles.TITLE.draw(canvas, name, _SIGN, neon=neon)
    for side in (-1, 1):
        canvas.art(
            f"emblems/{emblem}", side * ((width + _SIGN_EMBLEM) / 2 + _SIGN_GAP), _SIGN.centery, _SIGN_EMBLEM
        )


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
    picture = rack_picture(box)
    for chip, drop in _RACK_CHIPS:
        canvas.art(f"chips/{chip}-side", picture.centerx, picture.centery + drop, _RACK_CHIP)
    draw_rack_figure(canvas, box, _("Chips"), rolling_chips(tableau.bankroll), theme.GOLD)


def _rack_columns(rack: FRect) -> list[FRect]:
    return columns(pad(rack, 8, 5), 38, REST, gap=4)


def rack_picture(rack: FRect) -> FRect:
    return _rack_columns(rack)[0]


def draw_rack_figure(canvas: Canvas, box: FRect, label: str, value: str, colour: Colour) -> None:
    """To the right of the rack's picture."""
    above, below = rows(_rack_columns(box)[1], 18, REST)
    _RACK_LABEL.draw(canvas, label, above)
    canvas.counter(value, *below.center, _RACK_FIGURE, colour, room=below.width)


def draw_message(canvas: Canvas, text: str, colour: Colour) -> None:
    """One line on the rail."""
    width = min(2 * layout.bar_edge(canvas.right), canvas.measure(text, _MESSAGE.size) + 2 * _MESSAGE_MARGIN)
    box = box_at(0, layout.MESSAGE_Y, width, _MESSAGE_HEIGHT)
    canvas.plate(box, Plate(theme.INK, colour, line=1))
    _MESSAGE.draw(canvas, text, pad(box, _MESSAGE_MARGIN / 2, 0), colour)


def side_box(canvas: Canvas, side: int, top: float, height: float) -> FRect:
    """The place of a panel at the left (-1) or the right (1) of the table."""
    width = layout.side(canvas.right, side).width
    return box_at(side * (layout.edge(canvas.right) - width / 2), top + height / 2, width, height)


def side_panel(canvas: Canvas, side: int, *heights: float) -> list[FRect]:
    """Draws a panel beside the dealer, as tall as rows of these heights need, and gives the rows."""
    box = side_box(canvas, side, _PANELS_TOP, sum(heights) + 2 * _PANEL_ENDS)
    canvas.plate(box, PANEL)
    return rows(pad(box, _PANEL_SIDES, _PANEL_ENDS), *heights)


def draw_divider(canvas: Canvas, row: FRect) -> None:
    canvas.fill(place(row, height=1), theme.SLATE)


def draw_figure(canvas: Canvas, row: FRect, label: str, value: str, colour: Colour = theme.GOLD) -> None:
    """A row of a panel: what it is on the left, and how much on the right."""
    width = _FIGURE.draw(canvas, value, place(row, row.width * _FIGURE_SHARE, x=END), colour, align="right")
    styles.NOTE.draw(canvas, label, columns(row, REST, width, gap=6)[0], align="left")


def draw_note(canvas: Canvas, icon: str, colour: Colour, title: str, text: str) -> None:
    """The coach's word, under the right-hand panel."""
    box = side_box(canvas, 1, _NOTE_TOP, _NOTE_HEIGHT)
    canvas.plate(box, PANEL)
    canvas.plate(box, _NOTE_OUTLINE._replace(edge=colour))
    head, words = rows(pad(box, 9, 5), 26, REST)
    mark, heading = columns(head, 22, REST, gap=4)
    canvas.art(f"icons/{icon}", *mark.center, _NOTE_ICON, colour)
    styles.SMALL_STRONG.draw(canvas, title, heading, colour, align="left")
    styles.SMALL.wrap(canvas, text, words, align="left")


def draw_limits(canvas: Canvas, rules: Rules) -> None:
    """On the felt under the tray and the shoe, for a table with no placard."""
    x = layout.shoe(canvas.right)[0]
    box = _NARROW_LIMITS if x < _ROOMY_SHOE_X else _LIMITS
    for side, text in ((-1, limits_text(rules)), (1, decks_text(rules))):
        _LIMITS_STYLE.draw(canvas, text, box.move(side * x, 0))
