"""Creates, changes and deletes the table files in the data folder. Each fault is an `InputError`."""

import os
import re
import shutil
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from game.rules import InputError, Rules
from game.tables.catalogue import built_in, own_files, own_key
from game.tables.file import read_table, rules_in, text_of

_LONGEST_STEM = 40
_RESERVED = re.compile(r"con|prn|aux|nul|(com|lpt)\d")  # Windows reserves these, with any extension.


def is_own(key: str) -> bool:
    return key.startswith("own:")


def create(data_dir: Path, rules: Rules, played: Callable[[str], bool] = lambda _key: False) -> str:
    """Write a new table file, and return its key, which was never `played`. No other file is touched."""
    from game.tables.writer import new_text  # tomlkit is kept off the start-up path

    with _explained():
        (data_dir / "tables").mkdir(parents=True, exist_ok=True)
        file = _claim(data_dir, _stem(rules.name), played)
        try:
            _replace(file, new_text(rules).encode(), rules)
        except BaseException:
            file.unlink()
            raise
    return own_key(file)


def update(data_dir: Path, key: str, rules: Rules) -> str:
    """Save new rules to a table, and return its key. The file keeps its name, which names its saved game."""
    from game.tables.writer import changed_text

    file = _file_of(data_dir, key)
    if file is None:  # it was deleted while the editor was open
        return create(data_dir, rules)
    with _explained():
        old, data = read_table(file), file.read_bytes()
        if old != rules:
            file.open("r+b").close()  # Replacing a read-only file would succeed, so test it first.
            _replace(file, _encoded(changed_text(text_of(data), old, rules), data), rules)
    return key


def delete(data_dir: Path, key: str) -> None:
    with _explained():
        if file := _file_of(data_dir, key):
            file.rmdir() if file.is_dir() and not file.is_symlink() else file.unlink()


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError("the disk answered: {cause}", cause=error.strerror or str(error)) from None


def _file_of(data_dir: Path, key: str) -> Path | None:
    return next((file for file in own_files(data_dir) if own_key(file) == key), None)


def _stem(name: str) -> str:
    """Make a file name from a table's name, with only letters, digits and hyphens, which work anywhere."""
    stem = "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", name).lower()))
    try:
        os.fsencode(stem)
    except UnicodeError:  # the system's file names are not Unicode
        stem = stem.encode("ascii", "ignore").decode()
    stem = stem[:_LONGEST_STEM].strip("-") or "table"
    return f"{stem}-table" if _RESERVED.fullmatch(stem) else stem


def _claim(data_dir: Path, stem: str, played: Callable[[str], bool]) -> Path:
    """Create an empty file under the first free name. Creating it proves that the name was free."""
    taken = {*built_in(), *(file.stem.casefold() for file in own_files(data_dir))}
    for number in count(1):
        file = data_dir / "tables" / (f"{stem}-{number}.toml" if number > 1 else f"{stem}.toml")
        if file.stem.casefold() not in taken and not played(own_key(file)):
            with suppress(FileExistsError):
                file.touch(exist_ok=False)
                break
    return file


def _encoded(text: str, old: bytes) -> bytes:
    """Encode the text as UTF-8, with the line endings of the `old` file."""
    text = text.replace("\n", "\r\n") if b"\r\n" in old.replace(b"\0", b"") else text
    return text.encode()


def _replace(file: Path, data: bytes, rules: Rules) -> None:
    """Replace the file atomically, and only if the new bytes read back as `rules`."""
    if rules_in(data, file) != rules:
        raise InputError("the file would not read back as these rules")
    real = Path(os.path.realpath(file))
    draft = real.with_name(f".{os.getpid()}.saving")
    try:
        with draft.open("wb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        with suppress(OSError):  # some disks have no permissions
            shutil.copymode(real, draft)
        draft.replace(real)
    finally:
        with suppress(OSError):
            draft.unlink()
