"""Plain blackjack at one table, with a bankroll that lasts from day to day."""

import random
from typing import Self

from game.modes.coach import Coach
from game.modes.game import Game
from game.rules import Rules
from game.store import Store


class Casino(Game):
    mode = "casino"

    @classmethod
    def sit(
        cls, key: str, rules: Rules, store: Store, coach: Coach, rng: random.Random | None = None
    ) -> Self:
        """The saved game at this table, or a new bankroll if there is none or it has ended."""
        game = cls(key, rules, store, coach, rng)
        saved = store.get(game.slot)
        if saved and not saved["ending"]:
            game.restore(saved)
            if game.round is None:  # the table's file may have changed its limits since
                game.ending = rules.ending(game.bankroll)
        return game
