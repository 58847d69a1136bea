"""Finds and reads the player's own counts and index plays."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from game.analysis.systems.count_file import count_in
from game.analysis.systems.plays_file import plays_in
from game.rules import InputError, RulesError
from game.rules.counting import Count, OwnPlay
from game.rules.errors import quote
from game.tables.file import MAX_BYTES, name_of, text_of

T = TypeVar("T")


class Kind(NamedTuple, Generic[T]):
    """One kind of file. Each file has a key: `own:` and its name if it is in the folder, or `file:PATH`."""

    folder: str  # in the data folder
    suffix: str
    parse: Callable[[str, str], T]  # It takes the text, and a name made from the file's.

    def files(self, data_dir: Path) -> dict[str, Path]:
        try:
            found = sorted((data_dir / self.folder).iterdir())
        except OSError:
            return {}
        # Editors and macOS leave hidden files beside the real ones.
        own = (file for file in found if file.suffix.lower() == self.suffix and file.name[0] not in ".~")
        return {f"own:{file.stem}": file for file in own}

    def key_of(self, typed: str, data_dir: Path) -> str | None:
        """Return the key of the file that a name or a path stands for, or None if there is no such file."""
        path = Path(os.path.expanduser(typed))
        # A file in the current folder goes before one of the same name in the data folder.
        name = typed.casefold() if os.path.isfile(path) else typed.casefold().removesuffix(self.suffix)
        for key, file in self.files(data_dir).items():
            if name in (file.stem.casefold(), key.casefold()) or _is_same(path, file):
                return key
        is_path = os.path.isfile(path) or bool(path.suffix) or len(path.parts) > 1
        return f"file:{os.path.abspath(path)}" if is_path else None

    def read(self, key: str, data_dir: Path) -> T:
        """Read the file with this key. A fault raises `InputError` with the file's name, line and cause."""
        missing = data_dir / self.folder / (key.removeprefix("own:") + self.suffix)
        file = Path(key[5:]) if key.startswith("file:") else self.files(data_dir).get(key, missing)
        try:
            return self.parse(_text(file), name_of(file))
        except RulesError as error:
            raise InputError("{file}: {cause}", file=quote(file.name, 80), cause=error) from None


def _is_same(one: Path, other: Path) -> bool:
    return os.path.isfile(one) and os.path.isfile(other) and os.path.samefile(one, other)


def _text(file: Path) -> str:
    if not os.path.isfile(file):  # A pipe would block for ever.
        raise RulesError("there is no such file")
    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise RulesError("cannot be read: {cause}", cause=error.strerror) from None
    if len(data) > MAX_BYTES:
        raise RulesError("the file may not be larger than 64 KB")
    return text_of(data)


COUNTS: Kind[Count] = Kind("counts", ".toml", count_in)
PLAYS: Kind[tuple[OwnPlay, ...]] = Kind("indices", ".csv", lambda text, _name: plays_in(text))


class OwnFiles:
    """What the player's files held when they were last read, by key, and why some could not be read."""

    def __init__(self, data_dir: Path | None = None, count: str = "", plays: str = "") -> None:
        """Read the folder's files, and those that the keys `count` and `plays` name wherever they are."""
        self.faults: dict[str, InputError] = {}  # by the kind's folder and the key
        self.counts = self._read(COUNTS, data_dir, count) if data_dir else {}
        self.plays = self._read(PLAYS, data_dir, plays) if data_dir else {}
        chosen = (f"{COUNTS.folder}/{count}", f"{PLAYS.folder}/{plays}")
        self.fault_in_use = next((self.faults[key] for key in chosen if key in self.faults), None)

    def _read(self, kind: Kind[T], data_dir: Path, chosen: str) -> dict[str, T]:
        found = {}
        for key in dict.fromkeys([*kind.files(data_dir), *([chosen] if ":" in chosen else [])]):
            try:
                found[key] = kind.read(key, data_dir)
            except InputError as error:
                self.faults[f"{kind.folder}/{key}"] = error
        return found
