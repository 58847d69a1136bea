"""The page on which the player sets a bet for each count."""

from collections.abc import Callable
from functools import partial
from math import ceil

from game.rules import Rules
from game.rules.ramp import Ramp
from game.screens.navigator import Navigator
from game.screens.page import ANYWHERE, Page
from game.screens.plan.plots import draw_ramp
from game.view.drawing import styles
from game.view.drawing.containers import REST, Grid, pad, rows
from game.view.widgets.buttons import Button
from game.view.widgets.page import PAGE, body_of
from game.words import _, number
from game.words.counting import signed

_OPTIONS = Grid(height=48, least_height=44, columns=2, gap=12, row_gap=8, downward=True)
_HINT, _PICTURE, _LIST = rows(pad(body_of(PAGE), top=-12), 44, REST, 272, gap=8)


class RampPage(Page):
    listed = True

    def __init__(
        self, navigator: Navigator, rules: Rules, ramp: Ramp, counts: range, take: Callable[[Ramp], None]
    ) -> None:
        """Offer the `counts`, and any others at which the ramp changes. `take` is given each change."""
        super().__init__(navigator, lambda: _("Your ramp"))
        self._rules, self._take = rules, take
        low, high = min(counts[0], ceil(ramp.steps[0][0])), max(counts[-1], ceil(ramp.steps[-1][0]))
        self._units = {true: ramp.units(true) for true in range(low, high + 1)}
        # An unbalanced count has many rows of the minimum, so the page opens where the bets begin to rise.
        first_raise = next((true for true, units in self._units.items() if units > 1), low)
        self.pager.show(list(self._units), _OPTIONS, _LIST, holding=first_raise - low)
        self.focus = str(first_raise)

    def buttons(self) -> list[Button]:
        options = [self._option(true, units) for true, units in self._units.items()]
        return [
            *self.pager.arrange(options, _OPTIONS, _LIST),
            *self.footer(self.back_button()),
        ]

    def draw_content(self) -> None:
        text = _("Set your bet for each count. The plan then gives the figures for these bets.")
        styles.HINT.wrap(self.canvas, text, _HINT)
        draw_ramp(self.canvas, _PICTURE, self._units, self._rules.min_bet, self.focus)

    def _option(self, true: int, units: int) -> Button:
        label = _("At {count}")
        if true in (min(self._units), max(self._units)):
            label = _("Up to {count}") if true == min(self._units) else _("From {count}")
        bet = number(units * self._rules.min_bet) if units else _("Sit out")
        adjust = partial(self._adjust, true)
        return Button(str(true), label.format(count=signed(true)), ANYWHERE, note=bet, adjust=adjust)

    def _adjust(self, true: int, step: int) -> None:
        """Change one bet, and keep the ramp rising. A ramp bets at most the minimum under its first step."""
        top = 1 if true == min(self._units) else self._rules.max_bet // self._rules.min_bet
        units = max(int(true == max(self._units)), min(self._units[true] + step, top))
        for other, before in self._units.items():
            self._units[other] = units if other == true else (max if other > true else min)(before, units)
        self._take(Ramp.of(self._units))
