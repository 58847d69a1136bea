"""A match in progress. Every bet is saved as it is made."""

import random
from collections.abc import Sequence
from operator import index
from typing import Self

from game.analysis.coach import Coach
from game.modes.game import Game
from game.modes.saved import Saved
from game.rules import Bet, Move, Rules
from game.rules.advice import Verdict
from game.rules.shoe import CardSource
from game.rules.table_rules import Ending
from game.rules.tricks import TrickRound
from game.rules.versus.match import Match, Player, Seat, player_key, table_for
from game.rules.versus.rivals import RIVALS, rival_bet
from game.rules.versus.round import MatchRound
from game.store import Store
from game.store.shapes import convert


class Versus(Game):
    """A match as a game. Call `bet` for each player in turn, `deal(match.bets)`, and go on as in `Game`."""

    mode = "versus"

    def __init__(
        self, key: str, seats: Sequence[Seat], store: Store, coach: Coach, rng: random.Random | None = None
    ) -> None:
        if any(seat.rival and seat.rival not in RIVALS for seat in seats):
            raise ValueError("no such rival")
        self.match = Match(seats)
        super().__init__(key, table_for(len(seats)), store, coach, rng)
        self.people = max(1, len(self.match.people))
        self._seed = (rng or random).getrandbits(32)  # saved, so that quitting cannot change a rival's bet

    @property
    def turn(self) -> int | None:
        """The seat that is to bet or to move."""
        if self.round is None:
            return None if self.ending else self.match.bettor
        return self.match.playing[self.round.hand.spot] if self.round.legal_moves else None

    @property
    def rival(self) -> str:
        """The key of the rival whose turn it is, or "" if it is no rival's turn."""
        return "" if self.turn is None else self.match.seats[self.turn].rival

    def bet(self, chips: int) -> None:
        assert self.turn is not None
        self.match.bet(self.turn, chips)
        self.save()

    def change_seat(self, number: int, seat: Seat) -> None:
        """Replace a seat, as when a person's controls have changed."""
        self.match.seats = tuple(seat if n == number else old for n, old in enumerate(self.match.seats))
        self.save()

    def rival_bet(self) -> int:
        assert self.turn is not None
        return rival_bet(
            self.match, self.turn, random.Random(f"{self._seed} {self.match.played} {self.turn}")
        )

    def rival_move(self) -> Move:
        """Return the rival's move, waiting for the coach if need be."""
        assert self.advice
        return RIVALS[self.rival].plays(self.advice.result())

    def take_aid(self) -> None:
        """Note the aid only in a person's turn. The pause page can open the chart in a rival's."""
        if not self.rival:
            super().take_aid()

    def _new_round(self, rules: Rules, bets: Sequence[Bet], bankroll: int, shoe: CardSource) -> TrickRound:
        if list(bets) != self.match.bets:
            raise ValueError("these are not the players' bets")
        return self.match.deal(rules, shoe)

    def _book(self, played: TrickRound, verdicts: tuple[Verdict, ...]) -> None:
        assert isinstance(played, MatchRound)
        super()._book(played, verdicts)
        match = self.match
        match.settle(played, verdicts)
        self.bankroll = match.players[min(match.people, default=0)].purse  # what a menu shows
        won = set(match.leaders) & set(match.people)
        self.ending = (Ending.GOAL if won else Ending.TIME) if match.over else None

    def _players(self) -> tuple[str, ...]:
        return tuple(player_key(self.match.seats, seat) for seat in self.match.playing)

    def as_dict(self) -> Saved:
        return {**super().as_dict(), "match": self.match.as_dict(), "seed": self._seed}

    @classmethod
    def _blank(cls, key: str, saved: Saved, store: Store, coach: Coach) -> Self:
        return cls(key, read_match(saved["match"]).seats, store, coach)

    def _restore(self, saved: Saved) -> None:
        self.match, self._seed = read_match(saved["match"]), index(saved["seed"])
        super()._restore(saved)
        if self.match.over and not self.ending:
            raise ValueError("a match that is over has an ending")


def read_match(saved: Saved) -> Match:
    match = Match(convert(saved["seats"], list[Seat]))
    match.players, match.played = convert(saved["players"], list[Player]), convert(saved["played"], int)
    if len(match.players) != len(match.seats):
        raise ValueError("each seat has one player")
    for seat, chips in convert(saved["bets"], list[tuple[int, int]]):
        match.bet(seat, chips)
    return match
