"""How a run of the Tour is begun, resumed and named."""

import random
from collections.abc import Mapping

from game.analysis.coach import Coach
from game.modes.game import Game
from game.modes.tour import Tour, load_plan, start
from game.rules import Rules
from game.rules.tour.build import gilding_of
from game.screens.mode import Mode, Play
from game.screens.navigator import Navigator
from game.screens.tour.help import draw_help
from game.screens.tour.presenter import TourPresenter
from game.screens.tour.scores import Scores
from game.states.context import TableContext
from game.states.presenter import Presenter
from game.store import Store
from game.view import theme
from game.view.table_dealer import CROUPIER
from game.words import N_, _


class TourMode(Mode):
    game = Tour
    title = N_("The Tour")
    tagline = N_("Five floors. Skill sets the score.")
    art = "emblems/owl"
    on_cabinet = True
    resumes_when_ended = True  # until its initials are in
    pages = (("scores", N_("High scores"), Scores),)
    help_pages = ((N_("The Tour"), draw_help),)

    def new_game(self, key: str, rules: Rules, store: Store, coach: Coach, rng: random.Random | None) -> Game:
        return start.cabinet_run(key, store, coach, rng)

    def begin(self, navigator: Navigator, play: Play) -> None:
        play(self.resume(navigator, self.name) or self._new_run(navigator, 1))

    def again(self, navigator: Navigator, ended: Game) -> Game:
        assert isinstance(ended, Tour)
        return self._new_run(navigator, ended.run.setup.tier)

    def present(self, navigator: Navigator, table: TableContext) -> Presenter:
        assert isinstance(table.game, Tour)
        return TourPresenter(navigator, table, table.game)

    def game_name(self, table_name: str) -> str:
        return _(self.title)

    def name_and_look(self, key: str, table_name: str) -> tuple[str, theme.Look]:
        """A round carries its dealer's name, or in the first release its floor's."""
        plan = load_plan()
        floors = (floor for floor in plan.floors if table_name in (floor.name, plan.dealers[floor.boss].name))
        floor = next(floors, plan.floors[0])
        return _(table_name), theme.Look(floor.felt, _dealer_named(table_name) or floor.boss)

    def dealer_and_gilding(self, rules: Rules) -> tuple[str, Mapping[str, int]]:
        return _dealer_named(rules.name) or CROUPIER, gilding_of(load_plan(), rules)

    def _new_run(self, navigator: Navigator, tier: int) -> Tour:
        return start.new_run(navigator.store, navigator.coach, navigator.launch.rng, tier=tier)


def _dealer_named(name: str) -> str | None:
    return next((dealer.id for dealer in load_plan().dealers.values() if dealer.name == name), None)
