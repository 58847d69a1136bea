"""What the six states share: a script to play, and a guard against mashed keys."""

import math
from enum import Enum, auto

from game.device.display import Colour
from game.device.intents import Intent, Press
from game.states.seat import Click, Seat
from game.view import move_bar, theme
from game.view.buttons import Button
from game.view.motion import Playing, Script
from game.view.scene import Scene

_SEEN_AFTER = 0.15  # nobody reads a hand faster
_MASH_GAP = 0.3  # presses closer than this are mashing, or a double click
_CLICK_GAP, _SAME_PLACE = 1.0, 20


class Trigger(Enum):
    BETS_PLACED = auto()
    PLAYER_ASKED = auto()
    DEALER_CALLED = auto()
    DEALER_FINISHED = auto()
    TABLE_CLEARED = auto()
    GAME_ENDED = auto()
    NEW_GAME = auto()


class State(Scene):
    """A state ends by setting its `trigger`. While its script plays, a press only hurries the animation."""

    patience = 0.7  # how long a question must be up before even a mashed key answers it

    def __init__(self, seat: Seat) -> None:
        super().__init__(seat.stage)
        self.seat = seat
        self.trigger: Trigger | None = None
        self._playing: Playing | None = None
        self._asked_at = self.stage.now

    @property
    def asking(self) -> bool:
        return self._playing is None and self.trigger is None

    @property
    def covers_table(self) -> bool:
        """With a page of its own."""
        return False

    def buttons(self) -> list[Button]:
        return move_bar.idle(self.seat.hud.rules, self.canvas.right)

    def play(self, script: Script) -> None:
        self._playing = Playing(script)
        self._playing.update(0)

    def update(self, dt: float) -> None:
        if playing := self._playing:
            playing.update(dt * self.seat.pace)
            if not playing.held:
                self.stage.wake(0.3)
            if playing.done and playing is self._playing:
                self._playing, self._asked_at = None, self.stage.now
        if self.asking:
            self.seat.hurried = False

    def handle(self, press: Press) -> bool:
        if Intent.CLICK in press.intents and self._click_runs_on(press):
            self.seat.hurried = not self.asking
            return True
        if self.asking:
            return super().handle(press)
        if Intent.POINT not in press.intents and not press.repeated:
            self.seat.hurried = True
            self.seat.pressed_at = self.stage.now
        return True

    def _click_runs_on(self, press: Press) -> bool:
        """Clicking on at one place must not reach what another state puts there, like a chip under Hit."""
        point, now, last = self.canvas.to_units(press.point), self.stage.now, self.seat.click
        again = last and now - last.time < _CLICK_GAP and math.dist(point, last.point) < _SAME_PLACE
        began_in = last.state if last and again else type(self) if self.asking else None
        self.seat.click = Click(point, now, began_in)
        return began_in not in (type(self), None)

    def deliberate(self) -> bool:
        """Whether a press made now answers a question that the player has seen."""
        now, seat = self.stage.now, self.seat
        shown, quiet, seat.pressed_at = now - self._asked_at, now - seat.pressed_at, now
        return shown >= self.patience or (shown >= _SEEN_AFTER and quiet >= _MASH_GAP)

    def refuse(self, why: str) -> None:
        super().refuse(why)
        self.seat.say(why, theme.CORAL)

    def prompt(self) -> tuple[str, Colour] | None:
        """The line on the rail, when nothing more pressing is there."""
        return None

    def draw_felt(self) -> None:
        """Under the cards."""
