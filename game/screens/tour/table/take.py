"""The sum that a win builds up, until it flies into the bank."""

import math
from typing import NamedTuple

from game.device.display import Colour
from game.view import layout, theme
from game.view.bake import Plate
from game.view.canvas import Canvas, Point, box_at
from game.view.motion import Jump, between
from game.words import N_, _

PLACE: Point = (0, layout.BANNER_Y + 4)  # over the dealer's hands, so that every card stays in view
_CENTRE_STAGE: Point = (0, layout.DEALER_Y + 46)  # for a win too large for that, once it has been counted
_BESIDE_IT: Point = (-170, PLACE[1])
STRIKE, FLIGHT = 0.26, 0.28  # seconds
_TITLE, _FLYING, _SWELL = 24, 52, 0.3
_FOOT = 15


class Size(NamedTuple):
    """How a win is marked."""

    least: float  # of the whole bank
    sound: str
    title: str
    figure: float  # its height
    colour: Colour
    coins: int
    rays: float  # their length
    seconds: float

    @property
    def place(self) -> Point:
        return _CENTRE_STAGE if self.rays else PLACE


SIZES = (
    Size(0, "take-small", "", 46, theme.GOLD, 0, 0, 0.25),
    Size(0.2, "take-medium", N_("Nice win"), 56, theme.GOLD, 12, 0, 0.5),
    Size(0.7, "take-large", N_("Big win"), 92, theme.GOLD, 30, 380, 1.0),
    Size(3, "take-huge", N_("Colossal win"), 132, theme.MAGENTA, 36, 660, 1.9),
)


def size_of(taken: int, full_bank: int) -> Size:
    return next(size for size in reversed(SIZES) if taken >= size.least * full_bank)


class _Journey:
    """It gathers speed, so that it arrives as a blow."""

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
    def __init__(self, text: str) -> None:
        self.text = text
        self.size: Size | None = None  # once the multiplier has struck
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
        self._flight = _Journey((self.size or SIZES[0]).place, end, FLIGHT)

    def update(self, dt: float) -> None:
        self.jump.update(dt)
        if self._striker:
            self._striker[1].update(dt)
        if self._flight:
            self._flight.update(dt)

    def draw(self, canvas: Canvas, *, calm: bool) -> None:
        if self._flight and not calm:
            self._draw_flying(canvas, self.text, self._flight.place, theme.GOLD)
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
        size = self.size or SIZES[0]
        x, y = size.place
        title = _(size.title).upper() if size.title else ""
        height = min(size.figure, 680 / len(self.text))
        wide = canvas.measure(self.text, height, "display") / canvas.text_scale
        wide = max(wide, canvas.measure(title, _TITLE, "display"))
        head = (_TITLE + 10) * bool(title)
        foot = (_FOOT + 4) * bool(self.size)  # the player gets only the chips from before the multiplier
        y -= foot * (not size.rays)  # a plaque above the cards stays clear of them
        wide = max(wide, canvas.measure(_("from the bank"), _FOOT, "bold") * bool(foot))
        box = box_at(x, y + (foot - head) / 2, 20 * math.ceil(wide / 20) + 44, height + head + foot + 14)
        canvas.cover(box)
        canvas.plate(box, Plate(theme.INK, size.colour, cut=16, line=2 + height / 40, framed=bool(title)))
        canvas.text(title, x, box.top + _TITLE + 3, _TITLE, size.colour, room=box.width - 30, face="display")
        if foot:
            canvas.text(_("from the bank"), x, box.bottom - foot, _FOOT, room=box.width - 30, face="bold")
        ink, neon = (theme.IVORY, size.colour) if size.rays else (theme.GOLD, None)
        zoom = min(zoom, (box.width - 12) / wide)  # it swells within its plaque
        canvas.text(self.text, x, y, height, ink, room=box.width - 20, face="display", neon=neon, zoom=zoom)
