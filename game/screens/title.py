"""The title screen."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from game.screens.help import Help
from game.screens.history import History
from game.screens.navigator import Navigator
from game.screens.scores import Scores
from game.screens.settings import SettingsPage
from game.screens.statistics import StatisticsPage
from game.view import theme
from game.view.buttons import Button
from game.view.canvas import box_at
from game.view.marquee import draw_marquee
from game.view.scene import Scene
from game.words import _, chips


class Doors(NamedTuple):
    tour: Callable[[], None]
    casino: Callable[[], None]
    practice: Callable[[], None]
    resume: Callable[[], None] | None
    saved: dict[str, Any] | None  # the game that `resume` goes on with


class Title(Scene):
    def __init__(self, navigator: Navigator, doors: Doors) -> None:
        super().__init__(navigator.stage)
        self.navigator = navigator
        self.doors = doors
        self.focus = "continue" if doors.resume else "tour"
        self._shown_at = self.stage.now

    def buttons(self) -> list[Button]:
        doors, navigator = self.doors, self.navigator
        games = [("tour", _("The Tour"), _("Five floors. Skill sets the score."), doors.tour)]
        if doors.resume and doors.saved:
            name = doors.saved["rules"]["name"]
            name = _(name) if doors.saved["mode"] == "tour" else name
            note = _("{table}, {amount} chips").format(table=name, amount=chips(doors.saved["bankroll"]))
            games.append(("continue", _("Continue"), note, doors.resume))
        games.append(("casino", _("Casino"), _("Classic blackjack at a table of your choice"), doors.casino))
        games.append(
            ("practice", _("Practice"), _("Master the chart, with nothing at stake"), doors.practice)
        )
        top = 452 - 38 * (len(games) - 1)
        buttons = [
            Button(name, label, box_at(0, top + n * 76, 400, 64), act, note=note, size=27, face="display")
            for n, (name, label, note, act) in enumerate(games)
        ]
        buttons[0].fill = theme.GOLD
        pages = (
            ("scores", _("High scores"), Scores),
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
