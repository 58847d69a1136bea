"""A match: the purses, who bets when and how much, and who wins."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from game.rules.advice import Verdict
from game.rules.bets import Bet
from game.rules.errors import BetError
from game.rules.money import CHIP
from game.rules.shoe import CardSource
from game.rules.table_rules import Rules
from game.rules.versus.round import MatchRound

ROUNDS = 12
LEAST_PLAYERS, MOST_PLAYERS = 2, 3
PURSE, MIN_BET, MAX_BET = 1000, 10, 250  # chips; the last round has no maximum
_NO_LIMIT = 100_000  # more than a purse can come to


class Seat(NamedTuple):
    rival: str = ""  # the rival's key, or empty for a person
    station: str = ""  # the controls that only this person uses, if any
    model: str = ""  # If the controls are a pad, `model` and `connection` identify it later.
    connection: str = ""


@dataclass
class Player:
    """One player's standing in a match. Amounts are in hundredths."""

    purse: int = PURSE * CHIP
    went_out: int = 0  # the round after which the purse could not pay the lowest bet
    staked: int = 0  # on opening bets
    moves: int = 0
    good_moves: int = 0  # without a hint
    mistakes: int = 0  # what the mistakes were expected to cost

    @property
    def skill(self) -> float | None:
        return self.good_moves / self.moves if self.moves else None

    def luck(self, edge_percent: float) -> int:
        """Return the part of the result that neither the house edge nor the mistakes explain."""
        return self.purse - PURSE * CHIP + round(self.staked * edge_percent / 100) + self.mistakes


def player_key(seats: Sequence[Seat], seat: int) -> str:
    """Return a seat's key: the rival's own, or a person's number among the people."""
    return seats[seat].rival or str(sum(not each.rival for each in seats[: seat + 1]))


def table_for(players: int) -> Rules:
    return Rules(
        name="Versus",
        surrender=False,
        insurance=False,
        side_bets=False,
        spots=players,
        min_bet=MIN_BET,
        max_bet=_NO_LIMIT,
        bankroll=PURSE,
    )


class Match:
    """One game of Versus. A player is known by seat number, from 0 on the left. Bets are whole chips."""

    def __init__(self, seats: Sequence[Seat]) -> None:
        if not LEAST_PLAYERS <= len(seats) <= MOST_PLAYERS:
            raise ValueError("a match is for two or three players")
        self.seats = tuple(seats)
        self.players = [Player() for _seat in seats]
        self.played = 0  # rounds
        self._bets: dict[int, int] = {}

    @property
    def playing(self) -> list[int]:
        """Return the seats that are not out, in the order of their spots in a round."""
        return [seat for seat, player in enumerate(self.players) if not player.went_out]

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if not seat.rival]

    @property
    def over(self) -> bool:
        """Tell whether the match is over. It ends early if one player is left, or all people are out."""
        watched = not self.people or set(self.people) & set(self.playing)
        return self.played >= ROUNDS or len(self.playing) < LEAST_PLAYERS or not watched

    @property
    def secret(self) -> bool:
        """Tell whether the bets are secret, as they are in the last round."""
        return self.played == ROUNDS - 1

    @property
    def betting_order(self) -> list[int]:
        return sorted(self.playing, key=lambda seat: (seat - self.played) % len(self.seats))

    @property
    def bettor(self) -> int | None:
        return None if self.over else next((s for s in self.betting_order if s not in self._bets), None)

    @property
    def open_bets(self) -> dict[int, int | None]:
        """Return the bets so far, as all may see them. A secret bet is None until the last one is in."""
        hidden = self.secret and self.bettor is not None
        return {seat: None if hidden else chips for seat, chips in self._bets.items()}

    def most_bet(self, seat: int) -> int:
        chips = self.players[seat].purse // CHIP
        return chips if self.secret else min(chips, MAX_BET)

    def secret_bets(self, seat: int) -> tuple[int, ...]:
        """Return the lowest bet, a quarter, half and all: few enough to choose from without showing it."""
        chips = self.players[seat].purse // CHIP
        return MIN_BET, max(MIN_BET, chips // 4), max(MIN_BET, chips // 2), chips

    def bet(self, seat: int, chips: int) -> None:
        if seat != self.bettor:
            raise BetError("It is not your turn.")
        if chips < MIN_BET:
            raise BetError("The minimum bet is {limit}.", limit=MIN_BET)
        if chips > self.most_bet(seat):
            raise BetError("The maximum bet is {limit}.", limit=self.most_bet(seat))
        if self.secret and chips not in self.secret_bets(seat):
            raise BetError("A secret bet is the lowest bet, or a quarter, half or all of your chips.")
        self._bets[seat] = chips

    @property
    def bets(self) -> list[Bet]:
        """Return the bets in the order of the spots. Call it only once they are all made."""
        return [Bet(self._bets[seat]) for seat in self.playing]

    def deal(self, rules: Rules, shoe: CardSource) -> MatchRound:
        return MatchRound(rules, self.bets, [self.players[seat].purse for seat in self.playing], shoe)

    def settle(self, played: MatchRound, verdicts: Sequence[Verdict]) -> None:
        """Apply a finished round to the players. `verdicts` has one verdict for each of its moves."""
        self.played += 1
        at_spot = [self.players[seat] for seat in self.playing]
        for spot, verdict in zip(played.movers, verdicts, strict=True):
            at_spot[spot].moves += 1
            at_spot[spot].good_moves += verdict.good and not verdict.aided
            at_spot[spot].mistakes += verdict.loss
        for spot, player in enumerate(at_spot):
            player.purse += played.net_of(spot)
            player.staked += played.bets[spot].main * CHIP
            if player.purse < MIN_BET * CHIP:
                player.went_out = self.played
        self._bets = {}

    @property
    def places(self) -> list[int]:
        """Return each seat's place, from 1. Equal purses tie, and a player who went out later is ahead."""
        merits = [(player.went_out or ROUNDS + 1, player.purse) for player in self.players]
        return [1 + sum(other > merit for other in merits) for merit in merits]

    @property
    def leaders(self) -> list[int]:
        """Return the seats in first place. Once the match is over, they are the winners."""
        return [seat for seat, place in enumerate(self.places) if place == 1]

    def as_dict(self) -> dict[str, Any]:
        return {
            "seats": [list(seat if seat.connection else seat[:2]) for seat in self.seats],
            "players": [asdict(player) for player in self.players],
            "played": self.played,
            "bets": [list(bet) for bet in self._bets.items()],
        }
