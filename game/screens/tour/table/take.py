"""The sum that a win or a refill builds up, until it flies into the bank."""

import math
from typing import NamedTuple

from pygame import FRect

from game.device.renderer import Colour
from game.view.drawing import styles, theme
from game.view.drawing.bake import Plate
from game.view.drawing.canvas import Canvas, Point, box_at
from game.view.drawing.containers import MIDDLE, REST, START, columns, pad, place, rows
from game.view.drawing.motion import Jump, between
from game.view.table import layout
from game.words import N_, _

PLACE: Point = (0, layout.BANNER_Y + 4)
_FOOT = layout.DEALER_Y - layout.CARD_HEIGHT / 2 - 6  # the plaque stands between the dealer's cards and face
_BESIDE_IT: Point = (-170, PLACE[1])
STRIKE, FLIGHT = 0.26, 0.28  # seconds
_FLYING, _SWELL = 52, 0.3
_TITLE, _SOURCE = styles.Style(28, face="display", capitals=True), styles.Style(16, face="bold")
_WIDEST_WORDS, _MARGIN = 210, 20


class Size(NamedTuple):
    """How a win of a certain size is celebrated."""

    least: float  # The smallest such win, as a share of the full bank.
    sound: str
    title: str
    figure: float  # its height
    colour: Colour
    coins: int
    rays: float  # their length
    seconds: float


SIZES = (
    Size(0, "take-small", "", 46, theme.GOLD, 0, 0, 0.25),
    Size(0.2, "take-medium", N_("Nice win"), 56, theme.GOLD, 12, 0, 0.5),
    Size(0.7, "take-large", N_("Big win"), 84, theme.GOLD, 30, 380, 1.0),
    Size(3, "take-huge", N_("Colossal win"), 112, theme.MAGENTA, 36, 660, 1.9),
)


def size_of(taken: int, full_bank: int) -> Size:
    return next(size for size in reversed(SIZES) if taken >= size.least * full_bank)


class _Journey:
    """A movement along an arc that speeds up, so that its arrival looks like an impact."""

    def __init__(self, start: Point, end: Point, seconds: float) -> None:
        self._start, self._end, self._seconds = start, end, seconds
        self.share = 0.0

    def update(self, dt: float) -> None:
        self.share = min(1, self.share + dt / self._seconds)

    @property
    def place(self) -> Point:
        x, y = between(self._start, self._end, self.share**2)
        return x, y - 50 * math.sin(math.pi * self.share)


class Take:
    def __init__(self, text: str, caption: str, colour: Colour = theme.GOLD) -> None:
        self.text, self.caption, self._colour = text, caption, colour
        self.size: Size | None = None  # It is set once the take is multiplied.
        self.jump = Jump(0.26)
        self._striker: tuple[str, _Journey] | None = None
        self._flight: _Journey | None = None
        self.jump.start()

    def show(self, text: str, size: Size | None = None) -> None:
        self.text, self.size, self._striker = text, size, None
        self.jump.start()

    def strike(self, text: str, start: Point) -> None:
        self._striker = text, _Journey(start, PLACE, STRIKE)

    def fly(self, end: Point) -> None:
        self._flight = _Journey(PLACE, end, FLIGHT)

    def update(self, dt: float) -> None:
        self.jump.update(dt)
        if self._striker:
            self._striker[1].update(dt)
        if self._flight:
            self._flight.update(dt)

    def draw(self, canvas: Canvas, *, calm: bool) -> None:
        if self._flight and not calm:
            self._draw_flying(canvas, self.text, self._flight.place, self._colour)
            return
        self._draw_standing(canvas, 1 if calm else 1 + _SWELL * self.jump.height)
        if self._striker:
            text, journey = self._striker
            self._draw_flying(canvas, text, _BESIDE_IT if calm else journey.place, theme.MAGENTA)

    def _draw_flying(self, canvas: Canvas, text: str, place: Point, colour: Colour) -> None:
        box = box_at(*place, canvas.measure(text, _FLYING, "display") / canvas.text_scale + 26, _FLYING + 12)
        canvas.cover(box)
        canvas.plate(box, Plate(colour, theme.INK, cut=14, line=3))
        canvas.text(text, *box.center, _FLYING, theme.INK, room=box.width, face="display")

    def _draw_standing(self, canvas: Canvas, zoom: float) -> None:
        size = self.size or SIZES[0]._replace(colour=self._colour)
        height = min(size.figure, 580 / len(self.text))
        wide = canvas.measure(self.text, height, "display") / (canvas.text_scale if height >= 32 else 1)
        words = self._words_width(canvas)
        box = FRect(0, 0, 20 * math.ceil((wide + words) / 20) + 3 * _MARGIN, 0.72 * height + 28)
        box.midbottom = PLACE[0], _FOOT
        canvas.cover(box)
        canvas.plate(box, Plate(theme.INK, size.colour, cut=16, line=2 + height / 40, framed=bool(size.rays)))
        figure, beside = columns(pad(box, 8, 0), REST, words + _MARGIN)
        ink, neon = (theme.IVORY, size.colour) if size.rays else (self._colour, None)
        zoom = min(zoom, figure.width / wide)  # it swells within its plaque
        canvas.text(
            self.text, *figure.center, height, ink, room=figure.width, face="display", neon=neon, zoom=zoom
        )
        title, source = rows(place(beside, words, x=START), 35 * bool(size.title), 21, y=MIDDLE)
        _TITLE.draw(canvas, self._title, title, size.colour)
        _SOURCE.draw(canvas, self.caption, source)

    @property
    def _title(self) -> str:
        return _(self.size.title).upper() if self.size and self.size.title else ""

    def _words_width(self, canvas: Canvas) -> float:
        title = canvas.measure(self._title, _TITLE.size, _TITLE.face)
        return min(_WIDEST_WORDS, max(title, canvas.measure(self.caption, _SOURCE.size, _SOURCE.face)) + 2)
