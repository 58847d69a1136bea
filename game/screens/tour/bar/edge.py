"""The build's exact edge, which rolls to each new value."""

from pygame import FRect

from game.modes.tour import Tour
from game.screens.tour.belongings import draw_well
from game.screens.tour.notes import Note, Thing
from game.view.drawing import styles, theme
from game.view.drawing.canvas import Canvas
from game.view.drawing.containers import END, REST, columns, pad, place, rows
from game.view.drawing.motion import Rolling
from game.view.table.effects import Effects
from game.view.widgets.buttons import Button, ButtonState
from game.words import _
from game.words.tour import edge_text

_ROLL, _POP = 0.8, 1.1
_NO_CHANGE = 0.0005


class EdgeMeter:
    def __init__(self, tour: Tour) -> None:
        self._tour = tour
        self.edge: Rolling | None = None  # It is None until first solved.
        self._before: float | None = None
        self._solved = False

    def ask(self) -> bool:
        """Ask for the build's edge, and return whether it is solved."""
        return self._tour.edge is not None

    def follow(self) -> float:
        """Roll to the build's edge if that is solved, and return the change."""
        edge = self._tour.edge
        if edge is None or (self.edge and abs(edge - self.edge.target) < _NO_CHANGE):
            return 0
        if self.edge is None:
            self.edge = Rolling(edge, _ROLL)
            return 0
        before = self.edge.target
        self._before = before if edge_text(before) != edge_text(edge) else None
        self.edge.roll_to(edge)
        return edge - before

    def announce(self, effects: Effects, box: FRect) -> None:
        """Follow the edge, and show and sound its change over the meter's `box`."""
        if change := self.follow():
            at = place(box, box.width / 3, x=END).midtop
            effects.pop(edge_text(change), at, theme.MINT if change > 0 else theme.CORAL, _POP)
            effects.stage.sound("good-move" if change > 0 else "book-move", box.centerx)

    def update(self, dt: float) -> bool:
        """Advance the roll, and return whether the meter needs drawing again."""
        changed, self._solved = self._solved != bool(self.edge), bool(self.edge)
        if self.edge and self.edge.moving:
            self.edge.update(dt)
            return True
        return changed

    def forget_change(self) -> None:
        self._before = None

    def thing(self, box: FRect) -> Thing:
        text = _(
            "What best play gains in an average round, as a share of your bet: what wins take from the bank, "
            "less the chips lost. It leaves out the multiplier and the dealer's rule."
        )
        return Thing("edge", "", box, about=Note(_("Your edge"), text), paint=self._paint)

    def _paint(self, canvas: Canvas, button: Button, state: ButtonState) -> None:
        draw_well(canvas, button.box, state)
        words, now = columns(pad(button.box, 10, 1), REST, 92, gap=4)
        above, counts = rows(words, 21, REST)
        name, was = columns(above, REST, 110)
        styles.STRONG.draw(canvas, _("Your edge"), name, theme.IVORY, align="left")
        styles.NOTE.draw(canvas, _("Average take minus losses"), counts, align="left")
        if self.edge is None:
            styles.FIGURE.draw(canvas, "…", now, theme.MIST)
            return
        colour = theme.DIM if self._tour.edge is None else theme.MINT if self.edge.shown >= 0 else theme.CORAL
        styles.FIGURE.draw(canvas, edge_text(self.edge.shown), now, colour)
        if self._before is not None:
            styles.NOTE.draw(canvas, _("was {edge}").format(edge=edge_text(self._before)), was, align="right")
