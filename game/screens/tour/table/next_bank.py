"""Draws the dimmed light and the new rule when a boss brings out the next bank."""

from game.rules.tour.run import Run
from game.view.drawing import styles, theme
from game.view.drawing.bake import Plate
from game.view.drawing.canvas import Canvas, box_at
from game.view.drawing.containers import REST, pad, rows
from game.view.drawing.motion import Rolling, overshoot
from game.words.tour import bank_name, rule_text, victims_text

DIMMING = 0.6  # seconds
_TALL_DROP = 40  # On a tall screen the bank stands lower.
_CARD, _PLATE = box_at(0, 462, 520, 196), Plate(theme.INK, theme.CORAL, cut=16, line=3, framed=True)
_TITLE, _RULE, _VICTIMS = styles.TITLE.sized(34), styles.Style(26, theme.GOLD), styles.Style(21, theme.CORAL)


class NextBank:
    def __init__(self, run: Run) -> None:
        assert run.opponent
        self._title = bank_name(run.phase + 1, len(run.opponent.rules))
        self._rule, self._victims = rule_text(run.plan, run.opponent, run.phase), victims_text(run)
        self.dark = Rolling(0, DIMMING)
        self.shown_for: float | None = None  # The seconds since the rule came up.

    def update(self, dt: float) -> None:
        self.dark.update(dt)
        if self.shown_for is not None:
            self.shown_for += dt

    def draw(self, canvas: Canvas, *, calm: bool) -> None:
        if self.dark.shown:
            canvas.fill(canvas.whole, theme.INK, self.dark.shown)
        if self.shown_for is None:
            return
        box = _CARD.move(0, canvas.pick(0, _TALL_DROP)).move(
            0, 0 if calm else 60 * (1 - overshoot(self.shown_for / 0.35))
        )
        canvas.cover(box)
        canvas.plate(box, _PLATE)
        title, rule, victims = rows(pad(box, 22, 12), 46, REST, 52 * bool(self._victims))
        _TITLE.draw(canvas, self._title, title, neon=theme.CORAL)
        _RULE.wrap(canvas, self._rule, rule)
        if self._victims:
            _VICTIMS.wrap(canvas, self._victims, victims)
