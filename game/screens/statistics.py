"""What a game's rounds come to: the bankroll, the results, and luck against skill."""

from pygame import FRect

from game.analysis.statistics import Statistics, statistics
from game.screens.navigator import Navigator
from game.screens.page import Page
from game.screens.registry import mode_of
from game.view import bake, theme
from game.view.buttons import Button
from game.view.canvas import box_at
from game.view.page import INSET, draw_stat
from game.words import _, chips, number, percent
from game.words.rule_names import outcome_name

_PLOT = FRect(-428, 152, 560, 236)
_RESULTS = FRect(144, 152, 284, 236)


class StatisticsPage(Page):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator, lambda: _("Statistics"))
        self._games = navigator.store.games()
        self._index = 0
        self._expected: int | None = None
        self.figures: Statistics | None = None
        if self._games:
            self._turn(0)

    def _turn(self, step: int) -> None:
        self._index = (self._index + step) % len(self._games)
        self.figures, self._expected = statistics(self.navigator.store, self._games[self._index]), None

    def buttons(self) -> list[Button]:
        if self.figures is None:
            return [self.back_button()]
        name = mode_of(self._games[self._index]).game_name(self.figures.name)
        label = _("Table {number} of {count}").format(number=self._index + 1, count=len(self._games))
        return [
            Button("game", label, box_at(0, 116, 560, 44), note=name, adjust=self._turn),
            self.back_button(),
        ]

    def update(self, dt: float) -> None:
        if self.figures and self._expected is None:
            self._expected = self.figures.expected(self.navigator.analyst.edge_percent)
            if self._expected is not None:
                self.stage.wake()

    def draw_content(self) -> None:
        figures = self.figures
        if figures is None:
            self.canvas.art("icons/chart", 0, 300, 90, theme.SLATE)
            self.canvas.text(_("No rounds have been played yet."), 0, 390, 24, room=800)
            return
        self._draw_plot(figures.bankrolls)
        self._draw_results(figures)
        row = (
            (_("Rounds"), number(figures.rounds)),
            (_("Best streak"), number(figures.best_streak)),
            (_("Best win"), chips(figures.best_win)),
            (_("Sound moves"), percent(figures.sound_moves / figures.moves, 1) if figures.moves else "–"),
        )
        self.canvas.plate(FRect(-428, 400, 856, 80), INSET)
        for n, (label, value) in enumerate(row):
            draw_stat(self.canvas, box_at((n - 1.5) * 214, 438, 200, 60), label, value)
        self._draw_luck(figures)

    def _draw_plot(self, bankrolls: list[int]) -> None:
        canvas, inside = (
            self.canvas,
            FRect(_PLOT.left + 92, _PLOT.top + 38, _PLOT.width - 110, _PLOT.height - 56),
        )
        canvas.plate(_PLOT, INSET)
        canvas.text(
            _("Bankroll").upper(), _PLOT.centerx, _PLOT.top + 18, 15, theme.MIST, room=400, face="bold"
        )
        low, high = min(bankrolls), max(bankrolls)
        for y, amount in ((inside.top, high), (inside.bottom, low)):
            canvas.fill(FRect(inside.left, y, inside.width, 1), theme.SLATE)
            canvas.text(chips(amount), inside.left - 8, y, 15, theme.MIST, room=78, align="right")
        shares = tuple((amount - low) / (high - low) if high > low else 0.5 for amount in bankrolls)
        size = canvas.px(inside.width), canvas.px(inside.height)
        canvas.put(
            canvas.baked(("plot", shares), lambda: bake.plot(shares, *size, 2 * canvas.scale)), *inside.center
        )

    def _draw_results(self, figures: Statistics) -> None:
        canvas, most = self.canvas, max(1, *figures.outcomes.values())
        canvas.plate(_RESULTS, INSET)
        canvas.text(
            _("Hands").upper(), _RESULTS.centerx, _RESULTS.top + 18, 15, theme.MIST, room=260, face="bold"
        )
        for n, (outcome, count) in enumerate(figures.outcomes.items()):
            y = _RESULTS.top + 48 + n * 28
            canvas.text(outcome_name(outcome), _RESULTS.left + 12, y, 17, room=86, align="left")
            canvas.fill(
                FRect(_RESULTS.left + 104, y - 7, 108 * count / most, 14), theme.outcome_colour(outcome)
            )
            canvas.text(number(count), _RESULTS.right - 12, y, 17, room=56, face="bold", align="right")

    def _draw_luck(self, figures: Statistics) -> None:
        canvas, expected = self.canvas, self._expected
        canvas.plate(FRect(-428, 492, 856, 128), INSET)
        canvas.text(_("Luck against skill").upper(), 0, 512, 15, theme.MIST, room=800, face="bold")
        terms = (
            (_("Perfect play expects"), expected),
            (_("Mistakes cost"), -figures.mistakes),
            (_("Luck"), None if expected is None else figures.net - expected + figures.mistakes),
            (_("Your result"), figures.net),
        )
        for n, (label, amount) in enumerate(terms):
            colour = theme.CORAL if amount and amount < 0 else theme.GOLD
            draw_stat(
                canvas,
                box_at((n - 1.5) * 214, 566, 180, 60),
                label,
                "…" if amount is None else chips(amount, signed=True),
                colour,
            )
            if n:
                canvas.text("=" if n == 3 else "+", (n - 2) * 214, 556, 26, theme.MIST, room=24)
