"""The course's first page. It lists the steps with their results, and opens the course's other screens."""

from dataclasses import replace
from functools import partial

from game.modes.course.attempt import Attempt
from game.rules import Rules
from game.rules.course.steps import Step, can_be_counted, steps_for
from game.screens.chooser import Chooser
from game.screens.course.course import Course
from game.screens.course.drill import Drill
from game.screens.course.lesson import Lesson, Paused
from game.screens.course.results import Results, draw_history
from game.screens.navigator import Navigator
from game.screens.page import ANYWHERE, Page
from game.screens.plan.page import PlanPage
from game.screens.plan.system import SystemPage
from game.tables.catalogue import list_tables
from game.view.drawing import styles, theme
from game.view.drawing.canvas import Canvas
from game.view.drawing.containers import REST, Grid, columns, pad, rows
from game.view.widgets.buttons import Button, ButtonState, draw_body
from game.view.widgets.lists import placed
from game.view.widgets.page import PAGE, body_of, draw_icon, draw_stat
from game.view.widgets.scene import Scene
from game.words import _, number
from game.words.advice import accuracy_text
from game.words.course import LESSONS, mark_text, seconds_text

_MAIN, _CHOICES = rows(pad(body_of(PAGE), top=-6), REST, 46, gap=16)
_LIST, _DETAIL = columns(_MAIN, 380, REST, gap=22)
_COUNT, _TABLE = columns(_CHOICES, _LIST.width, REST, gap=22)
_NAME, _AIM, _MARK, _BEST, _HISTORY = rows(_DETAIL, 44, 60, 30, 96, REST, gap=8)
_STEPS, _ROW_COLUMNS, _BADGE = Grid(height=64, least_height=44, gap=8), (56, REST, 44), 18


def _draw_row(canvas: Canvas, button: Button, state: ButtonState) -> None:
    ink = draw_body(canvas, button, state)
    badge, name, tick = columns(pad(button.box, 4, 0), *_ROW_COLUMNS)
    colour = theme.DIM if button.refusal else theme.MINT if button.icon else theme.GOLD
    canvas.ring(*badge.center, _BADGE, colour, 2, 1)
    styles.SUBHEADING.draw(canvas, button.note, badge, colour)
    styles.LARGE_STRONG.draw(canvas, button.label, name, ink, align="left")
    if button.icon:
        draw_icon(canvas, f"icons/{button.icon}", tick, 1.4 * _BADGE, colour)


class CourseMenu(Page):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator, lambda: _("Learn to count"))
        self.course = Course(navigator)
        self.step = self.course.progress.next_step(steps_for(self.course.setup.count))  # the selected step
        self.focus = self.step

    def buttons(self) -> list[Button]:
        course = self.course
        steps = [self._row(step) for step in Step]
        name = _("Count: {name}").format(name=course.setup.count.name)
        count = Button("system", name, _COUNT, self._choose_system)
        plan = Button("plan", _("What to bet"), ANYWHERE, self._plan)
        table = Button(
            "table-choice", _("Table: {name}").format(name=course.rules.name), _TABLE, self._choose
        )
        start = Button("open", _("Open the step"), ANYWHERE, partial(self.learn, self.step), fill=theme.CYAN)
        start.refusal = self._refusal(self.step)
        listed = placed(zip(steps, _STEPS.cells(_LIST, len(steps)), strict=True))
        return [*listed, count, table, *self.footer(self.back_button(), plan, start)]

    def _choose_system(self) -> None:
        self.navigator.push(SystemPage(self.navigator, self.course.rules))

    def _plan(self) -> None:
        self.navigator.push(PlanPage(self.navigator, (self.course.options.table, self.course.rules)))

    def _refusal(self, step: Step) -> str:
        count = self.course.setup.count
        text = _("{name} goes by the running count, so it does not need this step.").format(name=count.name)
        return "" if step in steps_for(count) else text

    def _row(self, step: Step) -> Button:
        row = Button(step, _(LESSONS[step].name), ANYWHERE, partial(self.learn, step), paint=_draw_row)
        row.note, row.icon = number(step.number), "check" * self.course.progress[step].passed
        row.refusal = self._refusal(step)
        return row

    def move_focus(self, button: Button) -> None:
        super().move_focus(button)
        if button.name in list(Step):
            self.step = Step(button.name)

    def draw_content(self) -> None:
        canvas, record = self.canvas, self.course.progress[self.step]
        best = record.best_result
        styles.HEADING.draw(canvas, _(LESSONS[self.step].name), _NAME)
        styles.BODY.wrap(canvas, self._refusal(self.step) or _(LESSONS[self.step].aim), _AIM)
        styles.NOTE.draw(canvas, mark_text(self.step), _MARK)
        accuracy, speed, goes = columns(_BEST, REST, REST, REST, gap=6)
        draw_stat(canvas, accuracy, _("Best: accuracy"), accuracy_text(best.accuracy) if best else "–")
        draw_stat(canvas, speed, _("Best: speed"), seconds_text(best.speed) if best else "–")
        draw_stat(canvas, goes, _("Tries"), number(record.goes))
        draw_history(canvas, _HISTORY, self.step, record)

    def _choose(self) -> None:
        tables = list_tables(self.navigator.launch.data_dir)
        countable = [
            table for table in tables if table.rules and can_be_counted(replace(table.rules, switch=False))
        ]
        current = self.course.options.table
        self.navigator.push(Chooser(self.navigator, countable, self._sit, chips_at=None, current=current))

    def _sit(self, key: str, rules: Rules) -> None:
        if can_be_counted(rules):
            self.course.choose_table(key, rules)
            self._show(None)
        elif rules.switch:
            self.navigator.toast(
                _("The course deals one hand to each seat, so it has no table with a switch.")
            )
        else:
            self.refuse(_("Counting needs a shoe that lasts from round to round."))

    def _show(self, screen: Scene | None) -> None:
        """Close every screen above this page, and then open `screen` if there is one."""
        while self.navigator.screen is not self:
            self.navigator.pop()
        if screen:
            self.navigator.push(screen)

    def learn(self, step: Step) -> None:
        self.focus = self.step = step
        self._show(Lesson(self.course, step, partial(self._play, step)))

    def _play(self, step: Step) -> None:
        def pause() -> None:
            self.navigator.push(Paused(self.course, step, partial(self._show, None)))

        self._show(Drill(self.course, step, pause, self._finish))
        self.navigator.open_doors()

    def _finish(self, attempt: Attempt) -> None:
        self._show(Results(self.course, attempt, self._play, self.learn))
