"""What the six states share: a script to play, and a mode's page to host."""

from enum import Enum, auto

from game.device.intents import Intent, Press
from game.states.page import TablePage
from game.states.presented_table import PresentedTable
from game.states.presenter import Line
from game.view.drawing.motion import Playing, Script
from game.view.table import move_bar
from game.view.widgets.buttons import Button


class Trigger(Enum):
    BETS_PLACED = auto()
    PLAYER_ASKED = auto()
    DEALER_CALLED = auto()
    DEALER_FINISHED = auto()
    TABLE_CLEARED = auto()
    GAME_ENDED = auto()
    NEW_GAME = auto()
    NEW_GAME_ASKS = auto()  # The new game opens with an interlude.


class State(TablePage):
    """A state ends by setting its `trigger`. While its script plays, a press only hurries the animation."""

    table: PresentedTable

    def __init__(self, table: PresentedTable) -> None:
        super().__init__(table)
        self.focus = ""  # No button has the focus, so a stray Space or Enter presses nothing.
        self.trigger: Trigger | None = None
        self.page: TablePage | None = None  # shown in place of the table, and given the presses
        self._playing: Playing | None = None
        table.guard.ask()

    @property
    def asking(self) -> bool:
        return self._playing is None and self.trigger is None

    def buttons(self) -> list[Button]:
        if self.page:
            return self.page.buttons()
        return [*self.controls(), *self.table.presenter.buttons(choosing=self.choosing)]

    @property
    def choosing(self) -> bool:
        """Whether the player is being asked for a move."""
        return False

    def controls(self) -> list[Button]:
        """Return the state's own buttons. By default these are the moves, dimmed."""
        return move_bar.idle(self.table.hud.rules, self.canvas.right)

    def takes_letters(self) -> bool:
        return bool(self.page and self.page.takes_letters())

    def play(self, script: Script) -> None:
        self._playing = Playing(script)
        self._playing.update(0)

    def update(self, dt: float) -> None:
        self.table.focus = self.focus
        if playing := self._playing:
            playing.update(dt * self.table.pace)
            if not playing.held:
                self.stage.wake(0.3)
            if playing.done and playing is self._playing:
                self._playing = None
                self.table.guard.ask()
        if self.asking:
            self.table.hurried = False
        if self.page:
            with self.canvas.using(self.page.portrait):
                self.page.update(dt)

    def handle(self, press: Press) -> bool:
        table, point = self.table, self.canvas.to_units(press.point)
        clicked = Intent.CLICK in press.intents
        if clicked and table.guard.click_runs_on(point, type(self), asking=self.asking):
            table.hurried = not self.asking
            return True
        if self.asking and self.page:
            with self.canvas.using(self.page.portrait):
                return self.page.handle(press)
        if self.asking:
            return super().handle(press)
        if Intent.POINT not in press.intents and not press.repeated:
            table.hurried = True
            table.guard.press()
        return True

    def point_at(self, button: Button, press: Press) -> None:
        """Do nothing, so that pointing at a button does not give it the focus."""

    def _step_focus(self, things: list[Button], step: int) -> None:
        """Step the focus through the things on the table, and then back to no button."""
        names = ["", *(thing.name for thing in things if thing.focusable)]
        if len(names) > 1:
            self.focus = names[((names.index(self.focus) if self.focus in names else 0) + step) % len(names)]
            self.stage.sound("tick")

    def prompt(self) -> Line | None:
        """Return the line to show on the rail when there is no message."""
        return None

    def draw_felt(self) -> None:
        """Draw whatever the state shows on the felt, under the cards."""
