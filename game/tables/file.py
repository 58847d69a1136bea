"""Reads a table file as people really save and type it."""

import codecs
import re
from pathlib import Path

from game.rules import Rules, RulesError, make_rules, spelling
from game.rules.readers import MAX_NAME
from game.tables.encoding import decode, sniff_encoding
from game.tables.sections import gather
from game.tables.statements import statements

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
    return rules_in(data, file)


def rules_in(data: bytes, file: Path) -> Rules:
    """What the file reads as if it holds these bytes."""
    if len(data) > MAX_BYTES:
        raise RulesError("a table file may not be larger than 64 KB")
    return make_rules(gather(statements(text_of(data))), Rules(name=name_of(file)))


def text_of(data: bytes) -> str:
    encoding = sniff_encoding(data)
    data = data.removeprefix(codecs.BOM_UTF8)
    text = decode(data) if encoding == "utf-8" else data.decode(encoding, "replace")
    text = text.replace("\ufeff", "").rstrip("\x1a")  # DOS ends a file with Ctrl+Z
    return re.sub(r"\r++\n|\r++", lambda ends: "\n" * (1 if "\n" in ends[0] else len(ends[0])), text)
