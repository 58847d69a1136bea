"""The page on which a player chooses a mode to spend a credit on."""

from collections.abc import Callable
from functools import partial

from game.screens.help import Help
from game.screens.mode import Mode
from game.screens.navigator import Navigator
from game.screens.page import ANYWHERE, Page
from game.screens.registry import cabinet_modes
from game.view.drawing.canvas import box_at
from game.view.drawing.containers import MIDDLE, Grid, pad
from game.view.widgets.buttons import Button, draw_tile, draw_wide_tile
from game.view.widgets.page import body_of
from game.words import _

_PAGE, _WIDE_PAGE = box_at(0, 360, 720, 500), box_at(0, 360, 920, 500)
_TILES = Grid(width=296, least_width=240, height=300, columns=None, gap=24, y=MIDDLE)

_TALL_TILES = Grid(height=130, least_height=70, gap=10)


class Modes(Page):
    def __init__(self, navigator: Navigator, choose: Callable[[Mode], None]) -> None:
        super().__init__(navigator, lambda: _("Choose a game"))
        self._choose = choose
        self.box = _PAGE if len(cabinet_modes()) <= _TILES.capacity(body_of(_PAGE)) else _WIDE_PAGE

    def buttons(self) -> list[Button]:
        tiles = [
            Button(
                mode.name,
                _(mode.title),
                ANYWHERE,
                partial(self._choose, mode),
                note=_(mode.tagline),
                icon=mode.art,
                paint=self.canvas.pick(draw_tile, draw_wide_tile),
                spends=True,
            )
            for mode in cabinet_modes()
        ]
        help_page = Button(
            "help", _("How to play"), ANYWHERE, lambda: self.navigator.push(Help(self.navigator))
        )
        shown = self.pager.arrange(tiles, self.canvas.pick(_TILES, _TALL_TILES), pad(self.body, bottom=12))
        return [*shown, *self.footer(help_page, self.back_button())]
