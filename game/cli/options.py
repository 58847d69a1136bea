"""Reads the flags that many commands share."""

import os
import random
from argparse import Namespace
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from game.rules import Card, InputError, Rules, RulesError, parse_cards
from game.rules.cards import parse_ranks
from game.rules.errors import quote
from game.rules.reading.abbreviations import expand, left_unsaid, looks_like_sheet, read_sheet
from game.rules.reading.keys import read_keys
from game.tables.catalogue import find_table, named_table, vary
from game.tables.statements import read_value


def data_dir(args: Namespace) -> Path:
    if args.data_dir:
        return Path(os.path.expanduser(args.data_dir))
    from platformdirs import user_data_path

    return user_data_path("midnight21", appauthor=False)


def saved_data_dir(args: Namespace) -> Path:
    """Return the data folder, or refuse one with no save file, whose empty report would mislead."""
    folder = data_dir(args)
    if not os.path.isfile(folder) and not (folder / "save.sqlite3").exists():
        raise InputError(
            "there is no save file in {folder}; give the cabinet's folder with --data-dir",
            folder=repr(str(folder)),
        )
    return folder


def overrides(args: Namespace) -> dict[str, object]:
    """Return the keys given with `--set`. If a key is given twice, the last value counts."""
    keys = dict(pair for setting in _settings(args) for pair in expand(*setting))
    if isinstance(rows := keys.get("pays"), str):
        with suppress(RulesError):  # the key's own reader has other forms, and says what is allowed
            keys["pays"] = read_value(rows)
    return keys


def implied_rules(args: Namespace) -> dict[str, object]:
    """Return what `--set` implies with no `--table`: shorthand that gives the decks is a whole table."""
    return left_unsaid(_settings(args)) if args.table is None else {}


def _settings(args: Namespace) -> list[tuple[str, object]]:
    return [_read_setting(text) for text in args.set or ()]


def _read_setting(text: str) -> tuple[str, object]:
    """Read one `--set` as a key and its value. Shorthand becomes the value of the key `rules`."""
    key, equals, value = text.partition("=")
    if equals:
        with suppress(RulesError):
            read_keys({key: value})
            return key, value
    if looks_like_sheet(text):
        return "rules", text
    if equals:
        return key, value  # it is refused later, with what the key allows
    with suppress(RulesError):
        if read_sheet(text):
            return "rules", text
    raise RulesError("--set takes KEY=VALUE, not {text}", text=quote(text))


def base_table(args: Namespace) -> tuple[str, Rules]:
    return named_table("strip", None) if args.table is None else find_table(args.table, data_dir(args))


def chosen_table(args: Namespace) -> tuple[str, Rules]:
    """Return the game's key and the rules that `--table` and `--set` ask for."""
    implied = implied_rules(args)
    key, rules = base_table(args)
    return vary(key, replace(rules, name="Custom") if implied else rules, implied | overrides(args))


def refuse_without(args: Namespace, needed: str, *flags: str) -> None:
    for flag in flags:
        if _is_given(args, flag) and not _is_given(args, needed):
            raise InputError("--{flag} needs {other}", flag=flag, other=f"--{needed}")


def refuse_with(args: Namespace, other: str, *flags: str) -> None:
    for flag in flags:
        if _is_given(args, flag) and _is_given(args, other):
            raise InputError("--{flag} does not go with {command}", flag=flag, command=f"--{other}")


def _is_given(args: Namespace, flag: str) -> bool:
    """Tell whether a flag was given. `flag` is its name, or its name and a value, as in `bot counter`."""
    name, _space, value = flag.partition(" ")
    given: object = getattr(args, name.replace("-", "_"))
    return given == value if value else given is not None


def is_rehearsal(args: Namespace) -> bool:
    """Tell whether the game is seeded or stacked. Such a game is marked, starts afresh and saves nothing."""
    return args.seed is not None or args.cards is not None


def seeded_random(args: Namespace) -> random.Random | None:
    return None if args.seed is None else random.Random(args.seed)


def removed_ranks(args: Namespace) -> list[str]:
    return parse_ranks(" ".join(args.removed or ()))


def stacked_cards(args: Namespace) -> list[Card]:
    return parse_cards(args.cards or "")
