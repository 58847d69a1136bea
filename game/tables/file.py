"""Reads a table file as people really save and type it."""

import json
import re
import tomllib
from pathlib import Path
from typing import Any

from game.rules import Rules, RulesError, make_rules, spelling
from game.rules.errors import quote
from game.rules.keys import KEYS, MAX_NAME

MAX_BYTES = 64 * 1024

_KEY = r"""\s*["'“”]?(?P<key>\w[\w\s\-‐-―]{0,80}?)["'“”]?\s*[=:＝：]\s*"""
_STRING = r"""(?P<string>"(?:[^"\\]|\\.)*"|'[^']*')"""
_CURLY = r"""[“”„‘’"](?P<curly>[^“”„"]*)[“”‘’"]"""
_BARE = r"""(?P<bare>[^\s#="'“”„‘\[{][^#="]*+)"""
_TYPED = re.compile(rf"{_KEY}(?:{_STRING}|{_CURLY}|{_BARE})\s*(?:#.*)?")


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
    lines = re.split(r"\r*\n|\r", _decode(data))
    keys = _parse(lines)
    for key, value in keys.items():
        _check(key, value, lines)
    return make_rules(keys, Rules(name=name_of(file)))


def _decode(data: bytes) -> str:
    encoding = spelling.sniff_encoding(data)
    text = spelling.decode(data) if encoding == "utf-8" else data.decode(encoding, "replace")
    return text.replace("\ufeff", "").rstrip("\x1a")  # DOS ends a file with Ctrl+Z


def _loads(text: str) -> dict[str, Any]:
    # Decimals stay as typed: 1.000 may be meant as a thousand, and must not become 1 unseen.
    return tomllib.loads(text, parse_float=lambda typed: typed.replace("_", ""))


def _is_toml(text: str) -> bool:
    try:
        _loads(text)
    except (ValueError, RecursionError):
        return False
    return True


def _parse(lines: list[str]) -> dict[str, Any]:
    if _is_toml(text := "\n".join(lines)):
        return _loads(text)
    mended = [_as_toml(line.strip()) for line in lines]
    # Line by line, since the parser blames an unclosed quote on the end of the file.
    for number, line in enumerate(mended, 1):
        if not _is_toml(line):
            raise RulesError(
                "line {line}: syntax error in {text}; write key = value", line=number, text=quote(line)
            )
    try:
        return _loads("\n".join(mended) + "\n")
    except ValueError as error:  # each line is sound, so two of them clash
        number = int(re.findall(r"at line (\d+)", str(error))[-1])
        key = quote(re.split("[=:]", lines[number - 1])[0].strip())
        raise RulesError("line {line}: {key} is given twice", line=number, key=key) from None


def _as_toml(line: str) -> str:
    """A line such as `Blackjack pays = 3 to 2`, with the quotes that TOML wants."""
    typed = None if _is_toml(line) else _TYPED.fullmatch(line)
    if not typed:
        return line
    text = (typed["curly"] or typed["bare"] or "").strip()
    key, value = (json.dumps(part, ensure_ascii=False) for part in (typed["key"], text))
    return f"{key} = {typed['string'] or value}"


def _check(typed: str, value: object, lines: list[str]) -> None:
    """Try one key alone, so that its fault can be given a line."""
    key = spelling.read_key(typed)
    try:
        if isinstance(value, dict) and key not in KEYS:
            raise RulesError("a table file has no sections, so remove {key}", key=quote(typed))
        if key not in KEYS or KEYS[key].read(value) is None:
            make_rules({typed: value})
    except RulesError as error:
        starts = re.compile(rf"""[\s\["'“”]*{re.escape(typed)}["'“”\s]*[=:＝：\].]""")
        line = next((number for number, text in enumerate(lines, 1) if starts.match(text)), None)
        if line is None:
            raise
        raise RulesError("line {line}: {cause}", line=line, cause=error) from None
