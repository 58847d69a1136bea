"""What a credit buys: the Tour, or a Casino game."""

from collections.abc import Callable

from game.screens.help import Help
from game.screens.navigator import Navigator
from game.screens.page import Page
from game.view.buttons import Button, draw_tile
from game.view.canvas import box_at
from game.words import _


class Modes(Page):
    box = box_at(0, 360, 720, 500)

    def __init__(self, navigator: Navigator, tour: Callable[[], None], casino: Callable[[], None]) -> None:
        super().__init__(navigator, lambda: _("Choose a game"))
        self._tour = tour
        self._casino = casino

    def buttons(self) -> list[Button]:
        games = (
            ("tour", _("The Tour"), _("Five floors. Skill sets the score."), "emblems/owl", self._tour),
            (
                "casino",
                _("Casino"),
                _("Classic blackjack at a table of your choice"),
                "emblems/strip",
                self._casino,
            ),
        )
        tiles = [
            Button(
                name, label, box_at((n - 0.5) * 320, 356, 296, 300), act, note=note, icon=art, paint=draw_tile
            )
            for n, (name, label, note, art, act) in enumerate(games)
        ]
        back = self.back_button(110)
        help_page = Button(
            "help",
            _("How to play"),
            back.box.move(-220, 0),
            lambda: self.navigator.push(Help(self.navigator)),
        )
        return [*tiles, help_page, back]
