"""Practice's figures at the table: the map of mastered cells, the share of good moves and the streak."""

from pygame import FRect

from game.analysis.analyst import Analyst
from game.modes.practice import MASTERED, Practice
from game.rules.position import Cell
from game.screens.practice.marks import Map, draw_legend
from game.states.context import TableContext
from game.view.drawing import styles, theme
from game.view.drawing.containers import REST, Grid, pad, rows
from game.view.table import furniture, layout
from game.view.table.furniture import ROW, draw_figure
from game.view.table.hud import Hud
from game.view.widgets import tips
from game.view.widgets.buttons import Button, Tip
from game.words import _, number
from game.words.advice import accuracy_text

_MAP_HEIGHT, _NAME_HEIGHT, _FLAME = 340, 28, 32
_WAITING_HEIGHT = 60
_LEGEND_HEIGHT, _KEYS = 38, Grid(height=19, columns=2)
_DRILL_TOP, _DRILL_HEIGHT = 96, 54
_TALL_MAP_TOP = 30
_MOST_HANDS = 2  # more hands would overlap the map


class PracticeHud(Hud):
    def __init__(self, table: TableContext, practice: Practice, analyst: Analyst) -> None:
        super().__init__(table.stage, practice, table.tableau, table.effects)
        self.practice = practice
        self.look = self.look._replace(emblem="practice")
        self._chart = analyst.chart(practice.rules)
        self._mastery = practice.mastery()
        self._map: Map | None = None
        self._asked: Cell | None = None

    @property
    def name(self) -> str:
        return _("Practice")

    @property
    def drill_box(self) -> FRect:
        side = pad(layout.side(self.canvas.right, 1), 6, 0, top=_DRILL_TOP)
        return FRect(side.topleft, (side.width, _DRILL_HEIGHT))

    def refresh(self) -> None:
        super().refresh()
        self._mastery, self._map = self.practice.mastery(), None
        self._catch_up()

    def follow(self) -> None:
        """Make the map show the cell of the hand in play."""
        if (cell := self.practice.asked) in self.practice.cells:
            self._asked = cell

    def update(self, dt: float) -> None:
        super().update(dt)
        self.tableau.has_tray = not self.canvas.tall
        self._catch_up()

    def _catch_up(self) -> None:
        practice = self.practice
        if self._map is not None:
            return
        self.stage.wake()
        if practice.ready and self._chart.done():
            drilled = practice.cells_of(practice.drill) or practice.cells
            self._map = Map(self._chart.result()[0], set(practice.cells), set(drilled), self._mastery)
            self._asked = self._asked or next(iter(drilled), None)
            self.follow()

    def labels(self) -> list[Button]:
        streak = Tip(_("In a row"), _("Good moves since your last mistake."))
        return [
            *super().labels(),
            self.side_label(-1, _("Mastered"), _("The chart's cells fill in as you learn them.")),
            self.side_label(1, _("Good moves"), _("The share of your moves that were the chart's.")),
            tips.label("streak", layout.rack(self.canvas.right), streak),
        ]

    def draw(self) -> None:
        canvas, tally = self.canvas, self.game.tally
        furniture.draw_wall_sign(canvas, self.name, self.look.emblem, theme.CYAN)
        furniture.draw_felt_emblem(canvas, self.look.emblem)
        self._draw_mastery()
        name, hands, accuracy = furniture.side_rows(canvas, 1, _NAME_HEIGHT, ROW, ROW)
        styles.STRONG.draw(canvas, self.rules.name, name)
        draw_figure(canvas, hands, _("Hands"), number(tally.rounds), theme.IVORY)
        draw_figure(
            canvas,
            accuracy,
            _("Good moves"),
            accuracy_text(tally.accuracy) if tally.moves else "–",
            theme.MINT,
        )
        self._draw_streak()

    def _draw_mastery(self) -> None:
        canvas, cells, asked = self.canvas, self._map, self._asked
        figure, below = furniture.side_rows(canvas, -1, ROW, _WAITING_HEIGHT)
        if cells is None:
            styles.SMALL.wrap(canvas, _("Working out the odds…"), figure.union(below))
            return
        mastered = sum(cells.mastery.get(cell) == MASTERED for cell in cells.drilled)
        draw_figure(canvas, figure, _("Mastered"), f"{mastered} / {len(cells.drilled)}")
        panel, hands = pad(FRect(below.topleft, (below.width, _MAP_HEIGHT)), -6, 0, top=3), self.tableau.hands
        if canvas.tall:  # The felt ends too soon below, so it takes the tray's place.
            panel.top = _TALL_MAP_TOP
        covered = len(hands) > _MOST_HANDS or any(panel.colliderect(hand.fan.box) for hand in hands)
        if asked and not (covered or self.tableau.switching):
            canvas.plate(panel, furniture.PANEL)
            grid, legend = rows(pad(panel, 6), REST, _LEGEND_HEIGHT, gap=4)
            cells.draw(canvas, asked[0], grid, asked)
            draw_legend(canvas, legend, _KEYS)

    def _draw_streak(self) -> None:
        """Draw the streak in the rack's place, since Practice has no chips."""
        canvas, box = self.canvas, layout.rack(self.canvas.right)
        canvas.plate(box, furniture.PANEL)
        colour = theme.GOLD if self.practice.streak else theme.SLATE
        canvas.art("icons/flame", *furniture.rack_picture(box).center, _FLAME, colour)
        furniture.draw_rack_figure(canvas, box, _("In a row"), number(self.practice.streak), theme.MINT)
