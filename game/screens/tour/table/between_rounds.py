"""The player's presses while a bet is asked for: those that move a charm, and those left from a skip."""

import math

from game.device.intents import Device, Intent, Press
from game.screens.tour.charms.mover import MOVE, Mover, order_text
from game.screens.tour.hud import TourHud
from game.states.context import TableContext
from game.view.drawing import theme
from game.view.drawing.canvas import Canvas
from game.view.drawing.containers import REST, columns, pad
from game.view.widgets.buttons import Button, ButtonState, Tip, draw_body, draw_glyph
from game.words import _

_MASHING, _PATIENCE = 0.3, 0.7  # Presses this close together are ignored, for this many seconds at most.


class BetweenRounds:
    def __init__(self, table: TableContext, hud: TourHud) -> None:
        self._table, self._hud, self._stage = table, hud, table.stage
        self.mover = Mover(table.stage, hud.rail.row, hud.rail.slot, self._move)
        self._opened_at: float | None = None
        self._pressed_at = -math.inf
        self._answered = False  # A press has been meant for this bet.

    @property
    def is_open(self) -> bool:
        return self._opened_at is not None and not (self._hud.tour.round or self._hud.tour.ending)

    def open(self) -> None:
        self._opened_at, self._answered = self._stage.now, False

    def update(self) -> None:
        if self._opened_at is not None and not self.is_open:
            self._opened_at = None
            self.mover.cancel()
        if (press := self.mover.update()) and press.device is Device.MOUSE:  # A touch only reads the tip.
            self.mover.begin(self.mover.slot_under(press))

    def handle(self, press: Press) -> bool:
        if self._runs_on(press) or (self.is_open and self.mover.handle(press)):
            if Intent.POINT not in press.intents:
                self._table.guard.ask()  # A double press that puts a charm down must not deal.
                self._table.guard.press()
            return True
        return False

    def _runs_on(self, press: Press) -> bool:
        """Say whether a press only carries on the holding or mashing that skipped the previous round."""
        if {Intent.POINT, Intent.MENU, Intent.HELP} & set(press.intents):
            return False
        now, before = self._stage.now, self._pressed_at
        self._pressed_at = now
        if self._opened_at is None or self._answered or not self.is_open:
            return False
        mashing = now - before < _MASHING and now - self._opened_at < _PATIENCE
        self._answered = not (press.repeated or mashing)
        return not self._answered

    def buttons(self) -> list[Button]:
        if not (self.is_open and self.mover.possible):
            return []
        tip = None if self.mover.active else Tip(_("Reorder"), order_text(), theme.CYAN)
        box, label = self._hud.rail.reorder_box, self.mover.label
        return [Button("reorder", label, box, self._begin, MOVE, focusable=False, tip=tip, paint=_paint)]

    def _begin(self) -> None:
        names = [f"charm {charm}" for charm in self._hud.rail.row.ids]
        focus = self._table.focus
        self.mover.begin(names.index(focus) if focus in names else None)

    def _move(self, slot: int, to: int) -> None:
        self._hud.tour.move_charm(slot, to)
        self._hud.refresh()


def _paint(canvas: Canvas, button: Button, state: ButtonState) -> None:
    ink = draw_body(canvas, button, state)
    mark, words = columns(pad(button.box, 7, 0), 28, REST, gap=2)
    if state.glyph:
        draw_glyph(canvas, state.glyph, *mark.center, mark.width)
    else:
        canvas.art("icons/switch", *mark.center, 20, theme.CYAN)
    canvas.text(button.label, *words.center, 19, ink, room=words.width, face="bold")
