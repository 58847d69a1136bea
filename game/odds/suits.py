"""The chance that a hand is, and stays, all of one suit.

Suits change nothing that the dealer does. So once the values of the player's cards are given, their suits are
an independent draw from the unseen cards of those values.
"""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np

from game.odds.hands import Floats, Ints, Values
from game.odds.payoffs import Payoffs
from game.rules import Card, Position, Rules
from game.rules.cards import SUITS
from game.rules.position import UNKNOWN_SUIT, count_suits

_MOST_OF_A_VALUE = 21


class Flush(NamedTuple):
    """A suit that all of a hand's cards may be of."""

    suit: str
    chance: float  # that the cards so far are all of it
    suited: tuple[int, ...]  # the cards of this suit that may still come, by value
    cards: tuple[int, ...]  # the cards of any suit that may still come, by value
    replaces: bool  # Every card is a fresh draw.

    def keeps(self, value: int) -> float:
        """Return the chance that the next card is of the suit, given its value."""
        return max(self.suited[value - 1], 0) / max(self.cards[value - 1], 1)

    def after(self, value: int) -> Self:
        """Return the flush once a card of its suit and of this value has joined it."""
        suited, cards = (
            tuple(count - (each == value and not self.replaces) for each, count in enumerate(counts, 1))
            for counts in (self.suited, self.cards)
        )
        return self._replace(chance=self.chance * self.keeps(value), suited=suited, cards=cards)

    def shares(self, drawn: Ints) -> Floats:
        """Return the chance that the hand is all of the suit after each row of counts in `drawn`."""
        taken = np.arange(_MOST_OF_A_VALUE) * (not self.replaces)
        suited, cards = (np.array(counts)[:, None] - taken for counts in (self.suited, self.cards))
        runs = np.ones((len(self.cards), _MOST_OF_A_VALUE + 1))
        np.cumprod(np.maximum(suited, 0) / np.maximum(cards, 1), axis=1, out=runs[:, 1:])
        shares: Floats = self.chance * runs[np.arange(len(runs)), drawn].prod(axis=1)
        return shares


def flushes(payoffs: Payoffs, unseen: Sequence[int], cards: Values, suits: str) -> list[Flush]:
    """List the flushes that these cards may be part of, and that the table pays for.

    `unseen` is a `count_suits`. A card with no known suit in `suits` is taken to come from it.
    """
    if not payoffs.rules.suits_matter:
        return []
    by_suit = np.reshape(unseen, (len(SUITS), -1))
    every, replaces = tuple(by_suit.sum(axis=0).tolist()), payoffs.rules.shuffle == "every-card"
    suits, found = suits.ljust(len(cards), UNKNOWN_SUIT), []
    for suit, suited in zip(SUITS, by_suit.tolist(), strict=True):
        if set(suits) <= {suit, UNKNOWN_SUIT} and payoffs.suit_may_matter(cards, suit):
            flush = Flush(suit, 1.0, tuple(suited), every, replaces)
            for value, known in zip(cards, suits, strict=True):
                flush = flush.after(value) if known == UNKNOWN_SUIT else flush
            found.append(flush)
    return found


def unseen_suits(position: Position) -> tuple[int, ...]:
    """Return the position's own count, or else that of the whole shoe less the cards of known suit."""
    if position.unseen_suits or not position.rules.suits_matter:
        return position.unseen_suits
    held = zip(position.player + position.other, position.suits, strict=False)
    return suits_without(position.rules, [Card(rank + suit) for rank, suit in held if suit != UNKNOWN_SUIT])


def suits_without(rules: Rules, gone: Sequence[Card]) -> tuple[int, ...]:
    """Return the `count_suits` of the whole shoe less these cards. It is empty if suits do not matter."""
    if not rules.suits_matter:
        return ()
    out = count_suits(rules, () if rules.shuffle == "every-card" else gone)
    return tuple(held - taken for held, taken in zip(count_suits(rules, rules.full_shoe), out, strict=True))
