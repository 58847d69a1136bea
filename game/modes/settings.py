"""The player's settings."""

from dataclasses import asdict, dataclass, field, fields
from typing import Any, ClassVar, Self

from game.store import Store

SPEEDS = (0.7, 1.0, 1.6, 3.0)
COACH_LEVELS = ("off", "mistakes", "hints")
FULL_VOLUME = 10


@dataclass
class Document:
    """A dataclass that is kept in the save file. A field that the file lacks takes its default."""

    key: ClassVar[str]

    @classmethod
    def load(cls, store: Store) -> Self:
        saved: dict[str, Any] = store.get(cls.key) or {}
        return cls(**{field.name: saved[field.name] for field in fields(cls) if field.name in saved})

    def put(self, store: Store) -> None:
        store.put(self.key, asdict(self))

    def save(self, store: Store) -> None:
        self.put(store)
        store.commit()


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
