"""The choice of what a credit buys."""

from collections.abc import Callable
from functools import partial

from game.screens.help import Help
from game.screens.mode import Mode
from game.screens.navigator import Navigator
from game.screens.page import Page
from game.screens.registry import cabinet_modes
from game.view.buttons import Button, draw_tile
from game.view.canvas import box_at
from game.words import _


class Modes(Page):
    box = box_at(0, 360, 720, 500)

    def __init__(self, navigator: Navigator, choose: Callable[[Mode], None]) -> None:
        super().__init__(navigator, lambda: _("Choose a game"))
        self._choose = choose

    def buttons(self) -> list[Button]:
        tiles = [
            Button(
                mode.name,
                _(mode.title),
                box_at((n - 0.5) * 320, 356, 296, 300),
                partial(self._choose, mode),
                note=_(mode.tagline),
                icon=mode.art,
                paint=draw_tile,
            )
            for n, mode in enumerate(cabinet_modes())
        ]
        back = self.back_button(110)
        help_page = Button(
            "help",
            _("How to play"),
            back.box.move(-220, 0),
            lambda: self.navigator.push(Help(self.navigator)),
        )
        return [*tiles, help_page, back]
