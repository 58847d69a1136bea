"""Reads a count from a TOML file, which may be typed as loosely as a table file."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from game.rules import InputError, RulesError
from game.rules.counting import Count
from game.rules.counting.count import LARGEST_TAG
from game.rules.errors import Phrase, quote
from game.rules.reading.readers import NAME
from game.rules.reading.spelling import bad_value, plain, read_key, read_number, unknown_key
from game.tables.statements import Section, Setting, in_line, statements

_KEYS = ("name", "tags", "red_tags", "ends_at", "spare_ace")
_LARGEST_END = 200


def count_in(text: str, name: str) -> Count:
    """Read a count file's text. `name` is for a file that gives none. A fault raises `InputError`."""
    settings = _gathered(statements(text))
    if "tags" not in settings:
        raise RulesError("a count file needs a line such as tags = [-1, 1, 1, 1, 1, 1, 0, 0, 0, -1]")
    values = {"name": name}
    for key, setting in settings.items():
        with in_line(setting.line):
            values[key] = _value(key, setting.value)
    with in_line(settings["tags"].line):
        count = count_of(values)
    for key, fits, needs in (
        ("ends_at", not count.balanced, Phrase("ends_at is only for an unbalanced count")),
        ("spare_ace", count.balanced, Phrase("spare_ace is only for a balanced count")),
    ):
        if values.get(key) and not fits:
            with in_line(settings[key].line):
                raise RulesError(needs.template)
    return count


def count_of(keys: Mapping[str, Any]) -> Count:
    try:
        count = Count.of(keys["name"], keys["tags"], keys.get("red_tags"))
    except InputError as error:
        raise RulesError(error.template, **error.values) from None
    return count._replace(ends_at=keys.get("ends_at", 0), spare_ace=keys.get("spare_ace", 0))


def _gathered(found: Iterable[Section | Setting]) -> dict[str, Setting]:
    settings: dict[str, Setting] = {}
    for statement in found:
        with in_line(statement.line):
            if isinstance(statement, Section):
                raise RulesError("a count file has no sections, so remove {key}", key=quote(statement.name))
            key = read_key(statement.key)
            if key not in _KEYS:
                raise unknown_key(statement.key, _KEYS)
            if settings.setdefault(key, statement) is not statement:
                raise RulesError("{key} is given twice", key=quote(statement.key))
    return settings


def _value(key: str, value: object) -> Any:
    if key == "name":
        return NAME.checked(key, value)
    if key in ("tags", "red_tags"):
        return _tags(key, value)
    return _number(key, value, _LARGEST_END if key == "ends_at" else LARGEST_TAG)


def _tags(key: str, value: object) -> list[float]:
    """Read a list of tags, or tags in one string. With spaces between them, a comma may be a decimal one."""
    if isinstance(value, str):
        spaced = re.split(r"[,;]?\s+|;", plain(value))
        value = spaced if len(spaced) >= 10 else re.split(r"[\s,;]+", plain(value))
    if not isinstance(value, list) or len(value) != 10:
        raise RulesError(
            "{key} needs ten numbers, for A, 2 to 9 and the tens, but has {count}",
            key=key,
            count=len(value) if isinstance(value, list) else 1,
        )
    return [_number(key, tag, LARGEST_TAG) for tag in value]


def _number(key: str, value: object, most: int) -> float:
    typed = value.replace("–", "-") if isinstance(value, str) else value
    number = read_number(typed)
    if number is None or abs(number) > most or number.denominator > 2:
        allowed = Phrase("whole numbers and halves from {low} to {high}", low=-most, high=most)
        raise bad_value(key, value, allowed)
    return int(number) if number.denominator == 1 else float(number)
