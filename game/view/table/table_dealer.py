"""The dealer at the table: its figure, its brief moods and its speech bubble."""

from game.view.drawing import ornaments, styles, theme
from game.view.drawing.bake import Plate
from game.view.drawing.containers import START, pad, place
from game.view.stage import Stage
from game.view.table import layout
from game.view.table.dealer import DealerFigure, Mood

CROUPIER = "croupier"
_BUBBLE, _SPEECH, _MARGIN, _TAIL = Plate(theme.IVORY, None, cut=12), styles.Style(18, theme.INK), 12, 26
_SAID_FOR, _TALKS_FOR, _FELT_FOR = 3.2, 0.9, 1.3


class TableDealer:
    def __init__(self, stage: Stage, name: str = CROUPIER) -> None:
        self._stage = stage
        self.figure = DealerFigure(stage, name)
        self.mood = Mood.CALM  # The mood that it returns to after `feel`.
        self.line = ""
        self._passing = self.mood
        self._passing_for = self._said_for = 0.0

    def seat(self, name: str) -> None:
        if name != self.figure.name:
            self.figure = DealerFigure(self._stage, name)
            self.figure.prepare(layout.dealer(self._stage.canvas.right))
            self.line, self._passing_for = "", 0

    def feel(self, mood: Mood) -> None:
        """Show a mood for a moment, and then return to `mood`."""
        self._passing, self._passing_for = mood, _FELT_FOR

    def say(self, line: str) -> None:
        self.line, self._said_for = line, _SAID_FOR
        self.figure.speak(_TALKS_FOR)
        self._stage.sound(f"voice/{self.figure.name}")

    def update(self, dt: float, pace: float) -> None:
        """Advance the figure at the round's pace. Speech and moods run in real time, so they can be read."""
        self._passing_for -= dt
        self._said_for -= dt
        if self.line and self._said_for <= 0:
            self.line = ""
            self._stage.wake()
        self.figure.mood = self._passing if self._passing_for > 0 else self.mood
        self.figure.update(dt * pace)

    def draw_body(self) -> None:
        self.figure.draw_body(layout.dealer(self._stage.canvas.right))

    def draw_hands(self) -> None:
        """Draw the hands. Call this after drawing the cards."""
        self.figure.draw_hands()

    def draw_bubble(self) -> None:
        canvas = self._stage.canvas
        width = canvas.measure(self.line, _SPEECH.size) + 2 * _MARGIN + 4
        box = place(layout.bubble(canvas.right), width, x=START)
        tail = canvas.baked("bubble tail", lambda: ornaments.bubble_tail(canvas.px(_TAIL)))
        canvas.put(tail, box.left - _TAIL / 4, box.centery + 6)
        canvas.plate(box, _BUBBLE)
        _SPEECH.wrap(canvas, self.line, pad(box, _MARGIN, 3))
