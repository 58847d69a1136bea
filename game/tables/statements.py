"""Splits a table file into statements, and mends each into TOML where it was typed loosely.

`tomllib` reads one statement at a time, so that every fault has a line and nothing slow reaches it.
"""

import json
import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from game.rules import RulesError
from game.rules.errors import quote
from game.rules.reading.spelling import read_key

MAX_NESTING = 8

# The patterns are compiled where they are used, since most launches read no such file.
_KEY = r"""\s*["'“”]?(?P<key>\w[\w\s\-‐-―]{0,80}?)["'“”]?\s*[=:＝：]\s*"""
_STRING = r"""(?P<string>"(?:[^"\\\n]|\\.)*"|'[^'\n]*')"""
_CURLY = r"""[“”„‘’"](?P<curly>[^“”„"\n]*)[“”‘’"]"""
_BARE = r"""(?P<bare>[^\s#="'“”„‘\[{][^#="]*+)"""
_TYPED = rf"{_KEY}(?:{_STRING}|{_CURLY}|{_BARE})\s*(?:#.*)?"
_BARE_NAME = rf"""{_KEY}(?P<name>[^\s="'“”„‘\[{{].*)"""
_KEY_PART = r"""\s*+(?:[\w-]++|"(?:[^"\\]|\\.)*+"|'[^']*+')\s*+"""
_DEEP_KEY = rf"\[*+(?:{_KEY_PART}\.){{{MAX_NESTING}}}"
_BRACKETED = rf"(?:{_KEY_PART}\.?)++=\s*[\[{{]"
_SECTION = r"""\[\[?\s*+["'“”]?(?P<name>[^\[\]"'“”]*+)["'“”]?\s*\]\]?\s*(?:#.*)?"""

# A value in brackets or in three quotes may run over several lines.
_LONG_VALUE = rf"""{_KEY}(?=[\[{{]|"{{3}}|'{{3}})"""
_LONG_STRING = r'''(?P<long>"""(?:[^\\]|\\.)*?"{3,5}|\'\'\'.*?'{3,5})'''
_INNER_BARE = r"""(?P<bare>[^\s#="'“”„‘\[\]{},][^#="\[\]{},\n]*+)"""
_INNER_VALUE = rf"(?s){_LONG_STRING}|{_STRING}|{_CURLY}|{_INNER_BARE}|(?P<mark>[\[\]{{}},])"
_GAP = r"(?:\s|#.*)*+"
_END_OF_LINE = r"(?m)[^\S\n]*(?:#.*)?$"


class Section(NamedTuple):
    line: int
    name: str


class Setting(NamedTuple):
    line: int
    key: str
    value: Any
    row_lines: tuple[int, ...] = ()  # where each inline table of a list begins


@contextmanager
def in_line(number: int) -> Iterator[None]:
    try:
        yield
    except RulesError as error:
        raise RulesError("line {line}: {cause}", line=number, cause=error) from None


def statements(text: str) -> Iterator[Section | Setting]:
    """Yield the sections and settings in a text whose lines end in \\n."""
    start, number = 0, 1
    while start < len(text):
        end = text.find("\n", start) % (len(text) + 1)  # -1, for the last line, becomes the text's end
        line = text[start:end].strip()
        if long := re.match(_LONG_VALUE, line):
            value, rows, end = _long_value(text, text.index(line, start) + long.end(), number, line)
            yield Setting(number, long["key"], value, rows)
        elif not is_remark(line):
            with in_line(number):
                statement = _one_line(number, line)
            yield statement
        number += text.count("\n", start, end) + 1
        start = end + 1


def is_remark(line: str) -> bool:
    """Tell whether a line is blank, a comment, or a Markdown fence that was copied with an example."""
    return not line.strip() or line.lstrip().startswith(("#", "```"))


def read_value(text: str) -> object:
    """Read a value as it would be read after `=` in a file."""
    match list(statements(f"value = {text}")):
        case [Setting(value=value)]:
            return value
    raise _syntax_error(text)


def _one_line(number: int, line: str) -> Section | Setting:
    if re.match(_DEEP_KEY, line):
        raise _too_deep()
    if section := re.fullmatch(_SECTION, line):
        return Section(number, section["name"].strip())
    if re.match(_BRACKETED, line):
        raise _syntax_error(line)  # only a plain key has its brackets checked for depth
    keys = _name_with_hash(line) or _loads(line) or _loads(_as_toml(line))
    if not keys:
        raise _syntax_error(line)
    key, value = keys.popitem()
    return Setting(number, key, value)


def _name_with_hash(line: str) -> dict[str, Any] | None:
    """Read an unquoted name with a #, such as `Table #3` or `C# Club`. `Back Room # mine` has a comment."""
    typed = re.fullmatch(_BARE_NAME, line) if "#" in line else None
    if not typed or read_key(typed["key"]) != "name":
        return None
    name, *rest = re.split(r"(?<!\S)#(?!\d)", typed["name"], maxsplit=1)
    if rest and not (name and re.match(r"#*\s+[^\s\d].{2}", rest[0])):
        raise RulesError("# may be part of the name or begin a comment; put the name in quotes")
    return {typed["key"]: name.strip()} if "#" in name else None


def _as_toml(line: str) -> str:
    """Add the quotes that TOML needs to a line such as `Blackjack pays = 3 to 2`."""
    typed = re.fullmatch(_TYPED, line)
    if not typed:
        return line
    return f"{_quoted(typed['key'])} = {typed['string'] or _quoted(typed['curly'] or typed['bare'] or '')}"


def _long_value(text: str, start: int, number: int, line: str) -> tuple[Any, tuple[int, ...], int]:
    """Read the value at `start`. Return it, the line numbers of its rows, and where its last line ends."""
    parts: list[str] = []
    brackets: list[str] = []
    rows, at = [], start
    while not parts or brackets:
        at = _past_gap(text, at)
        if brackets[-1:] == ["{"] and parts[-1] in "{," and (key := re.compile(_KEY).match(text, at)):
            parts.append(_quoted(key["key"]) + "=")
            at = key.end()
        token = re.compile(_INNER_VALUE).match(text, at)
        if not token or (not token["mark"] and parts and parts[-1][-1] not in "[{,="):  # a comma is missing
            break
        mark = token["mark"]
        if mark == "{" and brackets == ["["]:
            rows.append(number + text.count("\n", start, at))
        if mark in ("[", "{"):
            brackets.append(mark)
        elif mark in ("]", "}"):
            del brackets[-1:]
        if len(brackets) > MAX_NESTING:
            with in_line(number):
                raise _too_deep()
        if mark == "}" and parts[-1] == ",":
            parts.pop()
        parts.append(_inner_toml(token))
        at = token.end()
    end = re.compile(_END_OF_LINE).match(text, at)
    toml = "value = " + " ".join(parts)
    with in_line(number):
        if not end or not (keys := _loads(toml)):
            raise _syntax_error(line)
    return keys["value"], tuple(rows), end.end()


def _past_gap(text: str, at: int) -> int:
    gap = re.compile(_GAP).match(text, at)
    return gap.end() if gap else at


def _inner_toml(token: re.Match[str]) -> str:
    if token["curly"] is not None:
        return _quoted(token["curly"])
    if token["bare"] and not _loads(f"value = {token['bare']}"):
        return _quoted(token["bare"])
    return token[0]


def _quoted(text: str) -> str:
    return json.dumps(text.strip(), ensure_ascii=False)


def _loads(text: str) -> dict[str, Any] | None:
    try:
        # Decimals stay as typed: 1.000 may be meant as a thousand, and must not become 1 unseen.
        return tomllib.loads(text, parse_float=lambda typed: typed.replace("_", ""))
    except (ValueError, RecursionError):
        return None


def _syntax_error(line: str) -> RulesError:
    return RulesError("syntax error in {text}; write key = value", text=quote(line))


def _too_deep() -> RulesError:
    return RulesError("syntax error: nested more than {most} levels deep", most=MAX_NESTING)
