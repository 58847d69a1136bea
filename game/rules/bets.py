"""A spot's bets, and the checks on what may be staked."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.errors import BetError
from game.rules.money import CHIP, in_chips
from game.rules.table_rules import Rules


class Bet(NamedTuple):
    """One spot's bets, in whole chips."""

    main: int
    pairs: int = 0
    poker: int = 0


def staked(bets: Sequence[Bet]) -> int:
    """Add up the main bets and the side bets, in hundredths."""
    return sum(map(sum, bets)) * CHIP


def highest_bet(rules: Rules, bankroll: int) -> int:
    """Give the largest main bet, in whole chips, that the table and the bankroll allow."""
    return min(rules.max_bet, bankroll // CHIP // rules.least_bets)


def check_bets(rules: Rules, bets: Sequence[Bet], bankroll: int) -> int:
    """Check the bets, and return their total in hundredths. Raise `BetError` if they are not allowed."""
    if rules.switch and (len(bets) != 2 or bets[0].main != bets[1].main):
        raise BetError("This table takes two equal bets.")
    if not 1 <= len(bets) <= rules.spots:
        raise BetError("This table takes bets on 1 to {spots} spots.", spots=rules.spots)
    for main, pairs, poker in bets:
        if main % 1 or pairs % 1 or poker % 1:
            raise BetError("Bets are whole chips.")
        if main < rules.min_bet:
            raise BetError("The minimum bet is {limit}.", limit=rules.min_bet)
        if main > rules.max_bet:
            raise BetError("The maximum bet is {limit}.", limit=rules.max_bet)
        if pairs or poker:
            if not rules.side_bets:
                raise BetError("This table has no side bets.")
            if not (0 <= pairs <= main and 0 <= poker <= main):
                raise BetError("A side bet goes from 1 chip up to the main bet.")
    if (total := staked(bets)) > bankroll:
        raise BetError("You have only {chips} chips.", chips=in_chips(bankroll))
    return total
