"""The Statistics page, which shows a game's bankroll, its results, and luck against skill."""

from concurrent.futures import Future

from pygame import FRect

from game.analysis.decisions import in_versus, on_tour
from game.analysis.statistics import Statistics, statistics
from game.rules import Outcome
from game.screens.leaks import LeaksPage
from game.screens.navigator import Navigator
from game.screens.page import ANYWHERE, Page
from game.screens.registry import mode_of
from game.view.drawing import bake, styles, theme
from game.view.drawing.containers import MIDDLE, REST, START, Grid, columns, pad, place, rows
from game.view.widgets.buttons import Button
from game.view.widgets.lists import fold
from game.view.widgets.page import INSET, PAGE, body_of, draw_icon, draw_inset, draw_stat
from game.words import _, chips, number
from game.words.advice import accuracy_text
from game.words.rule_names import outcome_name

_ABOVE, _CHARTS, _TOTALS, _LUCK = rows(pad(body_of(PAGE), top=-10), 46, 236, 80, 128, gap=12)
_CHOICE = place(_ABOVE, 560, 44, y=START)
_PLOT, _RESULTS = columns(_CHARTS, 560, REST, gap=12)
_AXIS, _CURVE = columns(pad(_PLOT, 6, 0, top=38, bottom=18), 78, 450, gap=8)
_AXIS_LABEL, _AXIS_STYLE, _CURVE_LINE = place(_AXIS, height=20), styles.NOTE.sized(15), 2
_OUTCOMES, _BAR_HEIGHT = Grid(height=28, least_height=20), 14
_RARE = Outcome.CHARLIE, Outcome.SURRENDER  # Many tables have neither, so they are listed once they happen.
_COUNT = styles.SMALL._replace(face="bold")
_STATS = Grid(least_width=140, columns=None)
_SIGN, _SIGN_WIDTH = styles.HINT.sized(26), 24
_EMPTY_PICTURE, _EMPTY_TEXT = rows(pad(body_of(PAGE), bottom=60), 90, 50, gap=20, y=MIDDLE)


class StatisticsPage(Page):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator, lambda: _("Statistics"))
        self._games = [key for key in navigator.store.games() if not in_versus(key)]
        self._index = 0
        self._expected: int | None = None
        self._counting: int | None = None
        self._solving: Future[int] | None = None
        self.figures: Statistics | None = None
        if self._games:
            self._turn(0)

    def _turn(self, step: int) -> None:
        self._index = (self._index + step) % len(self._games)
        self.figures, self._expected = statistics(self.navigator.store, self._games[self._index]), None
        self._counting = self._solving = None

    def buttons(self) -> list[Button]:
        if self.figures is None:
            return [self.back_button()]
        name = mode_of(self._games[self._index]).game_name(self.figures.name)
        label = _("Table {number} of {count}").format(number=self._index + 1, count=len(self._games))
        return [
            Button("game", label, _CHOICE, note=name, adjust=self._turn),
            *self.footer(self.back_button(), Button("leaks", _("Leaks"), ANYWHERE, self._show_leaks)),
        ]

    def _show_leaks(self) -> None:
        self.navigator.push(LeaksPage(self.navigator, self._games[self._index]))

    def update(self, dt: float) -> None:
        if self.figures and self._expected is None:
            self._expected = self.figures.expected(self.navigator.analyst.edge_percent)
            if self._expected is not None:
                self.stage.wake()
        elif self.figures and self._counting is None:
            self._solving = self._solving or self.navigator.analyst.counting(self.figures)
            if self._solving.done():
                self._counting = self._solving.result()
                self.stage.wake()

    def draw_content(self) -> None:
        figures = self.figures
        if figures is None:
            draw_icon(self.canvas, "icons/chart", _EMPTY_PICTURE, _EMPTY_PICTURE.height, theme.SLATE)
            styles.LARGE.draw(self.canvas, _("No rounds have been played yet."), _EMPTY_TEXT)
            return
        self._draw_plot(figures.bankrolls)
        self._draw_results(figures)
        row = [
            (_("Rounds"), number(figures.rounds)),
            (_("Best streak"), number(figures.best_streak)),
            (_("Best win"), chips(figures.best_win)),
            (_("Good moves"), accuracy_text(figures.good_moves / figures.moves, 1) if figures.moves else "–"),
        ]
        if figures.bets:
            row.append((_("Good bets"), accuracy_text(figures.good_bets / figures.bets, 1)))
        if figures.bet_risk:  # It is no part of the result, so it stands apart from the sum below.
            row.append((_("Added risk cost"), chips(-figures.bet_risk, signed=True)))
        self.canvas.plate(_TOTALS, INSET)
        for (label, value), cell in fold(self.canvas, row, _STATS, _TOTALS):
            draw_stat(self.canvas, pad(cell, 7, 0), label, value)
        self._draw_luck(figures)

    def _draw_plot(self, bankrolls: list[int]) -> None:
        canvas, low, high = self.canvas, min(bankrolls), max(bankrolls)
        draw_inset(canvas, _PLOT, _("Bankroll"))
        for y, amount in ((_CURVE.top, high), (_CURVE.bottom, low)):
            canvas.fill(FRect(_CURVE.left, y, _CURVE.width, 1), theme.SLATE)
            _AXIS_STYLE.draw(canvas, chips(amount), _AXIS_LABEL.move_to(centery=y), align="right")
        shares = tuple((amount - low) / (high - low) if high > low else MIDDLE for amount in bankrolls)
        size = canvas.px_size(_CURVE)
        curve = canvas.baked(("plot", shares), lambda: bake.plot(shares, *size, _CURVE_LINE * canvas.scale))
        canvas.put(curve, *_CURVE.center)

    def _draw_results(self, figures: Statistics) -> None:
        canvas, most = self.canvas, max(1, *figures.outcomes.values())
        inside = draw_inset(canvas, _RESULTS, _("Hands"))
        shown = [(outcome, n) for outcome, n in figures.outcomes.items() if n or outcome not in _RARE]
        for (outcome, count), cell in fold(canvas, shown, _OUTCOMES, inside):
            name, bar, figure = columns(cell, 86, REST, 52, gap=6)
            styles.SMALL.draw(canvas, outcome_name(outcome), name, align="left")
            canvas.fill(
                place(bar, bar.width * count / most, _BAR_HEIGHT, x=START), theme.outcome_colour(outcome)
            )
            _COUNT.draw(canvas, number(count), figure, align="right")

    def _draw_luck(self, figures: Statistics) -> None:
        canvas, expected, counting = self.canvas, self._expected, self._counting
        luck = None if expected is None or counting is None else figures.luck(expected, counting)
        inside = pad(draw_inset(canvas, _LUCK, _("Luck against skill")), bottom=12)
        terms: tuple[tuple[str, str, int | None], ...] = (
            ("", _("Perfect play expects"), expected),
            ("+", _("The count was worth"), counting),
            ("+", _("Mistakes cost"), -figures.mistakes),
            ("+", _("Luck"), luck),
            ("=", _("Your result"), figures.net),
        )
        if figures.varied and on_tour(self._games[self._index]):  # The judge counts take, not chips.
            terms = (
                ("", _("Mistakes cost, in take"), -figures.mistakes),
                ("", _("Your result, in chips"), figures.net),
            )
        elif figures.varied:
            terms = (("", _("Good play and luck"), figures.luck()), *terms[2::2])
        elif figures.bets:  # The count's worth is then what the planned bets would have got from it.
            worth = "+", _("The count was worth"), None if counting is None else counting + figures.bad_bets
            costs = (
                ("+", _("Bad bets cost"), -figures.bad_bets),
                ("+", _("Bad plays cost"), -figures.mistakes),
            )
            terms = (terms[0], worth, *costs, *terms[3:])
        for (sign, label, amount), cell in fold(canvas, terms, _STATS, pad(inside, -12, 0)):
            colour = theme.CORAL if amount and amount < 0 else theme.GOLD
            value = "…" if amount is None else chips(amount, signed=True)
            draw_stat(canvas, pad(cell, 17, 0), "", value, colour)  # The figure keeps clear of the signs.
            draw_stat(canvas, pad(cell, 4, 0), label, "")
            level_with_figures = pad(cell, bottom=20)
            _SIGN.draw(canvas, sign, place(level_with_figures, _SIGN_WIDTH).move_to(centerx=cell.left))
