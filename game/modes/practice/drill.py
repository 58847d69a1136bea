"""Which cells Practice deals."""

from collections.abc import Collection
from enum import StrEnum
from typing import NamedTuple, Self

from game.modes.saved import Saved
from game.rules.position import Cell


class Topic(StrEnum):
    ALL = "all"
    HARD = "hard"
    SOFT = "soft"
    PAIRS = "pairs"
    MISSED = "missed"
    LEAKS = "leaks"


class Drill(NamedTuple):
    topic: Topic = Topic.ALL
    first_only: bool = False  # the chart plays the rest of each hand
    leaks: tuple[Cell, ...] = ()  # the cells that were last sent from the Leaks page

    def among(self, cells: Collection[Cell], missed: Collection[Cell]) -> list[Cell]:
        if self.topic in (Topic.MISSED, Topic.LEAKS):
            wanted = missed if self.topic is Topic.MISSED else self.leaks
            return [cell for cell in cells if cell in wanted]
        return [cell for cell in cells if self.topic in (Topic.ALL, cell[0])]

    @classmethod
    def from_saved(cls, saved: Saved) -> Self:
        topic, first_only, leaks = saved.get("drill", cls())
        cells = tuple((str(section), str(row), str(column)) for section, row, column in leaks)
        return cls(Topic(topic), bool(first_only), cells)
