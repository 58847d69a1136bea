"""Where the cards come from."""

import random
from collections.abc import Iterable, Sequence
from typing import Any, Protocol, Self

from game.rules.cards import DECK, RANKS, Card, parse_cards
from game.rules.errors import IncompleteError
from game.rules.table_rules import Rules


def lasts_a_round(rules: Rules, counts: Sequence[int], hands: int) -> bool:
    """Tell whether these counts of RANKS are sure to be enough for this many hands and the dealer's.

    A hand holds at most 20 before its last card, which may be the highest there is.
    """
    values = sorted(
        rules.value(rank) for rank, count in zip(RANKS, counts, strict=True) for _ in range(count)
    )
    return rules.shuffle == "every-card" or sum(values[:-hands]) >= 20 * hands + rules.dealer_stands_on


class CardSource(Protocol):
    def draw(self) -> Card: ...


class Stack:
    """The cards of a recorded round, in the order dealt."""

    def __init__(self, cards: Iterable[Card]) -> None:
        self._cards = list(cards)[::-1]

    def draw(self) -> Card:
        if not self._cards:
            raise IncompleteError("the cards ran out before the round ended")
        return self._cards.pop()


class Shoe:
    """A table's shoe. Each shuffle fixes its order, using `rng` or else the operating system's randomness."""

    def __init__(self, rules: Rules, rng: random.Random | None = None) -> None:
        self.rules = rules
        self.rng = rng or random.SystemRandom()
        self.cards: list[Card] = []  # the next card is the last
        self.discards: list[Card] = []
        self.shuffles = 0
        self._ran_dry = False
        self._unstacked: int | None = None  # how many cards lie under the stacked ones
        self.shuffle()

    @property
    def size(self) -> int:
        return len(self.rules.full_shoe)

    @property
    def needs_shuffle(self) -> bool:
        """Tell whether the shoe must be shuffled before the next round."""
        if self.rules.shuffle != "cut-card":
            return bool(self.discards)
        return self._ran_dry or len(self.discards) >= self.size * self.rules.penetration

    def shuffle(self) -> None:
        """Refill and shuffle the shoe. Stacked cards that are not yet dealt stay on top."""
        stacked = [] if self._unstacked is None else self.cards[self._unstacked :]
        if self.rules.shuffle == "every-card":
            self.cards = self._fresh_draws()
        else:
            self.cards = list(self.rules.full_shoe)
            self.rng.shuffle(self.cards)
        self.discards = []
        self._ran_dry = False
        self._unstacked = None
        self.shuffles += 1
        if stacked:
            self.stack(stacked[::-1])

    def draw(self) -> Card:
        if not self.cards:
            self._refill()
        return self.cards.pop()

    def discard(self, cards: Iterable[Card]) -> None:
        self.discards.extend(cards)

    def stack(self, cards: Sequence[Card]) -> None:
        """Put these cards on top, to be dealt in this order. Each is taken from the shoe if it is there."""
        for card in cards:
            if card in self.cards:
                self.cards.remove(card)
        self._unstacked = len(self.cards)
        self.cards.extend(reversed(cards))

    def _refill(self) -> None:
        self._unstacked = None
        if self.rules.shuffle == "every-card":
            self.cards = self._fresh_draws()
            return
        self.cards, self.discards = self.discards or list(self._one_set()), []
        self.rng.shuffle(self.cards)
        self._ran_dry = True
        self.shuffles += 1

    def _fresh_draws(self) -> list[Card]:
        # The cards are drawn in advance, so that a saved game goes on with the same ones.
        cards = self._one_set()
        return [self.rng.choice(cards) for _ in DECK]

    def _one_set(self) -> Sequence[Card]:
        """Return cards with the ranks in the shoe's proportions: one deck, unless the shoe is changed."""
        return self.rules.full_shoe if self.rules.shoe_changed else DECK

    def as_dict(self) -> dict[str, Any]:
        seeded = not isinstance(self.rng, random.SystemRandom)
        return {
            "cards": " ".join(self.cards),
            "discards": " ".join(self.discards),
            "ran_dry": self._ran_dry,
            "random": list(self.rng.getstate()[1]) if seeded else None,
        }

    @classmethod
    def from_dict(cls, rules: Rules, saved: dict[str, Any]) -> Self:
        shoe = cls(rules, random.Random() if saved["random"] else None)
        if saved["random"]:
            shoe.rng.setstate((random.Random.VERSION, tuple(saved["random"]), None))
        shoe.cards = parse_cards(saved["cards"])
        shoe.discards = parse_cards(saved["discards"])
        shoe._ran_dry = saved["ran_dry"]
        return shoe
