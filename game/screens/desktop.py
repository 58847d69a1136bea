"""The desktop game: where it starts, how games are opened, and the keys that work everywhere.

The modes and the other screens are imported where they are opened, to keep them off the start-up path.
"""

from functools import partial
from typing import TYPE_CHECKING

from game.cabinet.keys import on_cabinet
from game.device.intents import Intent, Press
from game.modes import saved
from game.modes.listing import LISTINGS
from game.screens.navigator import Navigator
from game.screens.title import Title, Unfinished
from game.tables.catalogue import built_in_files

if TYPE_CHECKING:
    from game.modes.game import Game
    from game.screens.mode import Mode
    from game.screens.table_screen import TableScreen

_NOTICE_SECONDS = 12


class Desktop:
    def __init__(self, navigator: Navigator) -> None:
        self.navigator = navigator
        self.store = navigator.store
        navigator.play = self._play
        launch = navigator.launch
        if navigator.stage.settings.fullscreen if launch.fullscreen is None else launch.fullscreen:
            navigator.set_fullscreen(True)
        if launch.table:
            from game.screens.registry import CASINO

            self._play(CASINO.sit(navigator, *launch.table))
        else:
            self.show_title()
        if launch.challenge:
            from game.screens.tour.menus.challenges import ChallengesPage

            page = ChallengesPage(navigator, launch.challenge)
            navigator.push(page)
            page.start()

    def show_title(self) -> None:
        game = self._unfinished()
        unfinished = Unfinished(game, partial(self._resume, game)) if game else None
        self.navigator.show(Title(self.navigator, self._begin, unfinished))

    def _unfinished(self) -> saved.Overview | None:
        """Find the latest game that can be continued. `store.games` omits one still in its first round."""
        keys = [saved.last_key(self.store), *self.store.games(), *built_in_files()]
        modes = [name for name, mode in LISTINGS.items() if mode.continues]
        found = (saved.overview(self.store, key, modes) for key in keys if key and not on_cabinet(key))
        games = filter(None, found)
        return next(
            (game for game in games if not game.ended or LISTINGS[game.mode].resumes_when_ended), None
        )

    def _begin(self, mode: str) -> None:
        _mode(mode).begin(self.navigator, self._play)

    def _resume(self, found: saved.Overview) -> None:
        if game := _mode(found.mode).resume(self.navigator, found.key):
            self._play(game)
        else:
            self.show_title()

    def _play(self, game: "Game") -> None:
        from game.screens.table_screen import TableScreen
        from game.screens.tour.lesson.screen import offer_lesson
        from game.states.context import Exits

        launch = self.navigator.launch
        if LISTINGS[game.mode].continues:
            game.shoe.stack(launch.cards)
            launch.cards = []
            saved.mark_as_last(self.store, game.mode, game.key)
            game.save()
        exits = Exits(self._again, self.show_title)
        table = TableScreen(self.navigator, game, exits, self._pause)
        self.navigator.show(table)
        offer_lesson(self.navigator, table, self._pause)

    def _again(self, ended: "Game") -> "Game":
        game = _mode(ended.mode).again(self.navigator, ended)
        game.save()
        return game

    def _pause(self, table: "TableScreen") -> None:
        from game.screens.pause import Pause

        self.navigator.push(Pause(self.navigator, table, self.show_title))

    def handle(self, press: Press) -> bool:
        navigator, stage = self.navigator, self.navigator.stage
        if navigator.screen.takes_controls() or (press.letter and navigator.screen.takes_letters()):
            return False
        if Intent.FULLSCREEN in press.intents:
            navigator.set_fullscreen(not stage.display.fullscreen)
        elif Intent.MUTE in press.intents:
            stage.muted = not stage.muted
        else:
            return Intent.HELP in press.intents and self._show_help()
        return True

    def _show_help(self) -> bool:
        """Open the help. Return False if it is open already."""
        from game.screens.help import Help
        from game.screens.table_screen import TableScreen

        screen = self.navigator.screen
        if isinstance(screen, TableScreen):
            screen.show_help()
        elif not isinstance(screen, Help):
            self.navigator.push(Help(self.navigator))
        return not isinstance(screen, Help)

    def ask_to_close(self) -> None:
        if not any(screen.asks_before_closing() for screen in self.navigator.screens):
            self.navigator.quit()

    def update(self, dt: float) -> None:
        if notice := saved.take_notice(self.store):
            self.navigator.toast(notice, _NOTICE_SECONDS)

    def draw(self) -> None:
        """Draw nothing, since only a cabinet draws over the screens."""

    def close(self) -> None:
        self.store.commit()


def _mode(name: str) -> "Mode":
    from game.screens.registry import MODES

    return MODES[name]
