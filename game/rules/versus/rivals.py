"""How each computer rival bets and plays. They know only what a person at the table could."""

import random
from collections.abc import Callable
from typing import NamedTuple

from game.rules.advice import Advice
from game.rules.hand import Move
from game.rules.money import CHIP
from game.rules.versus.match import MAX_BET, MIN_BET, Match

_NEARLY = 0.25  # the share of a bet that the Walrus will give up to double or split


class Outlook(NamedTuple):
    """The facts that a rival bases a bet on, in chips."""

    lead: int  # over the best of the others; under 0 when behind
    their_bet: int | None  # the best other player's bet, if it has been made openly


class Rival(NamedTuple):
    wants: Callable[[Outlook, random.Random], int]
    plays: Callable[[Advice], Move]
    nerve: tuple[int, ...]  # the weights of the four secret bets


def _chase(outlook: Outlook, rng: random.Random) -> int:
    return 30 if outlook.lead > 0 else 50 - outlook.lead


def _shadow(outlook: Outlook, rng: random.Random) -> int:
    """Copy the best opponent's bet when ahead, to keep the lead. When behind, bet differently to gain."""
    if outlook.their_bet is None:
        return 50
    return outlook.their_bet if outlook.lead > 0 else MAX_BET - outlook.their_bet


def _never_bust(advice: Advice) -> Move:
    draws = advice.book in (Move.HIT, Move.DOUBLE)
    return Move.STAND if draws and advice.bust_chance else advice.book


def _raise_stakes(advice: Advice) -> Move:
    enough = advice.values[advice.best] - _NEARLY
    bold = (move for move in (Move.SPLIT, Move.DOUBLE) if move in advice.values)
    return next((move for move in bold if advice.values[move] >= enough), advice.book)


RIVALS = {
    "fox": Rival(_chase, lambda advice: advice.book, (1, 2, 3, 2)),
    "walrus": Rival(lambda outlook, rng: rng.randint(120, MAX_BET), _raise_stakes, (0, 1, 2, 5)),
    "mouse": Rival(lambda outlook, rng: rng.randint(MIN_BET, 50), _never_bust, (5, 2, 1, 0)),
    "owl": Rival(_shadow, lambda advice: advice.best, (2, 3, 2, 1)),
}


def rival_bet(match: Match, seat: int, rng: random.Random) -> int:
    rival = RIVALS[match.seats[seat].rival]
    best = max((other for other in match.playing if other != seat), key=lambda s: match.players[s].purse)
    lead = (match.players[seat].purse - match.players[best].purse) // CHIP
    if match.secret:
        return _secret_bet(rival, match.secret_bets(seat), lead, rng)
    wanted = rival.wants(Outlook(lead, match.open_bets.get(best)), rng)
    return min(max(MIN_BET, wanted // MIN_BET * MIN_BET), match.most_bet(seat))


def _secret_bet(rival: Rival, bets: tuple[int, ...], lead: int, rng: random.Random) -> int:
    """Draw a secret bet with the weights in `nerve`, and raise it if a win would not take the lead."""
    chosen = rng.choices(bets, rival.nerve)[0]
    return max(chosen, next((bet for bet in bets if bet + lead > 0), bets[-1]))
