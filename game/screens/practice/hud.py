"""Practice's figures: the chart filling in, and how the practice is going."""

from pygame import FRect

from game.analysis.analyst import Analyst
from game.modes.practice import Practice
from game.screens.practice.marks import draw_map
from game.view import furniture, layout, styles, theme, tips
from game.view.buttons import Button, Tip
from game.view.containers import pad
from game.view.effects import Effects
from game.view.furniture import ROW, draw_figure
from game.view.hud import Hud
from game.view.stage import Stage
from game.view.tableau import Tableau
from game.words import _, number, percent

_MAP_HEIGHT, _NAME_HEIGHT, _FLAME = 150, 28, 32


class PracticeHud(Hud):
    def __init__(
        self, stage: Stage, practice: Practice, tableau: Tableau, effects: Effects, analyst: Analyst
    ) -> None:
        super().__init__(stage, practice, tableau, effects)
        self.practice = practice
        self.look = self.look._replace(emblem="practice")
        self._chart = analyst.chart(practice.rules)
        self._mastery = practice.mastery()
        self._progress: tuple[int, int] | None = None

    @property
    def name(self) -> str:
        return _("Practice")

    def refresh(self) -> None:
        super().refresh()
        self._mastery, self._progress = self.practice.mastery(), None

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._progress is None:
            self.stage.wake()
            if self.practice.ready and self._chart.done():
                self._progress = self.practice.progress

    def labels(self) -> list[Button]:
        streak = Tip(_("In a row"), _("Good moves since your last mistake."))
        return [
            *super().labels(),
            self.side_label(-1, _("Mastered"), _("The chart's cells fill in as you learn them.")),
            self.side_label(
                1, _("Good moves"), _("The share of your moves that were the chart's, or as good.")
            ),
            tips.label("streak", layout.rack(self.canvas.right), streak),
        ]

    def draw(self) -> None:
        canvas, tally = self.canvas, self.game.tally
        furniture.draw_wall_sign(canvas, self.name, self.look.emblem, theme.CYAN)
        self._draw_mastery(*furniture.side_rows(canvas, -1, ROW, _MAP_HEIGHT))
        name, hands, accuracy = furniture.side_rows(canvas, 1, _NAME_HEIGHT, ROW, ROW)
        styles.STRONG.draw(canvas, self.rules.name, name)
        draw_figure(canvas, hands, _("Hands"), number(tally.rounds), theme.IVORY)
        draw_figure(
            canvas, accuracy, _("Good moves"), percent(tally.accuracy) if tally.moves else "–", theme.MINT
        )
        self._draw_streak()

    def _draw_mastery(self, figure: FRect, below: FRect) -> None:
        if self._progress:
            self.canvas.plate(pad(below, -5, 0, top=2), furniture.PANEL)
            draw_figure(self.canvas, figure, _("Mastered"), "{} / {}".format(*self._progress))
            chart, box = self._chart.result()[0], pad(below, top=8, bottom=6)
            draw_map(self.canvas, chart, box, self._mastery)
        else:
            styles.SMALL.wrap(self.canvas, _("Working out the odds…"), figure.union(below))

    def _draw_streak(self) -> None:
        """Where the chips would be."""
        canvas, box = self.canvas, layout.rack(self.canvas.right)
        canvas.plate(box, furniture.PANEL)
        colour = theme.GOLD if self.practice.streak else theme.SLATE
        canvas.art("icons/flame", *furniture.rack_picture(box).center, _FLAME, colour)
        furniture.draw_rack_figure(canvas, box, _("In a row"), number(self.practice.streak), theme.MINT)
