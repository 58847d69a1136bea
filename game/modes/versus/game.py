"""A match in progress. Every bet and pick is saved as it is made."""

import random
from collections.abc import Sequence
from concurrent.futures import Future
from operator import index
from typing import Self

from game.analysis.coach import Coach
from game.modes.game import Game
from game.modes.saved import Saved, upgraded, versioned
from game.modes.versus.upgrades import UPGRADES
from game.rules import Bet, Move, Position, Rules
from game.rules.advice import Advice, Verdict
from game.rules.counting import left_after
from game.rules.events import Event
from game.rules.shoe import CardSource
from game.rules.table_rules import Ending
from game.rules.tricks import TrickRound
from game.rules.versus.draft import ShoeOdds
from game.rules.versus.match import DecidingRound, Match, Player, Seat, player_key, table_for
from game.rules.versus.rivals import RIVALS, pick_of
from game.rules.versus.round import MatchRound
from game.store import Store
from game.store.shapes import convert


class Versus(Game):
    """A match as a game. Each player must `bet` before `deal(match.bets)`, and `pick` after it."""

    mode = "versus"
    round: MatchRound | None
    odds: Future[ShoeOdds]  # of the shoe as it stood at the latest bets

    def __init__(
        self, key: str, seats: Sequence[Seat], store: Store, coach: Coach, rng: random.Random | None = None
    ) -> None:
        if any(seat.rival and seat.rival not in RIVALS for seat in seats):
            raise ValueError("no such rival")
        self.match = Match(seats)
        super().__init__(key, table_for(len(seats)), store, coach, rng)
        self.people = max(1, len(self.match.people))
        self._seed = (rng or random).getrandbits(32)  # saved, so that quitting cannot change a rival's bet
        self.match.first_bettor = self._seed % len(seats)
        self._drafted = True  # false only in an open round that was saved before there was a draft

    def follow(self, ended: "Versus") -> None:
        """Make this the rematch of a finished match: the wins carry over, and the last-placed bets last."""
        for player, wins in zip(self.match.players, ended.match.wins, strict=True):
            player.wins = wins
        places = ended.match.places
        self.match.first_bettor = (places.index(max(places)) + 1) % len(places)

    @property
    def picking(self) -> bool:
        return bool(self.round and self.round.pickers)

    @property
    def turn(self) -> int | None:
        """The seat that is to bet, to pick or to move."""
        if self.round is None:
            return None if self.ending else self.match.bettor
        return None if self.round.result else self.match.playing[self.round.hand.spot]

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

    def deal(self, bets: Sequence[Bet]) -> list[Event]:
        self._drafted = True
        self._solve_shoe()
        return super().deal(bets)

    def _solve_shoe(self) -> None:
        rules, row = self.rules, len(self.match.playing) + 1
        unseen = left_after(self.shoe.discards, rules)

        def solve() -> ShoeOdds:
            from game.odds.versus import shoe_odds  # NumPy is kept off the start-up path

            return shoe_odds(rules, unseen, row)

        self.odds = self.coach.submit(solve)

    def pick(self, place: int) -> list[Event]:
        """Take the row's card at `place` for the player whose pick it is."""
        assert self.round
        events = self.round.pick(place)
        self._ask_coach()
        self.save()
        return events

    def rival_bet(self) -> int:
        assert self.turn is not None
        rng = random.Random(f"{self._seed} {self.match.played} {self.turn}")
        return RIVALS[self.rival].bets(self.match, self.turn, rng)

    def rival_pick(self) -> int:
        """Return the place of the card that the rival takes, waiting for the odds if need be."""
        assert self.round
        return pick_of(RIVALS[self.rival], self.odds.result(), self.round)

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
        return self.match.deal(rules, shoe, drafted=self._drafted)

    def _advise(self, position: Position, played: TrickRound) -> Future[Advice]:
        assert isinstance(played, MatchRound)
        sleeve = played.sleeve.rank if played.sleeve else ""

        def solve() -> Advice:
            from game.odds.versus import advise_with_sleeve

            return advise_with_sleeve(position, sleeve)

        return self.coach.submit(solve)

    @property
    def judged(self) -> bool:
        return super().judged and self.odds.done()

    def verdicts_of(self, spot: int) -> list[Verdict]:
        """Return the verdicts on a spot's moves in the open round, waiting for the coach if need be."""
        assert self.round
        made = zip(self.round.movers, self.choices, strict=True)
        return [choice.verdict() for mover, choice in made if mover == spot]

    def _book(self, played: TrickRound, verdicts: tuple[Verdict, ...]) -> None:
        assert isinstance(played, MatchRound)
        super()._book(played, verdicts)
        match = self.match
        match.settle(played, verdicts, self.odds.result())
        self.bankroll = match.players[min(match.people, default=0)].purse  # what a menu shows
        won = set(match.leaders) & set(match.people)
        self.ending = (Ending.GOAL if won else Ending.TIME) if match.over else None

    def _players(self) -> tuple[str, ...]:
        return tuple(player_key(self.match.seats, seat) for seat in self.match.playing)

    def as_dict(self) -> Saved:
        return {**super().as_dict(), "match": versioned(self.match.as_dict(), UPGRADES), "seed": self._seed}

    @classmethod
    def _blank(cls, key: str, saved: Saved, store: Store, coach: Coach) -> Self:
        return cls(key, read_match(saved["match"]).seats, store, coach)

    def _restore(self, saved: Saved) -> None:
        self.match, self._seed = read_match(saved["match"]), index(saved["seed"])
        self._drafted = not saved["round"] or "draft" in saved["round"]
        super()._restore(saved)
        if self.round:
            self._solve_shoe()
        if self.match.over and not self.ending:
            raise ValueError("a match that is over has an ending")


def read_match(saved: Saved) -> Match:
    saved = upgraded(saved, UPGRADES)
    match = Match(convert(saved["seats"], list[Seat]), index(saved["first_bettor"]))
    match.players = convert(saved["players"], list[Player])
    match.rounds, match.played = index(saved["rounds"]), index(saved["played"])
    match.deciding = convert(saved["deciding"], DecidingRound) if saved["deciding"] else None
    if len(match.players) != len(match.seats):
        raise ValueError("each seat has one player")
    for seat, chips in convert(saved["bets"], list[tuple[int, int]]):
        match.restore_bet(seat, chips)
    return match
