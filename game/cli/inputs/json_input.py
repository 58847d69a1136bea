"""JSON objects from a file, in constant memory: JSON Lines, or an array, indented or not."""

import io
import json
import math
import re
import sys
from collections.abc import Iterable, Iterator
from decimal import Decimal
from itertools import chain, islice
from typing import Any, NamedTuple

from game.rules import InputError
from game.rules.errors import quote
from game.rules.money import FLOAT_LIMIT
from game.rules.reading import spelling
from game.words import _

MAX_LINE = 1 << 20

_REMARKS = "#", "//", "```"  # what starts a line of comment, or a Markdown fence
_BLANK = " \t\r\n\ufeff\x1a"
_UNREADABLE = "\ufffd"  # what the decoder puts for bytes that are not of the file's encoding
_TOKENS = re.compile(r'[{}\[\]"\\,\n]|[^{}\[\]"\\,\n]+')

_Piece = tuple[int, str]  # a line's number, and the line or the next part of a long one


class Record(NamedTuple):
    """One object's unchecked text with its line number, or the error that stands in its place."""

    line: int
    text: str | InputError

    def read(self) -> dict[str, Any]:
        """Decode the object, with its keys in their plain spelling."""
        if isinstance(self.text, InputError):
            raise self.text
        if _UNREADABLE in self.text:
            raise InputError("the text is in an unknown encoding; save the file as UTF-8")
        try:
            value = _DECODER.decode(self.text)
        except json.JSONDecodeError as error:
            raise self._not_json(error) from None
        except InputError:
            raise
        except (ValueError, RecursionError):
            raise InputError("a number is too long, or the brackets are nested too deeply") from None
        if not isinstance(value, dict):
            raise InputError("each line must be one JSON object")
        return value

    def _not_json(self, error: json.JSONDecodeError) -> InputError:
        line = str(self.line + error.lineno - 1)
        before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
        if re.match(r",\s*[}\]]", after) or (before.endswith(",") and after.startswith(("}", "]"))):
            return InputError(
                "not JSON: remove the comma before the closing bracket in line {line}", line=line
            )
        if "\n" in error.doc:
            return InputError("not JSON: {cause} in line {line}", cause=error.msg, line=line)
        return InputError("not JSON: {cause} at column {column}", cause=error.msg, column=error.colno)


def read_records(name: str) -> Iterator[Record]:
    """Yield the records of a file, or of standard input for `-`. Empty input prints a warning."""
    file, is_empty = spelling.printable(name), True
    try:
        with open(0 if name == "-" else name, "rb", closefd=name != "-") as stream:
            for record in _records(stream):
                is_empty = False
                yield record
    except OSError as error:
        raise InputError("cannot read {file}: {cause}", file=file, cause=error.strerror) from None
    if is_empty:
        print("midnight21:", _("the input is empty, so nothing was done"), file=sys.stderr)


def _records(stream: io.BufferedReader) -> Iterator[Record]:
    with io.TextIOWrapper(stream, json.detect_encoding(stream.peek(4)), "replace") as file:
        pieces = _pieces(file)
        head, is_document = _look_ahead(pieces)
        for line, text in (_objects if is_document else _lines)(chain(head, pieces)):
            if isinstance(text, str):
                text = text.strip().strip(_BLANK).strip()
            if text:
                yield Record(line, text)


def _pieces(file: io.TextIOWrapper) -> Iterator[_Piece]:
    """Yield the file's lines, and a long line in pieces. A line of comment becomes an empty line."""
    number, starts_line, is_remark = 1, True, False
    while piece := file.readline(MAX_LINE + 1):
        if starts_line:
            is_remark = piece.lstrip(_BLANK).startswith(_REMARKS)
        yield number, "\n" if is_remark else piece
        starts_line = piece.endswith("\n")
        number += starts_line


def _look_ahead(pieces: Iterator[_Piece]) -> tuple[list[_Piece], bool]:
    """Return the first pieces, and whether they begin something other than JSON Lines.

    The second line is waited for only if the first is unfinished, as a program may await each answer.
    """
    filled = (piece for piece in pieces if piece[1].strip(_BLANK))
    head = list(islice(filled, 1))
    first = head[-1][1] if head else ""
    text = first.strip(_BLANK)
    if re.match(r"\[\s*(\{|$)", text) or re.fullmatch(r"\{.*\},", text):
        return head, True
    unfinished = text.startswith("{") and text.count("{") > text.count("}") and not _is_json(text)
    if not unfinished or not first.endswith("\n") or not (second := next(filled, None)):
        return head, False
    return [*head, second], re.match(r"""\s*["',}]|\s+[^\s{]""", second[1]) is not None


def _is_json(text: str) -> bool:
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True


def _lines(pieces: Iterable[_Piece]) -> Iterator[Record]:
    too_long = 0
    for number, piece in pieces:
        if number == too_long:
            continue
        if len(piece) > MAX_LINE and not piece.endswith("\n"):
            too_long = number
            yield Record(number, InputError("the line is longer than 1 MB"))
        else:
            yield Record(number, piece)


def _objects(pieces: Iterable[_Piece]) -> Iterator[Record]:
    """Yield each object of an array. A stretch of anything else gives one error."""
    tokens = ((number, found[0]) for number, piece in pieces for found in _TOKENS.finditer(piece))
    open_arrays, in_fault, number = 0, False, 0
    for number, token in tokens:
        if token == "{":
            in_fault = False
            yield Record(number, _rest_of_object(token for _number, token in tokens))
        elif token in "[]":
            open_arrays += 1 if token == "[" else -1
        elif token.strip(_BLANK + ",") and not in_fault:
            in_fault = True
            yield Record(number, InputError("write one JSON object on each line, or one array of objects"))
    if open_arrays > 0:
        yield Record(number, InputError("the file ends before its array does"))


def _rest_of_object(tokens: Iterable[str]) -> str | InputError:
    """Read the tokens up to the brace that closes the one just read, and return the object's text."""
    text, depth, quoted, escaped = io.StringIO(), 1, False, False
    size = text.write("{")
    for token in tokens:
        if size <= MAX_LINE:
            size += text.write(token)
        if token == "\n":  # a string ends with its line, so a lost quote spoils only its own object
            quoted = False
        elif token == '"' and not escaped:
            quoted = not quoted
        elif token in "{}" and not quoted:
            depth += 1 if token == "{" else -1
            if not depth:
                break
        escaped = token == "\\" and not escaped
    return text.getvalue() if size <= MAX_LINE else InputError("the object is longer than 1 MB")


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    keys: dict[str, Any] = {}
    for typed, value in pairs:
        key = spelling.read_key(typed)
        if key in keys:
            raise InputError("{key} is given twice", key=quote(typed))
        keys[key] = value
    return keys


def _finite(typed: str) -> float | Decimal:
    """Read a finite number. A huge one becomes a `Decimal`, so that it keeps its hundredths."""
    if not math.isfinite(number := float(typed)):
        raise InputError("{value} is not a number", value=quote(typed))
    return number if abs(number) < FLOAT_LIMIT else Decimal(typed)


_DECODER = json.JSONDecoder(object_pairs_hook=_object, parse_float=_finite, parse_constant=_finite)
