"""Asks the odds for the Tour's advice, reasons and edges, off the frame's path.

The odds are imported inside each job, which keeps NumPy off the start-up path. Only the quick estimate of a
bank's edge is made on the caller's thread.
"""

from concurrent.futures import Future
from typing import TYPE_CHECKING

from game.analysis.coach import Coach
from game.rules import Move, Rules
from game.rules.advice import Advice
from game.rules.tour.judge import ChangedHand, TourAdvice
from game.rules.tour.question import Question
from game.rules.tour.reason import Reason
from game.rules.tour.run import Run
from game.rules.tour.terms import Terms
from game.rules.tour.without import tables_without

if TYPE_CHECKING:
    from game.odds.tour.edge import SolvedBuild

Table = tuple[Rules, Terms]


def ask_judge(coach: Coach, question: Question) -> Future[Advice]:
    def solve() -> TourAdvice:
        from game.odds.tour.advice import advise_tour

        return advise_tour(question)

    return coach.submit(solve)


def ask_reason(
    coach: Coach, question: Question, advice: Future[Advice], move: Move | None, run: Run
) -> Future[Reason]:
    """Ask why the best move beats `move`, or beats its nearest rival if `move` is None or the best."""

    def solve() -> Reason:
        from game.odds.tour.reasons import find_reason

        tour_advice = advice.result()
        assert isinstance(tour_advice, TourAdvice)
        return find_reason(question, tour_advice, tour_advice.rival(move), tables_without(run))

    return coach.submit(solve)


def ask_standing_win(coach: Coach, question: Question) -> Future[float]:
    def solve() -> float:
        from game.odds.tour.seen import standing_win_chance

        return standing_win_chance(question)

    return coach.submit(solve)


def ask_edge(coach: Coach, table: Table) -> Future[float]:
    """Ask what a round is worth to the judge, in bets, at a dealer with no rule."""
    return coach.pool.analysis.submit(lambda: _solved(table).edge)


def estimate_table_edge(run: Run) -> None:
    """Estimate the edge at the run's present bank. This is quick enough to do at once."""
    from game.odds.tour.estimate import quick_edge

    run.table_edge = round(quick_edge(run.rules, run.terms), 2)


def ask_changed_hand(coach: Coach, before: Table, after: Table) -> Future[ChangedHand | None]:
    def solve() -> ChangedHand | None:
        from game.odds.tour.edge import changed_hand

        return changed_hand(_solved(before), _solved(after))

    return coach.pool.analysis.submit(solve)


def _solved(table: Table) -> "SolvedBuild":
    from game.odds.tour.edge import solve_build

    return solve_build(*table)
