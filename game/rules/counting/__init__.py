"""Card counts, the indices at which a count changes a play, and the grading of bets."""

from game.rules.counting.count import (
    LEEWAY,
    Count,
    OwnPlay,
    Rounding,
    left_after,
    reds_after,
    reds_among,
    true_count,
)
from game.rules.counting.indices import INSURANCE, Index, Indices, deciding_index, indexed_move

__all__ = [
    "INSURANCE",
    "LEEWAY",
    "Count",
    "Index",
    "Indices",
    "OwnPlay",
    "Rounding",
    "deciding_index",
    "indexed_move",
    "left_after",
    "reds_after",
    "reds_among",
    "true_count",
]
