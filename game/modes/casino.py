"""Plain blackjack at one table, with a bankroll that lasts from day to day."""

import random
from pathlib import Path
from typing import Self

from game.analysis.coach import Coach
from game.modes.game import Game
from game.rules import Rules, make_rules
from game.store import Store
from game.tables.catalogue import rules_of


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
                if game.ending:
                    game.save()
        return game

    @classmethod
    def resume(cls, key: str, store: Store, coach: Coach, data_dir: Path | None) -> Self | None:
        """The saved game, unless it has ended. A table that is gone or broken keeps its saved rules."""
        saved = store.get(f"game:{key}")
        if not saved or saved["ending"] or saved["mode"] != cls.mode:
            return None
        rules = rules_of(key, data_dir) or make_rules(saved["rules"], new_game=False)
        return cls.sit(key, rules, store, coach)
