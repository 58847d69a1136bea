"""The title screen."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.modes.saved import Overview
from game.screens.help import Help
from game.screens.history import History
from game.screens.mode import Mode
from game.screens.navigator import Navigator
from game.screens.registry import MODES
from game.screens.settings import SettingsPage
from game.screens.statistics import StatisticsPage
from game.view import theme
from game.view.buttons import Button
from game.view.canvas import box_at
from game.view.marquee import draw_marquee
from game.view.scene import Scene
from game.words import _, chips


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

    def _games(self) -> list[tuple[str, str, str, Callable[[], None]]]:
        games: list[tuple[str, str, str, Callable[[], None]]] = [
            (mode.name, _(mode.title), _(mode.tagline), partial(self._begin, mode)) for mode in MODES.values()
        ]
        if self._unfinished:
            saved = self._unfinished.game
            name = MODES[saved.mode].name_and_look(saved.key, saved.name)[0]
            note = _("{table}, {amount} chips").format(table=name, amount=chips(saved.bankroll))
            games.insert(1, ("continue", _("Continue"), note, self._unfinished.resume))
        return games

    def buttons(self) -> list[Button]:
        navigator, games = self.navigator, self._games()
        top = 452 - 38 * (len(games) - 1)
        buttons = [
            Button(name, label, box_at(0, top + n * 76, 400, 64), act, note=note, size=27, face="display")
            for n, (name, label, note, act) in enumerate(games)
        ]
        buttons[0].fill = theme.GOLD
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
        extras.append(("quit", _("Quit"), navigator.quit))
        for n, (name, label, act) in enumerate(extras):
            buttons.append(Button(name, label, box_at((n - 2.5) * 150, 662, 140, 44), act, size=19))
        return buttons

    def _open(self, page: Callable[[Navigator], Scene]) -> None:
        self.navigator.push(page(self.navigator))

    def update(self, dt: float) -> None:
        self.stage.audio.piece = "lobby"

    def draw(self) -> None:
        draw_marquee(self.stage, self.stage.now - self._shown_at)
        super().draw()
