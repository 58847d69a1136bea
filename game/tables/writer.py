"""Writes rules as a new TOML file, or changes them in place in a file that a person wrote.

tomlkit writes what is new. It cannot parse the loose spellings, so an existing file is cut into statements
by the game's own reader, and those that do not change are kept letter for letter.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from operator import eq
from typing import Any

import tomlkit

from game.rules import Rules, RulesError
from game.rules.pays import Pay
from game.rules.reading.abbreviations import expand
from game.rules.reading.shoe_key import SHOE
from game.rules.reading.spelling import read_key
from game.tables.statements import Section, Setting, is_remark, statements

_Values = Mapping[str, Any]
_ROW_DEFAULTS = {"adds": 0, "times": 1}


@dataclass
class _Statement:
    above: list[str]  # comments and blank lines
    lines: list[str]
    read: Section | Setting


@dataclass
class _Part:
    """A section with its header, or the keys that come before any."""

    header: _Statement | None = None
    settings: list[_Statement] = field(default_factory=list)

    @property
    def name(self) -> str:
        return (
            read_key(self.header.read.name) if self.header and isinstance(self.header.read, Section) else ""
        )


def new_text(rules: Rules) -> str:
    return changed_text("", Rules(name=""), rules)


def changed_text(text: str, old: Rules, new: Rules) -> str:
    """Rewrite a valid file from the rules `old` to `new`, keeping every comment. Its lines end in \\n."""
    top, sections, ending = _cut(text)
    was, now = old.as_dict(), new.as_dict()
    shoes, rows = ([part for part in sections if part.name == name] for name in ("shoe", "pays"))
    # A shoe or rows that stand in one place are changed there. Scattered ones are written afresh.
    inline = {key for each in top.settings for key in _table_keys(each) if _has_value(each)}
    by_section = len(shoes) == 1 and "shoe" not in inline
    defaults = Rules(name=old.name).as_dict()
    lines = _settings_lines(
        top.settings,
        _table_keys,
        was,
        {**now, "shoe": was["shoe"] if by_section else now["shoe"], "pays": _inline_rows(old, new)},
        {**defaults, "shoe": was["shoe"] if by_section else {}, "pays": _inline_rows(old, new)},
    )
    origins = _origins(old.pays[len(old.pays) - len(rows) :], new.pays)
    written = 0  # of the new rows
    for part in sections:
        if part.name == "shoe" and old.shoe != new.shoe:
            lines += _shoe_lines(part, old, new) if by_section else _comments_of(part)
        elif part.name == "shoe" or old.pays == new.pays:
            lines += _as_it_is(part)
        elif (index := origins.get(next(n for n, row in enumerate(rows) if row is part), -1)) < written:
            lines += _comments_of(part)
        else:
            lines += row_sections(new.pays[written:index])
            was_pay = old.pays[len(old.pays) - len(rows) + rows.index(part)]
            lines += _row_lines(part, was_pay, new.pays[index])
            written = index + 1
    lines += ending
    if old.pays != new.pays:
        lines += row_sections(new.pays[written:])
    return "\n".join(lines).lstrip("\n") + "\n"


def _inline_rows(old: Rules, new: Rules) -> object:
    """Return the rows if none has changed, or else None, which removes an inline `pays` statement."""
    return old.as_dict()["pays"] if old.pays == new.pays else None


def _origins(old: Sequence[Pay], new: Sequence[Pay]) -> dict[int, int]:
    """Map each old row's index to a new row's: an equal row, else one of the same name, else the next."""
    found: dict[int, int] = {}
    tests: tuple[Callable[[Pay, Pay], bool], ...] = eq, lambda a, b: a.name == b.name, lambda _a, _b: True
    for alike in tests:
        for was, pay in enumerate(old):
            after = max((to for at, to in found.items() if at < was), default=-1)
            before = min((to for at, to in found.items() if at > was), default=len(new))
            matches = [to for to in range(after + 1, before) if alike(pay, new[to])]
            if matches and was not in found:
                found[was] = matches[0]
    return found


def toml_pair(key: str, value: Any) -> str:
    if isinstance(value, dict):
        pairs = ", ".join(toml_pair(*pair) for pair in value.items())
        return f"{key} = {{ {pairs} }}" if value else f"{key} = {{}}"
    return tomlkit.dumps({key: value}).rstrip("\n")


def _settings_lines(
    settings: Sequence[_Statement],
    keys_of: Callable[[_Statement], list[str]],
    was: _Values,
    now: _Values,
    defaults: _Values,
) -> list[str]:
    """Return the settings' lines, with changed ones rewritten in place and missing keys added after them."""
    lines: list[str] = []
    stated: set[str] = set()
    for setting in settings:
        keys = keys_of(setting)
        lines += setting.above
        if all(was.get(key) == now.get(key) for key in keys):
            lines += setting.lines
        else:
            comments = _comments(setting)
            explained = bool(comments or (setting.above and setting.above[-1].strip()))
            wanted = (key for key in keys if key not in stated and now.get(key) is not None)
            kept = [key for key in wanted if explained or now[key] != defaults.get(key)]
            lines += _with_comments([toml_pair(key, now[key]) for key in kept], comments)
        stated.update(keys)
    missing = (key for key in now if key not in stated and now[key] != defaults.get(key))
    return lines + [toml_pair(key, now[key]) for key in missing]


def _shoe_lines(part: _Part, old: Rules, new: Rules) -> list[str]:
    return _header(part) + _settings_lines(part.settings, _ranks, dict(old.shoe), dict(new.shoe), {})


def _row_lines(part: _Part, old: Pay, new: Pay) -> list[str]:
    was, now = ({**_ROW_DEFAULTS, **pay.as_dict()} for pay in (old, new))
    defaults = {**_ROW_DEFAULTS, "name": Pay.name}
    if not new.adds and new.times == 1:  # a row has to state one of the two
        was["adds"] = defaults["adds"] = None
    return _header(part) + _settings_lines(part.settings, _row_keys, was, now, defaults)


def row_sections(pays: Sequence[Pay]) -> list[str]:
    rows = (["", "[[pays]]", *(toml_pair(*pair) for pair in pay.as_dict().items())] for pay in pays)
    return [line for row in rows for line in row]


def _table_keys(setting: _Statement) -> list[str]:
    """Return the keys that a statement sets. There may be several, as in `rules = "6D H17"`."""
    assert isinstance(setting.read, Setting)
    return [key for key, _value in expand(setting.read.key, setting.read.value)]


def _has_value(setting: _Statement) -> bool:
    return isinstance(setting.read, Setting) and bool(setting.read.value)


def _row_keys(setting: _Statement) -> list[str]:
    assert isinstance(setting.read, Setting)
    return [read_key(setting.read.key)]


def _ranks(setting: _Statement) -> list[str]:
    assert isinstance(setting.read, Setting)
    counts: Any = SHOE.checked("shoe", {setting.read.key: setting.read.value})
    return list(dict(counts))


def _cut(text: str) -> tuple[_Part, list[_Part], list[str]]:
    """Split a file into the keys before any section, its sections, and the comments at its end."""
    lines, found = text.rstrip("\n").split("\n") if text else [], list(statements(text))
    parts, done = [_Part()], 0
    for read, following in zip(found, [*(each.line - 1 for each in found[1:]), len(lines)], strict=False):
        end = following
        while is_remark(lines[end - 1]):
            end -= 1
        statement, done = _Statement(lines[done : read.line - 1], lines[read.line - 1 : end], read), end
        if isinstance(read, Section):
            parts.append(_Part(statement))
        else:
            parts[-1].settings.append(statement)
    return parts[0], parts[1:], lines[done:]


def _statements_of(part: _Part) -> list[_Statement]:
    return [part.header, *part.settings] if part.header else part.settings


def _header(part: _Part) -> list[str]:
    return [*part.header.above, *part.header.lines] if part.header else []


def _as_it_is(part: _Part) -> list[str]:
    return [line for each in _statements_of(part) for line in (*each.above, *each.lines)]


def _comments_of(part: _Part) -> list[str]:
    """Return a section's comments, which stay in the file when the section is removed."""
    lines = [
        line for each in _statements_of(part) for line in (*each.above, *_with_comments([], _comments(each)))
    ]
    return lines if any(line.strip() for line in lines) else []


def _with_comments(lines: list[str], comments: list[str]) -> list[str]:
    if lines and len(comments) == 1:
        return [lines[0] + comments[0], *lines[1:]]
    return [*(comment.lstrip() for comment in comments), *lines]


def _comments(statement: _Statement) -> list[str]:
    """Return the comments on a statement's lines, each with the space before it."""
    return [comment for row in range(len(statement.lines)) if (comment := next(_cuts(statement, row), ""))]


def _cuts(statement: _Statement, row: int) -> Iterator[str]:
    """Yield each end of a line that is a comment: it starts at a #, and cutting it off changes nothing."""
    lines, line = statement.lines, statement.lines[row]
    for mark in re.finditer(r"(?<!\s)\s*+#", line):
        with suppress(RulesError):
            shorter = statements("\n".join([*lines[:row], line[: mark.start()], *lines[row + 1 :]]))
            if [read[1:3] for read in shorter] == [statement.read[1:3]]:
                yield line[mark.start() :]
