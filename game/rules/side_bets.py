"""The side bets, Perfect Pairs and 21+3: their combinations, pays and house edges."""

from collections import Counter
from collections.abc import Mapping, Sequence
from enum import StrEnum
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement
from math import comb, factorial, prod

from game.rules.cards import DECK, RANKS, SUITS, Card
from game.rules.table_rules import Rules


class Combo(StrEnum):
    PERFECT_PAIR = "perfect-pair"
    COLOURED_PAIR = "coloured-pair"
    MIXED_PAIR = "mixed-pair"
    SUITED_TRIPS = "suited-trips"
    STRAIGHT_FLUSH = "straight-flush"
    TRIPS = "trips"
    STRAIGHT = "straight"
    FLUSH = "flush"


# What each combination pays, to one, in six decks or more.
PAYS = {
    Combo.PERFECT_PAIR: 25,
    Combo.COLOURED_PAIR: 12,
    Combo.MIXED_PAIR: 6,
    Combo.SUITED_TRIPS: 100,
    Combo.STRAIGHT_FLUSH: 40,
    Combo.TRIPS: 30,
    Combo.STRAIGHT: 10,
    Combo.FLUSH: 5,
}
# Pairs and flushes are rarer in fewer decks. These pays keep each house edge near that of six decks.
_PAYS_BY_DECKS = {
    1: PAYS | {Combo.COLOURED_PAIR: 25, Combo.MIXED_PAIR: 10, Combo.STRAIGHT: 11, Combo.FLUSH: 7},
    2: PAYS | {Combo.PERFECT_PAIR: 36, Combo.COLOURED_PAIR: 15, Combo.FLUSH: 6},
    3: PAYS | {Combo.PERFECT_PAIR: 30, Combo.COLOURED_PAIR: 13, Combo.STRAIGHT: 11},
    4: PAYS | {Combo.PERFECT_PAIR: 28, Combo.TRIPS: 33},
    5: PAYS | {Combo.PERFECT_PAIR: 26},
}
_PAYS_FOR_FRESH_DRAWS = PAYS | {Combo.COLOURED_PAIR: 10, Combo.MIXED_PAIR: 5, Combo.STRAIGHT: 9}
_STRAIGHTS = {frozenset((RANKS + "A")[low : low + 3]) for low in range(12)}


def pay_table(rules: Rules) -> Mapping[Combo, int]:
    if not rules.has_own_side_bet_pays:
        return PAYS
    return _PAYS_FOR_FRESH_DRAWS if rules.shuffle == "every-card" else _PAYS_BY_DECKS[rules.decks]


def pairs(cards: Sequence[Card]) -> Combo | None:
    first, second = cards
    if first.rank != second.rank:
        return None
    if first.suit == second.suit:
        return Combo.PERFECT_PAIR
    return Combo.COLOURED_PAIR if first.red == second.red else Combo.MIXED_PAIR


def poker(cards: Sequence[Card]) -> Combo | None:
    ranks = frozenset(card.rank for card in cards)
    suited = len({card.suit for card in cards}) == 1
    if len(ranks) == 1:
        return Combo.SUITED_TRIPS if suited else Combo.TRIPS
    if ranks in _STRAIGHTS:
        return Combo.STRAIGHT_FLUSH if suited else Combo.STRAIGHT
    return Combo.FLUSH if suited else None


@cache
def count_combos(bet: str, decks: int, replaced: bool = False) -> Counter[Combo | None]:
    """Count the sets of cards in a fresh shoe that make each combination; if `replaced`, ordered draws."""

    def ways(drawn: Sequence[str], copies: int) -> int:
        repeats = list(map(drawn.count, set(drawn)))
        if replaced:
            return factorial(len(drawn)) // prod(map(factorial, repeats)) * prod(copies for _ in drawn)
        return prod(comb(copies, count) for count in repeats)

    counts: Counter[Combo | None] = Counter()
    if bet == "pairs":
        for cards in combinations_with_replacement(DECK, 2):
            counts[pairs(cards)] += ways(cards, decks)
        return counts
    # It only matters whether all suits are alike. Counting by ranks is quick enough for one frame.
    for ranks in combinations_with_replacement(RANKS, 3):
        suited = len(SUITS) * ways(ranks, decks)
        for suits, count in ("SSS", suited), ("SHD", ways(ranks, len(SUITS) * decks) - suited):
            counts[poker([Card(rank + suit) for rank, suit in zip(ranks, suits, strict=True)])] += count
    return counts


def side_bet_edge(bet: str, rules: Rules) -> Fraction:
    """Return the house edge of a `pairs` or `poker` bet, off the top of the shoe."""
    counts = count_combos(bet, rules.decks, rules.shuffle == "every-card")
    pays = pay_table(rules)
    return Fraction(sum(n * (-pays[combo] if combo else 1) for combo, n in counts.items()), counts.total())
