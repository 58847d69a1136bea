"""Turns a table's keys into `Rules`: each value checked, and clashes settled or refused."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from game.rules.errors import RulesError
from game.rules.reading import abbreviations, spelling
from game.rules.shoe import lasts_a_round
from game.rules.table_rules import KEYS, Rules

MIN_SHOE = 30


def make_rules(keys: Mapping[str, object], base: Rules | None = None, *, new_game: bool = True) -> Rules:
    """Return `base`, or the default rules, with the values in `keys` checked and applied.

    With `new_game` off, the starting bankroll need not suit the limits or the goal, as nobody starts on it.
    """
    asked = read_keys(keys)
    rules = replace(base or Rules(), **asked)
    if rules.switch and "spots" not in asked:
        rules = replace(rules, spots=rules.least_bets)
    for name, key in KEYS.items():
        value = getattr(rules, name)
        if clashing := key.unmet_needs(value, rules):
            if name in asked or not key.gives_way:
                raise _clash(rules, name, next(iter(clashing)))
            off: dict[str, Any] = {name: "none" if isinstance(value, str) else False}
            rules = replace(rules, **off)
    if rules.shoe:
        _check_shoe(rules)
    rules = _meet_limits(rules, asked)
    if new_game and rules.bankroll < rules.min_bet:
        raise _clash(rules, "bankroll", "min_bet")
    if new_game and rules.bankroll < rules.least_bets * rules.min_bet:
        raise RulesError(
            "switch = true needs two bets, but bankroll = {chips} is under twice min_bet = {bet}",
            chips=str(rules.bankroll),
            bet=str(rules.min_bet),
        )
    if new_game and 0 < rules.goal <= rules.bankroll:
        raise _clash(rules, "goal", "bankroll")
    return rules


def stored_rules(keys: Mapping[str, object]) -> Rules:
    """Read the rules of a saved round. If they lack `side_bet_pays`, it was paid as in six decks."""
    rules = make_rules(keys, new_game=False)
    if "side_bet_pays" not in keys and rules.has_own_side_bet_pays:
        return replace(rules, side_bet_pays="six-deck")
    return rules


def read_keys(keys: Mapping[str, object]) -> dict[str, Any]:
    """Return each key under its standard name, with its value read and checked."""
    asked: dict[str, Any] = {}
    for key, value in (pair for typed in keys.items() for pair in abbreviations.expand(*typed)):
        if key not in KEYS:
            raise spelling.unknown_key(key, abbreviations.known_names(KEYS))
        if key in asked:
            raise RulesError("{key} is given twice", key=key)
        asked[key] = KEYS[key].reader.checked(key, value)
    return asked


def _check_shoe(rules: Rules) -> None:
    if len(rules.full_shoe) < MIN_SHOE:
        raise RulesError(
            "the shoe has {count} cards, and needs at least {least}",
            count=len(rules.full_shoe),
            least=MIN_SHOE,
        )
    if not lasts_a_round(rules, rules.rank_counts, max(rules.spots, rules.max_hands)):
        raise RulesError(
            "a round could use up this shoe and not end; add cards, or lower spots and max_hands"
        )


def _meet_limits(rules: Rules, asked: Mapping[str, object]) -> Rules:
    if rules.min_bet <= rules.max_bet:
        return rules
    if "max_bet" not in asked:
        return replace(rules, max_bet=rules.min_bet)
    if "min_bet" not in asked:
        return replace(rules, min_bet=rules.max_bet)
    raise _clash(rules, "min_bet", "max_bet")


def _clash(rules: Rules, first: str, second: str) -> RulesError:
    return RulesError("{one} contradicts {other}", one=_stated(rules, first), other=_stated(rules, second))


def _stated(rules: Rules, key: str) -> str:
    if key == "shoe_changed":
        return "shoe = { " + ", ".join(f"{rank} = {count}" for rank, count in rules.shoe) + " }"
    return key if key == "pays" else f"{key} = {str(rules.as_dict()[key]).lower()}"
