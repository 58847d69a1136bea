"""How a match is begun, and begun again."""

import random
from collections.abc import Sequence

from game.analysis.coach import Coach
from game.modes.game import Game
from game.modes.versus import Versus
from game.rules import Rules
from game.rules.versus.match import Seat
from game.screens.mode import Mode, Play
from game.screens.navigator import Navigator
from game.screens.versus.hud import LOOK
from game.screens.versus.presenter import VersusPresenter
from game.screens.versus.seating import USUAL_SEATS, Seating
from game.states.context import TableContext
from game.states.presenter import Presenter
from game.store import Store
from game.view.drawing import theme
from game.words import _


class VersusMode(Mode):
    game = Versus
    art = "emblems/versus"
    on_cabinet = True

    def new_game(self, key: str, rules: Rules, store: Store, coach: Coach, rng: random.Random | None) -> Game:
        return Versus(key, USUAL_SEATS, store, coach, rng)

    def begin(self, navigator: Navigator, play: Play) -> None:
        def start(seats: Sequence[Seat]) -> None:
            play(self.new_match(navigator, self.name, seats))

        saved = Versus.load(self.name, navigator.store, navigator.coach)
        resume = (lambda: play(saved)) if saved and not saved.ending else None
        navigator.push(Seating(navigator, start, saved.match.seats if saved else USUAL_SEATS, resume=resume))

    def new_match(self, navigator: Navigator, key: str, seats: Sequence[Seat]) -> Versus:
        return Versus(key, seats, navigator.store, navigator.coach, navigator.launch.rng)

    def again(self, navigator: Navigator, ended: Game) -> Game:
        assert isinstance(ended, Versus)
        game = self.new_match(navigator, ended.key, ended.match.seats)
        game.follow(ended)
        return game

    def present(self, navigator: Navigator, table: TableContext) -> Presenter:
        assert isinstance(table.game, Versus)
        return VersusPresenter(table, table.game, navigator)

    def name_and_look(self, key: str, table_name: str) -> tuple[str, theme.Look]:
        return _(self.title), LOOK
