"""The keys of a settings file, and how each value is read. A reader raises `InputError`."""

import re
import tomllib
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.cabinet import choices
from game.modes.calendar import HOURS
from game.paths import ASSETS
from game.rules import InputError
from game.rules.errors import Phrase, quote
from game.rules.reading.readers import MAX_NAME
from game.rules.reading.spelling import (
    bad_value,
    plain,
    printable,
    read_flag,
    read_key,
    read_number,
    unknown_key,
)
from game.settings import FULL_VOLUME
from game.tables.catalogue import Table
from game.words import LANGUAGES

SYSTEM_LANGUAGE = "system"
_CONTROL = re.compile(
    r"scan:[1-9]\d{0,2}|key:[^\s\x00-\x1f][^\x00-\x1f]{0,23}|joy:(b\d{1,3}|[ah]\d{1,2}[+-])"
    r"|pad:([abxy]|back|guide|start|[lr][sb]|up|down|left|right|b\d{1,3}|a\d[+-])"
)


class Key(NamedTuple):
    read: Callable[[str, object], object]  # given the key's name, and the value as typed
    allowed: str  # the allowed values, for the key's comment in an export


def _listed(allowed: Sequence[object]) -> str:
    if isinstance(allowed, range):
        return Phrase("{low} to {high}", low=allowed[0], high=allowed[-1])
    return ", ".join(map(str, allowed))


def _one_of(allowed: Sequence[object]) -> Key:
    def read(key: str, typed: object) -> object:
        value = plain(str(typed)) if isinstance(allowed[0], str) else read_number(typed)
        if value not in allowed:
            raise bad_value(key, typed, _listed(allowed), InputError)
        return allowed[allowed.index(value)]

    return Key(read, _listed(allowed))


def _hour(key: str, typed: object) -> object:
    """Read an hour, written as 4 or as the menu's 04:00."""
    whole = re.fullmatch(r"(\d\d?)(:00){1,2}", str(typed))
    return _one_of(HOURS).read(key, whole[1] if whole else typed)


def _flag(key: str, typed: object) -> bool:
    if (flag := read_flag(typed)) is None:
        raise bad_value(key, typed, "true, false", InputError)
    return flag


def read_text(key: str, typed: object) -> str:
    if not isinstance(typed, str) or len(printable(typed)) > MAX_NAME:
        allowed = Phrase("text in quotes, of up to {most} characters", most=MAX_NAME)
        raise bad_value(key, typed, allowed, InputError)
    return printable(typed)


def _words(key: str, typed: object) -> list[str]:
    """Read a list of words, or one text with commas between the words."""
    items = typed.split(",") if isinstance(typed, str) else typed
    if not isinstance(items, list) or not all(isinstance(item, str) for item in items):
        raise bad_value(key, typed, Phrase("a list of words in quotes"), InputError)
    return [item.strip() for item in items if item.strip()]


def _blocked(key: str, typed: object) -> list[str]:
    blocked = sorted({plain(word).upper() for word in _words(key, typed)})
    wrong = [word for word in blocked if not re.fullmatch("[A-Z0-9]{3}", word)]
    if wrong or len(blocked) > choices.MOST_BLOCKED:
        allowed = Phrase("up to {most} words of three letters A to Z or digits", most=choices.MOST_BLOCKED)
        raise bad_value(key, wrong[0] if wrong else blocked, allowed, InputError)
    return blocked


def _tables_off(tables: Sequence[Table], key: str, typed: object) -> list[str]:
    keys = {read_key(table.name): table.key for table in tables}
    keys |= {read_key(table.key): table.key for table in tables}
    off = set()
    for name in _words(key, typed):
        if read_key(name) not in keys:
            raise InputError(
                "this cabinet has no table {name}; copy its file here first, or take it out", name=quote(name)
            )
        off.add(name if name in keys.values() else keys[read_key(name)])
    if all(table.key in off for table in tables if table.rules):
        raise InputError("At least one table must stay on offer.")
    return sorted(off)


def _controls(layout: str, key: str, typed: object) -> dict[str, list[str]]:
    """Read the controls that differ from the layout's defaults. A control may be bound only once."""
    defaults = tomllib.loads((ASSETS / "bindings.toml").read_text("utf-8"))[layout]
    if not isinstance(typed, dict):
        raise bad_value(key, typed, '{hit = ["scan:224"], ...}', InputError)
    changes = {}
    for action, controls in typed.items():
        if read_key(action) not in defaults:
            raise unknown_key(action, defaults, InputError)
        changes[read_key(action)] = [_control(action, name) for name in _words(action, controls)]
    bound = [control for controls in (defaults | changes).values() for control in set(controls)]
    if twice := next((control for control in bound if bound.count(control) > 1), None):
        raise InputError("{key} is given twice", key=quote(twice))
    return changes


def _control(action: str, name: str) -> str:
    if not _CONTROL.fullmatch(name):
        raise bad_value(action, name, "scan:34, key:h, pad:a, joy:b0, ...", InputError)
    return name


def keys_for(tables: Sequence[Table]) -> dict[str, Key]:
    """Return every key of a settings file, for a cabinet that has these `tables`."""
    flag, text = Key(_flag, "true, false"), Key(read_text, f"up to {MAX_NAME} characters")
    volume = _one_of(range(FULL_VOLUME + 1))
    return {
        "venue": text,
        "venue_line": text,
        "price_words": text,
        "coin_value": Key(choices.read_coin_value, "such as 0.50"),
        "day_ends": Key(_hour, "o'clock, 0 to 23"),
        "coins_per_credit": _one_of(choices.PRICES),
        "modes": _one_of(choices.GAMES),
        "casino_rounds": _one_of(choices.ROUNDS),
        "tour_floors": _one_of(choices.FLOORS),
        "coin_debounce_ms": _one_of(choices.DEBOUNCE_MS),
        "tables_off": Key(partial(_tables_off, tables), 'such as ["strip", "vienna"]'),
        "walk_away_seconds": _one_of(choices.WALK_AWAY_SECONDS),
        "initials_seconds": _one_of(choices.INITIALS_SECONDS),
        "menu_seconds": _one_of(choices.MENU_SECONDS),
        "blocked": Key(_blocked, 'initials, such as ["AAA", "ZZZ"]'),
        "close_quits": flag,
        "attract_sound": flag,
        "music": volume,
        "effects": volume,
        "language": _one_of([SYSTEM_LANGUAGE, *LANGUAGES]),
        "layout": _one_of(choices.LAYOUTS),
        **{
            f"{layout}_controls": Key(partial(_controls, layout), "those that were remapped")
            for layout in choices.LAYOUTS
        },
    }
