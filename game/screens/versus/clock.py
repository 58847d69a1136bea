"""The time that a player has for each bet, pick and move on a cabinet."""

import math

from pygame import FRect

from game.view.drawing import styles, theme
from game.view.drawing.containers import START, pad, place
from game.view.stage import Stage

FIRST_ROUND, USUAL, AFTER_A_LAPSE = 30, 15, 6  # seconds
_URGENT = 5


class TurnClock:
    """Counts a turn down. A player who lets it run out has short turns until they press something."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._lapsed: set[int] = set()
        self._seat: int | None = None
        self._allowed = self.left = 0.0

    def start(self, seat: int, *, first_round: bool) -> None:
        self._seat = seat
        self._allowed = self.left = (
            AFTER_A_LAPSE if seat in self._lapsed else FIRST_ROUND if first_round else USUAL
        )

    def stop(self) -> None:
        self._seat = None

    def note_press(self, seat: int) -> None:
        self._lapsed.discard(seat)

    @property
    def run_out(self) -> bool:
        return self._seat is not None and self.left <= 0

    def pass_time(self, dt: float) -> None:
        if self._seat is None:
            return
        before, self.left = math.ceil(self.left), max(0, self.left - dt)
        if math.ceil(self.left) != before:
            self._stage.wake()
            if 0 < self.left <= _URGENT:
                self._stage.sound("countdown")
        if self.run_out:
            self._lapsed.add(self._seat)

    def draw(self, dial: FRect, plate: FRect) -> None:
        """Draw the seconds in the `dial`, and a bar that shortens along the foot of the player's `plate`."""
        if self._seat is None:
            return
        canvas, seconds = self._stage.canvas, math.ceil(self.left)
        colour = theme.CORAL if seconds <= _URGENT else theme.CYAN
        canvas.ring(*dial.center, dial.width / 2, colour, 5, 0.9)
        styles.BANNER.draw(canvas, str(seconds), pad(dial, 10), colour)
        bar = FRect(plate.left + 8, plate.bottom - 6, plate.width - 16, 5)
        canvas.fill(place(bar, bar.width * seconds / self._allowed, x=START), theme.GOLD)
