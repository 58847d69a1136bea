"""Documents and finished rounds, committed together."""

import os
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

from game.rules import InputError
from game.store import database
from game.store.checks import BehindError, read_checked
from game.store.database import FAULTS
from game.store.history import History, unreadable
from game.store.lock import Lock
from game.store.looks import Looks
from game.store.losses import Losses
from game.store.pruning import Pruning
from game.store.recovery import Recovery
from game.store.rounds import SavedRound, from_json, to_json
from game.store.summary import SUMMARY, Summary
from game.store.writer import Batch, Writer
from game.words import N_, _

_DAMAGED = N_("The save file was damaged and is kept as {file}.")
_BEHIND = N_("The save file was older than the last save and is kept as {file}.")
_UNMENDED = N_("The save file {file} is damaged, and cannot be restored until the disk can be written to.")


class Store:
    """The save file's documents and rounds, for use from one thread. `Store()` keeps them in memory."""

    def __init__(self, path: Path | None = None) -> None:
        self.pruning: Pruning | None = None  # with none, the history keeps every round
        self.closed_saved = False  # it is closed, and all that was committed is on the disk
        self.is_rehearsal = False  # it belongs to a seeded or stacked game
        self.looks = Looks(path.parent if path else None)
        self._path = path
        self._history = History(path)
        self._writer: Writer | None = None
        self._documents: dict[str, str] = {}
        self._summaries: dict[str, Summary] = {}
        self._staged = Batch()
        self._replaced: dict[str, str | None] = {}  # what the staged documents were
        self._notice = self._damaged_file = ""
        self._losses: Losses | None = None
        self._unreadable: set[str] = set()  # the damaged documents of a file that is only read

    @classmethod
    def open(cls, folder: Path) -> Self:
        """Open and lock the folder's save file. A second game or a newer format raises `InputError`."""
        path, lock = folder / database.NAME, Lock(folder)
        store = cls(path)
        with suppress(OSError):  # play goes on, and each commit tries again
            lock.take()
        try:
            store._load(path, lock)
        except BaseException:
            lock.release()
            raise
        store._writer = Writer(path, lock, store._documents, restored=store._losses is not None)
        store._history.in_play = True
        store.commit()
        return store

    @classmethod
    def read_only(cls, folder: Path) -> Self:
        """Open the save file only to read it, even while a game runs. Commits write nothing."""
        path = folder / database.NAME
        store = cls(path)
        if os.path.isfile(folder):
            raise InputError("{folder} is not a folder", folder=repr(str(folder)))
        try:
            if path.exists():
                store._read(path)
        except FAULTS as error:
            raise unreadable(path, error) from None
        return store

    @classmethod
    def rehearsal(cls, folder: Path) -> Self:
        """Make a store in memory for a seeded or stacked game, with only the player's settings."""
        store = cls()
        store.is_rehearsal, store.looks = True, Looks(folder)
        with suppress(InputError):
            store.put("settings", cls.read_only(folder).get("settings"))
        return store

    def _read(self, path: Path) -> None:
        try:
            with database.reading(path) as db:
                database.check_format(db, path)
                formats = {database.format_of(db), len(database.MIGRATIONS)}
                if len(formats) > 1 and not formats <= database.READ_ALIKE:
                    raise InputError("the save file is of an older format; start the game to update it")
                self._documents = database.read_documents(db)
        except FAULTS as error:
            found = self._history.salvage(error)
            if not found.lists_all:
                raise
            self._documents, self._unreadable = found.documents, found.listed.keys() - found.documents

    def _load(self, path: Path, lock: Lock) -> None:
        try:
            self._documents = read_checked(path)
        except FAULTS as error:
            if not database.is_damage(error):
                return  # the writer will not overwrite what could not be read
            self._notice, self._damaged_file = _UNMENDED, path.name
            with suppress(*FAULTS):
                recovery = Recovery(path)
                self._documents = recovery.documents
                if lock.held:
                    self._damaged_file, self._losses = recovery.replace_file(), recovery.losses
                    self._notice = _BEHIND if isinstance(error, BehindError) else _DAMAGED

    def close(self) -> None:
        """Write what is staged, and let go of the folder."""
        if self._writer:
            if not self._staged.rows:  # else a signal cut a round's booking short, and half must not be saved
                self._staged.pruning = self.pruning
                self._writer.submit(self._staged)
            writer, self._writer = self._writer, None
            writer.close()
            self.closed_saved = not writer.failing

    @property
    def failing(self) -> bool:
        """Whether the last commit failed to reach the disk. The next one tries again."""
        return self._writer is not None and self._writer.failing

    @property
    def notice(self) -> str:
        """The notice of any damage found at opening. It is translated late, as the language is saved too."""
        cause = self._notice and _(self._notice).format(file=self._damaged_file)
        return " ".join([cause, *(self._losses.sentences() if self._losses else [])])

    @property
    def history_notice(self) -> str:
        """The notice of any damaged rounds that were skipped in reading the history."""
        return self._history.notice

    def get(self, key: str) -> Any:
        if key in self._unreadable:
            raise unreadable(self._path, database.DamageError())
        return from_json(self._documents.get(key))

    def put(self, key: str, value: object) -> None:
        """Stage a document for the next commit. A value of None deletes it."""
        text = None if value is None else to_json(value)
        if text == self._documents.get(key):
            return
        self._replaced.setdefault(key, self._documents.get(key))
        self._staged.documents[key] = text
        if text is None:
            del self._documents[key]
        else:
            self._documents[key] = text

    def add_round(self, played: SavedRound) -> None:
        self._staged.rows.append(played.as_row())
        self.summary(played.game).add(played)

    def roll_back(self) -> None:
        """Forget all that was staged since the last commit."""
        documents = self._documents | self._replaced
        self._documents = {key: text for key, text in documents.items() if text is not None}
        self._staged, self._replaced, self._summaries = Batch(), {}, {}

    def commit(self) -> Future[None]:
        """Write all that is staged in one durable transaction. The future never raises: see `failing`."""
        for game in {row[0] for row in self._staged.rows}:
            self.put(SUMMARY + game, self.summary(game).as_saved())
        batch, self._staged, self._replaced = self._staged, Batch(), {}
        batch.pruning = self.pruning
        if self._writer:
            return self._writer.submit(batch)
        if self._path is None and batch.rows:
            self._history.add_in_memory(batch.rows, batch.pruning)
        done: Future[None] = Future()
        done.set_result(None)
        return done

    def summary(self, game: str) -> Summary:
        if game not in self._summaries:
            self._summaries[game] = Summary.from_saved(self.get(SUMMARY + game))
        return self._summaries[game]

    def games(self) -> list[str]:
        """List the keys of the games that have played rounds, the latest first."""
        keys = [key.removeprefix(SUMMARY) for key in self._documents if key.startswith(SUMMARY)]
        return sorted(keys, key=lambda key: -self.summary(key).time)

    def last_round_id(self) -> int:
        last = self.round_before(database.LAST_ID)
        return last.id if last else 0

    def round_before(self, number: int) -> SavedRound | None:
        return self._history.next_to(number, -1)

    def round_after(self, number: int) -> SavedRound | None:
        return self._history.next_to(number, 1)

    def rounds(self, game: str | None = None, last: int | None = None) -> Iterator[SavedRound]:
        """Yield the rounds oldest first, in constant memory: all, one game's, or only the `last` few."""
        return self._history.rounds(game, last)
