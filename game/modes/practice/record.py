"""What a player has answered in Practice at one table. It is kept apart from all play for chips."""

from dataclasses import dataclass, field
from datetime import date
from operator import index
from typing import NamedTuple, Self

from game.modes.saved import Saved
from game.rules.advice import GOOD_WITHIN, Verdict
from game.rules.position import Cell

MISSED, NEAR, SEEN, MASTERED = "missed", "near", "seen", "mastered"
DAYS_KEPT = 7


def is_near(verdict: Verdict) -> bool:
    """Tell whether a move was wrong but cost next to nothing."""
    return not verdict.good and verdict.cost <= GOOD_WITHIN


class Score(NamedTuple):
    right: int = 0
    near: int = 0
    wrong: int = 0

    @property
    def answers(self) -> int:
        return sum(self)

    def plus(self, verdict: Verdict) -> "Score":
        near = is_near(verdict)
        return Score(self.right + verdict.good, self.near + near, self.wrong + (not verdict.good) - near)


@dataclass
class PracticeRecord:
    """The marks and scores at one table. Only unaided answers count."""

    marks: dict[Cell, str] = field(default_factory=dict)
    cells: dict[Cell, Score] = field(default_factory=dict)
    days: dict[date, Score] = field(default_factory=dict)  # the latest on which the player practised
    best_streak: int = 0

    @property
    def total(self) -> Score:
        return Score(*map(sum, zip(*self.cells.values(), strict=True)))

    @property
    def missed(self) -> list[Cell]:
        """The cells that were answered wrongly, and not mastered since."""
        slipped = {cell for cell, score in self.cells.items() if score.right < score.answers}
        return [
            cell
            for cell, mark in self.marks.items()
            if mark in (MISSED, NEAR) or (mark == SEEN and cell in slipped)
        ]

    def add(self, cell: Cell, verdict: Verdict, today: date) -> None:
        self.cells[cell] = self.cells.get(cell, Score()).plus(verdict)
        self.days[today] = self.days.get(today, Score()).plus(verdict)
        self.days = dict(sorted(self.days.items())[-DAYS_KEPT:])

    def as_saved(self) -> Saved:
        return {
            "marks": [[*cell, mark] for cell, mark in self.marks.items()],
            "cells": [[*cell, *score] for cell, score in self.cells.items()],
            "days": [[day.isoformat(), *score] for day, score in self.days.items()],
            "best_streak": self.best_streak,
        }

    @classmethod
    def from_saved(cls, saved: Saved) -> Self:
        """Read a saved record. A format-1 save has only the marks."""
        marks = {(section, row, column): mark for section, row, column, mark in saved["marks"]}
        if not set(marks.values()) <= {MISSED, NEAR, SEEN, MASTERED}:
            raise ValueError("no such mark")
        return cls(
            marks,
            {
                (section, row, column): _score(score)
                for section, row, column, *score in saved.get("cells", ())
            },
            {date.fromisoformat(day): _score(score) for day, *score in saved.get("days", ())[-DAYS_KEPT:]},
            index(saved.get("best_streak", 0)),
        )


def _score(saved: list[int]) -> Score:
    score = Score(*map(index, saved))
    if min(score) < 0 or not score.answers:
        raise ValueError("not a score")
    return score
