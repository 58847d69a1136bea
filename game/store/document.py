"""Settings and ledgers, as the save file keeps them."""

from dataclasses import asdict, dataclass, fields
from typing import Any, ClassVar, Self

from game.store.store import Store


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
