"""Going on with a run of the Tour, or choosing the tier of a new one."""

from collections.abc import Callable
from functools import partial

from game.modes.tour import load_plan
from game.modes.tour.scores import HighScores
from game.screens.navigator import Navigator
from game.screens.page import ANYWHERE, Confirm, Page
from game.view import theme
from game.view.buttons import Button
from game.view.canvas import box_at
from game.view.containers import MIDDLE, Grid, pad
from game.words import _

_ROWS = Grid(width=440, height=70, least_height=56, gap=8, y=MIDDLE)


class Tiers(Page):
    box = box_at(0, 360, 560, 500)

    def __init__(
        self, navigator: Navigator, start: Callable[[int], None], resume: Callable[[], None] | None
    ) -> None:
        super().__init__(navigator, lambda: _("The Tour"))
        self._start = start
        self._resume = resume
        self._unlocked = HighScores(navigator.store).unlocked

    def buttons(self) -> list[Button]:
        buttons = (
            [Button("resume", _("Continue your run"), ANYWHERE, self._resume, fill=theme.GOLD)]
            if self._resume
            else []
        )
        for number, tier in enumerate(load_plan().tiers, 1):
            locked = _("Clear the tier before it to open this one.") if number > self._unlocked else ""
            note = locked or _("A new run on tier {number}").format(number=number)
            if number > 1 and not locked:
                note = _("Stakes ×{factor}, higher targets and costlier mistakes").format(factor=tier.stakes)
            buttons.append(
                Button(
                    str(number),
                    _(tier.name),
                    ANYWHERE,
                    partial(self._new, number),
                    refusal=locked,
                    note=note,
                    icon="lock" if locked else "",
                )
            )
        shown = self.pager.arrange(buttons, _ROWS, pad(self.body, bottom=28))
        return [*shown, *self.footer(self.back_button())]

    def _new(self, tier: int) -> None:
        if self._resume:
            question = _("The run that you have under way will be lost.")
            self.navigator.push(
                Confirm(self.navigator, _("Start a new run?"), question, partial(self._start, tier))
            )
        else:
            self._start(tier)
