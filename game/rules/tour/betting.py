"""The sensible bet: the one the game suggests, and the bots make."""

from math import prod

from game.rules.money import CHIP
from game.rules.tour.run import Run

_STEP = 5  # chips
_YIELD = 0.4  # points for each chip bet, before the multiplier: about 0.6, less a margin for bad luck
_HEAT = 0.7  # what a round adds to the multiplier
_CRUISE = 4  # minimum bets, staked even when ahead, since surplus points count
_FACE_UP = 2  # how much more to stake when the dealer's cards show


def sensible_bet(run: Run, bankroll: int) -> int:
    """In whole chips: enough to keep pace with the target, and most on the rounds that score most."""
    rules, chips = run.rules, bankroll // CHIP
    rounds = max(run.rounds_left, 1)
    multipliers = [min(run.multiplier + _HEAT * (ahead + 1), run.max_multiplier) for ahead in range(rounds)]
    worth = [
        each * prod(factor for _, factor in run.promised(ahead)) for ahead, each in enumerate(multipliers)
    ]
    lean = worth[0] * rounds / sum(multipliers) * (_FACE_UP if rules.hole_card == "face-up" else 1)
    cruise = min(_CRUISE * rules.min_bet * lean, chips / 6)
    pace = min(run.needed / (_YIELD * sum(worth)) * lean, chips / min(rounds, 3))
    bet = round(max(cruise, pace) / _STEP) * _STEP
    return max(min(bet, rules.max_bet, chips), rules.min_bet)
