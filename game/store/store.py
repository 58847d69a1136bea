"""Documents and finished rounds, committed together."""

import json
import os
import sqlite3
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import closing, nullcontext, suppress
from pathlib import Path
from typing import Any, Self

from game.rules import InputError
from game.store import backups, database
from game.store.database import FAULTS
from game.store.lock import Lock
from game.store.rounds import SavedRound, to_json
from game.store.summary import Summary
from game.store.writer import Batch, Writer
from game.words import N_, _

_SUMMARY = "summary:"
_PAGE = 500  # rounds; reading in pages keeps a slow reader from holding the file open
_RESTORED = N_(
    "The save file was damaged and is kept as {file}. The latest backup is restored, with a fresh shuffle."
)
_NO_BACKUP = N_(
    "The save file was damaged and is kept as {file}. With no backup, only what could be read is restored."
)
_UNMENDED = N_("The save file {file} is damaged, and cannot be restored until the disk can be written to.")


class Store:
    """`Store()` keeps everything in memory. Use it from one thread."""

    def __init__(self, path: Path | None = None) -> None:
        self.keep_last: int | None = None  # how many rounds the history holds
        self._path = path
        self._memory = None if path else database.connect(None)
        self._writer: Writer | None = None
        self._documents: dict[str, str] = {}
        self._summaries: dict[str, Summary] = {}
        self._staged = Batch()
        self._replaced: dict[str, str | None] = {}  # what the staged documents were
        self._notice = self._damaged_file = ""
        if self._memory:
            database.migrate(self._memory)

    @classmethod
    def open(cls, folder: Path) -> Self:
        """The folder's save file, for this game alone. A second copy or a newer file raises `InputError`."""
        path, lock = folder / database.NAME, Lock(folder)
        store = cls(path)
        with suppress(OSError):  # play goes on, and each commit tries again
            lock.take()
        try:
            store._load(path, lock)
        except BaseException:
            lock.release()
            raise
        store._writer = Writer(path, lock, store._documents)
        store.commit()
        return store

    @classmethod
    def read_only(cls, folder: Path) -> Self:
        """The save file as it is, also while a game runs. Commits go nowhere."""
        path = folder / database.NAME
        store = cls(path)
        if os.path.isfile(folder):
            raise InputError("{folder} is not a folder", folder=repr(str(folder)))
        try:
            if path.exists():
                with database.reading(path) as db:
                    if not database.is_current(db, path):
                        raise InputError("the save file is of an older format; start the game to update it")
                    store._documents = database.read_documents(db)
        except FAULTS as error:
            raise _unreadable(path, error) from None
        return store

    @classmethod
    def rehearsal(cls, folder: Path) -> Self:
        """In memory, with the player's settings and nothing else."""
        store = cls()
        with suppress(InputError):
            store.put("settings", cls.read_only(folder).get("settings"))
        return store

    def _load(self, path: Path, lock: Lock) -> None:
        try:
            self._documents = _read_checked(path, lock)
        except FAULTS as error:
            if not database.is_damage(error):
                return  # the writer will not overwrite what could not be read
            self._notice, self._damaged_file = _UNMENDED, path.name
            with suppress(*FAULTS):
                if lock.held:
                    self._damaged_file, from_backup = backups.restore(path)
                    self._notice = _RESTORED if from_backup else _NO_BACKUP
                    self._documents = _read_checked(path, lock)

    def close(self) -> None:
        """Write what is staged, and let go of the folder."""
        if self._writer:
            if not self._staged.rows:  # else a signal cut a round's booking short, and half must not be saved
                self._staged.keep_last = self.keep_last
                self._writer.submit(self._staged)
            writer, self._writer = self._writer, None
            writer.close()

    @property
    def failing(self) -> bool:
        """Whether the last commit failed to reach the disk. The next one tries again."""
        return self._writer is not None and self._writer.failing

    @property
    def notice(self) -> str:
        """What the player must be told of this start. Translated late, as the language is a saved setting."""
        return self._notice and _(self._notice).format(file=self._damaged_file)

    def get(self, key: str) -> Any:
        return json.loads(self._documents.get(key, "null"))

    def put(self, key: str, value: object) -> None:
        """None deletes."""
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
            self.put(_SUMMARY + game, vars(self.summary(game)))
        batch, self._staged, self._replaced = self._staged, Batch(), {}
        batch.keep_last = self.keep_last
        if self._writer:
            return self._writer.submit(batch)
        if self._memory and batch.rows:
            database.write(self._memory, {}, batch.rows, batch.keep_last)
        done: Future[None] = Future()
        done.set_result(None)
        return done

    def summary(self, game: str) -> Summary:
        if game not in self._summaries:
            self._summaries[game] = Summary(**self.get(_SUMMARY + game) or {})
        return self._summaries[game]

    def games(self) -> list[str]:
        """The keys that rounds were played under, the latest first."""
        keys = [key.removeprefix(_SUMMARY) for key in self._documents if key.startswith(_SUMMARY)]
        return sorted(keys, key=lambda key: -self.summary(key).time)

    def last_round_id(self) -> int:
        last = self._round("ORDER BY id DESC")
        return last.id if last else 0

    def round_before(self, number: int) -> SavedRound | None:
        return self._round("WHERE id < ? ORDER BY id DESC", number)

    def round_after(self, number: int) -> SavedRound | None:
        return self._round("WHERE id > ? ORDER BY id", number)

    def rounds(self, game: str | None = None, last: int | None = None) -> Iterator[SavedRound]:
        """Oldest first, in constant memory: all of them, one game's, or only the `last` few."""
        of_game = "WHERE ifnull(game = ?, 1) AND id <= ?"
        try:
            newest = self._rounds("ORDER BY id DESC LIMIT 1")
            end, after = newest[0].id if newest else 0, 0  # a running game may add more meanwhile
            if last and last < end:
                older = self._rounds(f"{of_game} ORDER BY id DESC LIMIT 1 OFFSET ?", game, end, last)
                after = older[0].id if older else 0
            while page := self._rounds(f"{of_game} AND id > ? ORDER BY id LIMIT {_PAGE}", game, end, after):
                yield from page
                after = page[-1].id
        except FAULTS as error:
            raise _unreadable(self._path, error) from None

    def _round(self, which: str, *values: object) -> SavedRound | None:
        try:
            return next(iter(self._rounds(f"{which} LIMIT 1", *values)), None)
        except FAULTS:
            return None

    def _rounds(self, which: str, *values: object) -> list[SavedRound]:
        if self._path and not self._path.exists():
            return []
        try:
            with database.reading(self._path) if self._path else nullcontext(self._memory) as db:
                assert db
                return [SavedRound.from_row(*found) for found in database.read_rounds(db, which, *values)]
        except sqlite3.Error as error:
            if self._path and self._writer:
                backups.note_fault(self._path, error)
            raise


def _read_checked(path: Path, lock: Lock) -> dict[str, str]:
    """The documents. Only a small or suspect file is read through; `Backups` checks a large one later."""
    if not path.exists():
        return {}
    with database.reading(path) as db:
        if not database.is_current(db, path):
            lock.take()
            with closing(database.connect(path)) as older:
                database.migrate(older)
        mark = backups.damage_mark(path)
        if path.stat().st_size <= database.SMALL or mark.exists():
            database.check(db)
            with suppress(OSError):
                mark.unlink()
        return database.read_documents(db)


def _unreadable(path: Path | None, error: Exception) -> InputError:
    if database.is_damage(error):
        return InputError("{file} is damaged; start the game to restore its backup", file=repr(str(path)))
    return InputError("cannot read {file}: {cause}", file=repr(str(path)), cause=str(error))
