"""Statistics of the bots' runs."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import median
from typing import NamedTuple

from game.modes.tour.game import Tour
from game.modes.tour.plan import load_plan
from game.rules import Move
from game.rules.table_rules import Ending
from game.rules.tour.judge import VerdictKind

LATE_FROM_FLOOR = 3


@dataclass
class RoundCounts:
    """Counts what happens in a run's rounds, as they are closed."""

    counts: Counter[str] = field(default_factory=Counter)
    minutes_left: int | None = None  # When the last dealer's last bank broke.
    _most_taken: int = 0  # The most that one round has taken from the present bank.

    def add(self, tour: Tour, floor: int, bank_size: int) -> None:
        """Count the round just closed, which was played on this floor for a bank of this size."""
        assert tour.scoring
        moves, scoring, counts = tour.verdicts, tour.scoring, self.counts
        counts["rounds"] += 1
        counts["quiet"] += not (scoring.taken or scoring.acts or scoring.saves)
        counts["choices"] += len(moves)
        counts["brilliant"] += sum(move.kind is VerdictKind.BRILLIANT for move in moves)
        if floor >= LATE_FROM_FLOOR:
            counts["late_rounds"] += 1
            counts["late_choices"] += len(moves)
            counts["off_book"] += sum(move.off_book for move in moves)
            counts["doubled"] += any(move.move is Move.DOUBLE for move in moves)
            counts["split"] += any(move.move is Move.SPLIT for move in moves)
            counts["close"] += any(move.close for move in moves)
        self._most_taken = max(self._most_taken, scoring.taken)
        if tour.reward:
            counts["banks"] += 1
            counts["one_hand"] += self._most_taken >= bank_size
            self._most_taken = 0
            if tour.run.cleared and self.minutes_left is None:
                self.minutes_left = tour.run.minutes - tour.reward.minutes


class RunResult(NamedTuple):
    ending: Ending
    dealers: int  # How many were beaten.
    score: int
    counts: Counter[str]
    minutes_left: int | None
    charms: tuple[str, ...]  # Those held when the last boss was beaten, or at the end if that never came.


class RunFigures(NamedTuple):
    """The statistics of many runs. docs/commands.md defines each one."""

    runs: int
    clear_rate: float
    broke_rate: float
    median_score: float
    median_rounds: float
    floor_rates: tuple[float, ...]
    dealer_rates: tuple[float, ...]
    p99_score: int
    off_book_share: float
    double_share: float
    split_share: float
    close_share: float
    one_hand_share: float
    median_minutes_left: float | None
    quiet_share: float
    brilliant_share: float
    charms: dict[str, float]


def summarise(results: Sequence[RunResult]) -> RunFigures:
    plan, runs = load_plan(), len(results)
    rates = tuple(
        sum(result.dealers > table for result in results) / runs for table in range(len(plan.banks))
    )
    cleared = [result for result in results if result.dealers >= len(plan.banks)]
    held = Counter(charm for result in cleared for charm in result.charms)
    scores = sorted(result.score for result in results)
    minutes = [result.minutes_left for result in results if result.minutes_left is not None]
    counts = sum((result.counts for result in results), Counter[str]())

    def share(part: str, whole: str) -> float:
        return counts[part] / max(1, counts[whole])

    return RunFigures(
        runs=runs,
        clear_rate=rates[-1],
        broke_rate=sum(result.ending is Ending.BROKE for result in results) / runs,
        median_score=median(scores),
        median_rounds=median(result.counts["rounds"] for result in results),
        floor_rates=rates[1::2],
        dealer_rates=rates,
        p99_score=scores[-1 - runs // 100],
        off_book_share=share("off_book", "late_choices"),
        double_share=share("doubled", "late_rounds"),
        split_share=share("split", "late_rounds"),
        close_share=share("close", "late_rounds"),
        one_hand_share=share("one_hand", "banks"),
        median_minutes_left=median(minutes) if minutes else None,
        quiet_share=share("quiet", "rounds"),
        brilliant_share=share("brilliant", "choices"),
        charms={charm: held[charm] / max(1, len(cleared)) for charm in plan.charms},
    )
