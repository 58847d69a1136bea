"""Puts a save file together again, from what can be read of it and of its backups."""

import shutil
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from game.store import backups, database, disk, files, pruning
from game.store.age import commit_note, lacks_noted_commit
from game.store.database import Stamp, checksum
from game.store.losses import Losses
from game.store.rounds import Row, SavedRound, from_json, to_json
from game.store.salvage import Salvage
from game.store.summary import SUMMARY, Summary


class Recovery:
    """Works out what the file should hold. Nothing is written until `replace_file`."""

    def __init__(self, path: Path) -> None:
        self._path = path
        file = Salvage(path)
        kept = _own_backups(path, file)
        behind = bool(kept) and _is_behind(file, kept[0])
        self._copies = [*kept, file] if behind else [file, *kept]  # the most recent comes first
        self.losses = Losses(has_backup=bool(kept), latest_play=behind or _lost_commits(path, file))
        self._gather_rounds()
        self.documents: dict[str, str] = {}
        for key, expected in self._listed().items():
            self._gather_document(key, expected)
        self.losses.unknown = not self._copies[0].lists_all

    def _gather_rounds(self) -> None:
        found: dict[int, Row] = {}
        for copy in self._copies:
            found = found | copy.rows if copy.is_whole else copy.rows | found  # a whole copy's ids are sure
        span = self._copies[0].span
        first = span.start or min(found, default=1)  # the rounds before it were pruned
        pruned = next((copy.pruned for copy in self._copies if copy.stamp), ())
        kept = (number for number in sorted(found) if number >= first and not pruning.holds(pruned, number))
        self.rows = {number: found[number] for number in kept}
        self._last_round = max([span.stop - 1, 0, *self.rows])
        expected = pruning.without(pruned, range(first, self._last_round + 1))
        self.losses.rounds = sum(part.stop - part.start for part in expected) - len(self.rows)

    def _listed(self) -> dict[str, int | None]:
        """List the documents to restore, with checksums. One that the newest copy has deleted is left out."""
        listed = dict(self._copies[0].listed)
        for copy, older in zip(self._copies, self._copies[1:], strict=False):
            if copy.lists_all:
                break
            listed = dict.fromkeys(older.listed) | listed
        return listed

    def _gather_document(self, key: str, expected: int | None) -> None:
        texts = (copy.texts.get((key, expected)) for copy in self._copies)
        text = next(filter(None, texts), None) or self._from_older_copy(key)
        if text is None:
            self.losses.lost.append(key)
            return
        is_latest = checksum(key, text) == expected
        if not is_latest:
            self.losses.older.append(key)
        if (self.losses.latest_play or not is_latest) and (shuffled := _reshuffled(text)):
            text, self.losses.reshuffled = shuffled, True
        self.documents[key] = text

    def _from_older_copy(self, key: str) -> str | None:
        """Take a document from an older copy, and update it as far as the rounds since that copy allow."""
        copy = next((copy for copy in self._copies if key in copy.documents), None)
        text = copy.documents[key] if copy else None
        after = max([copy.span.stop - 1, *copy.rows]) if copy else 0
        game = key.partition(":")[2]
        rows = ((number, row) for number, row in self.rows.items() if number > after and row[0] == game)
        later = [played for found in rows if (played := SavedRound.usable(*found, replayed=True))]
        if later and key.startswith(SUMMARY):
            summary = Summary.from_saved(from_json(text))
            for played in later:
                summary.add(played)
            return to_json(summary.as_saved())
        saved = from_json(text)
        if later and isinstance(saved, dict) and saved.get("mode") == "casino":  # only rounds move its chips
            return to_json(saved | {"bankroll": later[-1].record.bankroll + later[-1].net, "ending": None})
        return text

    def replace_file(self) -> str:
        """Write the recovered file, and return the name that the damaged one is kept under."""
        stamps = [copy.stamp for copy in self._copies if copy.stamp] or [Stamp.new()]
        stamp = stamps[0]._replace(commits=max(old.commits for old in stamps), last_round=self._last_round)
        rowid = max((at for copy in self._copies for at, _ in copy.age.documents.values()), default=0)
        with files.replacing(self._path) as draft:
            with closing(database.connect(draft, "rwc")) as db:
                database.fill(db, self.documents, self.rows, stamp, rowid)
            kept_as = keep_aside(self._path)
        for mark in backups.damage_mark(self._path), commit_note(self._path):
            mark.unlink(missing_ok=True)
        return kept_as


def _own_backups(path: Path, file: Salvage) -> list[Salvage]:
    """Read this file's backups, from the latest to the first whole one. Another file's are skipped."""
    kept = []
    for name in backups.backups_of(path):
        with suppress(OSError):
            backup = Salvage(name)
            if (backup.documents or backup.rows) and not _is_foreign(backup, file):
                kept.append(backup)
                if backup.is_whole:
                    break
    return kept


def _is_foreign(backup: Salvage, file: Salvage) -> bool:
    if backup.stamp and backup.stamp.format > len(database.MIGRATIONS):
        return True
    if backup.stamp and file.stamp:
        return backup.stamp.identity != file.stamp.identity
    shared = backup.rows.keys() & file.rows.keys()
    return bool(shared) and all(backup.rows[number] != file.rows[number] for number in shared)


def _is_behind(file: Salvage, backup: Salvage) -> bool:
    damaged = file.listed.keys() - file.documents.keys()  # their absence says nothing of the file's age
    comparable = {key: found for key, found in backup.age.documents.items() if key not in damaged}
    return file.age.is_behind(backup.age._replace(documents=comparable))


def _lost_commits(path: Path, file: Salvage) -> bool:
    """Tell whether commits are missing, so that the player may have seen more than the file holds."""
    if file.stamp and commit_note(path).exists():
        return lacks_noted_commit(path, file.stamp)
    return lacks_noted_commit(path, file.stamp) or file.log.is_damaged(last_commit_too=True)


def _reshuffled(text: str) -> str | None:
    """Drop a saved game's shoe and open round, whose cards may have been seen. Return None for no game."""
    saved = from_json(text)
    if not isinstance(saved, dict) or "shoe" not in saved:
        return None
    return to_json(saved | {"shoe": None, "round": None, "choices": [], "aided": False})


def keep_aside(path: Path) -> str:
    """Keep the file and its log under a free name. They are copied, so a save file always exists."""
    names = (path.with_name(f"damaged-{number}{path.suffix}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    for file, copy in (path, aside), (files.log_of(path), files.log_of(aside)):
        if file.exists():
            shutil.copyfile(file, copy)
            disk.sync(copy)
    return aside.name
