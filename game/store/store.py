"""Documents and finished rounds, committed together."""

import json
from concurrent.futures import Future
from typing import Any

from game.store.rounds import SavedRound


class Store:
    """`Store()` keeps everything in memory."""

    def __init__(self) -> None:
        self._documents: dict[str, str] = {}
        self._rounds: list[SavedRound] = []

    def get(self, key: str) -> Any:
        return json.loads(self._documents.get(key, "null"))

    def put(self, key: str, value: object) -> None:
        self._documents[key] = json.dumps(value)

    def add_round(self, played: SavedRound) -> None:
        self._rounds.append(played)

    def commit(self) -> Future[None]:
        done: Future[None] = Future()
        done.set_result(None)
        return done
