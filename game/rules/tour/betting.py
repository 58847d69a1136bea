"""The sensible bet: the one that the game suggests, and the bots make."""

from math import ceil

from game.rules.money import CHIP
from game.rules.tour.plan import USUAL_LOSS
from game.rules.tour.run import Run

_USUAL_RISE = 2.0  # Good play averages about this many times the starting multiplier over a bank.
_BETS_IN_HAND = 7  # The chips should cover this many bets, for doubles, splits and a few losses.
_STEP = 5  # chips


def rounds_to_break(run: Run, bet: int) -> int:
    """Estimate how many more rounds the bank lasts at this bet."""
    return ceil(run.bank / (bet * _taken_per_chip(run, run.multiplier)))


def sensible_bet(run: Run) -> int:
    """Return a bet, in whole chips, that breaks a bank in the minutes it gives back, if the chips allow."""
    (low, high), chips = run.limits, run.chips // CHIP
    hands = 1 + any(effect.two_hands for effect in run.plan.house)
    rounds_left = ceil(run.minutes / run.round_minutes)
    if run.must_break():
        wanted = max(run.take_needed(), chips // 2)
    else:
        steady = run.full_bank * run.round_minutes / run.rewind / _taken_per_chip(run, 0)
        # Wins are uneven, so it aims to need under half of the rounds that are left.
        hurried = run.bank / max(rounds_left / 2 - 1, 0.5) / _taken_per_chip(run, run.multiplier)
        most = min(run.take_needed() + _STEP / 2, chips / hands / min(_BETS_IN_HAND, rounds_left))
        wanted = round(min(max(steady, hurried), most) / _STEP) * _STEP
    return max(min(wanted, high, chips), low)


def _taken_per_chip(run: Run, multiplier: int) -> float:
    """Estimate a round's take for each chip bet."""
    return (max(run.table_edge, 0) + USUAL_LOSS) * max(multiplier, _usual_multiplier(run))


def _usual_multiplier(run: Run) -> float:
    """Return the mean multiplier of this run's wins, capped at what good play can expect."""
    takes, good = run.journal.earnings.total(), run.tuning.first_multiplier * _USUAL_RISE
    return min(run.score / takes, good) if takes else good
