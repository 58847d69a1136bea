"""The page that explains a step before it is played, and again while it is paused."""

from collections.abc import Callable

from pygame import FRect

from game.device.intents import Intent
from game.modes.course.playbook import Flashcard
from game.modes.course.setup import CARDS_AT_ONCE, INDICES_TAUGHT, PACES, RAMPS
from game.rules.course.steps import Step
from game.screens.chart import ChartPage
from game.screens.course.course import Course
from game.screens.course.pictures import draw_lesson
from game.screens.page import ANYWHERE, Page, option
from game.view.drawing import styles, theme
from game.view.drawing.containers import REST, Grid, Share, columns, pad, rows
from game.view.widgets.buttons import Button
from game.view.widgets.page import INSET, PAGE, body_of
from game.words import N_, _, number
from game.words.counting import signed
from game.words.course import hand_text, mark_text, paragraphs, step_title
from game.words.rule_names import move_name

_PICTURE, _WORDS, _KEYS, _LAST = rows(pad(body_of(PAGE), top=-10, bottom=2), 266, REST, 24, 42, gap=6)
_MARK, _OPTION = columns(_LAST, REST, 390, gap=16)
_LIST_HEADS, _LIST = rows(pad(_PICTURE, 14, 6), 24, REST)
_INDICES = Grid(height=23, columns=2, gap=26, row_gap=0, downward=True)
_INDEX_COLUMNS = Share(1.9), REST, 46, REST
_PACE_NAMES = N_("Slow"), N_("Steady"), N_("Fast"), N_("Very fast")
_TYPE_A_NUMBER = N_("Type the number or step it with the arrows, and confirm.")
_PICK_A_NUMBER = N_("Type the number, or pick it from the row.")
_HOW = {
    Step.DECK: _TYPE_A_NUMBER,
    Step.TRUE: _TYPE_A_NUMBER,
    Step.INDICES: N_("Answer with the keys or buttons of the moves."),
    Step.TABLE: N_("The count is asked for when a round is over, with its cards still on the table."),
}


class Lesson(Page):
    def __init__(self, course: Course, step: Step, start: Callable[[], None]) -> None:
        super().__init__(course.navigator, lambda: step_title(step))
        self.focus = "start"
        self.course, self.step, self._start = course, step, start
        self._playbook = course.playbook(step)
        self._ready = self._playbook is None or self._playbook.done()

    def update(self, dt: float) -> None:
        if not self._ready and self._playbook and self._playbook.done():
            self._ready = True
            self.stage.wake()

    def _flashcards(self) -> tuple[Flashcard, ...]:
        if self._playbook and self._ready and self.step is Step.INDICES:
            return self._playbook.result().taught(self.course.setup.indices_taught)
        return ()

    def _refusal(self) -> str:
        if not self._ready:
            return _("Working out this table's indices…")
        if self.step is Step.INDICES and not self._flashcards():
            return _("The count changes no play at this table.")
        return ""

    def buttons(self) -> list[Button]:
        self.pager.show(self._flashcards(), _INDICES, _LIST)
        leave, play = self._leave_and_play()
        chart = (
            [Button("chart", _("Chart"), ANYWHERE, self._open_chart, Intent.CHART)] if self._playbook else []
        )
        return [*self._options(), *self.footer(leave, *chart, play)]

    def _open_chart(self) -> None:
        self.navigator.push(ChartPage(self.navigator, self.course.rules, None, None))

    def _leave_and_play(self) -> list[Button]:
        start = Button("start", _("Start"), ANYWHERE, self._start, refusal=self._refusal(), fill=theme.CYAN)
        return [self.back_button(), start]

    def _options(self) -> list[Button]:
        indices = {count: number(count) if count else _("All") for count in INDICES_TAUGHT}
        offered: dict[Step, tuple[str, str, dict[int, str] | dict[float, str]]] = {
            Step.DECK: (_("Cards at a time"), "cards_at_once", {n: number(n) for n in CARDS_AT_ONCE}),
            Step.BETS: (_("Ramp"), "top_bet", {top: f"1–{top}" for top in RAMPS}),
            Step.INDICES: (_("Indices"), "indices", indices),
            Step.TABLE: (_("Pace"), "pace", dict(zip(PACES, map(_, _PACE_NAMES), strict=True))),
        }
        if self.step not in offered or (
            self.step is Step.INDICES and self.course.setup.count.plays is not None
        ):
            return []
        label, field, choices = offered[self.step]
        button = option(label, self.course.options, field, choices, self.course.save_options)
        button.box = _OPTION
        return [button]

    def draw_content(self) -> None:
        canvas = self.canvas
        canvas.plate(_PICTURE, INSET)
        if self.step is not Step.INDICES:
            draw_lesson(canvas, pad(_PICTURE, 12, 8), self.step, self.course.setup)
        elif self._flashcards():
            self._draw_indices()
        else:
            styles.HINT.wrap(canvas, self._refusal(), _PICTURE)
        texts = paragraphs(self.step, self.course.setup.count, self.course.rules)
        for text, box in zip(texts, columns(_WORDS, REST, REST, gap=28), strict=True):
            styles.LARGE.wrap(canvas, text, pad(box, top=4), align="left", middle=False)
        waiting = self._refusal() if self.step is Step.TABLE else ""
        how = waiting or _(_HOW.get(self.step, _PICK_A_NUMBER))
        styles.NOTE.draw(canvas, how, _KEYS, theme.CYAN if waiting else None, align="left")
        mark = _MARK if self._options() else _LAST
        styles.STRONG.draw(canvas, mark_text(self.step), mark, align="left")

    def _draw_indices(self) -> None:
        heads = "", _("Below"), _("Index"), _("From it up")
        for half in columns(_LIST_HEADS, REST, REST, gap=_INDICES.gap):
            self._draw_row(half, heads, [styles.NOTE] * len(heads))
        for card, cell in self.pager.show(self._flashcards(), _INDICES, _LIST):
            index = card.play
            texts = hand_text(index), move_name(index.below), signed(index.index), move_name(index.move)
            self._draw_row(cell, texts, [styles.SMALL, styles.NOTE, styles.SMALL_STRONG, styles.SMALL])

    def _draw_row(self, box: FRect, texts: tuple[str, ...], looks: list[styles.Style]) -> None:
        for text, style, cell in zip(texts, looks, columns(box, *_INDEX_COLUMNS, gap=4), strict=True):
            style.draw(self.canvas, text, cell, align="left")


class Paused(Lesson):
    """Shows the lesson while a step is paused. It covers the cards, so a pause gives no time to think."""

    def __init__(self, course: Course, step: Step, leave: Callable[[], None]) -> None:
        super().__init__(course, step, leave)
        self.focus = "back"

    def _options(self) -> list[Button]:
        return super()._options() if self.step is Step.TABLE else []

    def _leave_and_play(self) -> list[Button]:
        resume = self.back_button(label=_("Resume"))
        resume.fill = theme.CYAN
        return [Button("leave", _("Leave the step"), ANYWHERE, self._start), resume]
