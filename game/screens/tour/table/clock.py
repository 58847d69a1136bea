"""The clock on the wall."""

from game.view.drawing import theme
from game.view.drawing.canvas import Canvas, Point
from game.view.drawing.motion import Jump, Rolling
from game.view.table import layout
from game.view.table.shown_hand import badge
from game.view.widgets import tips
from game.view.widgets.buttons import Button, Tip
from game.view.widgets.clock_face import LATE, draw_clock_face
from game.words import _
from game.words.tour import minutes_text


class Clock:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self.minutes = Rolling(0, 0.7)
        self.jump = Jump()
        self.limit = 0  # The minutes past which it never goes back.
        self.round_minutes = 1

    @property
    def late(self) -> bool:
        return self.minutes.target <= LATE * self.round_minutes

    @property
    def place(self) -> Point:
        return layout.clock(self._canvas.right).center

    def button(self, rewind: int) -> Button:
        text = _(
            "Each hand takes {cost}, and the run ends at midnight. A broken bank gives back {minutes}. "
            "The clock holds {limit}, and any more are paid in chips."
        )
        figures = {"cost": self.round_minutes, "minutes": rewind, "limit": self.limit}
        tip = Tip(
            _("Time to midnight"), text.format(**{name: minutes_text(n) for name, n in figures.items()})
        )
        return tips.label("clock", layout.clock(self._canvas.right), tip, focusable=True)

    def draw(self, *, calm: bool) -> None:
        canvas, box = self._canvas, layout.clock(self._canvas.right)
        zoom = 1 if calm else 1 + 0.12 * self.jump.height
        draw_clock_face(canvas, box.inflate(-8, -8).move(0, -8), self.minutes.shown, zoom, self.limit)
        text, colour = minutes_text(round(self.minutes.shown)), theme.CORAL if self.late else theme.IVORY
        badge(canvas, text, (box.centerx, box.bottom - 6), box.width + 8, colour, size=20, filled=self.late)
        if self.round_minutes > 1:
            cost = _("−{count} a hand").format(count=self.round_minutes)
            badge(
                canvas,
                cost,
                (box.right, box.centery + 12),
                100,
                theme.CORAL,
                size=16,
                filled=True,
                align="left",
            )
