"""How Practice is begun."""

from typing import TYPE_CHECKING

from game.modes.practice import Practice
from game.rules import Rules
from game.screens.mode import Mode, Play
from game.screens.navigator import Navigator
from game.tables.catalogue import list_tables
from game.words import N_

if TYPE_CHECKING:
    from game.states.context import TableContext
    from game.states.presenter import Presenter


class PracticeMode(Mode):
    game = Practice
    title = N_("Practice")
    tagline = N_("Master the chart, with nothing at stake")
    art = "emblems/practice"
    needs_table = True
    continues = False

    def begin(self, navigator: Navigator, play: Play) -> None:
        from game.screens.chooser import Chooser
        from game.screens.practice.drills import DrillPage

        def sit(key: str, rules: Rules) -> None:
            practice = Practice.sit(key, rules, navigator.store, navigator.coach, navigator.launch.rng)
            navigator.push(DrillPage(navigator, practice, practice.drill))

        navigator.push(Chooser(navigator, list_tables(navigator.launch.data_dir), sit, chips_at=None))

    def present(self, navigator: Navigator, table: "TableContext") -> "Presenter":
        from game.screens.practice.presenter import PracticePresenter

        assert isinstance(table.game, Practice)
        return PracticePresenter(table, table.game, navigator)
