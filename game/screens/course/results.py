"""The page that shows the result of an attempt at a step, beside those of the latest attempts."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.modes.course.attempt import Attempt
from game.modes.course.progress import StepRecord
from game.rules.course.questions import Kind
from game.rules.course.steps import MARKS, Result, Step, steps_for
from game.screens.course.course import Course
from game.screens.page import ANYWHERE, Page
from game.view.drawing import styles, theme
from game.view.drawing.canvas import Canvas
from game.view.drawing.containers import END, REST, START, Grid, columns, pad, place, rows
from game.view.table.effects import Effects
from game.view.widgets.buttons import Button
from game.view.widgets.page import INSET, PAGE, body_of, draw_icon, draw_inset, draw_stat
from game.words import N_, _, percent, pgettext
from game.words.advice import accuracy_text
from game.words.course import mark_text, seconds_text, step_title, time_allowed

_HEADLINE, _MARK, _FIGURES, _HISTORY = rows(pad(body_of(PAGE), bottom=8), 80, 30, 130, REST, gap=14)
_BARS, _LINE, _ICON = Grid(width=26, least_width=2, columns=None, gap=4, x=START), 1.5, 24
_PARTS = ((Kind.RUNNING, Kind.ACES), N_("Counts")), ((Kind.BET,), N_("Bets")), ((Kind.PLAY,), N_("Plays"))
_SCALE, _SPARKS = 46, 60


def draw_history(canvas: Canvas, box: FRect, step: Step, record: StepRecord) -> None:
    """Draw bar charts of the latest attempts' accuracy and time, each with a line at the pass mark."""
    mark, results = MARKS[step], record.results
    slowest = 2 * mark.speed
    accuracies = [(each.accuracy, mark.accurate(each)) for each in results]
    times = [(min(1, each.speed / slowest), mark.fast(each)) for each in results]
    charts = (
        (pgettext("of answers", "Accuracy"), accuracies, mark.accuracy, percent(mark.accuracy)),
        (_("Time"), times, mark.speed / slowest, time_allowed(step)),
    )
    for (caption, bars, line, label), half in zip(charts, columns(box, REST, REST, gap=12), strict=True):
        chart, scale = columns(pad(draw_inset(canvas, half, caption), 0, 8), REST, _SCALE, gap=4)
        level = place(chart, height=_LINE, y=1 - line)
        styles.SMALL_STRONG.draw(
            canvas, label, place(scale, height=_ICON).move(0, level.centery - scale.centery)
        )
        canvas.fill(place(chart, height=_LINE, y=END), theme.SLATE)
        for (share, passes), cell in zip(bars, _BARS.cells(chart, len(bars)), strict=True):
            bar = place(cell, height=max(2 * _LINE, cell.height * share), y=END)
            canvas.fill(bar, theme.MINT if passes else theme.CORAL)
        canvas.fill(level, theme.GOLD)


def _sum(answers: Counter[Kind], kinds: tuple[Kind, ...]) -> int:
    return sum(answers[kind] for kind in kinds)


class Results(Page):
    def __init__(
        self, course: Course, attempt: Attempt, play: Callable[[Step], None], learn: Callable[[Step], None]
    ) -> None:
        super().__init__(course.navigator, lambda: step_title(attempt.step))
        self._attempt, self._play, self._learn = attempt, play, learn
        self._record, self._mark = course.progress[attempt.step], MARKS[attempt.step]
        self._passed = self._mark.passes(attempt.result)
        self._next = next(
            (step for step in steps_for(attempt.setup.count) if step.number > attempt.step.number), None
        )
        self.focus = "next" if self._passed and self._next else "again"
        self._effects = Effects(self.stage)
        self._effects.sparks(_HEADLINE.center, _SPARKS * self._passed)
        self.stage.sound("feat" if self._passed else "push")

    def buttons(self) -> list[Button]:
        buttons = [Button("again", _("Try again"), ANYWHERE, partial(self._play, self._attempt.step))]
        if self._next:
            buttons.append(Button("next", _("Next step"), ANYWHERE, partial(self._learn, self._next)))
        buttons[-self._passed].fill = theme.CYAN
        return self.footer(self.back_button(), *buttons)

    def update(self, dt: float) -> None:
        if self._effects.moving:
            self._effects.update(dt, 1)
            self.stage.wake()

    def _headline(self, result: Result) -> str:
        if self._passed:
            return _("Passed")
        return _("Accurate. Now for speed.") if self._mark.accurate(result) else _("Not yet. Accuracy first.")

    def draw_content(self) -> None:
        canvas, attempt, result = self.canvas, self._attempt, self._attempt.result
        styles.BANNER.draw(
            canvas, self._headline(result), _HEADLINE, neon=theme.MAGENTA if self._passed else None
        )
        styles.HINT.draw(canvas, mark_text(attempt.step), _MARK)
        figures: list[tuple[str, str, bool | None]] = [
            (pgettext("of answers", "Accuracy"), accuracy_text(result.accuracy), self._mark.accurate(result)),
            (_("Speed"), seconds_text(result.speed), self._mark.fast(result)),
        ]
        if attempt.step is Step.TABLE:
            figures += [
                (_(name), f"{_sum(attempt.right, kinds)} / {_sum(attempt.asked, kinds)}", None)
                for kinds, name in _PARTS
            ]
        else:
            figures.append((_("Correct"), f"{result.right} / {result.asked}", None))
        for (label, value, met), cell in zip(
            figures, columns(_FIGURES, *[REST] * len(figures), gap=12), strict=True
        ):
            self._draw_figure(cell, label, value, met=met)
        draw_history(canvas, _HISTORY, attempt.step, self._record)
        self._effects.draw_particles()

    def _draw_figure(self, box: FRect, label: str, value: str, *, met: bool | None) -> None:
        colour = theme.GOLD if met is None else theme.MINT if met else theme.CORAL
        self.canvas.plate(box, INSET)
        draw_stat(self.canvas, pad(box, 8), label, value, colour)
        if met is not None:
            corner = place(pad(box, 10), _ICON, _ICON, x=END, y=START)
            draw_icon(self.canvas, "icons/check" if met else "icons/cross", corner, _ICON, colour)
