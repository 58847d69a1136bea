"""How each computer rival bets, picks and plays. They know only what a person at the table could."""

import math
import random
from collections.abc import Callable
from typing import NamedTuple

from game.rules.advice import Advice
from game.rules.hand import Move
from game.rules.money import CHIP
from game.rules.versus.draft import ShoeOdds, pick_values
from game.rules.versus.match import OPEN_BETS, SECRET_BETS, Match
from game.rules.versus.round import DraftRound

_NEARLY = 0.25  # the share of a bet that the Walrus will give up to double or split
_FIRST_PICK, _LATER_PICK = 0.55, 0.33  # about what a bet of one wins, if the first to pick also blocks
_VARIANCE, _COVARIANCE = 1.6, 0.6  # of what a bet of one wins, and between two at the same table


class Rival(NamedTuple):
    bets: Callable[[Match, int, random.Random], int]  # given the rival's seat
    spite: float  # how much a chip that a pick costs the others counts, against a chip of its own
    plays: Callable[[Advice], Move]


def _best_other(match: Match, seat: int) -> int:
    return max((other for other in match.playing if other != seat), key=lambda s: match.players[s].purse)


def _lead(match: Match, seat: int) -> int:
    """Return the chips by which a seat leads the best of the others. It is under 0 when behind."""
    return (match.players[seat].purse - match.players[_best_other(match, seat)].purse) // CHIP


def _chase(match: Match, seat: int, rng: random.Random) -> int:
    """Bet enough to pass the leader, and the second smallest bet when ahead."""
    bets = match.bet_choices(seat)[1:]
    return next((bet for bet in bets if bet + _lead(match, seat) > 0), bets[-1])


def _at_random(*weights: int) -> Callable[[Match, int, random.Random], int]:
    return lambda match, seat, rng: rng.choices(match.bet_choices(seat), weights)[0]


def _calculate(match: Match, seat: int, rng: random.Random) -> int:
    """Make the bet that is likeliest to end ahead of the best other player, whatever they answer."""
    other, bets, lead = _best_other(match, seat), match.bet_choices(seat), _lead(match, seat)
    if match.secret:
        return _last_bet(bets, lead, rng)
    later_variance = _variance(SECRET_BETS[-1], SECRET_BETS[-1])
    later_variance += (match.rounds - match.played - 2) * _variance(OPEN_BETS[-2], OPEN_BETS[-2])

    def prospect(own: int, theirs: int) -> float:
        """Return the final lead that these bets promise, in standard deviations."""
        first = match.pick_order({seat: own, other: theirs})[0] == seat
        gain = own * _FIRST_PICK - theirs * _LATER_PICK if first else own * _LATER_PICK - theirs * _FIRST_PICK
        return (lead + gain) / math.sqrt(_variance(own, theirs) + later_variance)

    made = match.open_bets.get(other)
    answers = (made,) if made else match.bet_choices(other)
    return max(bets, key=lambda own: min(prospect(own, theirs) for theirs in answers))


def _variance(own: int, theirs: int) -> float:
    """Return the variance of what one bet gains on another in a round."""
    return _VARIANCE * (own**2 + theirs**2) - 2 * _COVARIANCE * own * theirs


def _last_bet(bets: tuple[int, ...], lead: int, rng: random.Random) -> int:
    """Guard a big lead. In a close match, sometimes bet one step under the most, to pick first."""
    if lead > bets[-2]:
        return bets[1]
    return rng.choice(bets[-2:]) if abs(lead) < bets[-1] - bets[-2] else bets[-1]


def _never_bust(advice: Advice) -> Move:
    draws = advice.book in (Move.HIT, Move.DOUBLE)
    return Move.STAND if draws and advice.bust_chance else advice.book


def _raise_stakes(advice: Advice) -> Move:
    enough = advice.values[advice.best] - _NEARLY
    bold = (move for move in (Move.SPLIT, Move.DOUBLE) if move in advice.values)
    return next((move for move in bold if advice.values[move] >= enough), advice.book)


RIVALS = {
    "fox": Rival(_chase, 0.5, lambda advice: advice.book),
    "walrus": Rival(_at_random(0, 0, 1, 4), 0, _raise_stakes),
    "mouse": Rival(_at_random(3, 2, 0, 0), 0, _never_bust),
    "owl": Rival(_calculate, 1, lambda advice: advice.best),
}


def pick_of(rival: Rival, odds: ShoeOdds, played: DraftRound) -> int:
    """Return the place of the card that a rival takes from the row."""
    values = pick_values(odds, played)
    return max(values, key=lambda place: values[place].own - rival.spite * values[place].theirs)
