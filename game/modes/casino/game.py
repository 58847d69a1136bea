"""Plain blackjack at one table, with a bankroll that lasts from day to day."""

import random
from collections.abc import Sequence
from pathlib import Path
from typing import Self

from game.analysis.coach import Coach
from game.modes.casino.plans import plan_at
from game.modes.graded import GradedGame
from game.modes.saved import Saved
from game.rules import Bet, Card, Rules
from game.rules.advice import Verdict
from game.rules.counting.bets import BettingPlan, BetVerdict
from game.rules.credit import after_paid_round
from game.rules.events import Event
from game.rules.tricks import TrickRound
from game.store import SavedRound, Store
from game.store.shapes import convert
from game.tables.catalogue import rules_of


class Casino(GradedGame):
    mode = "casino"

    # The table's rules as its file has them, while this game still keeps its own: until the open round is
    # over, or because they would end the game.
    new_rules: Rules | None = None
    restaked = False  # the last round emptied the bankroll, and a cabinet refilled it
    bet_verdict: BetVerdict | None = None  # on the latest bet, if the player had a plan

    @classmethod
    def sit(
        cls, key: str, rules: Rules, store: Store, coach: Coach, rng: random.Random | None = None
    ) -> Self:
        """Load the saved game at this table, or start a new one if there is none or it has ended."""
        game = cls.load(key, store, coach)
        if game is None or game.ending:
            return cls(key, rules, store, coach, rng)
        game._follow(rules)
        return game

    @classmethod
    def resume(cls, key: str, store: Store, coach: Coach, data_dir: Path | None) -> Self | None:
        """Load the saved game, unless it has ended. If its table is gone or broken, it keeps its rules."""
        game = cls.load(key, store, coach)
        if game is None or game.ending:
            return None
        game._follow(rules_of(key, data_dir) or game.rules)
        return game

    @property
    def ended_by_new_rules(self) -> bool:
        """Whether the new rules would end the game, which calls for `keep_old_rules` or `start_again`."""
        return bool(
            self.new_rules and not (self.round or self.ending) and self.new_rules.ending(self.bankroll)
        )

    @property
    def plan(self) -> BettingPlan | None:
        return plan_at(self.store, self.key, self.rules, self.standard.counted_by)

    def judge_bets(self, bets: Sequence[Bet]) -> BetVerdict | None:
        """Judge the next round's main bets by the player's plan, if there is one."""
        plan, staked = self.plan, sum(bet.main for bet in bets) // self.rules.least_bets
        return plan.judge(staked, self.shoe.discards, self.rules, self.bankroll) if plan else None

    def deal(self, bets: Sequence[Bet]) -> list[Event]:
        self.bet_verdict = self.judge_bets(bets)
        return super().deal(bets)

    def keep_old_rules(self) -> None:
        """Keep the saved rules until the game is next opened, when the player is asked again."""
        self.new_rules = None

    def start_again(self) -> Self:
        """Start and save a new game, under the rules in the table's file."""
        game = type(self)(self.key, self.new_rules or self.rules, self.store, self.coach, self.shoe.rng)
        game.save()
        return game

    def _follow(self, rules: Rules) -> None:
        """Adopt the table's rules, or hold them in `new_rules` if a round is open or they end the game."""
        if self.round or rules.ending(self.bankroll):
            self.new_rules = rules
        else:
            self.rules, self.new_rules = rules, None
            self.shuffle_if_due()

    def _for_history(self, saved: SavedRound, seen: Sequence[Card]) -> SavedRound:
        return super()._for_history(saved, seen)._replace(bet_verdict=self.bet_verdict)

    def as_dict(self) -> Saved:
        return super().as_dict() | (
            {"bet_verdict": self.bet_verdict} if self.round and self.bet_verdict else {}
        )

    def _restore(self, saved: Saved) -> None:
        super()._restore(saved)
        self.bet_verdict = convert(saved.get("bet_verdict"), BetVerdict | None)

    def _book(self, played: TrickRound, verdicts: tuple[Verdict, ...]) -> None:
        super()._book(played, verdicts)
        if self.round_limit:
            left, rounds_left = self.bankroll, self.round_limit - self.tally.rounds
            self.bankroll, self.ending = after_paid_round(self.rules, left, rounds_left)
            self.restaked = self.bankroll != left
        if self.new_rules and not self.ending:
            self._follow(self.new_rules)
