"""A cabinet's credit buys some floors of the Tour, or continues a run that has ended."""

from typing import NamedTuple

from game.rules.money import CHIP
from game.rules.table_rules import Ending
from game.rules.tour.run import Run


class ContinueTerms(NamedTuple):
    """What a run has after a credit continues it."""

    paid_floors: int
    minutes: int
    chips: int  # hundredths


def limit_to_credit(run: Run, floors: int) -> None:
    run.floors_a_credit = run.paid_floors = floors


def can_continue(run: Run) -> bool:
    return bool(run.floors_a_credit) and run.ending in (Ending.TIME, Ending.MIDNIGHT, Ending.BROKE)


def continue_terms(run: Run) -> ContinueTerms:
    """Top the run up as the first credit did: floors, a full clock, and chips for as many lowest bets."""
    plan = run.plan
    chips = plan.chips * plan.min_bet(run.table) // plan.min_bet(0) * CHIP
    return ContinueTerms(
        run.floors_done + run.floors_a_credit, max(run.minutes, plan.clock(run.table)), max(run.chips, chips)
    )


def continue_run(run: Run) -> None:
    """Continue the run from where it ended, with the bank as it stood."""
    assert can_continue(run)
    run.paid_floors, run.minutes, run.chips = continue_terms(run)
    run.ending = None
    run.continues += 1
