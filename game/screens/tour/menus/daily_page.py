"""The page of the daily run: its date and twist, and the player's results."""

from datetime import date, timedelta
from functools import partial

from pygame import FRect

from game.modes.tour import Tour, load_plan, start
from game.modes.tour.progress import Progress
from game.rules.tour import setup
from game.screens.navigator import Navigator
from game.screens.page import ANYWHERE, Page
from game.screens.tour.menus.begin import begin_run
from game.screens.tour.menus.cards import draw_fixed_start
from game.view.drawing import styles, theme
from game.view.drawing.containers import REST, Share, columns, pad, rows
from game.view.widgets.buttons import Button
from game.view.widgets.page import INSET, PAGE, body_of, draw_icon
from game.words import _, day
from game.words.tour import short_number
from game.words.tour_runs import daily_result_text

_DATE, _START, _RESULT, _ABOUT, _CAPTION, _WEEK = rows(
    pad(body_of(PAGE), top=-14, bottom=8), 44, 190, 40, 44, 24, REST, gap=8
)
_DAYS, _TODAY = 7, INSET._replace(edge=theme.CYAN, line=2)


class DailyPage(Page):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator, lambda: _("Daily run"))
        self._plan, self._progress, self._today = load_plan(), Progress.load(navigator.store), date.today()
        self._setup = setup.daily(self._plan, self._today)
        saved = Tour.load(Tour.mode, navigator.store, navigator.coach)
        self._saved = saved if saved and saved.run.setup == self._setup else None

    def buttons(self) -> list[Button]:
        navigator = self.navigator
        make = partial(start.daily_run, navigator.store, navigator.coach, self._today)
        label = _("Play again") if self._progress.has_tried(self._today) else _("Start")
        ways = [Button("start", label, ANYWHERE, partial(begin_run, navigator, make))]
        if self._saved:
            ways.insert(0, Button("continue", _("Continue"), ANYWHERE, partial(navigator.play, self._saved)))
        ways[0].fill = theme.GOLD
        return self.footer(*ways, self.back_button())

    def draw_content(self) -> None:
        canvas, plan, guest = self.canvas, self._plan, self._setup.guest
        styles.HEADING.sized(34).draw(canvas, day(self._today), _DATE)
        twist = plan.twists[self._setup.challenge]
        draw_fixed_start(canvas, plan, twist, guest, [plan.guests[guest].charm], _START)
        result = self._progress.daily_result(self._today)
        line = daily_result_text(plan, *result) if result else _("You have no result today.")
        styles.LARGE_STRONG.draw(canvas, line, _RESULT, None if result else theme.IVORY)
        styles.HINT.wrap(canvas, self._about(), _ABOUT)
        styles.CAPTION.draw(canvas, _("Your week: dealers beaten, and score"), _CAPTION)
        for ago, box in enumerate(reversed(columns(_WEEK, *[REST] * _DAYS, gap=8))):
            self._draw_day(self._today - timedelta(ago), box)

    def _about(self) -> str:
        if self._progress.has_tried(self._today):
            return _("You have had today's try. Another earns no high score and unlocks nothing.")
        return _("The same run for everyone today, with every charm on sale. Your first try counts.")

    def _draw_day(self, when: date, box: FRect) -> None:
        canvas, result = self.canvas, self._progress.daily_result(when)
        canvas.plate(box, _TODAY if when == self._today else INSET)
        name, dealers, score = rows(pad(box, 6), REST, Share(1.8), REST)
        styles.NOTE.draw(canvas, day(when), name)
        if not result:
            styles.FIGURE.draw(canvas, "–", dealers, theme.DIM)
            return
        if result.dealers >= len(self._plan.banks):
            draw_icon(canvas, "icons/trophy", dealers, 40, theme.GOLD)
        else:
            styles.FIGURE.draw(canvas, f"{result.dealers}/{len(self._plan.banks)}", dealers, theme.IVORY)
        styles.SMALL_STRONG.draw(canvas, short_number(result.score), score)
