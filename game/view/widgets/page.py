"""The framed page that menus and summaries are set on."""

from pygame import FRect

from game.device.renderer import Colour
from game.view.drawing import styles, theme
from game.view.drawing.bake import Plate
from game.view.drawing.canvas import Canvas, box_at
from game.view.drawing.containers import END, MIDDLE, REST, START, Grid, columns, pad, place, rows
from game.view.drawing.viewport import stretched
from game.view.widgets.marquee import draw_marquee_above

PAGE = box_at(0, 360, 920, 684)
INSET = Plate(theme.NIGHT, theme.SLATE, cut=8, line=1)
FOOTER = Grid(width=190, least_width=110, columns=None, gap=30)
TABLE_ROWS = Grid(height=44, least_height=34, gap=5)

_FRAME, _BORDER = Plate(theme.INK, theme.BRASS, cut=22, line=2, framed=True), 34
_MARGIN, _HEAD, _FOOT = 32, 86, 82  # around a page's body
_TITLE_HEIGHT, _TITLE_MARGIN = 80, 85
_FOOTER_HEIGHT, _UNDER_FOOTER = 46, 23
_TABLE_HEAD, _TABLE_GAP = 26, 6
_WING_LENGTH, _WING_GAP, _WING_LINE = 64, 22, 1.5  # the three brass lines on each side of a title
_WINGS = (-7, 0.6), (0, 1), (7, 0.6)  # how far each is below the title's middle, and its share of the length
_STAT_ROWS = 38, 20
_DOOR_STRIPES = ((3, 5), (20, 2), (32, 1))  # how far each is from the door's edge, and its width
_DOOR_STEPS, _DOOR_STEP = 8, 16


def body_of(page: FRect) -> FRect:
    """Return the box between a page's title and its footer."""
    return pad(page, _MARGIN, 0, top=_HEAD, bottom=_FOOT)


def footer_of(page: FRect) -> FRect:
    """Return the box for Back and the buttons beside it."""
    return place(pad(page, _MARGIN, _UNDER_FOOTER), height=_FOOTER_HEIGHT, y=END)


def table_of(page: FRect) -> list[FRect]:
    """A row for the columns' captions, just above the body, and the box for `TABLE_ROWS` under it."""
    return rows(pad(body_of(page), top=-9), _TABLE_HEAD, REST, gap=_TABLE_GAP)


def draw_page(canvas: Canvas, box: FRect, title: str, neon: Colour = theme.MAGENTA) -> None:
    """Draw a page's frame and title. On a tall screen the canvas must be using `stretched(box)`."""
    draw_marquee_above(canvas, stretched(box), box.top)
    canvas.frame(box, _FRAME, _BORDER)
    head = place(box, height=_TITLE_HEIGHT, y=START)
    width = styles.TITLE.draw(canvas, title, pad(head, _TITLE_MARGIN, 0), neon=neon)
    left, _title, right = columns(pad(head, _MARGIN, 0), REST, width, REST, gap=_WING_GAP)
    for side, towards_title in ((left, END), (right, START)):
        for drop, share in _WINGS:
            line = place(side, min(_WING_LENGTH, side.width) * share, _WING_LINE, x=towards_title)
            canvas.fill(line.move(0, drop), theme.BRASS)


def draw_inset(canvas: Canvas, box: FRect, caption: str) -> FRect:
    """Draw a sunken plate with a caption at its top. Return the box under the caption."""
    canvas.plate(box, INSET)
    head, rest = rows(pad(box, 12, 4), 30, REST)
    styles.CAPTION.draw(canvas, caption, head)
    return rest


def draw_stat(canvas: Canvas, box: FRect, label: str, value: str, colour: Colour = theme.GOLD) -> None:
    """Draw a value with its label under it."""
    above, below = rows(box, *_STAT_ROWS, y=MIDDLE)
    styles.FIGURE.draw(canvas, value, above, colour)
    styles.NOTE.draw(canvas, label, below)


def draw_icon(canvas: Canvas, art: str, box: FRect, width: float, tint: Colour | None = None) -> None:
    """Draw a picture in the middle of the box, shrunk if it does not fit."""
    canvas.art(art, *box.center, min(width, box.width, box.height), tint)


def draw_doors(canvas: Canvas, opened: float) -> None:
    """Draw a lift's doors sliding open over a new screen. Solid fills cost a tenth of a fade."""
    whole = canvas.whole
    gap, y = whole.right * opened**2, whole.centery
    if not opened:  # One fill tells the renderer that it need not paint the screen behind.
        canvas.fill(whole, theme.INK)
    for side in (-1, 1):
        canvas.fill(box_at(side * (gap + whole.right / 2), y, whole.right, whole.height), theme.INK)
        for inset, width in _DOOR_STRIPES:
            canvas.fill(box_at(side * (gap + inset), y, width, whole.height), theme.BRASS)
        for step in range(_DOOR_STEPS):  # half of a stepped diamond on each door
            height = 2 * _DOOR_STEP * (_DOOR_STEPS - step) ** 1.35
            bar = box_at(side * (gap + 56 + step * _DOOR_STEP), y, _DOOR_STEP / 2, height)
            canvas.fill(bar, theme.GOLD if step % 2 else theme.BRASS)
        for edge in (-1, 1):
            canvas.fill(
                box_at(side * (gap + 32 + whole.right / 2), y + edge * 320, whole.right, 2), theme.BRASS
            )
