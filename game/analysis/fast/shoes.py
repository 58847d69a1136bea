"""Many real shoes side by side, each with its counts."""

import random
from math import ceil

import numpy as np

from game.analysis.counter import weights
from game.analysis.fast.states import Ints
from game.rules import Rules, Shoe
from game.rules.cards import DECK
from game.rules.counting import Count


class Shoes:
    """Holds the shoes as the columns of one array, whose rows are shuffled only as they are reached.

    A place in the array is a card's depth times `width`, plus its shoe's number. A card is its place in DECK.
    """

    def __init__(self, rules: Rules, count: Count, width: int, rng: np.random.Generator) -> None:
        self.width, self._rules, self._rng = width, rules, rng
        self._full = np.array([DECK.index(card) for card in rules.full_shoe], np.uint8)
        self._replaces = rules.shuffle == "every-card"
        self._depth = len(DECK) if self._replaces else len(self._full)
        self.end = self._depth * width  # A shoe that is drawn from here has run dry.
        cut = ceil(len(self._full) * rules.penetration) if rules.shuffle == "cut-card" else 1
        self.cut = cut * width  # No round begins from here.
        self._cards = np.repeat(np.resize(self._full, self._depth), width)
        self._numbers = np.arange(width)
        self.for_plays = KeptCounts(count, rules, self._depth, width)
        self.for_bets = (
            KeptCounts(count.for_bets, rules, self._depth, width) if count.spare_ace else self.for_plays
        )
        self.shuffle()

    def shuffle(self) -> None:
        """Begin every shoe afresh. Shuffling an order that was shuffled before is as good as any."""
        self._shuffled = 0
        self._salt = int(self._rng.integers(2**62))

    def cards(self, places: Ints) -> Ints:
        """Return the cards at these places. Past a shoe's end they are junk."""
        needed = min(int(places.max(initial=0)) // self.width + 1, self._depth)
        while self._shuffled < needed:
            self._shuffle_row()
        return self._cards.take(places, mode="clip").astype(np.intp)

    def _shuffle_row(self) -> None:
        """Make one step of the Fisher–Yates shuffle in every shoe."""
        depth, width = self._shuffled, self.width
        row = self._cards[depth * width : (depth + 1) * width]
        if self._replaces:
            drawn = self._full.take(self._rng.integers(len(self._full), size=width))
        else:
            others = self._rng.integers(depth, self._depth, width)
            others *= width
            others += self._numbers
            drawn = self._cards.take(others)
            self._cards[others] = row.copy()
        row[:] = drawn
        for kept in {self.for_plays, self.for_bets}:
            kept.count_row(depth, drawn)
        self._shuffled += 1

    def real(self, place: int) -> Shoe:
        """Return one shoe as the game's own, dealt up to this place. Only its shuffled rows are in order."""
        depth, number = divmod(place, self.width)
        order = [DECK[card] for card in self._cards[number :: self.width].tolist()]
        shoe = _Unshuffled(self._rules, random.Random(self._salt + number))
        shoe.cards, shoe.discards = order[depth:][::-1], order[:depth]
        return shoe


class _Unshuffled(Shoe):
    """A shoe that is given its order, and so is spared the first shuffle."""

    def shuffle(self) -> None:
        pass


class KeptCounts:
    """One count's running count before each card of each shoe."""

    def __init__(self, count: Count, rules: Rules, depth: int, width: int) -> None:
        fresh, tags = weights(count, rules)
        self.tags = np.array(list(tags.values()), np.int32)
        self._count, self._width, self._size = count, width, sum(rules.rank_counts)
        self._remembers = rules.shuffle != "every-card"
        self._running = np.empty((depth + 1, width), np.int32)
        self._running[0] = fresh

    def count_row(self, depth: int, cards: Ints) -> None:
        np.add(self._running[depth], self.tags.take(cards), out=self._running[depth + 1])

    def tenths(self, places: Ints, hidden: Ints | None = None) -> Ints:
        """Return the true counts before these places. `hidden` is the tag of a card that is face down."""
        running = self._running.take(places, mode="clip")
        unseen = self._size - places.astype(np.int32) // self._width * self._remembers
        if hidden is not None:
            running -= hidden
            unseen += self._remembers
        tenths: Ints = self._count.tenths(running, np.maximum(unseen, 1))
        return tenths
