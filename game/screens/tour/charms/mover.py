"""Reordering the charms: by dragging one, or by picking it up and putting it down with presses."""

import math
from collections.abc import Callable

from game.device.intents import Device, Intent, Press
from game.screens.tour.charms.marks import Slot
from game.screens.tour.charms.row import CharmRow
from game.view.stage import Stage
from game.words import _
from game.words.tour import source_name

MOVE = Intent.DOUBLE  # Even a cabinet with few buttons has this control.
_DRAG = 14  # A pointer that goes less far than this has pressed the charm.
_PASSING = {Intent.HELP, Intent.FULLSCREEN, Intent.MUTE, Intent.COIN, Intent.OPERATOR}


def order_tip() -> str:
    return _("What adds should stand left of what multiplies.")


def order_text() -> str:
    return f"{_('Charms act from left to right.')} {order_tip()}"


class Mover:
    """Shows a move on the `row` as it is made. Only once the charm is put down is `move` called."""

    def __init__(self, stage: Stage, row: CharmRow, slot: Slot, move: Callable[[int, int], None]) -> None:
        self._stage, self._row, self._slot, self._move = stage, row, slot, move
        self._origin = 0  # The slot from which the carried charm was taken.
        self._grip: tuple[int, Press] | None = None  # The pointer went down on this slot, and is not up yet.

    @property
    def possible(self) -> bool:
        return len(self._row.charms) > 1

    @property
    def active(self) -> bool:
        return self._row.cursor is not None

    @property
    def label(self) -> str:
        if not self.active:
            return _("Reorder")
        return _("Put down") if self._row.carried else _("Pick up")

    @property
    def advice(self) -> str:
        """Say what to do next, for the device in use."""
        pointing = self._stage.controls.device in (Device.MOUSE, Device.TOUCH)
        if not self._row.carried:
            if pointing:
                return _("Drag a charm, or press it and then its new place.")
            return _("Choose a charm with left and right, and pick it up.")
        text = _("Choose the new place for {charm}.") if pointing else _("Move {charm} left or right.")
        return text.format(charm=source_name(self._row.plan, self._row.carried))

    def begin(self, slot: int | None = None) -> None:
        """Pick up the charm in a slot. With no slot, let the player choose one."""
        self._row.cursor = slot or 0
        if slot is not None:
            self._pick_up()

    def cancel(self) -> None:
        row = self._row
        if row.carried:
            row.preview(self._origin, self._origin)
        row.cursor, row.carried, row.dragged_to, self._grip = None, "", None, None

    def handle(self, press: Press) -> bool:
        """Take a press that belongs to a move, and return whether it did."""
        if Intent.CLICK in press.intents:
            return self._click(press)
        if not self.active or _PASSING & set(press.intents):
            return False
        if press.direction:
            self._go_to((self._row.cursor or 0) + press.direction[0])
        elif {Intent.CONFIRM, MOVE} & set(press.intents):
            self._put_down() if self._row.carried else self._pick_up()
        elif {Intent.BACK, Intent.UNDO, Intent.STAND} & set(press.intents):
            self._stage.sound("back")
            self.cancel()
        return True

    def slot_under(self, press: Press) -> int | None:
        point = self._stage.canvas.to_units(press.point)
        return next((slot for slot in range(self._row.slots) if self._slot(slot).collidepoint(point)), None)

    def _click(self, press: Press) -> bool:
        slot, was_active = self.slot_under(press), self.active
        if self._row.carried:
            if slot is not None:
                self._go_to(slot)
            self._put_down()
        elif slot is not None and slot < len(self._row.charms) and self.possible:
            self._grip = slot, press
            if was_active:
                self.begin(slot)
            return True
        else:
            self.cancel()
        return was_active

    def update(self) -> Press | None:
        """Follow a drag. Return the press that began it, if it has ended as a plain press on a charm."""
        if not self._grip:
            return None
        (slot, press), row, canvas = self._grip, self._row, self._stage.canvas
        self._stage.wake()
        controls = self._stage.controls
        point = canvas.to_units(controls.dragged_to)
        if row.dragged_to or math.dist(point, canvas.to_units(press.point)) > _DRAG:
            if not row.carried:
                self.begin(slot)
            row.dragged_to = point
            self._go_to(min(range(row.slots), key=lambda each: abs(self._slot(each).centerx - point[0])))
        if controls.pointer_down:
            return None
        self._grip = None
        if row.dragged_to:
            self._put_down()
            return None
        return None if self.active else press

    def _pick_up(self) -> None:
        self._origin = self._row.cursor or 0
        self._row.carried = self._row.ids[self._origin]
        self._stage.sound("select", self._slot(self._origin).centerx)

    def _go_to(self, slot: int) -> None:
        row, slot = self._row, max(0, min(slot, len(self._row.charms) - 1))
        if slot != row.cursor:
            row.cursor = slot
            self._stage.sound("tick", self._slot(slot).centerx)
            if row.carried:
                row.preview(self._origin, slot)

    def _put_down(self) -> None:
        origin, to = self._origin, self._row.cursor or 0
        self.cancel()
        self._stage.sound("charm", self._slot(to).centerx)
        if to != origin:
            self._move(origin, to)
