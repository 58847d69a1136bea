"""The games that the attract loop plays by itself. None of them saves anything."""

import random
from collections.abc import Collection

from game.modes.casino import Casino
from game.modes.game import Game
from game.modes.tour import load_plan
from game.modes.tour.demo import demo_tour
from game.rules import Bet, Rules
from game.screens.navigator import Navigator
from game.screens.pilot import Pilot
from game.screens.table_screen import TableScreen
from game.screens.tour.hud import TourHud
from game.screens.versus.exhibition import exhibition
from game.states import Payout
from game.states.context import Exits
from game.store import Store
from game.words import _

_THINKS = 1.3  # The seconds before each press, in which a passer-by can see the hand.


class Demo:
    """A table that plays itself, and a line that says what it shows."""

    def __init__(self, navigator: Navigator, game: Game) -> None:
        self.table = TableScreen(navigator, game, Exits(lambda ended: ended, lambda: None))

    @property
    def caption(self) -> str:
        raise NotImplementedError

    def update(self, dt: float) -> None:
        self.table.update(dt)


class _PilotedDemo(Demo):
    def __init__(self, navigator: Navigator, game: Game) -> None:
        super().__init__(navigator, game)
        self._pilot = Pilot(self.table, thinks=_THINKS)

    def update(self, dt: float) -> None:
        self._pilot.update(dt)
        super().update(dt)


class TourDemo(_PilotedDemo):
    def __init__(self, navigator: Navigator, rng: random.Random, shown: Collection[str]) -> None:
        tour = demo_tour(load_plan(), navigator.coach, rng, shown)
        super().__init__(navigator, tour)
        self.charms = [held.id for held in tour.run.build.charms]

    @property
    def caption(self) -> str:
        context = self.table.context
        assert isinstance(context.hud, TourHud)
        if context.tableau.sleeve and not context.tableau.sleeve.used:
            return _("Swap in the card up your sleeve")
        if isinstance(self.table.machine.state, Payout) and context.hud.take:
            return _("Your charms make a win take more")
        return _("Break the boss's bank before midnight")


class CasinoDemo(_PilotedDemo):
    def __init__(self, navigator: Navigator, rng: random.Random) -> None:
        game = Casino("strip", Rules(), Store(), navigator.coach, rng)
        game.last_bets = (Bet(game.rules.max_bet // 10),)
        super().__init__(navigator, game)

    @property
    def caption(self) -> str:
        return _("Get closer to 21 than the dealer")


class VersusDemo(Demo):
    def __init__(self, navigator: Navigator, rng: random.Random) -> None:
        super().__init__(navigator, exhibition(navigator.coach, rng))

    @property
    def caption(self) -> str:
        return _("Versus: take the card that your rival needs")
