"""The Tour: five floors, where skill sets the score."""

import random
import tomllib
from collections.abc import Sequence
from functools import cache
from itertools import takewhile
from typing import Any, Self

from game.analysis.coach import Coach
from game.modes.game import Game
from game.modes.scores import HighScores
from game.paths import ASSETS
from game.rules import Bet, Round
from game.rules.events import Event
from game.rules.position import Verdict
from game.rules.table import Ending
from game.rules.tour import Judged, Plan, Run, Scoring, read_plan, sensible_bet
from game.store import Store


@cache
def load_plan() -> Plan:
    floors, perks = (ASSETS / "tour" / name for name in ("floors.toml", "perks.toml"))
    return read_plan(tomllib.loads(floors.read_text("utf-8")), tomllib.loads(perks.read_text("utf-8")))


def is_tour(key: str) -> bool:
    """Whether a game's key is the Tour's, on the desktop or on a cabinet."""
    return key.partition("+")[0] == Tour.mode


class Tour(Game):
    """A `Game` that waits for `choose_perk` whenever `run.offer` is not empty."""

    mode = "tour"

    def __init__(
        self, key: str, run: Run, store: Store, coach: Coach, rng: random.Random | None = None
    ) -> None:
        super().__init__(key, run.rules, store, coach, rng)
        self.run = run
        self.scoring: Scoring | None = None  # of the round just closed

    @classmethod
    def start(
        cls, key: str, store: Store, coach: Coach, rng: random.Random | None = None, tier: int = 1
    ) -> Self:
        tour = cls(key, Run.new(load_plan(), tier, rng or random.SystemRandom()), store, coach, rng)
        tour.save()
        return tour

    @classmethod
    def resume(cls, key: str, store: Store, coach: Coach) -> Self | None:
        """The saved run, even an ended one: its initials may still have to be entered."""
        saved = store.get(f"game:{key}")
        if not saved:
            return None
        tour = cls(key, Run.from_dict(load_plan(), saved["run"]), store, coach)
        tour.restore(saved)
        return tour

    def forget(self) -> None:
        """Delete the saved run, in one commit with whatever was put before, such as its high score."""
        self.store.put(self.slot, None)
        self.saved = self.store.commit()

    @property
    def multiplier(self) -> float:
        """With those of the open round's verdicts that are already in. Never waits for the coach."""
        judged = takewhile(lambda choice: choice.advice.done(), self.choices if self.round else ())
        return self.run.multiplier_after([choice.verdict() for choice in judged])

    @property
    def suggested_bet(self) -> int:
        return sensible_bet(self.run, self.bankroll)

    @property
    def needs_shuffle(self) -> bool:
        return super().needs_shuffle or self.shoe.rules.name != self.rules.name  # each floor has its own shoe

    def deal(self, bets: Sequence[Bet]) -> list[Event]:
        assert not self.run.offer
        events = super().deal(bets)
        self.scoring = None
        return events

    def choose_perk(self, index: int) -> None:
        """Go up a floor, which adds its welcome to the bankroll and cools the multiplier."""
        self.bankroll += self.run.choose_perk(index)
        self.tally.peak = max(self.tally.peak, self.bankroll)
        self.rules = self.run.rules
        self.last_bets = ()  # the limits have changed
        self.save()

    def _book(self, played: Round, verdicts: tuple[Verdict, ...]) -> None:
        super()._book(played, verdicts)
        seen = (choice.position for choice in self.choices)
        moves = [Judged(at.player, at.dealer, verdict) for at, verdict in zip(seen, verdicts, strict=True)]
        self.scoring = self.run.book(played, moves)
        self.ending = self.run.ending
        self.rules = self.run.rules
        if self.ending is Ending.CLEARED:
            HighScores(self.store).unlock(self.run.next_tier)

    def as_dict(self) -> dict[str, Any]:
        return {**super().as_dict(), "run": self.run.as_dict()}
