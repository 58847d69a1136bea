"""Asks whether to start a new game, when a coin goes in and the game on the table seems abandoned."""

from collections.abc import Callable

from game.cabinet.cabinet import Cabinet
from game.screens.kiosk.prices import why_no_game
from game.screens.navigator import Navigator
from game.screens.page import ANYWHERE, Page
from game.view.drawing import styles, theme
from game.view.drawing.canvas import box_at
from game.view.widgets.buttons import Button
from game.view.widgets.page import FOOTER
from game.words import _

_FOOTER = FOOTER._replace(width=290, gap=20)


class LeftGame(Page):
    box = box_at(0, 360, 720, 290)

    def __init__(self, navigator: Navigator, cabinet: Cabinet, end_game: Callable[[], None]) -> None:
        super().__init__(navigator, lambda: _("A new game?"))
        self._cabinet = cabinet
        self._end_game = end_game

    def buttons(self) -> list[Button]:
        refusal, play_on = why_no_game(self._cabinet), self.back_button()
        play_on.label = _("Play on")
        new = Button("new", refusal or _("New game"), ANYWHERE, self._end_game, None, refusal, theme.CYAN)
        new.spends = True
        return self.footer(new, play_on, grid=_FOOTER)

    def draw_content(self) -> None:
        text = _("A game is still on the table. End it and start your own, or play on and keep the credit.")
        styles.LARGE.wrap(self.canvas, text, self.body)
