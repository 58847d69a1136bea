"""The sensible bet: the one that the game suggests, and the bots make."""

from math import ceil

from game.rules.money import CHIP
from game.rules.tour.run import Run

USUAL_LOSS = 0.45  # The bets that a round loses. The edge counts them, and the bank does not.
_FIRST_EDGE = 0.55  # About that of a guest's own build, for a run whose edge is not solved yet.
_USUAL_RISE = 1.8  # Over a bank, good play has about this many times the multiplier that it starts with.
_BETS_IN_HAND = 7  # These are enough to double and split, and to outlast a few losses.
_STEP = 5  # chips


def rounds_to_break(run: Run, bet: int) -> int:
    """About how many more rounds the bank lasts at this bet."""
    return ceil(run.bank / (bet * _taken_per_chip(run, run.multiplier)))


def sensible_bet(run: Run) -> int:
    """In whole chips: enough to break a bank in the minutes that it gives back, as far as the chips allow."""
    (low, high), chips = run.limits, run.chips // CHIP
    rounds_left = ceil(run.minutes / run.rule.round_minutes)
    if run.must_break():
        wanted = max(run.take_needed(), chips // 2)
    else:
        steady = run.full_bank * run.rule.round_minutes / run.rewind / _taken_per_chip(run, 0)
        hurried = 2 * run.bank / rounds_left / _taken_per_chip(run, run.multiplier)
        most = min(run.take_needed() + _STEP / 2, chips / min(_BETS_IN_HAND, rounds_left))
        wanted = round(min(max(steady, hurried), most) / _STEP) * _STEP
    return max(min(wanted, high, chips), low)


def _taken_per_chip(run: Run, multiplier: int) -> float:
    """About what a round takes for each chip bet. A harsh rule costs as much as its bank is smaller."""
    edge = _FIRST_EDGE if run.edge is None else run.edge
    mean = max(multiplier, _usual_multiplier(run))
    return max(edge + USUAL_LOSS, USUAL_LOSS) * run.rule.tuning.get("bank", 1) * mean


def _usual_multiplier(run: Run) -> float:
    """What this player's wins have had on average, but no more than good play can count on."""
    takes, good = run.journal.earnings.total(), run.tuning.first_multiplier * _USUAL_RISE
    return min(run.score / takes, good) if takes else good
