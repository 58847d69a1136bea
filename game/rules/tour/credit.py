"""What a cabinet's credit buys on the Tour: some floors, and after them or a loss, a continue."""

from typing import NamedTuple

from game.rules.money import CHIP
from game.rules.table_rules import Ending
from game.rules.tour.run import Run


class ContinueTerms(NamedTuple):
    """What a run goes on with, for a cabinet's credit."""

    paid_floors: int
    minutes: int
    chips: int  # hundredths


def limit_to_credit(run: Run, floors: int) -> None:
    run.floors_a_credit = run.paid_floors = floors


def can_continue(run: Run) -> bool:
    return bool(run.floors_a_credit) and run.ending in (Ending.TIME, Ending.MIDNIGHT, Ending.BROKE)


def continue_terms(run: Run) -> ContinueTerms:
    """As much as the first credit gave: its floors, its minutes, and as many lowest bets in chips."""
    plan = run.plan
    chips = plan.chips * plan.min_bet(run.table) // plan.min_bet(0) * CHIP
    return ContinueTerms(
        run.floors_done + run.floors_a_credit, max(run.minutes, plan.minutes), max(run.chips, chips)
    )


def continue_run(run: Run) -> None:
    """From where it ended, with the bank as it stood."""
    assert can_continue(run)
    run.paid_floors, run.minutes, run.chips = continue_terms(run)
    run.ending = None
    run.continues += 1
