"""The title screen."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.modes.saved import Overview
from game.screens.course.menu import CourseMenu
from game.screens.help import Help
from game.screens.history import History
from game.screens.mode import Mode
from game.screens.navigator import Navigator
from game.screens.page import ANYWHERE
from game.screens.registry import MODES
from game.screens.settings import SettingsPage
from game.screens.statistics import StatisticsPage
from game.view import theme
from game.view.buttons import Button
from game.view.canvas import box_at
from game.view.containers import MIDDLE, Grid
from game.view.lists import Pager
from game.view.marquee import draw_marquee
from game.view.scene import Scene
from game.words import _, chips

_MENU, _FOOT = box_at(0, 452, 400, 356), box_at(0, 662, 940, 44)
_GAMES = Grid(height=64, gap=12, y=MIDDLE)
_MANY_GAMES = Grid(height=64, least_height=44, gap=6, y=MIDDLE)
_PAGES = Grid(width=140, least_width=120, columns=None, gap=10)
_GAME_SIZE, _PAGE_SIZE = 27, 19


class Unfinished(NamedTuple):
    game: Overview
    resume: Callable[[], None]


class Title(Scene):
    def __init__(
        self, navigator: Navigator, begin: Callable[[Mode], None], unfinished: Unfinished | None
    ) -> None:
        super().__init__(navigator.stage)
        self.navigator = navigator
        self.focus = "continue" if unfinished else None
        self._begin = begin
        self._unfinished = unfinished
        self._shown_at = self.stage.now
        self._game_pager, self._page_pager = Pager("more-games"), Pager("more-pages")

    def _games(self) -> list[tuple[str, str, str, Callable[[], None]]]:
        games: list[tuple[str, str, str, Callable[[], None]]] = [
            (mode.name, _(mode.title), _(mode.tagline), partial(self._begin, mode)) for mode in MODES.values()
        ]
        course = partial(self._open, CourseMenu)
        games.append(
            ("course", _("Learn to count"), _("Seven steps, from the first card to a full table"), course)
        )
        if self._unfinished:
            saved = self._unfinished.game
            name = MODES[saved.mode].name_and_look(saved.key, saved.name)[0]
            note = _("{table}, {amount} chips").format(table=name, amount=chips(saved.bankroll))
            games.insert(1, ("continue", _("Continue"), note, self._unfinished.resume))
        return games

    def buttons(self) -> list[Button]:
        return [*self._game_buttons(), *self._page_buttons()]

    def _game_buttons(self) -> list[Button]:
        buttons = [
            Button(name, label, ANYWHERE, act, note=note, size=_GAME_SIZE, face="display")
            for name, label, note, act in self._games()
        ]
        buttons[0].fill = theme.GOLD
        grid = _GAMES if len(buttons) <= _GAMES.capacity(_MENU) else _MANY_GAMES
        return self._game_pager.arrange_with_button(buttons, grid, _MENU)

    def _page_buttons(self) -> list[Button]:
        pages = (
            *((name, _(label), page) for mode in MODES.values() for name, label, page in mode.pages),
            ("statistics", _("Statistics"), StatisticsPage),
            ("history", _("History"), History),
            ("settings", _("Settings"), SettingsPage),
            ("help", _("How to play"), Help),
        )
        extras: list[tuple[str, str, Callable[[], None]]] = [
            (name, label, partial(self._open, page)) for name, label, page in pages
        ]
        extras.append(("quit", _("Quit"), self.navigator.quit))
        buttons = [Button(name, label, ANYWHERE, act, size=_PAGE_SIZE) for name, label, act in extras]
        return self._page_pager.arrange_with_button(buttons, _PAGES, _FOOT)

    def _open(self, page: Callable[[Navigator], Scene]) -> None:
        self.navigator.push(page(self.navigator))

    def update(self, dt: float) -> None:
        self.stage.audio.piece = "lobby"

    def draw(self) -> None:
        draw_marquee(self.stage, self.stage.now - self._shown_at)
        super().draw()
