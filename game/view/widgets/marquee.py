"""The logo in lights: in the lobby with two hands beside it, and as the marquee of a tall screen."""

from pygame import FRect

from game.view.drawing import bake, theme
from game.view.drawing.bake import Plate
from game.view.drawing.canvas import Canvas
from game.view.drawing.containers import END, REST, START, pad, place, rows
from game.view.drawing.motion import ease_out
from game.view.drawing.viewport import TALL, UPRIGHT, Portrait
from game.view.stage import Stage
from game.view.table.dealer import draw_portrait
from game.view.table.table_dealer import CROUPIER

_HANDS = ((-1, ("KH", "AS")), (1, ("QD", "JC")))
_LOGO_WIDTH, _LOGO_SHAPE, _GLOW_SHARE = 620, 8 / 3, 0.0355
_CARD_HEIGHT, _CARD_STEP = 176, 62
_BOARD = Plate(theme.INK, theme.BRASS, cut=14, line=2)
_BULB, _BULB_PITCH, _BULB_INSET = 3.5, 24, 9
_LOGO_ROW, _WITH_CARDS = 250, 470  # A higher marquee has room for the hands under the logo.
_ABOVE_LOGO = 30  # A cabinet shows its credits here.


def draw_marquee(stage: Stage, age: float) -> None:
    """Draw the lobby and the logo. The hands are dealt in over the first second of `age`."""
    canvas = stage.canvas
    canvas.backdrop(theme.LOBBY)
    _draw_logo(canvas, canvas.pick(158, 170), canvas.pick(_LOGO_WIDTH, 680))
    apart, y, height = canvas.pick((334, 468, _CARD_HEIGHT), (160, 510, 240))
    for side, cards in _HANDS:
        for n, card in enumerate(cards):
            dealt = (
                1 if stage.settings.reduced_motion else ease_out((age - 0.1 - 0.12 * (n + side + 1)) / 0.5)
            )
            if dealt > 0:
                _draw_card(canvas, card, n, side * apart, y + (1 - dealt) * canvas.whole.height, height)


def draw_marquee_above(canvas: Canvas, portrait: Portrait, y: float) -> None:
    """On a tall screen, fill the stage above `y` with a marquee. `y` is in the units of `portrait`."""
    if not canvas.tall:
        return
    with canvas.using(UPRIGHT):
        wall = place(TALL, height=portrait.upright_y(y), y=START)
        board = pad(wall, 10, 0, top=4, bottom=8)
        canvas.fill(place(wall, height=_BOARD.cut + 8, y=END), theme.INK)
        canvas.plate(board, _BOARD)
        _draw_bulbs(canvas, pad(board, 2 * _BULB_INSET + 6, _BULB_INSET))
        inside = pad(board, 12)
        logo, below = inside, None
        if inside.height > _WITH_CARDS:
            logo, below = rows(pad(inside, top=_ABOVE_LOGO), _LOGO_ROW, REST)
        _draw_logo(canvas, logo.centery, min(_LOGO_WIDTH, round(logo.height * _LOGO_SHAPE)))
        if below:
            _draw_under_logo(canvas, pad(below, 0, 8))


def _draw_under_logo(canvas: Canvas, box: FRect) -> None:
    """Draw the two hands, and above them the croupier if there is room."""
    figure, hands = rows(box, REST, _CARD_HEIGHT + 20)
    if figure.height < _CARD_HEIGHT:
        hands = box
    else:
        draw_portrait(canvas, CROUPIER, figure)
    for side, cards in _HANDS:
        for n, card in enumerate(cards):
            _draw_card(canvas, card, n, side * box.width / 5, hands.centery, _CARD_HEIGHT)


def _draw_logo(canvas: Canvas, y: float, width: float) -> None:
    pixels, reach = canvas.px(width), canvas.px(width * _GLOW_SHARE)
    canvas.put(canvas.baked_aside(("logo", width), lambda: bake.neon(bake.art("logo", pixels), reach)), 0, y)


def _draw_card(canvas: Canvas, card: str, n: int, x: float, y: float, height: float) -> None:
    """Draw the first (0) or the second (1) card of a hand whose middle is at x."""
    tilt = (n - 0.5) * 13
    if canvas.prepare_card(card, height, tilt):
        canvas.put(canvas.card(card, height, tilt), x + (n - 0.5) * _CARD_STEP * height / _CARD_HEIGHT, y)


def _draw_bulbs(canvas: Canvas, box: FRect) -> None:
    """Draw a row of bulbs along the box's top and along its bottom."""
    width, height = canvas.px(box.width), canvas.px(4 * _BULB)
    count = round(box.width / _BULB_PITCH)
    bulbs = "".join(
        f'<circle cx="{(n + 0.5) * width / count}" cy="{height / 2}" r="{height * share}" '
        f'fill="{bake.hex_of(theme.GOLD)}" opacity="{opacity}"/>'
        for n in range(count)
        for share, opacity in ((0.45, 0.2), (0.22, 1))
    )
    row = canvas.baked(("bulbs", width), lambda: bake.svg(bulbs, width, height))
    for y in box.top, box.bottom:
        canvas.put(row, box.centerx, y)
