"""The order in which the lesson's lines are said, among the deals and the payouts."""

from collections.abc import Callable, Iterable, Sequence

from game.modes.game import Choice
from game.modes.tour.lesson import BET, FAREWELL, REWIND, Lesson, Line, Thing
from game.rules import Bet
from game.rules.events import Event, RoundSettled
from game.screens.navigator import Navigator
from game.screens.tour.lesson.hud import LessonHud
from game.screens.tour.presenter import TourPresenter
from game.states.context import TableContext
from game.states.page import Interlude
from game.states.presenter import Holding
from game.view.drawing.motion import Script
from game.view.widgets.buttons import Button

_BANK_BROKEN_FOR = 1.2  # seconds


class LessonPresenter(TourPresenter):
    hud: LessonHud
    takes_bets = False

    def __init__(
        self, navigator: Navigator, lesson: Lesson, finish: Callable[[], None], table: TableContext
    ) -> None:
        super().__init__(navigator, table, lesson)
        self.hud = LessonHud(table, lesson)
        self._lesson, self._finish = lesson, finish
        self.waiting = False  # It is true until the player has read the line.

    def read_on(self) -> None:
        self.waiting, self.hud.line = False, None

    def _tell(self, lines: Iterable[Line]) -> Script:
        for line in lines:
            self.hud.say(line)
            self.waiting, self.table.hurried = True, False
            self.table.guard.ask()
            yield lambda: not self.waiting

    def opening_bets(self) -> Sequence[Bet]:
        return (Bet(BET),)

    def open_choice(self) -> None:
        super().open_choice()
        self.hud.say(self._lesson.asked)

    def buttons(self, *, choosing: bool) -> list[Button]:
        return self.hud.labels()

    def hint_cost(self) -> str:
        return ""

    def hear(self, choice: Choice) -> None:
        self.hud.line = None
        if Thing.MULTIPLIER in self.hud.shown:
            super().hear(choice)

    def count_up(self, events: Sequence[Event], net: int) -> Script:
        if Thing.BANK in self.hud.shown:
            yield from super().count_up(events, net)

    def result_shown(self, result: RoundSettled) -> Script:
        if self._lesson.reward:
            yield _BANK_BROKEN_FOR
            self.hud.effects.banner = None
        yield from self._tell(self._lesson.closing_lines)

    def after_round(self) -> Script:
        hud, lesson = self.hud, self._lesson
        hud.multiplier.verdict = None
        if lesson.reward:
            hud.wind_back(lesson.minutes)
            yield from self._tell((REWIND, FAREWELL))
            self._finish()
            yield lambda: False  # Wait for ever, since the screen has closed.
        lesson.next_hand()
        hud.refresh()
        if Thing.CLOCK in hud.shown and not lesson.misses:
            hud.clock.jump.start()
            hud.stage.sound("clock", hud.clock.place[0])
        self.table.tableau.bankroll.roll_to(lesson.bankroll)
        self.table.tableau.stakes_shown = lesson.has_taught(Thing.BANK)
        yield from self._tell(() if lesson.misses else lesson.hand.before)

    def interlude(self) -> Interlude | None:
        return None

    def holdings(self) -> list[Holding]:
        """List nothing, because the lesson's boss and code belong to no real run."""
        return []
