"""Gathers a table file's statements into its keys, and gives each fault its line."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from game.rules import RulesError
from game.rules.errors import quote
from game.rules.reading.abbreviations import expand, known_names
from game.rules.reading.pays_key import PAYS, ROW_KEYS
from game.rules.reading.shoe_key import SHOE
from game.rules.reading.spelling import near, read_key, unknown_key
from game.rules.table_rules import KEYS
from game.tables.statements import Section, Setting, in_line

_TABLE_KEYS = known_names(KEYS)


class _Row(NamedTuple):
    line: int
    settings: list[Setting]


def gather(statements: Iterable[Section | Setting]) -> dict[str, Any]:
    """Collect the keys. `shoe` and `pays` may come in parts, so a section can follow `pays = []`."""
    keys: dict[str, Any] = {}
    shoe: list[Setting] = []
    rows: list[_Row] = []
    section = None
    for statement in statements:
        with in_line(statement.line):
            if isinstance(statement, Section):
                section = _section_name(statement)
                rows += [_Row(statement.line, [])] if section == "pays" else []
            elif section:
                _refuse_misplaced(statement, section)
                (shoe if section == "shoe" else rows[-1].settings).append(statement)
            elif read_key(statement.key) == "shoe" and isinstance(statement.value, dict):
                shoe += _settings(statement.line, statement.value)
            elif read_key(statement.key) == "pays" and _is_rows(statement):
                inline = zip(statement.row_lines, statement.value, strict=True)
                rows += [_Row(line, _settings(line, row)) for line, row in inline]
            else:
                _add(keys, statement)
    if shoe:
        _add_once(keys, Setting(shoe[0].line, "shoe", _shoe(shoe)))
    if rows:
        _add_once(keys, Setting(rows[0].line, "pays", _pays(rows)))
    return keys


def _section_name(section: Section) -> str:
    name = read_key(section.name)
    if name not in ("shoe", "pays"):
        raise RulesError(
            "a table file has no sections but [shoe] and [[pays]], so remove {key}", key=quote(section.name)
        )
    return name


def _refuse_misplaced(setting: Setting, section: str) -> None:
    key = read_key(setting.key)
    if key in _TABLE_KEYS and not (section == "pays" and near(key, ROW_KEYS, likeness=0.9)):
        raise RulesError("{key} must come before the first section", key=quote(setting.key))


def _is_rows(setting: Setting) -> bool:
    return isinstance(setting.value, list) and len(setting.value) == len(setting.row_lines)


def _settings(line: int, inline: dict[str, Any]) -> list[Setting]:
    return [Setting(line, key, value) for key, value in inline.items()]


def _add(keys: dict[str, Any], setting: Setting) -> None:
    """Add a statement's keys. Each is checked here, where a fault can be given its line."""
    for key, value in expand(setting.key, setting.value):
        if key not in KEYS:
            raise unknown_key(key, _TABLE_KEYS)
        if key in keys:
            raise RulesError("{key} is given twice", key=quote(key) if key == setting.key else key)
        KEYS[key].reader.checked(key, value)
        keys[key] = value


def _add_once(keys: dict[str, Any], setting: Setting) -> None:
    if setting.key in keys:
        with in_line(setting.line):
            raise RulesError("{key} is given twice", key=quote(setting.key))
    keys[setting.key] = setting.value


def _shoe(settings: Sequence[Setting]) -> dict[str, Any]:
    counts: dict[str, Any] = {}
    for setting in settings:
        _add_once(counts, setting)
        with in_line(setting.line):
            SHOE.checked("shoe", counts)
    return counts


def _pays(rows: Sequence[_Row]) -> list[dict[str, Any]]:
    pays: list[dict[str, Any]] = []
    for row in rows:
        pays.append({})
        for setting in row.settings:
            _add_once(pays[-1], setting)
    with suppress(RulesError):
        PAYS.checked("pays", pays)
        return pays
    for count, row in enumerate(rows, 1):  # This raises at the first row that is at fault.
        with in_line(_line_at_fault(row)):
            PAYS.checked("pays", pays[:count])
    return pays


def _line_at_fault(row: _Row) -> int:
    """Return the line of the row's first key that is wrong by itself, or else the row's own line."""
    for setting in row.settings:
        key = read_key(setting.key)
        if key not in ROW_KEYS or ROW_KEYS[key].read(setting.value) is None:
            return setting.line
    return row.line
