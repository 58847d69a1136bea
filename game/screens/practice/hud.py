"""Practice's panels: the chart filling in, and how the practice is going."""

from pygame import FRect

from game.analysis.analyst import Analyst
from game.modes.practice import Practice
from game.screens.practice.marks import draw_map
from game.view import furniture, layout, theme
from game.view.effects import Effects
from game.view.hud import Hud
from game.view.stage import Stage
from game.view.tableau import Tableau
from game.words import _, number, percent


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

    def draw(self) -> None:
        canvas, tally = self.canvas, self.game.tally
        furniture.draw_sign(canvas, self.name, self.look.emblem, theme.CYAN)
        box = furniture.side_panel(canvas, -1, 86, 190)
        if self._progress:
            furniture.draw_figure(canvas, box, 108, _("Mastered"), "{} / {}".format(*self._progress))
            draw_map(
                canvas,
                self._chart.result()[0],
                FRect(box.left + 12, 128, box.width - 24, 136),
                self._mastery,
                splits=self.rules.max_hands > 1,
            )
        else:
            canvas.paragraph(
                _("Working out the odds…"), box.inflate(-20, -20), 17, align="centre", middle=True
            )
        box = furniture.side_panel(canvas, 1, 86, 96)
        canvas.text(self.rules.name, box.centerx, 108, 20, theme.GOLD, room=box.width - 20, face="bold")
        furniture.draw_figure(canvas, box, 136, _("Hands"), number(tally.rounds), theme.IVORY)
        furniture.draw_figure(
            canvas, box, 161, _("Sound moves"), percent(tally.accuracy) if tally.moves else "–", theme.MINT
        )
        self._draw_streak()

    def _draw_streak(self) -> None:
        """Where the chips would be."""
        canvas, box = self.canvas, layout.rack(self.canvas.right)
        canvas.plate(box, furniture.PANEL)
        canvas.art(
            "icons/flame", box.left + 27, box.centery, 32, theme.GOLD if self.practice.streak else theme.SLATE
        )
        furniture.draw_rack_figure(canvas, box, _("In a row"), number(self.practice.streak), theme.MINT)
