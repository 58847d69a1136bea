"""A scene in which the player can reorder the charms."""

from game.device.intents import Device, Intent, Press
from game.modes.tour import Tour
from game.screens.tour.charms.mover import MOVE, Mover, order_text, order_tip
from game.screens.tour.notes import Note, Thing
from game.screens.tour.scene import BuildScene, as_it_stands
from game.states.context import TableContext
from game.view.drawing import styles, theme
from game.view.drawing.canvas import Canvas
from game.view.drawing.containers import REST, pad, rows
from game.view.widgets.buttons import Button, ButtonState, draw_body, draw_glyph
from game.words import _


class ReorderScene(BuildScene):
    def __init__(self, table: TableContext, tour: Tour) -> None:
        super().__init__(table, tour)
        self.mover = Mover(self.stage, self.belongings.row, self.belongings.slot, self.move_charm)

    def move_charm(self, slot: int, to: int) -> None:
        self.tour.move_charm(slot, to)
        self.belongings.run = as_it_stands(self.tour.run)

    def press_charm(self, press: Press) -> None:
        """Answer a click or a touch on a charm that was no drag. A touch only shows the charm's note."""
        if press.device is Device.MOUSE:
            self.mover.begin(self.mover.slot_under(press))

    @property
    def move_control_is_free(self) -> bool:
        return True

    def buttons(self) -> list[Button]:
        if not self.mover.possible:
            return super().buttons()
        box = pad(self.belongings.boxes.charms_caption, top=22)
        about = Note(_("Reorder"), order_text(), foot=_("You can also drag a charm."))
        control = MOVE if self.move_control_is_free else None
        reorder = Thing("reorder", self.mover.label, box, self._begin, control, about=about, paint=_paint)
        return [*super().buttons(), reorder]

    def _begin(self) -> None:
        held = [thing.name for thing in self.charms()[: len(self.belongings.row.charms)]]
        self.mover.begin(held.index(self.focus) if self.focus in held else None)
        self.focus = "reorder"  # One press too many must not sell the charm that was moved.

    def answer(self, press: Press) -> bool:
        if self.busy or self.done or not self.mover.handle(press):
            return super().answer(press)
        slot = self.mover.slot_under(press) if Intent.CLICK in press.intents else None
        if slot is not None and not self.mover.active:
            self.move_focus(self.charms()[slot])
        return True

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.busy or self.done:
            self.mover.cancel()
        elif press := self.mover.update():
            self.press_charm(press)

    def note(self) -> Note:
        if self.mover.active:
            return Note(_("Reorder"), self.mover.advice, foot=order_tip())
        return super().note()


def _paint(canvas: Canvas, button: Button, state: ButtonState) -> None:
    draw_body(canvas, button, state)
    icon, label, glyph = rows(pad(button.box, 3, 5), REST, 22, 22 * bool(state.glyph))
    canvas.art("icons/switch", *icon.center, 22, theme.CYAN)
    styles.SMALL_STRONG.sized(16).draw(canvas, button.label, label, theme.IVORY)
    draw_glyph(canvas, state.glyph, *glyph.center, glyph.width)
