"""What the bots' runs come to."""

from collections import Counter
from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from game.modes.tour.plan import load_plan
from game.rules.table import Ending


class RunResult(NamedTuple):
    ending: Ending
    banks: int  # broken
    score: int
    rounds: int
    late_choices: int  # on the upper floors
    off_book: int  # among those
    charms: tuple[str, ...]  # held when the last boss was beaten, or at the end if that never came


class RunFigures(NamedTuple):
    runs: int
    clear_rate: float
    broke_rate: float
    median_score: float
    median_rounds: float
    floor_rates: tuple[float, ...]  # the share of runs that got past each floor
    dealer_rates: tuple[float, ...]  # and past each dealer
    p99_score: int
    off_book_share: float
    charms: dict[str, float]  # the share of cleared runs that held each


def summarise(results: Sequence[RunResult]) -> RunFigures:
    plan, runs = load_plan(), len(results)
    rates = tuple(sum(result.banks > table for result in results) / runs for table in range(len(plan.banks)))
    cleared = [result for result in results if result.banks >= len(plan.banks)]
    held = Counter(charm for result in cleared for charm in result.charms)
    scores = sorted(result.score for result in results)
    return RunFigures(
        runs,
        rates[-1],
        sum(result.ending is Ending.BROKE for result in results) / runs,
        median(scores),
        median(result.rounds for result in results),
        rates[1::2],
        rates,
        scores[-1 - runs // 100],
        sum(result.off_book for result in results) / max(1, sum(result.late_choices for result in results)),
        {charm: held[charm] / max(1, len(cleared)) for charm in plan.charms},
    )
