"""The rules decide every score, payout and ending. They use only the standard library."""

from typing import TYPE_CHECKING

from game.rules.bets import Bet
from game.rules.cards import Card, parse_cards
from game.rules.errors import BetError, IllegalMoveError, IncompleteError, InputError, RulesError
from game.rules.hand import Move, Outcome
from game.rules.money import CHIP
from game.rules.position import Position
from game.rules.reading.keys import make_rules
from game.rules.shoe import Shoe, Stack
from game.rules.table_rules import Rules

if TYPE_CHECKING:
    from game.rules.round import Round
else:

    def __getattr__(name: str) -> type:
        """Import `Round` on first use. Its events are slow to define, and the first frame needs none."""
        if name != "Round":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from game.rules.round import Round

        return Round


__all__ = [
    "CHIP",
    "Bet",
    "BetError",
    "Card",
    "IllegalMoveError",
    "IncompleteError",
    "InputError",
    "Move",
    "Outcome",
    "Position",
    "Round",
    "Rules",
    "RulesError",
    "Shoe",
    "Stack",
    "make_rules",
    "parse_cards",
]
