"""How a run of the Tour is begun, resumed and named."""

import random

from game.analysis.coach import Coach
from game.modes.game import Game
from game.modes.tour import Tour, load_plan, start
from game.rules import Rules
from game.screens.mode import Mode, Play
from game.screens.navigator import Navigator
from game.screens.tour.help import draw_help
from game.screens.tour.presenter import TourPresenter
from game.screens.tour.scores import Scores
from game.states.context import TableContext
from game.states.presenter import Presenter
from game.store import Store
from game.view import theme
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
        """A run's rounds carry the name of their floor."""
        floor = next((floor for floor in load_plan().floors if floor.name == table_name), None)
        if floor is None:
            return super().name_and_look(key, table_name)
        return _(table_name), theme.Look(floor.felt, floor.boss)

    def _new_run(self, navigator: Navigator, tier: int) -> Tour:
        return start.new_run(navigator.store, navigator.coach, navigator.launch.rng, tier=tier)
