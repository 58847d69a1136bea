"""The Tour: five floors, where skill sets the score."""

import random
import tomllib
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Self

from game.analysis.coach import Coach
from game.modes.game import Game
from game.modes.saved import Saved, upgraded, versioned
from game.modes.tour.scores import HighScores
from game.modes.tour.upgrades import UPGRADES
from game.paths import ASSETS
from game.rules import Bet, Round, Stack
from game.rules.events import Event
from game.rules.position import Verdict
from game.rules.table import Ending
from game.rules.tour import Judged, Plan, Run, Scoring, read_plan, sensible_bet
from game.store import Store


@cache
def load_plan() -> Plan:
    floors, perks = (ASSETS / "tour" / name for name in ("floors.toml", "perks.toml"))
    return read_plan(tomllib.loads(floors.read_text("utf-8")), tomllib.loads(perks.read_text("utf-8")))


def _cards_at_each_move(played: Round) -> Iterator[tuple[str, str]]:
    """The hand that was asked, and the dealer's."""
    again = Round(played.rules, played.bets, played.bankroll, Stack(played.cards))
    for move in played.actions:
        yield " ".join(again.hand.cards), " ".join(again.dealer.cards)
        again.play(move)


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
    def new(
        cls, key: str, store: Store, coach: Coach, rng: random.Random | None = None, tier: int = 1
    ) -> Self:
        """A run that is not saved yet."""
        return cls(key, Run.new(load_plan(), tier, rng or random.SystemRandom()), store, coach, rng)

    @classmethod
    def _blank(cls, key: str, saved: Saved, store: Store, coach: Coach) -> Self:
        return cls(key, Run.from_dict(load_plan(), upgraded(saved["run"], UPGRADES)), store, coach)

    def forget(self) -> None:
        """Delete the saved run, in one commit with whatever was put before, such as its high score."""
        self.store.put(self.slot, None)
        self.saved = self.store.commit()

    @property
    def multiplier(self) -> float:
        return self.run.multiplier_after(self.verdicts_so_far)

    @property
    def suggested_bet(self) -> int:
        return sensible_bet(self.run, self.bankroll)

    @property
    def needs_shuffle(self) -> bool:
        """Each floor has its own shoe, so the last round of one is followed by no shuffle."""
        return not self.run.offer and (super().needs_shuffle or self.shoe.rules.name != self.rules.name)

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
        self.shuffle_if_due()
        self.save()

    def _book(self, played: Round, verdicts: tuple[Verdict, ...]) -> None:
        super()._book(played, verdicts)
        shown = _cards_at_each_move(played)
        moves = [Judged(*cards, verdict) for cards, verdict in zip(shown, verdicts, strict=True)]
        self.scoring = self.run.book(played, moves)
        self.ending = self.run.ending
        self.rules = self.run.rules
        if self.ending is Ending.CLEARED:
            HighScores(self.store).unlock(self.run.next_tier)

    def as_dict(self) -> Saved:
        return {**super().as_dict(), "run": versioned(self.run.as_dict(), UPGRADES)}
