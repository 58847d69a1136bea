"""The operator's page of score boards, on which any entry can be deleted."""

from functools import partial

from game.cabinet.initials import shown_boards
from game.modes.tour.boards import WEEK, all_boards, board_title, delete_score
from game.rules.reading.spelling import printable
from game.screens.navigator import Navigator
from game.screens.page import Confirm
from game.screens.tour.results.scores import Scores
from game.view.drawing import theme
from game.view.drawing.bake import Plate
from game.view.drawing.canvas import Canvas
from game.view.widgets.buttons import Button, ButtonState
from game.words import _, number

_CHOSEN = Plate(None, theme.CYAN, line=2.5)


class DeleteScore(Scores):
    listed = True

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator, board=WEEK)
        self.title = lambda: f"{_('Delete a score')}  ·  {board_title(self.board)}"

    def buttons(self) -> list[Button]:
        entries = [
            Button(f"entry {index}", "", box, partial(self._ask, index), paint=_draw_focus)
            for index, box in self.shown()
        ]
        return [*entries, *super().buttons()]

    def _ask(self, index: int) -> None:
        score = self.tops[self.board][index]
        question = _("{initials}, with {points} points, is taken off every board.").format(
            initials=printable(score.initials), points=number(score.points)
        )
        self.navigator.push(
            Confirm(self.navigator, _("Delete a score"), question, partial(self._delete, index))
        )

    def _delete(self, index: int) -> None:
        store = self.navigator.store
        delete_score(store, self.board, all_boards(store)[self.board][index])
        store.commit()
        self.tops, self.focus = shown_boards(store), "back"


def _draw_focus(canvas: Canvas, button: Button, state: ButtonState) -> None:
    if state.focused or state.hovered:
        canvas.plate(button.box, _CHOSEN)
