"""The desktop game: where it starts, how games are seated, and the keys that work everywhere."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.cabinet.cabinet import on_cabinet
from game.device.intents import Intent, Press
from game.modes.casino import Casino
from game.modes.game import Game
from game.modes.practice import Practice
from game.modes.scores import HighScores
from game.modes.tour import Tour
from game.rules import Rules
from game.screens.chooser import Chooser, starting_chips
from game.screens.help import Help
from game.screens.navigator import Navigator
from game.screens.pause import Pause
from game.screens.settings import set_fullscreen
from game.screens.table import TableScreen
from game.screens.tiers import Tiers
from game.screens.title import Doors, Title
from game.states.seat import Host
from game.tables.catalogue import built_in, list_tables

_TOUR, _LAST = "tour", "last"


class Desktop:
    def __init__(self, navigator: Navigator) -> None:
        self.navigator = navigator
        self.store = navigator.store
        launch = navigator.launch
        if navigator.stage.settings.fullscreen if launch.fullscreen is None else launch.fullscreen:
            set_fullscreen(navigator, True)
        if launch.table:
            self._sit(*launch.table)
        else:
            self.show_title()

    def show_title(self) -> None:
        saved = self._unfinished()
        casino, practice = (
            partial(self._choose, self._sit, self._chips_at),
            partial(self._choose, self._practise, None),
        )
        resume = partial(self._resume, saved["key"]) if saved else None
        self.navigator.show(Title(self.navigator, Doors(self._tour, casino, practice, resume, saved)))

    def _unfinished(self) -> dict[str, Any] | None:
        """The game last played that can go on. An ended run can, until its initials are in."""
        last = self.store.get(_LAST)
        keys = [last["key"]] if last else []
        keys += [key for key in self.store.games() if not on_cabinet(key)]
        keys += built_in()  # left in their very first round
        games = filter(None, (self.store.get(f"game:{key}") for key in keys))
        return next((game for game in games if game["mode"] == Tour.mode or not game["ending"]), None)

    def _chips_at(self, key: str, rules: Rules) -> int:
        saved = self.store.get(f"game:{key}")
        return int(saved["bankroll"]) if saved and not saved["ending"] else starting_chips(key, rules)

    def _choose(
        self, then: Callable[[str, Rules], None], chips_at: Callable[[str, Rules], int] | None
    ) -> None:
        self.navigator.push(
            Chooser(self.navigator, list_tables(self.navigator.launch.data_dir), then, chips_at=chips_at)
        )

    def _tour(self) -> None:
        resume = partial(self._resume, _TOUR) if self.store.get(f"game:{_TOUR}") else None
        if resume or HighScores(self.store).unlocked > 1:
            self.navigator.push(Tiers(self.navigator, self._start_tour, resume))
        else:
            self._start_tour(1)

    def _start_tour(self, tier: int) -> None:
        self._play(self._new_tour(tier))

    def _new_tour(self, tier: int) -> Game:
        return Tour.start(_TOUR, self.store, self.navigator.coach, self.navigator.launch.rng, tier)

    def _casino(self, key: str, rules: Rules) -> Game:
        return Casino.sit(key, rules, self.store, self.navigator.coach, self.navigator.launch.rng)

    def _sit(self, key: str, rules: Rules) -> None:
        self._play(self._casino(key, rules))

    def _practise(self, key: str, rules: Rules) -> None:
        self._play(Practice.sit(key, rules, self.store, self.navigator.coach, self.navigator.launch.rng))

    def _resume(self, key: str) -> None:
        coach, folder = self.navigator.coach, self.navigator.launch.data_dir
        game = (
            Tour.resume(key, self.store, coach)
            if key == _TOUR
            else Casino.resume(key, self.store, coach, folder)
        )
        if game:
            self._play(game)

    def _play(self, game: Game) -> None:
        launch = self.navigator.launch
        if not isinstance(game, Practice):
            game.shoe.stack(launch.cards)
            launch.cards = []
            self.store.put(_LAST, {"mode": game.mode, "key": game.key})
            game.save()
        self.navigator.show(
            TableScreen(self.navigator, game, Host(self._again, self.show_title), self._pause)
        )

    def _again(self, ended: Game) -> Game:
        if isinstance(ended, Tour):
            return self._new_tour(ended.run.next_tier)
        return self._casino(ended.key, ended.rules)

    def _pause(self, table: TableScreen) -> None:
        self.navigator.push(Pause(self.navigator, table, self.show_title))

    def handle(self, press: Press) -> bool:
        navigator, stage = self.navigator, self.navigator.stage
        if navigator.screen.takes_controls() or (press.letter and navigator.screen.takes_letters()):
            return False
        if Intent.FULLSCREEN in press.intents:
            set_fullscreen(navigator, not stage.display.fullscreen)
        elif Intent.MUTE in press.intents:
            stage.muted = not stage.muted
        elif Intent.HELP in press.intents and not isinstance(navigator.screen, Help):
            navigator.push(Help(navigator))
        else:
            return False
        return True

    def ask_to_close(self) -> None:
        self.navigator.quit()

    def update(self, dt: float) -> None:
        """The desktop keeps no clocks."""

    def draw(self) -> None:
        """And it lays nothing over the screens."""

    def close(self) -> None:
        self.store.commit()
