"""The multiplier's medallion, and the verdict that last changed it."""

import math

from pygame import FRect

from game.device.renderer import Colour
from game.rules.tour.multiplier import LOWEST
from game.view.drawing import ornaments, styles, theme
from game.view.drawing.canvas import Canvas, Point, box_at
from game.view.drawing.motion import Jump
from game.view.table import layout
from game.view.table.shown_hand import badge
from game.view.widgets import tips
from game.view.widgets.buttons import Button, Tip
from game.words import _, times
from game.words.tour_verdicts import what_the_judge_counts

_SIZE, _FIGURE = 176, 60
_CAPTION, _CAPTION_RISE = styles.CAPTION.sized(13), 36
_VERDICT_RISE = 10, 36  # On a tall screen, the arrows between charms arch up to the medallion's foot.
_LAMPS_PER_DOUBLING = 6


class Multiplier:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self.value = LOWEST
        self.verdict: tuple[str, Colour] | None = None
        self.jump = Jump(0.4)

    def change_to(self, value: int) -> int:
        """Set the value, and return the change."""
        change, self.value = value - self.value, value
        if change:
            self.jump.start()
        return change

    @property
    def place(self) -> Point:
        side = layout.side(self._canvas.right, -1)
        return side.centerx - 6, side.centery - 2

    @property
    def _box(self) -> FRect:
        return box_at(*self.place, _SIZE, _SIZE)

    @property
    def top(self) -> Point:
        return self._box.midtop

    def button(self) -> Button:
        text = _(
            "The bank loses a win's take this many times. Good moves raise it and mistakes lower it. "
            "It starts afresh at every bank."
        )
        text += " " + what_the_judge_counts()
        return tips.label("multiplier", self._box, Tip(_("Multiplier"), text, theme.MAGENTA), focusable=True)

    def draw(self, *, calm: bool) -> None:
        canvas, (x, y) = self._canvas, self.place
        shape = (
            canvas.px(_SIZE),
            theme.MAGENTA,
            math.ceil(_LAMPS_PER_DOUBLING * math.log2(self.value / LOWEST)),
        )
        canvas.put(canvas.baked(("medallion", shape), lambda: ornaments.medallion(*shape)), x, y)
        _CAPTION.draw(canvas, _("Multiplier"), box_at(x, y - _CAPTION_RISE + 4, 92, 18))
        zoom = 1 if calm else 1 + 0.45 * self.jump.height
        figure = times(self.value)
        size = min(_FIGURE, _FIGURE * 3.6 / len(figure))
        canvas.text(figure, x, y + 7, size, room=118, face="display", neon=theme.MAGENTA, zoom=zoom)
        if self.verdict:
            text, colour = self.verdict
            badge(
                canvas,
                text,
                (x, self._box.bottom - canvas.pick(*_VERDICT_RISE)),
                _SIZE + 12,
                colour,
                filled=True,
            )
