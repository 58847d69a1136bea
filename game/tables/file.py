"""Reads a table file, in any of the Unicode encodings and line endings that editors save."""

import json
import re
from pathlib import Path

from game.rules import Rules, RulesError, make_rules
from game.rules.reading import spelling
from game.rules.reading.characters import shortened
from game.rules.reading.readers import MAX_NAME
from game.tables.sections import gather
from game.tables.statements import in_line, statements

MAX_BYTES = 64 * 1024


def name_of(file: Path) -> str:
    return shortened(spelling.printable(file.stem), MAX_NAME).strip() or "?"


def read_table(file: Path) -> Rules:
    """Read a table file. A fault raises `RulesError` with its cause, and its line if it has one."""
    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise RulesError("cannot be read: {cause}", cause=error.strerror) from None
    return rules_in(data, file)


def rules_in(data: bytes, file: Path) -> Rules:
    """Return the rules that the file would give if it held these bytes."""
    if len(data) > MAX_BYTES:
        raise RulesError("a table file may not be larger than 64 KB")
    return make_rules(gather(statements(text_of(data))), Rules(name=name_of(file)))


def text_of(data: bytes) -> str:
    """Decode UTF-8, UTF-16 or UTF-32 to text whose lines end in \\n. Other encodings raise `RulesError`."""
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        before = _with_plain_line_ends(error.object[: error.start].decode(error.encoding))
        with in_line(before.count("\n") + 1):
            raise RulesError("the text is in an unknown encoding; save the file as UTF-8") from None
    return _with_plain_line_ends(text.replace("\ufeff", "").rstrip("\x1a"))  # DOS ends a file with Ctrl+Z


def _with_plain_line_ends(text: str) -> str:
    return re.sub(r"\r++\n|\r++", lambda ends: "\n" * (1 if "\n" in ends[0] else len(ends[0])), text)
