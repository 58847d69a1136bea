"""The page before Practice: the choice of drill, the map, and the player's record."""

from itertools import zip_longest

from pygame import FRect

from game.device.intents import Press
from game.modes.practice import Drill, Practice, Topic
from game.modes.practice.record import DAYS_KEPT, Score
from game.screens.navigator import Navigator
from game.screens.page import ANYWHERE, Page, off_or_on, option
from game.screens.practice.marks import MOST_COLUMNS, Map, draw_legend
from game.view.drawing import styles, theme
from game.view.drawing.containers import END, REST, Grid, columns, pad, place, rows
from game.view.widgets.buttons import Button
from game.view.widgets.chart import SECTIONS
from game.view.widgets.lists import fold, placed
from game.view.widgets.page import INSET, PAGE, body_of, draw_stat
from game.words import N_, _, number
from game.words.advice import accuracy_text

TOPICS = {
    Topic.ALL: N_("The whole chart"),
    **{Topic(section): name for section, name in SECTIONS.items()},
    Topic.MISSED: N_("Missed cells"),
    Topic.LEAKS: N_("Your leaks"),
}
_OPTIONS, _MAP, _LEGEND, _RECORD = rows(pad(body_of(PAGE), top=-10), 44, REST, 22, 84, gap=8)
_KEYS_BOX, _AXES = columns(_LEGEND, 590, REST, gap=8)
_KEYS = Grid(least_width=100, columns=None)
_FIGURES, _DAYS = columns(_RECORD, 580, REST, gap=8)
_STATS = Grid(least_width=100, columns=None)
_DAY_BARS, _DAY_FIGURE = Grid(width=36, columns=None, gap=1), styles.NOTE.sized(13)


class DrillPage(Page):
    """Lets the player choose a drill. The choice takes effect only when Start is pressed."""

    def __init__(self, navigator: Navigator, practice: Practice, drill: Drill) -> None:
        super().__init__(navigator, lambda: f"{_('Practice')}: {practice.rules.name}")
        self.focus = "start"
        self.topic, self.first_only, self._leaks = drill
        self._practice = practice
        self._chart = navigator.analyst.chart(practice.rules)

    @property
    def drill(self) -> Drill:
        return Drill(self.topic, self.first_only, self._leaks)

    @property
    def ready(self) -> bool:
        return self._practice.ready and self._chart.done()

    def update(self, dt: float) -> None:
        self.redraw_on_change(self.ready)

    def buttons(self) -> list[Button]:
        topics = {topic: _(name) for topic, name in TOPICS.items() if self._leaks or topic is not Topic.LEAKS}
        options = (
            option(_("Drill"), self, "topic", topics, self.stage.wake),
            option(_("First decisions only"), self, "first_only", off_or_on(), self.stage.wake),
        )
        start = Button("start", _("Start"), ANYWHERE, self._start, refusal=self._why_not(), fill=theme.CYAN)
        boxes = columns(_OPTIONS, REST, REST, gap=12)
        return [*placed(zip(options, boxes, strict=True)), *self.footer(self.back_button(), start)]

    def handle(self, press: Press) -> bool:
        """Move through both options and Start with up and down, since left and right change an option."""
        order = ["topic", "first_only", "start"]
        if not (press.direction and press.direction[1]):
            return super().handle(press)
        now = order.index(self.focus) if self.focus in order else order.index("start")
        self.focus = order[(now + press.direction[1]) % len(order)]
        self.stage.sound("tick")
        return True

    def _why_not(self) -> str:
        if self.topic is Topic.ALL or not self.ready or self._practice.cells_of(self.drill):
            return ""
        if self.topic is Topic.MISSED:
            return _("You have no missed cells at this table.")
        return _("Practice cannot deal such hands at this table.")

    def _start(self) -> None:
        self._practice.choose(self.drill)
        self.navigator.play(self._practice)

    def draw_content(self) -> None:
        canvas, practice = self.canvas, self._practice
        if not self.ready:
            styles.LARGE.draw(canvas, _("Working out the odds…"), _MAP, theme.MIST)
            return
        drilled = practice.cells_of(self.drill)
        self._draw_map(Map(self._chart.result()[0], set(practice.cells), set(drilled), practice.mastery()))
        draw_legend(canvas, _KEYS_BOX, _KEYS)
        styles.NOTE.draw(canvas, _("Rows: your hand. Columns: the dealer's."), _AXES, align="right")
        total = practice.record.total
        figures = (
            (_("Mastered"), f"{practice.mastered(drilled)} / {len(drilled)}"),
            (_("Answers"), number(total.answers)),
            (_("Good moves"), accuracy_text(total.right / total.answers) if total.answers else "–"),
            (_("Near misses"), number(total.near)),
            (_("Best streak"), number(practice.record.best_streak)),
        )
        canvas.plate(_FIGURES, INSET)
        for (label, value), cell in fold(canvas, figures, _STATS, pad(_FIGURES, 6, 0)):
            draw_stat(canvas, pad(cell, 4, 0), label, value)
        self._draw_days()

    def _draw_map(self, cells: Map) -> None:
        """Draw the map of the cells. A wide chart has room for only one section: the drilled one, if any."""
        sections = cells.sections
        if len(cells.chart.columns) > MOST_COLUMNS:
            sections = [self.topic] if self.topic in sections else sections[:1]
        for section, box in zip(sections, columns(_MAP, *[REST] * len(sections), gap=16), strict=True):
            cells.draw(self.canvas, section, box)

    def _draw_days(self) -> None:
        canvas = self.canvas
        canvas.plate(_DAYS, INSET)
        bars, caption = rows(pad(_DAYS, 4, 5), REST, 20)
        styles.NOTE.draw(canvas, _("Good moves, day by day"), caption)
        scores = self._practice.record.days.values()
        for score, cell in zip_longest(scores, _DAY_BARS.cells(bars, DAYS_KEPT)):
            self._draw_day(score, cell)

    def _draw_day(self, score: Score | None, box: FRect) -> None:
        figure, bar = rows(box, 17, REST)
        bar = pad(bar, 6, 0)
        self.canvas.fill(bar, theme.SLATE)
        if score:
            share = score.right / score.answers
            _DAY_FIGURE.draw(self.canvas, accuracy_text(share), figure, theme.IVORY)
            self.canvas.fill(place(bar, height=bar.height * share, y=END), theme.MINT)
