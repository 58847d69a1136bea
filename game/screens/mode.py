"""What the menus need to know of a mode. `game/screens/registry.py` lists them."""

import random
from collections.abc import Callable, Mapping
from typing import NamedTuple

from game.analysis.coach import Coach
from game.modes.game import Game
from game.modes.listing import LISTINGS
from game.rules import Rules
from game.rules.record import Record
from game.screens.navigator import Navigator
from game.states.context import TableContext
from game.states.presenter import Presenter
from game.store import Store
from game.view.drawing import theme
from game.view.stage import Stage
from game.view.table.hud import Hud
from game.view.table.table_dealer import CROUPIER
from game.view.widgets.scene import Scene

Play = Callable[[Game], None]  # takes the player to the table


class Link(NamedTuple):
    """A button that opens a page. Its label and its note are in English."""

    name: str
    label: str
    note: str
    page: Callable[[Navigator], Scene]


class Mode:
    """Begins and resumes a mode's games. They are saved under its name, or the table's key if it needs one.

    The Casino uses the tables' own slots, so any other mode that `needs_table` must override `Game.slot_of`.
    """

    game: type[Game]
    art: str
    needs_table = False
    on_cabinet = False
    records: tuple[Link, ...] = ()  # its own pages under Records
    help_pages: tuple[tuple[str, Callable[[Stage], None]], ...] = ()  # each a title, and what draws it

    @property
    def name(self) -> str:
        return self.game.mode

    @property
    def title(self) -> str:
        return LISTINGS[self.name].title

    @property
    def tagline(self) -> str:
        return LISTINGS[self.name].tagline

    def warm_up(self) -> None:
        """Load what would hold up a frame at its first use. This runs on a thread, after the first frame."""

    def new_game(self, key: str, rules: Rules, store: Store, coach: Coach, rng: random.Random | None) -> Game:
        """Make a game without saving it. Only a mode that `needs_table` uses `rules`."""
        return self.game(key, rules, store, coach, rng)

    def begin(self, navigator: Navigator, play: Play) -> None:
        """Start the mode from the title screen: ask whatever must be asked, and then `play` a game."""
        game = self.resume(navigator, self.name)
        play(game if game and not game.ending else self._fresh(navigator, self.name, Rules()))

    def resume(self, navigator: Navigator, key: str) -> Game | None:
        return self.game.load(key, navigator.store, navigator.coach)

    def again(self, navigator: Navigator, ended: Game) -> Game:
        return self._fresh(navigator, ended.key, ended.rules)

    def present(self, navigator: Navigator, table: TableContext) -> Presenter:
        return Presenter(table, Hud(table.stage, table.game, table.tableau, table.effects))

    def game_name(self, table_name: str) -> str:
        """Return the name under which the statistics list a key's rounds."""
        return table_name

    def name_and_look(self, key: str, table_name: str) -> tuple[str, theme.Look]:
        """Return the name and the look of a saved round's table."""
        return table_name, theme.look_of(key)

    def room_of(self, key: str, record: Record) -> theme.Room:
        """Return the room in which a saved round was played."""
        return self.name_and_look(key, record.rules.name)[1].room

    def dealer_and_gilding(self, record: Record) -> tuple[str, Mapping[str, int]]:
        """Return who dealt a saved round, and the layers on each gilded rank."""
        return CROUPIER, {}

    def _fresh(self, navigator: Navigator, key: str, rules: Rules) -> Game:
        return self.new_game(key, rules, navigator.store, navigator.coach, navigator.launch.rng)
