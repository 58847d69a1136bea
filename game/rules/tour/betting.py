"""The sensible bet: the one the game suggests, and the bots make."""

from math import prod

from game.rules.money import CHIP
from game.rules.tour.run import Run

_STEP = 5  # chips
_YIELD = 0.4  # points for each chip bet, before the multiplier: about 0.6, less a margin for bad luck
_HEAT = 0.7  # what a round adds to the multiplier
_CRUISE = 4  # minimum bets, staked even when ahead, since surplus points count
_RESERVE = 3  # stakes to keep in hand, while there are rounds enough left to use them


def sensible_bet(run: Run, bankroll: int) -> int:
    """In whole chips: enough to keep pace with the target, and most on the rounds that score most."""
    rules, chips = run.rules, bankroll // CHIP
    worth = [_worth(run, ahead) for ahead in range(max(run.rounds_left, 1))]
    # Stakes in proportion to each round's worth reach the target at the least risk to the chips.
    pace = run.needed * worth[0] / (_YIELD * sum(each * each for each in worth))
    cruise = min(_CRUISE * rules.min_bet * worth[0] * len(worth) / sum(worth), chips / (2 * _RESERVE))
    bet = max(min(pace, chips / min(_RESERVE, len(worth))), cruise)
    return min(max(round(bet / _STEP) * _STEP, rules.min_bet), rules.max_bet, max(chips, rules.min_bet))


def _worth(run: Run, ahead: int) -> float:
    multiplier = min(run.multiplier + _HEAT * (ahead + 1), run.max_multiplier)
    return multiplier * prod(factor for _, factor in run.promised(ahead))
