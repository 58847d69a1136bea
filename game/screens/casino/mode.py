"""How a Casino game is begun and resumed."""

from functools import partial

from game.modes import saved
from game.modes.casino import Casino
from game.modes.casino.without_table import games_without_table
from game.modes.game import Game
from game.rules import Rules
from game.screens.casino.presenter import CasinoPresenter
from game.screens.chooser import Chooser, starting_chips
from game.screens.leaks import LeaksPage
from game.screens.mode import Link, Mode, Play
from game.screens.navigator import Navigator
from game.states.context import TableContext
from game.states.presenter import Presenter
from game.store import Store
from game.tables.catalogue import Table, list_tables
from game.tables.own import is_own
from game.words import N_


class CasinoMode(Mode):
    game = Casino
    art = "emblems/strip"
    needs_table = on_cabinet = True
    records = (Link("leaks", N_("Leaks"), N_("The mistakes that cost you most"), LeaksPage),)

    def begin(self, navigator: Navigator, play: Play) -> None:
        def sit(key: str, rules: Rules) -> None:
            play(self.sit(navigator, key, rules))

        tables = list_tables(navigator.launch.data_dir)
        chips_at, deleted = partial(_chips_at, navigator.store), partial(_deleted_tables, navigator)
        navigator.push(Chooser(navigator, tables, sit, chips_at=chips_at, deleted=deleted))

    def sit(self, navigator: Navigator, key: str, rules: Rules) -> Game:
        return Casino.sit(key, rules, navigator.store, navigator.coach, navigator.launch.rng)

    def resume(self, navigator: Navigator, key: str) -> Game | None:
        return Casino.resume(key, navigator.store, navigator.coach, navigator.launch.data_dir)

    def again(self, navigator: Navigator, ended: Game) -> Game:
        assert isinstance(ended, Casino)
        return ended.start_again()

    def present(self, navigator: Navigator, table: TableContext) -> Presenter:
        assert isinstance(table.game, Casino)
        return CasinoPresenter(table, table.game, navigator)


def _chips_at(store: Store, key: str, rules: Rules) -> int:
    game = saved.overview(store, key)
    return game.bankroll if game and not game.ended else starting_chips(key, rules)


def _deleted_tables(navigator: Navigator) -> list[Table]:
    """List the player's own tables that have a saved game, but whose file is deleted or invalid."""
    games = games_without_table(navigator.store, navigator.coach, navigator.launch.data_dir)
    own = (game for game in games if is_own(game.key) and "?" not in game.key)
    return [Table(game.key, game.rules.name, game.rules, deleted=True) for game in own]
