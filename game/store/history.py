"""Reads the finished rounds, passing over those that are damaged."""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext, suppress
from itertools import chain, islice
from pathlib import Path

from game.rules import InputError
from game.store import backups, database, pruning
from game.store.database import FAULTS, DamageError, Stamp
from game.store.pruning import Pruning
from game.store.rounds import Row, SavedRound
from game.store.salvage import Salvage
from game.words import ngettext, number

_PAGE = 500  # rounds; reading in pages keeps a slow reader from holding the file open
_MOST_PASSED = 500  # ids, in one step; a broken page holds about twenty
_MOST_MISSING = 1 << 18  # rounds that are counted as skipped; a garbled id can be huge


class History:
    """The rounds of a save file. With no path, they are kept in memory."""

    def __init__(self, path: Path | None) -> None:
        self.in_play = False  # this process writes the file, so the next start should mend any damage
        self._path = path
        self._memory: sqlite3.Connection | None = None
        self._skipped: set[int] = set()
        if path is None:
            self._keep_in_memory({})

    @property
    def notice(self) -> str:
        count = len(self._skipped)
        told = ngettext("{count} damaged round was skipped.", "{count} damaged rounds were skipped.", count)
        return told.format(count=number(count)) if count else ""

    def add_in_memory(self, rows: list[Row], limit: Pruning | None) -> None:
        assert self._memory
        database.write(self._memory, {}, rows)
        if limit:
            database.prune(self._memory, limit)

    def salvage(self, error: Exception) -> Salvage:
        """Switch to the rounds that the file's bytes still hold. Raise `error` again if that cannot help."""
        if self._path is None or self.in_play or not database.is_damage(error):
            raise error
        found = Salvage(self._path)
        rows = {id_: row for id_, row in found.rows.items() if id_ >= found.span.start}
        span = found.span or range(min(rows, default=0), max(rows, default=0))
        expected = chain(*pruning.without(found.pruned, span))
        self._skipped |= set(islice(expected, len(rows) + _MOST_MISSING)) - rows.keys()
        self._keep_in_memory(rows)
        return found

    def next_to(self, start: int, step: int) -> SavedRound | None:
        """Return the nearest usable round before `start` (a step of -1) or after it (1)."""
        which = "WHERE id >= ? ORDER BY id LIMIT 1" if step > 0 else "WHERE id <= ? ORDER BY id DESC LIMIT 1"
        for _ in range(_MOST_PASSED):
            try:
                found = self._rows(which, start + step)
            except FAULTS as error:
                ids = self._given_ids() if database.is_damage(error) else []
                start = _next_id(ids, start, step)
                if not start:
                    return None
                self._skipped.add(start)
                continue
            if not found:
                return None
            if played := self._usable(*found[0], replayed=True):
                return played
            start = found[0][0]
        return None

    def rounds(self, game: str | None, last: int | None) -> Iterator[SavedRound]:
        of_game = "WHERE ifnull(game = ?, 1) AND id <= ?"
        try:
            self._salvage_broken_pages()
            newest = self._rows("ORDER BY id DESC LIMIT 1")
            end, after = newest[0][0] if newest else 0, 0  # a running game may add more meanwhile
            if last and last < end:
                older = self._rows(f"{of_game} ORDER BY id DESC LIMIT 1 OFFSET ?", game, end, last)
                after = older[0][0] if older else 0
            while page := self._rows(f"{of_game} AND id > ? ORDER BY id LIMIT {_PAGE}", game, end, after):
                yield from filter(None, (self._usable(*found) for found in page))
                after = page[-1][0]
        except FAULTS as error:
            raise unreadable(self._path, error) from None

    def _salvage_broken_pages(self) -> None:
        """Salvage the file if a page of rounds is broken, since SQLite may skip its rows with no error."""
        if self._path and not self._memory and not self.in_play and self._path.exists():
            try:
                with self._reading() as db:
                    database.check_pages(db, "rounds")
                    for _ in db.execute("SELECT max(length(play)) FROM rounds"):  # raises at a garbled record
                        pass
            except sqlite3.Error as error:
                self.salvage(error)

    def _usable(self, id_: int, row: Row | None, *, replayed: bool = False) -> SavedRound | None:
        if row is None:
            self._note(DamageError())
        played = SavedRound.usable(id_, row, replayed=replayed) if row else None
        if played is None:
            self._skipped.add(id_)
        return played

    def _given_ids(self) -> list[range]:
        """Return the ids that the file should hold, whether or not their rounds can be read."""
        with suppress(*FAULTS), self._reading() as db:
            stamp = database.read_stamp(db)
            span = range(stamp.first_round if stamp else 1, database.last_round(db, stamp) + 1)
            return pruning.without(stamp.pruned if stamp else (), span)
        return []

    def _rows(self, which: str, *values: object) -> list[tuple[int, Row | None]]:
        if self._path and not self._path.exists():
            return []
        try:
            with self._reading() as db:
                return list(database.read_rounds(db, which, *values))
        except sqlite3.Error as error:
            self._note(error)
            raise

    def _reading(self) -> AbstractContextManager[sqlite3.Connection]:
        if self._memory:
            return nullcontext(self._memory)
        assert self._path
        return database.reading(self._path)

    def _keep_in_memory(self, rows: dict[int, Row]) -> None:
        self._memory = database.connect(None)
        database.fill(self._memory, {}, rows, Stamp.new())

    def _note(self, error: Exception) -> None:
        if self._path and self.in_play:
            backups.note_fault(self._path, error)


def _next_id(ids: list[range], start: int, step: int) -> int:
    """Return the nearest id before `start` (a step of -1) or after it (1), or 0 if there is none."""
    if step > 0:
        return next((max(part[0], start + 1) for part in ids if part[-1] > start), 0)
    return next((min(part[-1], start - 1) for part in reversed(ids) if part[0] < start), 0)


def unreadable(path: Path | None, error: Exception) -> InputError:
    if database.is_damage(error):
        return InputError("{file} is damaged; start the game to restore its backup", file=repr(str(path)))
    return InputError("cannot read {file}: {cause}", file=repr(str(path)), cause=str(error))
