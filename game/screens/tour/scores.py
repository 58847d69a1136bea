"""The Tour's top ten."""

from datetime import date
from functools import partial

from pygame import FRect

from game.modes.tour.scores import BOARD, EARLIER_BOARD, PLACES, HighScores, Score
from game.screens.navigator import Navigator
from game.screens.page import ANYWHERE, Page
from game.view import styles, theme
from game.view.bake import Plate
from game.view.buttons import Button, Tip
from game.view.canvas import Canvas
from game.view.containers import columns
from game.view.lists import fold
from game.view.page import PAGE, TABLE_ROWS, draw_icon, table_of
from game.words import N_, _, day, number, percent

_CAPTIONS, _TABLE = table_of(PAGE)
_COLUMNS = 72, 120, 212, 88, 92, 112, 156
_ROW, _MARKED_ROW = Plate(theme.NIGHT, None), Plate(theme.NIGHT, theme.CYAN, line=2.5)
_TROPHY = 26
_TITLES = {BOARD: N_("High scores"), EARLIER_BOARD: N_("Earlier scores")}


def draw_scores(canvas: Canvas, top: list[Score], marked: int | None = None) -> None:
    titles = ("", _("Player"), _("Score"), _("Floor"), _("Tier"), _("Accuracy"), _("Date"))
    for title, cell in zip(titles, columns(_CAPTIONS, *_COLUMNS), strict=True):
        styles.CAPTION.draw(canvas, title, cell)
    for rank, box in fold(canvas, range(1, PLACES + 1), TABLE_ROWS, _TABLE):
        first, *cells = columns(box, *_COLUMNS)
        canvas.plate(box, _MARKED_ROW if rank == marked else _ROW)
        styles.SUBHEADING.draw(canvas, str(rank), first, theme.MIST)
        if rank <= len(top):
            _draw_score(canvas, top[rank - 1], cells, rank == 1)
        else:
            styles.LARGE.draw(canvas, "– – –", cells[0], theme.DIM)


def _draw_score(canvas: Canvas, score: Score, cells: list[FRect], first: bool) -> None:
    player, points, floor, tier, accuracy, played = cells
    styles.HEADING.draw(canvas, score.initials, player, theme.MAGENTA if first else theme.IVORY)
    styles.HEADING.draw(canvas, number(score.points), points)
    if score.cleared:
        draw_icon(canvas, "icons/trophy", floor, _TROPHY, theme.GOLD)
    else:
        styles.BODY.draw(canvas, str(score.floor), floor)
    styles.BODY.draw(canvas, str(score.tier), tier)
    styles.BODY.draw(canvas, percent(score.accuracy), accuracy)
    styles.BODY.draw(canvas, day(date.fromisoformat(score.date)), played)


class Scores(Page):
    def __init__(self, navigator: Navigator, marked: int | None = None, board: str = BOARD) -> None:
        """`marked` is a place on `board`."""
        super().__init__(navigator, lambda: _(_TITLES[self.board]))
        self.board = board
        self._tops = {each: HighScores(navigator.store, each).top() for each in _TITLES}
        self._marked = {board: marked}

    def buttons(self) -> list[Button]:
        if not self._tops[EARLIER_BOARD]:
            return [self.back_button()]
        other = EARLIER_BOARD if self.board == BOARD else BOARD
        tip = Tip(
            _(_TITLES[EARLIER_BOARD]),
            _("The earlier Tour scored points another way, so its board stands apart."),
        )
        turn = Button("board", _(_TITLES[other]), ANYWHERE, partial(setattr, self, "board", other), tip=tip)
        return self.footer(self.back_button(), turn)

    def draw_content(self) -> None:
        draw_scores(self.canvas, self._tops[self.board], self._marked.get(self.board))
