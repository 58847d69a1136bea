"""What stands on every table: its sign, the lettering on the felt, the shoe, the tray and the rack."""

import math
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect
from pygame.transform import smoothscale

from game.device.renderer import Colour
from game.rules import Rules
from game.view.drawing import bake, fonts, styles, theme
from game.view.drawing.bake import Plate
from game.view.drawing.canvas import Canvas, box_at
from game.view.drawing.containers import END, REST, START, columns, pad, place, rows
from game.view.table import layout
from game.view.table.tableau import Tableau, rolling_chips
from game.view.widgets.marquee import draw_marquee_above
from game.words import _
from game.words.rule_names import felt_lines

SHUFFLE = 1.0
PANEL = Plate(theme.INK, theme.BRASS, cut=10, line=1.2, opacity=0.9)
_SHOE_WIDTH = 86
_LEANING = 34  # the height that a card shows in the shoe
_WELL = FRect(-28.4, -47.3, 56.8, 83.4)  # inside the shoe or the tray, from its middle

ROW = 25  # the height of a row on the felt, for `draw_figure`
_FIGURE, _FIGURE_SHARE = styles.STRONG.sized(19), 0.62  # The share is the most of a row that it takes.
_NOTE_ICON, _NOTE_TEXT = 20, styles.SMALL.sized(18)
_SHORT_NOTE = 66
_EMBLEM_SHARE = 0.8
_FELT_LABEL = styles.SMALL
_WALL_SIGN_HEIGHT, _SQUEEZED = 64, 1.2  # a name that is this much too wide goes on two lines
_SIGN, _SIGN_EMBLEM, _SIGN_GAP = box_at(0, 38, 270, 48), 42, 13
_RACK_CHIPS, _RACK_CHIP = (("100", 7), ("25", 1), ("5", -5)), 34  # (value, drop below the middle)
_RACK_LABEL, _RACK_FIGURE = styles.CAPTION.sized(13), 31
_MESSAGE, _MESSAGE_HEIGHT, _MESSAGE_MARGIN = styles.BODY.sized(19), 31, 20


class Note(NamedTuple):
    """A message from the coach or the judge."""

    icon: str
    colour: Colour
    title: str
    text: str


def draw_wall_sign(canvas: Canvas, name: str, emblem: str, neon: Colour = theme.MAGENTA) -> None:
    """Draw the table's name and emblem on the wall beside the dealer."""
    sign = place(layout.wall_lettering(canvas.right), height=_WALL_SIGN_HEIGHT, y=START)
    picture, words = columns(pad(sign, 4, 0), _SIGN_EMBLEM, REST, gap=8)
    canvas.art(f"emblems/{emblem}", *picture.center, _SIGN_EMBLEM)
    too_long = canvas.measure(name.upper(), styles.TITLE.size, "display") > _SQUEEZED * words.width
    lines = _halves(name) if too_long else (name,)
    for line, row in zip(lines, rows(words, *[REST] * len(lines)), strict=True):
        styles.TITLE.draw(canvas, line, row, align="left", neon=neon)


@lru_cache(maxsize=4)
def _halves(name: str) -> tuple[str, ...]:
    """Split a name at the space nearest its middle, if it has one."""
    spaces = [at for at, char in enumerate(name) if char == " "]
    if not spaces:
        return (name,)
    at = min(spaces, key=lambda at: abs(at - len(name) / 2))
    return name[:at], name[at + 1 :]


def draw_sign(canvas: Canvas, name: str, emblem: str, neon: Colour = theme.MAGENTA) -> None:
    """Draw the table's name and emblems above a page. A tall screen has its marquee there."""
    if canvas.tall:
        return
    width = styles.TITLE.draw(canvas, name, _SIGN, neon=neon)
    for side in (-1, 1):
        canvas.art(
            f"emblems/{emblem}", side * ((width + _SIGN_EMBLEM) / 2 + _SIGN_GAP), _SIGN.centery, _SIGN_EMBLEM
        )


def draw_felt_lines(canvas: Canvas, rules: Rules) -> None:
    headline, small = felt_lines(rules)
    between_shoe_and_tray = 2 * layout.shoe(canvas.right)[0] - _SHOE_WIDTH - 16
    _arc(canvas, headline.upper(), 322, 23, theme.GOLD, "display", between_shoe_and_tray)
    _arc(canvas, small.upper(), 348, 14, theme.IVORY, "bold", 480)


def draw_spread_felt_lines(canvas: Canvas, rules: Rules) -> None:
    """On a tall screen, print the table's two lines far apart, around whatever lies in the middle."""
    if canvas.tall:
        with canvas.using(layout.PORTRAIT):
            headline, small = felt_lines(rules)
            _arc(canvas, headline.upper(), 332, 34, theme.GOLD, "display", 600)
            _arc(canvas, small.upper(), 746, 20, theme.IVORY, "bold", 430)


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
    both = ("shoe", x, tableau.in_shoe), ("tray", -x, tableau.in_tray)
    for name, middle, share in both[: 1 + tableau.has_tray]:
        canvas.art(name, middle, y, _SHOE_WIDTH)
        _draw_card_edges(canvas, _WELL.move(middle, y), share)


def _draw_card_edges(canvas: Canvas, well: FRect, share: float) -> None:
    """Draw a leaning stack: the first card's back, and the others' edges as deep as `share`."""
    if share <= 0:
        return
    width, height, face = canvas.px(well.width), canvas.px(well.height - _LEANING), canvas.px(_LEANING)
    depth = math.ceil(height * min(1, share))
    left, top = map(round, canvas.to_pixels(*well.topleft))
    edges = canvas.baked("edges", lambda: bake.card_edges(width, height)).picture
    edges.draw((left, top + height - depth, width, depth + 2), part=(0, 0, width, depth))
    back = canvas.baked_art(
        "leaning", lambda: smoothscale(bake.art("cards/back", 2 * width), (width, face))
    ).picture
    back.draw((left, top + height, width, face))


def draw_shuffle(canvas: Canvas, tableau: Tableau) -> None:
    """Draw the shuffle: two halves come from the tray, riffle into one, and go to the shoe."""
    shoe, y = layout.shoe(canvas.right)
    done = 1 - tableau.shuffling / SHUFFLE
    back = canvas.card("back", 104)
    for index in range(12):
        side = 1 if index % 2 else -1
        arrived, merged = min(1, done / 0.2), min(1, max(0, (done - 0.24 - index * 0.036) / 0.12))
        x = (
            tableau.tray[0] * (1 - arrived) ** 2
            + side * 62 * arrived * (1 - merged)
            + shoe * max(0, done * 6 - 5) ** 2
        )
        canvas.put(back, x, y + 34 - index * 1.4 - 16 * math.sin(math.pi * merged))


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
    """Draw a label and a number to the right of the rack's picture."""
    above, below = rows(_rack_columns(box)[1], 18, REST)
    _RACK_LABEL.draw(canvas, label, above)
    canvas.counter(value, *below.center, _RACK_FIGURE, colour, room=below.width)


def draw_message(canvas: Canvas, text: str, colour: Colour) -> None:
    """Draw one line of text on the rail. On a tall screen a long text takes two."""
    wanted, widest = (
        canvas.measure(text, _MESSAGE.size) + 2 * _MESSAGE_MARGIN,
        2 * layout.bar_edge(canvas.right),
    )
    wraps = canvas.tall and wanted > widest
    box = box_at(0, layout.message_y(canvas.right), min(wanted, widest), _MESSAGE_HEIGHT + 25 * wraps)
    canvas.cover(box)
    canvas.plate(box, Plate(theme.INK, colour, line=1))
    (_MESSAGE.wrap if wraps else _MESSAGE.draw)(canvas, text, pad(box, _MESSAGE_MARGIN / 2, 0), colour)


def draw_table_marquee(canvas: Canvas) -> None:
    draw_marquee_above(canvas, layout.PORTRAIT, layout.MARQUEE_BOTTOM)


def draw_felt_emblem(canvas: Canvas, emblem: str, box: FRect = layout.TALL_MIDDLE) -> None:
    """On a tall screen, print the emblem on the felt. It usually lies between the two side boxes."""
    if canvas.tall:
        canvas.art(f"emblems/{emblem}", *box.center, box.height * _EMBLEM_SHARE, alpha=0.55)


def side_rows(canvas: Canvas, side: int, *heights: float) -> list[FRect]:
    """Draw a brass line on the felt at the left (-1) or the right (1). Return rows for text under it."""
    line, *found = rows(pad(layout.side(canvas.right, side), 6, 0), 9, *heights)
    draw_divider(canvas, line)
    return found


def draw_divider(canvas: Canvas, row: FRect) -> None:
    canvas.fill(place(row, height=1), theme.BRASS)


def draw_figure(canvas: Canvas, row: FRect, label: str, value: str, colour: Colour = theme.GOLD) -> None:
    """Draw a row with a label on the left and its value on the right."""
    width = _FIGURE.draw(canvas, value, place(row, row.width * _FIGURE_SHARE, x=END), colour, align="right")
    _FELT_LABEL.draw(canvas, label, columns(row, REST, width, gap=6)[0], align="left")


def draw_note(canvas: Canvas, note: Note) -> None:
    """Draw a note on the wall, where it covers no card."""
    box = layout.note(canvas.right)
    lines = 0.9 if note.title else 1.6  # This much text fits a short note, with its margins and breaks.
    if canvas.measure(note.text, _NOTE_TEXT.size) < lines * box.width:
        box = place(box, height=_SHORT_NOTE)
    canvas.plate(box, Plate(theme.INK, note.colour, cut=10, line=2))
    words = pad(box, 11, 5)
    if note.title:
        head, words = rows(words, 24, REST)
        mark, heading = columns(head, 22, REST, gap=4)
        canvas.art(f"icons/{note.icon}", *mark.center, _NOTE_ICON, note.colour)
        styles.STRONG.draw(canvas, note.title, heading, note.colour, align="left")
    _NOTE_TEXT.wrap(canvas, note.text, words, align="left")
