"""The Tour's boards."""

from datetime import date
from functools import partial

from pygame import FRect

from game.cabinet.initials import shown_boards
from game.modes.tour.boards import OF_OLD_VERSIONS, OF_WINNERS, board_title
from game.modes.tour.scores import BOARD, PLACES, Score
from game.rules.reading.spelling import printable
from game.screens.navigator import Navigator
from game.screens.page import ANYWHERE, Page
from game.view.drawing import styles, theme
from game.view.drawing.bake import Plate
from game.view.drawing.canvas import Canvas
from game.view.drawing.containers import columns
from game.view.widgets.buttons import Button, Tip
from game.view.widgets.lists import fold
from game.view.widgets.page import PAGE, TABLE_ROWS, draw_icon, table_of
from game.words import _, day
from game.words.advice import accuracy_text
from game.words.tour import short_number

_CAPTIONS, _TABLE = table_of(PAGE)
_COLUMNS = 72, 120, 212, 88, 92, 112, 156
_ROW, _MARKED_ROW = Plate(theme.NIGHT, None), Plate(theme.NIGHT, theme.CYAN, line=2.5)
_TROPHY = 26
_TEN_ROWS = TABLE_ROWS._replace(least_height=TABLE_ROWS.height)


def draw_scores(
    canvas: Canvas, top: list[Score], marked: int | None = None, *, winners: bool = False
) -> None:
    """Draw a board of scores. A board of past `winners` shows a trophy and a week, and no rank."""
    when = _("Week of") if winners else _("Date")
    titles = ("", _("Player"), _("Score"), _("Floor"), _("Tier"), _("Accuracy"), when)
    for title, cell in zip(titles, columns(_CAPTIONS, *_COLUMNS), strict=True):
        styles.CAPTION.draw(canvas, title, cell)
    for rank, box in fold(canvas, range(1, PLACES + 1), TABLE_ROWS, _TABLE):
        first, *cells = columns(box, *_COLUMNS)
        canvas.plate(box, _MARKED_ROW if rank == marked else _ROW)
        if not winners:
            styles.SUBHEADING.draw(canvas, str(rank), first, theme.MIST)
        elif rank <= len(top):
            draw_icon(canvas, "icons/trophy", first, _TROPHY, theme.MIST)
        if rank <= len(top):
            _draw_score(canvas, top[rank - 1], cells, rank == 1)
        else:
            styles.LARGE.draw(canvas, "– – –", cells[0], theme.DIM)


def _draw_score(canvas: Canvas, score: Score, cells: list[FRect], first: bool) -> None:
    player, points, floor, tier, accuracy, played = cells
    styles.HEADING.draw(canvas, printable(score.initials), player, theme.MAGENTA if first else theme.IVORY)
    styles.HEADING.draw(canvas, short_number(score.points, 12) + "+" * score.continued, points)
    if score.cleared:
        draw_icon(canvas, "icons/trophy", floor, _TROPHY, theme.GOLD)
    else:
        styles.BODY.draw(canvas, str(score.floor), floor)
    styles.BODY.draw(canvas, str(score.tier), tier)
    styles.BODY.draw(canvas, accuracy_text(score.accuracy), accuracy)
    styles.BODY.draw(canvas, day(date.fromisoformat(score.date)), played)


class Scores(Page):
    def __init__(self, navigator: Navigator, marked: int | None = None, board: str = BOARD) -> None:
        """Open on `board`, and highlight its place `marked`."""
        super().__init__(navigator, lambda: board_title(self.board))
        self.board = board
        self.tops = shown_boards(navigator.store)
        self._marked = {board: marked}

    def buttons(self) -> list[Button]:
        self.shown()  # the footer needs the count of pages
        boards = [board for board, top in self.tops.items() if top or board in (BOARD, self.board)]
        other = boards[(boards.index(self.board) + 1) % len(boards)]
        if other == self.board:
            return self.footer(self.back_button())
        turn = Button("board", board_title(other), ANYWHERE, partial(self._turn_to, other))
        if old := next((board for board in (other, self.board) if board in OF_OLD_VERSIONS), None):
            why = _("The earlier Tour scored points another way, so its board stands apart.")
            turn.tip = Tip(board_title(old), why)
        return self.footer(self.back_button(), turn)

    def _turn_to(self, board: str) -> None:
        self.board, self.pager.page = board, 0

    def shown(self) -> list[tuple[int, FRect]]:
        """Return the index and the box of each score on this page. Only past winners fill several pages."""
        count = len(self.tops[self.board])
        return self.pager.show(range(count), _TEN_ROWS, _TABLE)

    def draw_content(self) -> None:
        top = self.tops[self.board][self.pager.page * PLACES :]
        draw_scores(self.canvas, top, self._marked.get(self.board), winners=self.board in OF_WINNERS)
