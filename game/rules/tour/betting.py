"""The sensible bet: the one that the game suggests, and the bots make."""

from math import ceil

from game.rules.money import CHIP
from game.rules.tour.run import Run

_STEP = 5  # chips
_BETS_IN_HAND = 11  # enough to double and split, and to outlast a few losses


def sensible_bet(run: Run) -> int:
    """In whole chips: as much as can be lost a few times over, and more when time is short."""
    low, high = run.limits(run.opponent, run.table)
    chips = run.chips // CHIP
    if run.must_break():
        wanted = max(ceil(run.net_needed() / CHIP), chips // 2)
    else:
        wanted = chips // min(_BETS_IN_HAND, run.minutes) // _STEP * _STEP
    return max(min(wanted, high, chips), low)
