"""Plain blackjack at one table, with a bankroll that lasts from day to day."""

import random
from pathlib import Path
from typing import Self

from game.analysis.coach import Coach
from game.modes.graded import GradedGame
from game.rules import Rules
from game.rules.advice import Verdict
from game.rules.credit import after_paid_round
from game.rules.tricks import TrickRound
from game.store import Store
from game.tables.catalogue import rules_of


class Casino(GradedGame):
    mode = "casino"

    # The table's rules as its file has them, while this game still keeps its own: until the open round is
    # over, or because they would end the game.
    new_rules: Rules | None = None
    restaked = False  # the round just closed emptied the purse, and a cabinet's credit filled it again

    @classmethod
    def sit(
        cls, key: str, rules: Rules, store: Store, coach: Coach, rng: random.Random | None = None
    ) -> Self:
        """The saved game at this table, or a new bankroll if there is none or it has ended."""
        game = cls.load(key, store, coach)
        if game is None or game.ending:
            return cls(key, rules, store, coach, rng)
        game._follow(rules)
        return game

    @classmethod
    def resume(cls, key: str, store: Store, coach: Coach, data_dir: Path | None) -> Self | None:
        """The saved game, unless it has ended. A table that is gone or broken keeps its saved rules."""
        game = cls.load(key, store, coach)
        if game is None or game.ending:
            return None
        game._follow(rules_of(key, data_dir) or game.rules)
        return game

    @property
    def ended_by_new_rules(self) -> bool:
        """Whether to ask the player: `keep_old_rules`, or `start_again` under the new."""
        return bool(
            self.new_rules and not (self.round or self.ending) and self.new_rules.ending(self.bankroll)
        )

    def keep_old_rules(self) -> None:
        """For this sitting. The next one asks again."""
        self.new_rules = None

    def start_again(self) -> Self:
        """A new bankroll under the table's rules as they now are."""
        game = type(self)(self.key, self.new_rules or self.rules, self.store, self.coach, self.shoe.rng)
        game.save()
        return game

    def _follow(self, rules: Rules) -> None:
        """A change to a table's file never ends a game by itself."""
        if self.round or rules.ending(self.bankroll):
            self.new_rules = rules
        else:
            self.rules, self.new_rules = rules, None
            self.shuffle_if_due()

    def _book(self, played: TrickRound, verdicts: tuple[Verdict, ...]) -> None:
        super()._book(played, verdicts)
        if self.round_limit:
            left, rounds_left = self.bankroll, self.round_limit - self.tally.rounds
            self.bankroll, self.ending = after_paid_round(self.rules, left, rounds_left)
            self.restaked = self.bankroll != left
        if self.new_rules and not self.ending:
            self._follow(self.new_rules)
