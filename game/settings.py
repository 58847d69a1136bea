"""The player's settings."""

from dataclasses import dataclass, field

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
    count: bool = False  # show the Hi-Lo count
    language: str = ""  # the system's
    fullscreen: bool = False
    bindings: dict[str, dict[str, list[str]]] = field(default_factory=dict)  # changes, by layout
    taught: bool = False  # the Tour's first prompts were shown


@dataclass
class Placement(Document):
    """The desktop window as it was when last neither maximised nor fullscreen. A width of 0 is unknown."""

    key = "window"

    left: int = 0
    top: int = 0
    width: int = 0
    height: int = 0
    maximised: bool = False
