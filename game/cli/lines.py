"""JSON Lines in constant memory, in whatever encoding they were saved."""

import io
import json
import math
from collections.abc import Iterator
from typing import Any

from game.rules import InputError, spelling
from game.rules.errors import quote

MAX_LINE = 1 << 20


def read_lines(name: str) -> Iterator[tuple[int, str | None]]:
    """The number and text of each line that is not blank, or None for one too long. `-` is standard input."""
    try:
        with open(0 if name == "-" else name, "rb", closefd=name != "-") as stream:
            yield from _lines(stream)
    except OSError as error:
        file = spelling.printable(name)
        raise InputError("cannot read {file}: {cause}", file=file, cause=error.strerror) from None


def _lines(stream: io.BufferedReader) -> Iterator[tuple[int, str | None]]:
    encoding = spelling.sniff_encoding(stream.peek(4))
    narrow = encoding == "utf-8"  # or Windows-1252: Latin-1 passes the bytes on, for each line to tell
    with io.TextIOWrapper(stream, "latin-1" if narrow else encoding, "replace") as text:
        for number, line in enumerate(iter(lambda: text.readline(MAX_LINE + 1), ""), 1):
            if len(line) > MAX_LINE and not line.endswith("\n"):
                yield number, None
                while line and not line.endswith("\n"):
                    line = text.readline(MAX_LINE)
                continue
            line = spelling.decode(line.encode("latin-1")) if narrow else line
            if line := line.strip().strip("\ufeff\x1a").strip():
                yield number, line


def read_object(line: str | None) -> dict[str, Any]:
    """A line's JSON object, with its keys in their plain spelling."""
    if line is None:
        raise InputError("the line is longer than 1 MB")
    try:
        value = _DECODER.decode(line)
    except json.JSONDecodeError as error:
        raise InputError(
            "not JSON: {cause} at column {column}", cause=error.msg, column=error.colno
        ) from None
    except InputError:
        raise
    except (ValueError, RecursionError):
        raise InputError("a number is too long, or the brackets are nested too deeply") from None
    if not isinstance(value, dict):
        raise InputError("each line must be one JSON object")
    return value


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    keys: dict[str, Any] = {}
    for typed, value in pairs:
        key = spelling.read_key(typed)
        if key in keys:
            raise InputError("{key} is given twice", key=quote(typed))
        keys[key] = value
    return keys


def _finite(typed: str) -> float:
    if not math.isfinite(number := float(typed)):
        raise InputError("{value} is not a number", value=quote(typed))
    return number


_DECODER = json.JSONDecoder(object_pairs_hook=_object, parse_float=_finite, parse_constant=_finite)
