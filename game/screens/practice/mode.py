"""How Practice is begun."""

from game.modes.practice import Practice
from game.rules import Rules
from game.screens.chooser import Chooser
from game.screens.mode import Mode, Play
from game.screens.navigator import Navigator
from game.screens.practice.drills import DrillPage
from game.screens.practice.presenter import PracticePresenter
from game.states.context import TableContext
from game.states.presenter import Presenter
from game.tables.catalogue import list_tables


class PracticeMode(Mode):
    game = Practice
    art = "emblems/practice"
    needs_table = True

    def begin(self, navigator: Navigator, play: Play) -> None:
        def sit(key: str, rules: Rules) -> None:
            practice = Practice.sit(key, rules, navigator.store, navigator.coach, navigator.launch.rng)
            navigator.push(DrillPage(navigator, practice, practice.drill))

        navigator.push(Chooser(navigator, list_tables(navigator.launch.data_dir), sit, chips_at=None))

    def present(self, navigator: Navigator, table: TableContext) -> Presenter:
        assert isinstance(table.game, Practice)
        return PracticePresenter(table, table.game, navigator)
