"""The lesson's screen. It opens over the table of the run that follows, and leaves that run untouched."""

from collections.abc import Callable
from functools import partial

from game.device.intents import Intent, Press
from game.modes.tour import Tour
from game.modes.tour.lesson import TRIES, Lesson, is_due, note_taught
from game.screens.navigator import Navigator
from game.screens.table_screen import TableScreen
from game.screens.tour.lesson.presenter import LessonPresenter
from game.view.drawing import theme
from game.view.table import furniture
from game.view.widgets.buttons import Button
from game.view.widgets.scene import Scene
from game.words import _

Menu = Callable[[TableScreen], None]
_READS_ON = {Intent.CONFIRM, Intent.CLICK, Intent.HIT, Intent.STAND}
_DEALER_THINKS = 2.4  # The seconds for reading the line, before the dealer makes a move for the player.


def offer_lesson(navigator: Navigator, table: TableScreen, menu: Menu | None = None) -> None:
    """Open the lesson over this table, if its game is a run for which it is due or was asked for."""
    tour, launch = table.context.game, navigator.launch
    if isinstance(tour, Tour) and (tour.lesson_asked or (launch.offers_lesson and is_due(tour))):
        navigator.push(LessonScreen(navigator, tour, table, menu))


class LessonScreen(TableScreen):
    def __init__(self, navigator: Navigator, tour: Tour, under: TableScreen, menu: Menu | None) -> None:
        self._tour = tour
        self.lesson = Lesson(navigator.store, navigator.coach)
        present = partial(LessonPresenter, navigator, self.lesson, self._finish)
        super().__init__(navigator, self.lesson, under.context.exits, menu, present)
        assert isinstance(self.context.presenter, LessonPresenter)
        self.presenter = self.context.presenter
        self._thought = 0.0

    def _finish(self) -> None:
        note_taught(self._tour)
        self.navigator.open_doors()
        self.navigator.pop()

    def buttons(self) -> list[Button]:
        """Add Skip and Continue. Skip uses Split's control: every device has it, and no set hand needs it."""
        hud = self.presenter.hud
        own = [Button("skip", _("Skip the lesson"), hud.skip_box, self._finish, Intent.SPLIT, size=18)]
        if self.presenter.waiting:
            own.append(
                Button("next", _("Continue"), hud.next_box, self._read_on, Intent.CONFIRM, fill=theme.CYAN)
            )
        for button in own:
            button.focusable = False
        return [*super().buttons(), *own]

    def _read_on(self) -> None:
        if self.context.guard.deliberate():
            self.presenter.read_on()

    def handle(self, press: Press) -> bool:
        """Handle a press. A click anywhere, Hit or Stand also counts as Continue."""
        if Scene.handle(self, press):
            return True
        if self.presenter.waiting and _READS_ON & set(press.intents):
            self._read_on()
            return True
        return self._dealer_plays or super().handle(press)

    @property
    def _dealer_plays(self) -> bool:
        return self.machine.state.choosing and self.lesson.misses >= TRIES

    def update(self, dt: float) -> None:
        super().update(dt)
        state = self.machine.state
        self._thought = self._thought + dt if self._dealer_plays else 0
        if self._thought > _DEALER_THINKS:
            state.push(next(button for button in state.buttons() if button.name == self.lesson.asked.move))

    def _text_boxes(self) -> list[Callable[[], None]]:
        boxes: list[Callable[[], None]] = [self.presenter.hud.draw_line]
        if self.context.message and self.machine.state.choosing:  # the answer to a press that was no move
            boxes.append(partial(furniture.draw_message, self.canvas, *self.context.message[:2]))
        return boxes
