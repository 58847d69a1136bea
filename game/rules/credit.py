"""What a cabinet's credit buys at a Casino table: all of its rounds, and at least a minute."""

from game.rules.money import CHIP
from game.rules.table_rules import Ending, Rules

LEAST_SECONDS = 60


def paid_rounds(limit: int, played: int, seconds: float) -> int:
    """Return the limit on rounds, raised by one if the last round would come before LEAST_SECONDS."""
    return limit + (limit - played == 1 and seconds < LEAST_SECONDS)


def after_paid_round(rules: Rules, bankroll: int, rounds_left: int) -> tuple[int, Ending | None]:
    """Return the next bankroll and any ending. A bankroll that runs out before the last round is refilled."""
    if rounds_left <= 0:
        return bankroll, rules.ending(bankroll, 0)
    return rules.bankroll * CHIP if rules.ending(bankroll) is Ending.BROKE else bankroll, None
