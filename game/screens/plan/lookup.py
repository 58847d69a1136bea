"""The page on which the player looks up their plan's bets at the table."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.device.intents import Intent, Press
from game.rules import Rules
from game.rules.counting.bets import BettingPlan
from game.screens.navigator import Navigator
from game.screens.page import ANYWHERE, Page
from game.view.drawing import styles, theme
from game.view.drawing.canvas import box_at
from game.view.drawing.containers import MIDDLE, REST, Grid, pad, rows
from game.view.widgets.buttons import Button
from game.view.widgets.page import INSET, body_of
from game.words import _
from game.words.counting import count_label, count_meaning
from game.words.planning import StepText, ramp_steps, side_count_text

_PAGE = box_at(0, 360, 760, 560)
_HEADING, _BETS, _NOTES = rows(pad(body_of(_PAGE), top=-10), 30, REST, 68, gap=8)
_STEPS = Grid(width=168, height=100, least_height=64, columns=4, gap=8, y=MIDDLE)


class LookupPage(Page):
    """It marks no step, since keeping the count is the player's job."""

    box = _PAGE

    def __init__(
        self, navigator: Navigator, plan: BettingPlan, rules: Rules, show_chart: Callable[[], None]
    ) -> None:
        super().__init__(navigator, lambda: _("My plan"))
        self._plan, self._rules, self._show_chart = plan, rules, show_chart

    def _shown(self) -> list[tuple[StepText, FRect]]:
        steps = ramp_steps(self._plan.ramp, self._rules)
        return self.pager.show(steps, _STEPS._replace(columns=min(len(steps), 4)), _BETS)

    def buttons(self) -> list[Button]:
        self._shown()  # The footer needs the number of pages.
        chart = Button("chart", _("Chart"), ANYWHERE, partial(self.back_and, self._show_chart))
        return self.footer(self.back_button(), chart)

    def handle(self, press: Press) -> bool:
        if Intent.CHART in press.intents:
            self.back()
            return True
        return super().handle(press)

    def draw_content(self) -> None:
        canvas, count, rules = self.canvas, self._plan.counted_by, self._rules
        styles.CAPTION.draw(canvas, f"{count.name}  ·  {count_label(count)}", _HEADING)
        for step, cell in self._shown():
            canvas.plate(cell, INSET)
            span, bet = rows(pad(cell, 8, 0), 24, 36, y=MIDDLE)
            styles.BODY.draw(canvas, step.span, span)
            styles.FIGURE.draw(canvas, step.bet, bet, theme.GOLD)
        hands = _("You play two hands, with this bet on each.") if rules.switch else ""
        notes = filter(None, (count_meaning(count, rules), side_count_text(count), hands))
        styles.SMALL.wrap(canvas, " ".join(notes), _NOTES)
