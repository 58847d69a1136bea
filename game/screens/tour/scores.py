"""The Tour's top ten."""

from datetime import date

from pygame import FRect

from game.modes.tour.scores import PLACES, HighScores, Score
from game.screens.navigator import Navigator
from game.screens.page import Page
from game.view import theme
from game.view.bake import Plate
from game.view.buttons import Button
from game.view.canvas import Canvas
from game.words import _, day, number, percent

_COLUMNS = (-392, -296, -130, 20, 110, 212, 346)


def draw_scores(canvas: Canvas, top: list[Score], marked: int | None = None) -> None:
    titles = ("", _("Player"), _("Score"), _("Floor"), _("Tier"), _("Accuracy"), _("Date"))
    for x, title in zip(_COLUMNS, titles, strict=True):
        canvas.text(title.upper(), x, 108, 15, theme.MIST, room=100, face="bold")
    for place in range(1, PLACES + 1):
        box = FRect(-428, 78 + place * 49, 856, 44)
        canvas.plate(box, Plate(theme.NIGHT, theme.CYAN if place == marked else None, line=2.5))
        canvas.text(str(place), _COLUMNS[0], box.centery, 24, theme.MIST, room=50, face="display")
        if place <= len(top):
            _draw_score(canvas, top[place - 1], box.centery, place == 1)
        else:
            canvas.text("– – –", _COLUMNS[1], box.centery, 22, theme.DIM, room=100)


def _draw_score(canvas: Canvas, score: Score, y: float, first: bool) -> None:
    canvas.text(
        score.initials, _COLUMNS[1], y, 28, theme.MAGENTA if first else theme.IVORY, room=100, face="display"
    )
    canvas.text(number(score.points), _COLUMNS[2], y, 28, theme.GOLD, room=190, face="display")
    if score.cleared:
        canvas.art("icons/trophy", _COLUMNS[3], y, 26, theme.GOLD)
    rest = (
        "" if score.cleared else str(score.floor),
        str(score.tier),
        percent(score.accuracy),
        day(date.fromisoformat(score.date)),
    )
    for x, text in zip(_COLUMNS[3:], rest, strict=True):
        canvas.text(text, x, y, 21, room=140)


class Scores(Page):
    def __init__(self, navigator: Navigator, marked: int | None = None) -> None:
        super().__init__(navigator, lambda: _("High scores"))
        self._top = HighScores(navigator.store).top()
        self._marked = marked

    def buttons(self) -> list[Button]:
        return [self.back_button()]

    def draw_content(self) -> None:
        draw_scores(self.canvas, self._top, self._marked)
