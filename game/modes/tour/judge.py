"""Asks the odds for the Tour's rulings and edges, off the frame's path."""

from concurrent.futures import Future

from game.analysis.coach import Coach
from game.rules import Rules
from game.rules.advice import Advice
from game.rules.tour.judge import Ruling
from game.rules.tour.question import Question


def ask_judge(coach: Coach, question: Question) -> Future[Advice]:
    return coach.submit(lambda: solve_ruling(question))


def solve_ruling(question: Question) -> Ruling:
    from game.odds.tour.ruling import rule_on  # NumPy is kept off the start-up path

    return rule_on(question)


def ask_standing_win(coach: Coach, question: Question) -> Future[float]:
    def solve() -> float:
        from game.odds.tour.seen import standing_win_chance

        return standing_win_chance(question)

    return coach.submit(solve)


def solve_edge(coach: Coach, rules: Rules) -> Future[float]:
    def solve() -> float:
        from game.odds import house_edge

        return -house_edge(rules).optimal_percent / 100

    return coach.submit(solve)
