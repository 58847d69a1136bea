"""The player's settings."""

from dataclasses import dataclass, field
from pathlib import Path

from game.analysis.counts import counts, find_count
from game.analysis.systems.own import OwnFiles
from game.rules.counting import Count, Rounding
from game.rules.grading import Grading
from game.store.document import Document

SPEEDS = (0.7, 1.0, 1.6, 3.0)
COACH_LEVELS = ("off", "mistakes", "hints")
FULL_VOLUME = 10
PLAYS_OFFERED = (0, 5, 10, 18, 22, 40)  # how many of the most valuable index plays


@dataclass
class Settings(Document):
    key = "settings"

    speed: float = 1.0
    music: int = 7
    effects: int = 9
    reduced_motion: bool = False
    four_colour: bool = False
    large_text: bool = False
    coach: str = "mistakes"
    grading: str = Grading.CHART.value
    count: bool = False  # show the count
    counted_by: str = ""  # a key of `assets/counts.toml` or of the player's file; empty means the first
    plays: str = ""  # how many index plays, or the key of the player's file; empty means all
    rounding: str = Rounding.TENTH.value
    language: str = ""  # Empty means the system's language.
    fullscreen: bool = False
    bindings: dict[str, dict[str, list[str]]] = field(default_factory=dict)  # changed controls, by layout

    def __post_init__(self) -> None:
        self.own = OwnFiles()

    def read_own_files(self, data_dir: Path) -> None:
        self.own = OwnFiles(data_dir, self.counted_by, self.plays)

    @property
    def counts(self) -> dict[str, Count]:
        return counts() | self.own.counts

    @property
    def chosen_count(self) -> Count:
        """Return the player's system. A default replaces each saved choice that is not offered."""
        plays = int(self.plays[:4]) if self.plays.isdecimal() else self.own.plays.get(self.plays)
        rounding = Rounding(self.rounding) if self.rounding in list(Rounding) else Rounding.TENTH
        return (self.counts.get(self.counted_by) or find_count())._replace(rounding=rounding, plays=plays)

    @property
    def chosen_grading(self) -> Grading:
        return Grading(self.grading) if self.grading in list(Grading) else Grading.CHART


@dataclass
class Placement(Document):
    """The desktop window as it was when last neither maximised nor fullscreen. A width of 0 is unknown."""

    key = "window"

    left: int = 0
    top: int = 0
    width: int = 0
    height: int = 0
    maximised: bool = False
