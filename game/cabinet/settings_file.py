"""A cabinet's settings as a TOML file, for a second cabinet: never its PIN, meters, credits or scores."""

import json
import re
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Self

from game.cabinet.cabinet import Options
from game.cabinet.choices import LAYOUTS
from game.cabinet.settings_keys import SYSTEM_LANGUAGE, keys_for, read_text
from game.modes.calendar import Calendar
from game.rules import InputError
from game.rules.reading.spelling import printable, read_key, unknown_key
from game.settings import Settings
from game.store import Store
from game.tables.catalogue import list_tables
from game.tables.file import MAX_BYTES, text_of
from game.tables.statements import Setting, statements

NAME = "cabinet-settings.toml"  # the file in the data folder that the operator's menu uses
_HEADING = "Midnight 21: a cabinet's settings"


@dataclass
class CabinetSettings:
    options: Options
    calendar: Calendar
    settings: Settings
    data_dir: Path

    @classmethod
    def load(cls, store: Store, data_dir: Path) -> Self:
        return cls(Options.load(store), Calendar.load(store), Settings.load(store), data_dir)

    def as_toml(self) -> str:
        import tomlkit  # off the start-up path

        document = tomlkit.document().add(tomlkit.comment(_HEADING))
        tables, values = list_tables(self.data_dir), self._values()
        values["tables_off"] = [table.key for table in tables if table.key in self.options.tables_off]
        for name, key in keys_for(tables).items():
            value = values[name]
            item = tomlkit.inline_table() if isinstance(value, dict) else tomlkit.item(value)
            if isinstance(item, dict):
                item.update(value)
            item.trivia.comment_ws, item.trivia.comment = "  ", f"# {key.allowed}"
            document[name] = item
        return tomlkit.dumps(document)

    def _values(self) -> dict[str, Any]:
        values = asdict(self.settings) | asdict(self.calendar) | asdict(self.options)
        return values | {
            **{f"{layout}_controls": values["bindings"].get(layout, {}) for layout in LAYOUTS},
            "coin_value": self.options.coin_cents / 100,
            "language": self.settings.language or SYSTEM_LANGUAGE,
        }

    def export(self, file: Path) -> None:
        """Write the settings to a file. An earlier export or an empty file is replaced, but no other."""
        name = printable(str(file))
        try:
            if file.is_file() and file.stat().st_size and not _is_export(file):
                raise InputError("{file} is another kind of file, and is left as it is", file=name)
            file.write_text(self.as_toml(), "utf-8")
        except OSError as error:
            raise InputError("{file} cannot be written: {cause}", file=name, cause=error.strerror) from None

    def take(self, values: dict[str, Any], store: Store) -> None:
        """Apply the values that `read_settings` returned. The caller commits them."""
        for name, value in values.items():
            if name.endswith("_controls"):
                self.settings.bindings[name.removesuffix("_controls")] = value
            elif name == "coin_value":
                self.options.coin_cents = value
            elif name == "language":
                self.settings.language = "" if value == SYSTEM_LANGUAGE else value
            else:
                owners = self.options, self.calendar, self.settings
                setattr(next(owner for owner in owners if hasattr(owner, name)), name, value)
        for document in self.options, self.calendar, self.settings:
            document.put(store)


def read_settings(file: Path, data_dir: Path) -> dict[str, Any]:
    """Return every value of the file, or raise `InputError` for its first fault."""
    try:
        return _read(file, data_dir)
    except InputError as error:
        name = printable(str(file))
        raise InputError("nothing was imported. {file}: {cause}", file=name, cause=error) from None


def _head_of(file: Path) -> bytes:
    with file.open("rb") as stream:
        return stream.read(MAX_BYTES)


def _is_export(file: Path) -> bool:
    head = _head_of(file)
    return _HEADING in head.decode(json.detect_encoding(head), "replace")


def _read(file: Path, data_dir: Path) -> dict[str, Any]:
    try:
        if file.stat().st_size > MAX_BYTES:
            raise InputError("a settings file may not be larger than 64 KB")
        text = text_of(_head_of(file))
    except OSError as error:
        raise InputError("cannot be read: {cause}", cause=error.strerror) from None
    keys, lines = keys_for(list_tables(data_dir)), text.split("\n")
    values: dict[str, Any] = {}
    for setting in (each for each in statements(text) if isinstance(each, Setting)):
        name = read_key(setting.key)
        try:
            if name not in keys:
                raise unknown_key(setting.key, keys, InputError)
            if name in values:
                raise InputError("{key} is given twice", key=name)
            if keys[name].read is read_text:
                _refuse_bare_hash(lines[setting.line - 1])
            values[name] = keys[name].read(name, setting.value)
        except InputError as error:
            raise InputError("line {line}: {cause}", line=setting.line, cause=error) from None
    if not values:
        raise InputError("it holds no settings")
    return values


def _refuse_bare_hash(line: str) -> None:
    """Refuse unquoted text like `Bar #1`, which would lose its number. A # between spaces is a comment."""
    if re.match(r"""[^=:]*[=:]\s*+(?!["'“”„‘])[^#]*(?:(?<!\s)#|#\S)""", line):
        raise InputError("# may be part of the name or begin a comment; put the name in quotes")
