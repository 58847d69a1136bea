"""Converts between a system's own count and the count per deck, in which the odds are worked out.

The two are the same for a balanced system. An unbalanced one's running count means more when fewer cards
are left, so it is averaged over the depths at which the shoe is likely to have it.
"""

from bisect import bisect_left
from functools import lru_cache
from math import exp, log

from game.rules.cards import DECK
from game.rules.counting.count import LARGEST_TAG, Count
from game.rules.table_rules import Rules

_DEPTHS = 24
_ONE_ROUND = 8  # cards; a shoe with no cut card is dealt no deeper


@lru_cache(maxsize=4096)
def per_deck(count: Count, rules: Rules, true: float) -> float:
    """Return what the tags of 52 unseen cards add up to on average at this count, with the sign turned."""
    if count.balanced:
        return true
    size, pairs = sum(rules.rank_counts), list(zip(count.tags, rules.rank_counts, strict=True))
    mean = sum(tag * cards for tag, cards in pairs) / size
    variance = max(sum((tag - mean) ** 2 * cards for tag, cards in pairs) / size, 1e-9)
    deepest = size * rules.penetration if rules.shuffle == "cut-card" else min(_ONE_ROUND, size / 2)
    lefts = [size - deepest * (step + 0.5) / _DEPTHS for step in range(_DEPTHS)]
    spreads = [variance * left * (size - left) / size for left in lefts]
    running = true - count.ends_at
    # The running count at each depth is close to a normal distribution.
    logs = [-((running + mean * n) ** 2 / v + log(v)) / 2 for n, v in zip(lefts, spreads, strict=True)]
    chances = [exp(each - max(logs)) for each in logs]
    return running * len(DECK) * sum(c / n for c, n in zip(chances, lefts, strict=True)) / sum(chances)


def running_at(count: Count, rules: Rules, wanted: float) -> int:
    """Return the lowest whole running count at which an unbalanced count's `per_deck` reaches `wanted`."""
    most = LARGEST_TAG * sum(rules.rank_counts) + abs(int(count.ends_at))
    counts = range(-most, most + 1)
    return bisect_left(counts, wanted, key=lambda running: per_deck(count, rules, running)) - most


def like_hi_lo(count: Count, rules: Rules, true: float) -> float:
    """Return the count at which this system stands about where Hi-Lo has this true count."""
    if count.balanced:
        return true * count.level
    return running_at(count, rules, true * count.level - sum(map(count.tag, DECK)))
