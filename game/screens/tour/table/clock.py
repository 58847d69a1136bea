"""The clock on the wall."""

from game.view import layout, ornaments, theme, tips
from game.view.buttons import Button, Tip
from game.view.canvas import Canvas, Point
from game.view.motion import Jump, Rolling
from game.view.shown_hand import badge
from game.words import _, ngettext

FEW_MINUTES = 3
_STEPS = 4  # pictures to a minute, as the hands move
_EARLY, _LATE = (122, 214, 240), (255, 110, 110)


def minutes_text(minutes: int) -> str:
    return ngettext("{count} minute", "{count} minutes", minutes).format(count=minutes)


class Clock:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self.minutes = Rolling(0, 0.7)
        self.jump = Jump()

    @property
    def late(self) -> bool:
        return self.minutes.target <= FEW_MINUTES

    @property
    def place(self) -> Point:
        return layout.clock(self._canvas.right).center

    def button(self, rewind: int) -> Button:
        text = _(
            "Each hand takes a minute, and the run ends at midnight. A broken bank gives back {minutes}."
        )
        tip = Tip(_("Time to midnight"), text.format(minutes=minutes_text(rewind)))
        return tips.label("clock", layout.clock(self._canvas.right), tip, focusable=True)

    def draw(self, *, calm: bool) -> None:
        canvas, box = self._canvas, layout.clock(self._canvas.right)
        shape = (
            canvas.px(box.width - 8),
            round(self.minutes.shown * _STEPS) / _STEPS,
            _LATE if self.late else _EARLY,
        )
        zoom = 1 if calm else 1 + 0.12 * self.jump.height
        face = canvas.baked(("clock", shape), lambda: ornaments.clock(*shape))
        canvas.put(face, box.centerx, box.centery - 8, zoom=(zoom, zoom))
        text, colour = minutes_text(round(self.minutes.shown)), theme.CORAL if self.late else theme.IVORY
        badge(canvas, text, (box.centerx, box.bottom - 6), box.width + 8, colour, size=20, filled=self.late)
