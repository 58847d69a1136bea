"""Settings and ledgers, as the save file keeps them."""

from dataclasses import asdict, dataclass
from typing import ClassVar, Self

from game.store.shapes import fitting_fields
from game.store.store import Store


@dataclass
class Document:
    """A dataclass that is kept in the save file. A missing or unusable field takes its default."""

    key: ClassVar[str]

    @classmethod
    def load(cls, store: Store) -> Self:
        return cls(**fitting_fields(cls, store.get(cls.key)))

    def put(self, store: Store) -> None:
        store.put(self.key, asdict(self))

    def save(self, store: Store) -> None:
        self.put(store)
        store.commit()
