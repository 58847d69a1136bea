"""Reads a table file as people really save and type it."""

import codecs
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from game.rules import Rules, RulesError, make_rules, spelling
from game.rules.abbreviations import expand
from game.rules.errors import quote
from game.rules.keys import KEYS, MAX_NAME
from game.tables.encoding import decode, sniff_encoding
from game.tables.statements import Section, Setting, in_line, statements

MAX_BYTES = 64 * 1024


def name_of(file: Path) -> str:
    return spelling.printable(file.stem)[:MAX_NAME].strip() or "?"


def read_table(file: Path) -> Rules:
    """Raises `RulesError` with the cause, and with its line where it has one."""
    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise RulesError("cannot be read: {cause}", cause=error.strerror) from None
    if len(data) > MAX_BYTES:
        raise RulesError("a table file may not be larger than 64 KB")
    return make_rules(_keys(statements(_decode(data))), Rules(name=name_of(file)))


def _decode(data: bytes) -> str:
    encoding = sniff_encoding(data)
    data = data.removeprefix(codecs.BOM_UTF8)
    text = decode(data) if encoding == "utf-8" else data.decode(encoding, "replace")
    text = text.replace("\ufeff", "").rstrip("\x1a")  # DOS ends a file with Ctrl+Z
    return re.sub(r"\r++\n|\r++", lambda ends: "\n" * (1 if "\n" in ends[0] else len(ends[0])), text)


def _keys(found: Iterable[Section | Setting]) -> dict[str, Any]:
    keys: dict[str, Any] = {}
    for statement in found:
        with in_line(statement.line):
            if isinstance(statement, Section):
                raise RulesError("a table file has no sections, so remove {key}", key=quote(statement.name))
            for key, value in expand(statement.key, statement.value):
                if key in keys:
                    raise RulesError("{key} is given twice", key=key if key != statement.key else quote(key))
                _check(key, value)
                keys[key] = value
    return keys


def _check(key: str, value: object) -> None:
    """Try one key alone, so that its fault can be given a line."""
    if key not in KEYS or KEYS[key].read(value) is None:
        make_rules({key: value})
