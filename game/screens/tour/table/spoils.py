"""What a broken bank gives, shown in turn on the cleared felt."""

from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple

from pygame import Surface

from game.view.drawing import ornaments, styles, theme
from game.view.drawing.bake import Plate
from game.view.drawing.canvas import Canvas, Point, box_at
from game.view.drawing.motion import overshoot
from game.view.table import layout
from game.view.widgets.goods import draw_art, prepare_art

_WIDEST, _REACH, _PICTURE, _ARRIVES_IN = 210, 472, 104, 0.3
_PLATE = Plate(theme.INK, theme.BRASS)
_CAPTION, _WHAT = styles.Style(18, face="bold"), styles.Style(28, theme.GOLD, "display")


class Spoil(NamedTuple):
    art: str
    caption: str
    what: str


def prepare_spoils(canvas: Canvas, arts: Iterable[str]) -> None:
    """Start baking the spoils' pictures on another thread, since the falling coins fill the frames."""
    canvas.baked_aside(*_halo(canvas))
    for art in arts:
        prepare_art(canvas, art, _PICTURE)


def _halo(canvas: Canvas) -> tuple[Hashable, Callable[[], Surface]]:
    shape = canvas.px(_PICTURE * 1.4), theme.GOLD
    return ("halo", shape), lambda: ornaments.halo(*shape)


class Spoils:
    def __init__(self, canvas: Canvas, count: int) -> None:
        self._canvas, self._count = canvas, count
        self._shown: list[tuple[Spoil, float]] = []  # Each comes with the time at which it appeared.
        self._now = 0.0

    @property
    def _pitch(self) -> float:
        return min(_WIDEST, 2 * layout.edge(min(self._canvas.right, _REACH)) / max(self._count, 1))

    def add(self, spoil: Spoil) -> Point:
        self._shown.append((spoil, self._now))
        return self._place(len(self._shown) - 1)

    def _place(self, index: int) -> Point:
        return (index - (self._count - 1) / 2) * self._pitch, layout.HANDS_Y - 32

    def update(self, dt: float) -> None:
        self._now += dt

    def draw(self, canvas: Canvas, *, calm: bool) -> None:
        for index, (spoil, since) in enumerate(self._shown):
            self._draw_one(
                canvas, spoil, self._place(index), 1 if calm else overshoot((self._now - since) / _ARRIVES_IN)
            )

    def _draw_one(self, canvas: Canvas, spoil: Spoil, place: Point, zoom: float) -> None:
        x, y = place
        canvas.put(canvas.baked(*_halo(canvas)), x, y)
        draw_art(canvas, spoil.art, place, _PICTURE, zoom)
        canvas.plate(box_at(x, y + 87, self._pitch - 4, 64), _PLATE)  # Coins fall behind it.
        _CAPTION.draw(canvas, spoil.caption, box_at(x, y + 72, self._pitch - 10, 24))
        _WHAT.sized(min(_WHAT.size, 480 / len(spoil.what))).draw(
            canvas, spoil.what, box_at(x, y + 99, self._pitch - 10, 36)
        )
