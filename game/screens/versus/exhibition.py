"""A match between rivals, which plays itself on a table and saves nothing."""

import random

from game.analysis.coach import Coach
from game.modes.versus import Versus
from game.rules.versus.match import LEAST_PLAYERS, Seat
from game.rules.versus.rivals import RIVALS
from game.store import Store


def exhibition(coach: Coach, rng: random.Random) -> Versus:
    game = Versus(
        Versus.mode, [Seat(key) for key in rng.sample(list(RIVALS), LEAST_PLAYERS)], Store(), coach, rng
    )
    game.recorded = False
    return game
