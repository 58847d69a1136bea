"""The course's steps, and the pass mark of each."""

from enum import StrEnum
from typing import NamedTuple

from game.rules.counting import Count
from game.rules.table_rules import Rules

FEWEST_CARDS = 48  # a smaller shoe would not last a round of several players


class Step(StrEnum):
    TAGS = "tags"
    DECK = "deck"
    TRAY = "tray"
    TRUE = "true"
    BETS = "bets"
    INDICES = "indices"
    TABLE = "table"

    @property
    def number(self) -> int:
        return list(Step).index(self) + 1


class Result(NamedTuple):
    """The result of one attempt at a step. Questions that are repeated after a miss do not count."""

    right: int
    asked: int
    seconds: float

    @property
    def accuracy(self) -> float:
        """Return the share of right answers, rounded to the whole percent that is shown."""
        return round(100 * self.right / max(self.asked, 1)) / 100

    @property
    def speed(self) -> float:
        """Return the seconds per answer, rounded to the tenth that is shown."""
        return round(self.seconds / max(self.asked, 1), 1)


class Mark(NamedTuple):
    length: int  # questions, or rounds at the table
    accuracy: float
    speed: float

    def accurate(self, result: Result) -> bool:
        return result.accuracy >= self.accuracy

    def fast(self, result: Result) -> bool:
        return result.speed <= self.speed

    def passes(self, result: Result) -> bool:
        return self.accurate(result) and self.fast(result)


MARKS = {
    Step.TAGS: Mark(40, 0.95, 1.2),
    Step.DECK: Mark(2, 1, 35),
    Step.TRAY: Mark(10, 0.8, 5),
    Step.TRUE: Mark(20, 0.9, 5),
    Step.BETS: Mark(20, 0.9, 5),
    Step.INDICES: Mark(20, 0.9, 4),
    Step.TABLE: Mark(14, 0.95, 5),
}


def steps_for(count: Count) -> list[Step]:
    """List the steps that a count needs. An unbalanced one is never divided by the decks left."""
    return [step for step in Step if count.balanced or step not in (Step.TRAY, Step.TRUE)]


def can_be_counted(rules: Rules) -> bool:
    """Tell whether the course can use this table. It needs a cut card, FEWEST_CARDS and one hand a seat."""
    return rules.shuffle == "cut-card" and sum(rules.rank_counts) >= FEWEST_CARDS and not rules.switch
