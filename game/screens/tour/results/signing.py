"""Signing a high score."""

from collections.abc import Callable

from game.cabinet.initials import is_blocked
from game.device.intents import Intent, Press
from game.modes.tour import Origin, Tour
from game.modes.tour.scores import NOBODY
from game.screens.initials import Initials
from game.screens.navigator import Navigator
from game.screens.tour.results.endings import banks_text
from game.screens.tour.scene import TourScene
from game.states import summary
from game.states.context import TableContext
from game.view.drawing import styles, theme
from game.view.drawing.canvas import Canvas
from game.view.drawing.containers import pad, rows
from game.view.drawing.viewport import Portrait, stretched
from game.view.widgets.buttons import Button
from game.words import _, number

_SCORE, _PLACE = rows(pad(summary.CONTENT, -16, -8), 76, 48)
_SCORE_STYLE = styles.BIG_FIGURE.sized(60)


class SignScore(TourScene):
    def __init__(self, table: TableContext, tour: Tour, place: int) -> None:
        super().__init__(table, tour)
        self.place = place
        self.initials = Initials(self.stage, self._sign)
        self._signed = False
        self._only_this_week = tour.only_this_week

    @property
    def portrait(self) -> Portrait:
        return stretched(summary.PAGE)

    def takes_letters(self) -> bool:
        return True

    def buttons(self) -> list[Button]:
        return self.initials.buttons()

    def answer(self, press: Press) -> bool:
        return self.busy or self.initials.handle(press)

    def time_out(self) -> None:
        """Enter the score with the letters as they stand, or unsigned if they are untouched or refused."""
        letters = "".join(self.initials.letters)
        touched = letters != "AAA" or self.initials.slot > 0
        if not self._signed:
            self._enter(letters if touched and not is_blocked(self.tour.store, letters) else NOBODY)
        super().time_out()

    def _sign(self) -> None:
        letters = "".join(self.initials.letters)
        if not is_blocked(self.tour.store, letters):
            self._enter(letters)
            self.play(self.finish())
        else:
            self.initials.refuse_letters()

    def _enter(self, letters: str) -> None:
        self.tour.sign(letters)
        self._signed = True

    def draw(self) -> None:
        _draw_score(
            self.canvas, self.tour, self.place, this_week=self._only_this_week, refused=self.initials.refused
        )
        self.initials.draw()


class SignLeftRun(Initials):
    """Asks for initials for a won run before another run replaces it. Back keeps the run."""

    def __init__(self, navigator: Navigator, tour: Tour, place: int, then: Callable[[], None]) -> None:
        super().__init__(navigator.stage, self._sign)
        self._navigator, self._tour, self._place, self._then = navigator, tour, place, then

    @property
    def portrait(self) -> Portrait:
        return stretched(summary.PAGE)

    def takes_letters(self) -> bool:
        return True

    def handle(self, press: Press) -> bool:
        if Intent.BACK in press.intents and not press.letter:
            self._navigator.pop()
            return True
        return super().handle(press)

    def _sign(self) -> None:
        letters = "".join(self.letters)
        if is_blocked(self._tour.store, letters):
            self.refuse_letters()
            return
        self._tour.sign(letters)
        self._navigator.pop()
        self._then()

    def draw(self) -> None:
        _draw_score(self.canvas, self._tour, self._place, this_week=False, refused=self.refused)
        super().draw()


def _draw_score(canvas: Canvas, tour: Tour, place: int, *, this_week: bool, refused: bool) -> None:
    canvas.backdrop(theme.LOBBY)
    line = "" if tour.origin is Origin.EARLIER else banks_text(tour.run)
    summary.draw_heading(canvas, _("A high score"), line, won=True)
    _SCORE_STYLE.draw(canvas, number(tour.run.score), _SCORE)
    line = _("Number {place} in the top ten. Enter your initials.")
    if this_week:
        line = _("Number {place} this week. Enter your initials.")
    if refused:
        line = _("Please choose other initials.")
    styles.LARGE_STRONG.draw(canvas, line.format(place=place), _PLACE, theme.CORAL if refused else theme.CYAN)
