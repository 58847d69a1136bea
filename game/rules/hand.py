"""A hand of cards, the moves made on it and the ways it can end."""

from enum import StrEnum
from typing import Self

from game.rules.cards import Card
from game.rules.table_rules import Rules


class Move(StrEnum):
    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    INSURE = "insure"
    DECLINE = "decline"
    SWAP_FIRST = "swap-first"  # The card in the sleeve replaces the hand's first card.
    SWAP_SECOND = "swap-second"
    SWITCH = "switch"  # The second cards of the two hands change places.
    KEEP = "keep"


SWAPS = (Move.SWAP_FIRST, Move.SWAP_SECOND)  # A swap's index here is the place of the card that it replaces.
SWITCHING = (Move.SWITCH, Move.KEEP)


class Outcome(StrEnum):
    BLACKJACK = "blackjack"
    WIN = "win"
    CHARLIE = "charlie"
    PUSH = "push"
    LOSE = "lose"
    BUST = "bust"
    SURRENDER = "surrender"


class Hand:
    """A hand of the player's or the dealer's. Amounts are in hundredths. Only a `Round` changes it."""

    free_stake = 0  # the part of `stake` that the house put up
    redoubles = 0  # doubles after the first

    def __init__(self, spot: int = 0, stake: int = 0) -> None:
        self.spot = spot
        self.stake = stake
        self.cards: list[Card] = []
        self.soft = False  # an ace counts eleven
        self.total = 0
        self.from_split = False
        self.doubled = False
        self.insurance = 0
        self.outcome: Outcome | None = None
        self.net = 0

    @classmethod
    def of_ranks(cls, ranks: str, rules: Rules, stake: int = 0) -> Self:
        """Make a hand from ranks such as `T6`, for uses in which the suits do not matter."""
        hand = cls(stake=stake)
        hand.hold([Card(rank + "S") for rank in ranks], rules)
        return hand

    @property
    def ranks(self) -> str:
        """Return the ranks as one string, such as `T6`."""
        return "".join(card.rank for card in self.cards)

    @property
    def own_stake(self) -> int:
        return self.stake - self.free_stake

    @property
    def doubles(self) -> int:
        return self.doubled + self.redoubles

    def doubles_free(self, rules: Rules) -> bool:
        return rules.doubles_free(self.total, self.soft, len(self.cards))

    def splits_free(self, rules: Rules) -> bool:
        return rules.splits_free(rules.values[self.cards[0]])

    def is_free(self, move: Move, rules: Rules) -> bool:
        """Tell whether the house would put up the stake for this move."""
        return (
            self.doubles_free(rules)
            if move is Move.DOUBLE
            else move is Move.SPLIT and self.splits_free(rules)
        )

    def double(self, rules: Rules) -> int:
        """Double the stake, and return what that costs the player."""
        free = self.stake if self.doubles_free(rules) else 0
        cost = self.stake - free
        self.stake *= 2
        self.free_stake += free
        self.redoubles += self.doubled
        self.doubled = True
        return cost

    def add(self, card: Card, rules: Rules) -> None:
        self.cards.append(card)
        value = rules.values[card]
        total = self.total + value
        if value == 1 and total <= 11 and rules.soft_aces:
            total += 10
            self.soft = True
        elif total > 21 and self.soft:
            total -= 10
            self.soft = False
        self.total = total

    def take_back(self, rules: Rules) -> Card:
        """Remove the last card, and return it."""
        *kept, last = self.cards
        self.hold(kept, rules)
        return last

    def hold(self, cards: list[Card], rules: Rules) -> None:
        """Replace all the hand's cards with these."""
        self.cards, self.total, self.soft = [], 0, False
        for card in cards:
            self.add(card, rules)

    def split(self, rules: Rules) -> "Hand":
        """Keep the first card, and give a new hand with the second."""
        second = self.take_back(rules)
        other = Hand(self.spot, self.stake)
        other.add(second, rules)
        if self.splits_free(rules):
            other.free_stake = other.stake
        self.from_split = other.from_split = True
        return other
