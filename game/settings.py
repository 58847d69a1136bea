"""The player's settings."""

from dataclasses import dataclass, field

from game.analysis.counts import counts, find_count
from game.rules.counting import Count
from game.rules.grading import Grading
from game.store.document import Document

SPEEDS = (0.7, 1.0, 1.6, 3.0)
COACH_LEVELS = ("off", "mistakes", "hints")
FULL_VOLUME = 10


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
    counted_by: str = ""  # a key of `assets/counts.toml`; empty means its first
    language: str = ""  # Empty means the system's language.
    fullscreen: bool = False
    bindings: dict[str, dict[str, list[str]]] = field(default_factory=dict)  # changed controls, by layout

    @property
    def chosen_count(self) -> Count:
        """Return the chosen count, or the default if the saved one is not offered."""
        return counts().get(self.counted_by) or find_count()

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
