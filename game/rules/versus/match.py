"""A match: the purses, who bets and picks when, and who wins."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from game.rules.advice import Verdict
from game.rules.bets import Bet
from game.rules.errors import BetError
from game.rules.money import CHIP
from game.rules.shoe import CardSource
from game.rules.table_rules import Rules
from game.rules.versus.draft import ShoeOdds, blocked_by, expected_net
from game.rules.versus.round import MatchRound

ROUNDS = 8
LEAST_PLAYERS, MOST_PLAYERS = 2, 3
PURSE, MIN_BET = 1000, 10  # chips; a player who cannot pay `MIN_BET` is out
OPEN_BETS = 50, 100, 150, 200
SECRET_BETS = 200, 300, 400, 500
BONUS = 50  # chips, for a round in which every move was good and made without help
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
    moves: int = 0
    good_moves: int = 0  # without a hint
    expected: int = 0  # what the bets, picks and moves win on average, from the shoe as it stood at each bet
    bonuses: int = 0
    blocks: int = 0
    wins: int = 0  # the earlier matches that this player won, in a series of rematches

    @property
    def skill(self) -> float | None:
        return self.good_moves / self.moves if self.moves else None

    @property
    def luck(self) -> int:
        """Return the part of the result that the player's choices and the shoe do not explain."""
        return self.purse - PURSE * CHIP - self.bonuses - self.expected

    def add_moves(self, verdicts: Sequence[Verdict]) -> None:
        """Count one round's moves, and pay the bonus if they earn it."""
        self.moves += len(verdicts)
        self.good_moves += sum(verdict.good and not verdict.aided for verdict in verdicts)
        self.expected -= sum(round(verdict.cost * verdict.stake) for verdict in verdicts)
        if earns_bonus(verdicts):
            self.bonuses += BONUS * CHIP
            self.purse += BONUS * CHIP


class SeatResult(NamedTuple):
    seat: int
    hands: tuple[str, ...]  # the cards of each, such as "AS TD"
    gain: int  # hundredths, with any bonus


class DecidingRound(NamedTuple):
    """The latest round that changed who leads."""

    number: int
    dealer: str
    results: tuple[SeatResult, ...]


def earns_bonus(verdicts: Sequence[Verdict]) -> bool:
    return bool(verdicts) and all(verdict.good and not verdict.aided for verdict in verdicts)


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

    def __init__(self, seats: Sequence[Seat], first_bettor: int = 0) -> None:
        if not LEAST_PLAYERS <= len(seats) <= MOST_PLAYERS:
            raise ValueError("a match is for two or three players")
        self.seats = tuple(seats)
        self.players = [Player() for _seat in seats]
        self.rounds = ROUNDS
        self.played = 0  # rounds
        self.first_bettor = first_bettor
        self.deciding: DecidingRound | None = None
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
        return self.played >= self.rounds or len(self.playing) < LEAST_PLAYERS or not watched

    @property
    def secret(self) -> bool:
        """Tell whether the bets are secret, as they are in the last round."""
        return self.played == self.rounds - 1

    @property
    def betting_order(self) -> list[int]:
        return sorted(self.playing, key=lambda seat: (seat - self.first_bettor) % len(self.seats))

    @property
    def bettor(self) -> int | None:
        return None if self.over else next((s for s in self.betting_order if s not in self._bets), None)

    @property
    def open_bets(self) -> dict[int, int | None]:
        """Return the bets so far, as all may see them. A secret bet is None until the last one is in."""
        hidden = self.secret and self.bettor is not None
        return {seat: None if hidden else chips for seat, chips in self._bets.items()}

    def bet_choices(self, seat: int) -> tuple[int, ...]:
        """Return the four bets on offer. A bet that the purse cannot pay becomes all that it holds."""
        most = self.players[seat].purse // CHIP
        return tuple(min(chips, most) for chips in (SECRET_BETS if self.secret else OPEN_BETS))

    def bet(self, seat: int, chips: int) -> None:
        if seat == self.bettor and chips not in self.bet_choices(seat):
            raise BetError("The bets on offer are {bets}.", bets=", ".join(map(str, self.bet_choices(seat))))
        self.restore_bet(seat, chips)

    def restore_bet(self, seat: int, chips: int) -> None:
        """Take a saved bet, which may be of a size that is no longer on offer."""
        if seat != self.bettor:
            raise BetError("It is not your turn.")
        if not MIN_BET <= chips <= self.players[seat].purse // CHIP:
            raise ValueError("the purse cannot have paid this bet")
        self._bets[seat] = chips

    @property
    def bets(self) -> list[Bet]:
        """Return the bets in the order of the spots. Call it only once they are all made."""
        return [Bet(self._bets[seat]) for seat in self.playing]

    def pick_order(self, bets: Mapping[int, int]) -> list[int]:
        """Sort the seats that have these bets by the smaller bet, the smaller purse, and who bet first."""
        seats = (seat for seat in self.betting_order if seat in bets)
        return sorted(seats, key=lambda seat: (bets[seat], self.players[seat].purse))

    def deal(self, rules: Rules, shoe: CardSource, *, drafted: bool = True) -> MatchRound:
        order = [self.playing.index(seat) for seat in self.pick_order(self._bets)] if drafted else []
        return MatchRound(rules, self.bets, [self.players[seat].purse for seat in self.playing], shoe, order)

    def settle(self, played: MatchRound, verdicts: Sequence[Verdict], odds: ShoeOdds) -> None:
        """Apply a finished round, given a verdict for each of its moves and the shoe's odds at the bets."""
        leaders, order = self.leaders, self.betting_order
        self.played += 1
        made = list(zip(played.movers, verdicts, strict=True))
        results = tuple(
            self._settle_spot(seat, played, spot, [verdict for mover, verdict in made if mover == spot], odds)
            for spot, seat in enumerate(self.playing)
        )
        if self.leaders != leaders or self.deciding is None:
            self.deciding = DecidingRound(self.played, " ".join(played.dealer.cards), results)
        self.first_bettor = next((seat for seat in order[1:] if seat in self.playing), order[0])
        self._bets = {}

    def _settle_spot(
        self, seat: int, played: MatchRound, spot: int, verdicts: Sequence[Verdict], odds: ShoeOdds
    ) -> SeatResult:
        player = self.players[seat]
        before = player.purse
        player.purse += played.net_of(spot)
        player.expected += expected_net(odds, played, spot)
        player.add_moves(verdicts)
        if played.row and blocked_by(odds, played, played.order.index(spot)) is not None:
            player.blocks += 1
        if player.purse < MIN_BET * CHIP:
            player.went_out = self.played
        hands = tuple(" ".join(hand.cards) for hand in played.hands if hand.spot == spot)
        return SeatResult(seat, hands, player.purse - before)

    @property
    def wins(self) -> list[int]:
        """Return the matches of this series that each seat has won. This one counts once it is over."""
        return [each.wins + (self.over and seat in self.leaders) for seat, each in enumerate(self.players)]

    @property
    def places(self) -> list[int]:
        """Return each seat's place, from 1. Equal purses tie, and a player who went out later is ahead."""
        merits = [(player.went_out or self.rounds + 1, player.purse) for player in self.players]
        return [1 + sum(other > merit for other in merits) for merit in merits]

    @property
    def leaders(self) -> list[int]:
        """Return the seats in first place. Once the match is over, they are the winners."""
        return [seat for seat, place in enumerate(self.places) if place == 1]

    def as_dict(self) -> dict[str, Any]:
        return {
            "seats": [list(seat if seat.connection else seat[:2]) for seat in self.seats],
            "players": [asdict(player) for player in self.players],
            "rounds": self.rounds,
            "played": self.played,
            "first_bettor": self.first_bettor,
            "deciding": self.deciding,
            "bets": [list(bet) for bet in self._bets.items()],
        }
