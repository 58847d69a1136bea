"""What the Tour's scenes away from the table share."""

import math
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace

from pygame import FRect

from game.device.intents import Intent, Press
from game.device.renderer import Colour
from game.modes.tour import Tour
from game.rules.tour.run import Run
from game.screens.tour.belongings import Belongings
from game.screens.tour.next_room import next_room
from game.screens.tour.notes import Note, Thing, draw_note
from game.states.context import TableContext
from game.states.page import Interlude
from game.view.drawing import styles, theme
from game.view.drawing.canvas import Canvas, box_at
from game.view.drawing.motion import Playing, Script
from game.view.drawing.viewport import Portrait
from game.view.rooms.scenes import DESK, FLOOR_Y, PORTRAIT, ceiling
from game.view.widgets.buttons import Button, draw_glyph
from game.view.widgets.page import draw_doors

_SIGN, _SIGN_STYLE = box_at(0, 50, 440, 50), styles.TITLE.sized(38)
_SKIRTING = 3
_HURRY = 5
_CLOSING = 0.22
_UNSEEN, _QUIET = 0.5, 0.45  # A press counts after this many seconds of the scene, and of no presses.
_LIVELY = 4  # The scene keeps redrawing for this many seconds.


def as_it_stands(run: Run) -> Run:
    """Copy the run, so that later purchases do not change the copy."""
    return replace(run, pockets=list(run.pockets), visit=deepcopy(run.visit))


def floor_music(run: Run) -> str:
    """Name the floor's music, which does not depend on where the floor comes in the run."""
    return f"floor-{run.floor_index(run.table) + 1}"


def sign_box(canvas: Canvas) -> FRect:
    return _SIGN.move(0, ceiling(canvas.tall))


def draw_band(canvas: Canvas, top: float, height: float, colour: Colour) -> None:
    canvas.fill(FRect(canvas.whole.left, top, canvas.whole.width, height), colour)


class TourScene(Interlude):
    """A scene that fills the screen. A press while its script plays speeds the script up."""

    whole_screen = True
    piece = ""  # The scene's music. If it is empty, the floor's plays.
    patience = math.inf  # After this many seconds, even rapid presses count.

    def __init__(self, table: TableContext, tour: Tour) -> None:
        super().__init__(table)
        self.tour = tour
        self.age = 0.0
        self._playing: Playing | None = None
        self._hurried = False
        self._closed: float | None = None  # how far the lift's doors have shut over it
        self._guarded = not tour.ending  # GameOver guards its own pages
        table.message = None
        table.guard.ask()
        self.stage.wake(_LIVELY)

    @property
    def portrait(self) -> Portrait:
        return PORTRAIT

    @property
    def calm(self) -> bool:
        return self.stage.settings.reduced_motion

    @property
    def busy(self) -> bool:
        return self._playing is not None

    @property
    def pace(self) -> float:
        return self.stage.settings.speed * (_HURRY if self._hurried else 1)

    def play(self, script: Script) -> None:
        self._playing, self._hurried = Playing(script), False
        self._playing.update(0)

    def finish(self) -> Script:
        """Close the scene once the save is done, because the next scene shows what has changed."""
        yield self.tour.saved.done
        self._closed = 0
        yield _CLOSING
        self.done = True

    def update(self, dt: float) -> None:
        audio = self.stage.audio
        audio.piece, audio.intensity = self.piece or floor_music(self.tour.run), 0
        self.age += dt
        if self._closed is not None:
            self._closed = min(1, self._closed + dt * self.pace / _CLOSING)
        if playing := self._playing:
            playing.update(dt * self.pace)
            self.stage.wake(0.3)
            if playing.done and playing is self._playing:
                self._playing, self._hurried = None, False

    def handle(self, press: Press) -> bool:
        if Intent.POINT not in press.intents and not press.repeated:
            self._hurried = self.busy
        return self._runs_on(press) or self.answer(press)

    def answer(self, press: Press) -> bool:
        """Handle a press that was meant for this scene."""
        return super().handle(press)

    def _runs_on(self, press: Press) -> bool:
        """Say whether to ignore a press as left over from the previous scene. A direction always counts."""
        if not self._guarded or Intent.POINT in press.intents:
            return False
        shown, quiet = self.table.guard.press()
        self._guarded = shown < _UNSEEN or (quiet < _QUIET and shown < self.patience and not press.direction)
        return self._guarded and not press.direction

    def aim_demo(self) -> None:
        """Turn off the guard against leftover presses, since a demo may press quickly."""
        self._guarded = False

    def push(self, button: Button, step: int = 1) -> bool:
        return self.busy or super().push(button, step)

    def draw(self) -> None:
        self.draw_room()
        self.canvas.paint_ahead(next_room(self.tour.run, self.canvas.room))
        super().draw()
        self.draw_over()
        if self._closed and not self.calm:
            draw_doors(self.canvas, 1 - self._closed)

    def draw_room(self) -> None:
        """Draw all that lies under the buttons."""

    def draw_over(self) -> None:
        pass

    def draw_sign(self, text: str, neon: Colour = theme.MAGENTA) -> None:
        _SIGN_STYLE.draw(self.canvas, text, sign_box(self.canvas), neon=neon)


class BuildScene(TourScene):
    """A scene that shows the player's belongings, and a note on whatever is pointed at or focused."""

    def __init__(self, table: TableContext, tour: Tour) -> None:
        super().__init__(table, tour)
        self.belongings = Belongings(self.canvas, as_it_stands(tour.run))
        self._being_drawn: list[Button] = []  # A frame lists them once, since each has a note to word.

    @property
    def note_box(self) -> FRect:
        return self.belongings.boxes.corner

    def things(self) -> Sequence[Button]:
        """List the scene's own buttons, apart from the belongings."""
        return []

    def charms(self) -> list[Thing]:
        return self.belongings.charms()

    def buttons(self) -> list[Button]:
        return [*self.things(), *self.charms(), *self.belongings.others()]

    def note(self) -> Note:
        focused = self.focused(self._being_drawn or self.buttons())
        return focused.about if isinstance(focused, Thing) else self.idle_note()

    def idle_note(self) -> Note:
        raise NotImplementedError

    def first_choice(self) -> Button:
        return self.buttons()[0]

    def answer(self, press: Press) -> bool:
        """Handle a press. Confirm moves the focus to `first_choice` if the focused one does nothing."""
        buttons = self.buttons()
        focused = self.focused(buttons)
        if Intent.CONFIRM in press.intents and not (focused and focused.act):
            self.move_focus(self.first_choice())
            return True
        return super().answer(press)

    def update(self, dt: float) -> None:
        super().update(dt)
        self.belongings.chips.update(dt * self.pace)
        if self.belongings.row.slide(dt * self.pace, calm=self.calm) or self.belongings.chips.moving:
            self.stage.wake()

    def draw(self) -> None:
        super().draw()
        self._being_drawn = []

    def draw_buttons(self, buttons: list[Button]) -> None:
        self._being_drawn = buttons
        super().draw_buttons(buttons)

    def draw_foot(self) -> None:
        canvas = self.canvas
        canvas.fill(DESK.move_to(height=canvas.whole.bottom - FLOOR_Y), theme.INK)
        draw_band(canvas, FLOOR_Y, _SKIRTING, theme.BRASS)
        self.belongings.draw(canvas)

    def draw_over(self) -> None:
        self.belongings.draw_over(self.canvas)
        draw_note(self.canvas, self.note(), self.note_box)
        focused = self.focused(self._being_drawn)
        if self.table.cabinet and isinstance(focused, Thing) and focused.act and not focused.refusal:
            draw_glyph(self.canvas, self.stage.glyph(Intent.CONFIRM), *self.note_box.move(0, -3).midbottom)
