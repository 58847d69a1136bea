"""The dealer's bank: piles of gold that shrink as it is taken."""

import math

from pygame import FRect

from game.view.drawing import ornaments, styles, theme
from game.view.drawing.bake import Plate
from game.view.drawing.canvas import Canvas, Point, box_at
from game.view.drawing.containers import REST, pad, rows
from game.view.drawing.motion import Jump, Rolling
from game.view.table import layout
from game.view.widgets import tips
from game.view.widgets.buttons import Button, Tip
from game.words import _, number
from game.words.tour import bank_name

_COIN, _TRAY_Y, _TALL_TRAY_Y = 35, 244, 310
_PLAQUE, _PLAQUE_DROP = (108, 54), 46
_CAPTION, _FIGURE = styles.CAPTION.sized(14), 34


class Bank:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self.full = 1
        self.number = self.count = 1  # Which of the dealer's banks it is.
        self.left = Rolling(0, 0.5)
        self.jump = Jump(0.25)

    def fill(self, left: int, full: int) -> None:
        self.left, self.full = Rolling(left, 0.5), max(1, full)

    def pour(self) -> None:
        """Animate the bank filling from nothing to what it holds."""
        left, self.left = self.left.target, Rolling(0, 0.9)
        self.left.roll_to(left)
        self.jump.start()

    @property
    def _name(self) -> str:
        return bank_name(self.number, self.count) if self.count > 1 else _("Bank")

    @property
    def share(self) -> float:
        return self.left.shown / self.full

    @property
    def _tray_y(self) -> float:
        """On a tall screen it stands lower, clear of the clock."""
        return self._canvas.pick(_TRAY_Y, _TALL_TRAY_Y)

    @property
    def place(self) -> Point:
        return -layout.shoe(self._canvas.right)[0] - 2, self._tray_y - _COIN

    @property
    def _plaque(self) -> FRect:
        return box_at(self.place[0], self._tray_y + _PLAQUE_DROP, *_PLAQUE)

    def button(self) -> Button:
        text = _(
            "Empty it to break it. It loses a win's take times the multiplier, which you get as score "
            "and not as chips. It began with {full}."
        )
        tip = Tip(self._name, text.format(full=number(self.full)))
        box = self._plaque.union(box_at(*self.place, _PLAQUE[0], 4 * _COIN))
        return tips.label("bank", box, tip, focusable=True)

    def draw(self, *, calm: bool) -> None:
        canvas, x = self._canvas, self.place[0]
        coins = math.ceil(min(1, self.share) * ornaments.BANK_COINS)
        piles = canvas.baked(("bank", coins), lambda: ornaments.bank(canvas.px(_COIN), coins))
        squash = 0 if calm else 0.14 * self.jump.height
        canvas.put(piles, x, self._tray_y - 1.3 * _COIN * (1 - squash), zoom=(1 + squash, 1 - squash))
        canvas.plate(self._plaque, Plate(theme.INK, theme.GOLD, cut=9, line=2))
        caption, figure = rows(pad(self._plaque, 6, 3), 18, REST)
        _CAPTION.draw(canvas, self._name, caption, theme.CORAL if self.number > 1 else None)
        canvas.counter(number(self.left.shown), *figure.center, _FIGURE, theme.GOLD, room=figure.width)
