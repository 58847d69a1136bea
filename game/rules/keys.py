"""Turns a table's keys into `Rules`: each value checked, and clashes settled or refused."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Any, NamedTuple

from game.rules import abbreviations, spelling
from game.rules.errors import Phrase, RulesError, quote
from game.rules.table import Rules

MAX_CHIPS = 1_000_000_000
MAX_NAME = 60


class Key(NamedTuple):
    read: Callable[[object], object]  # gives None for a value that is not allowed
    allowed: Phrase


def _whole(low: int, high: int, *, or_zero: bool = False) -> Key:
    def read(value: object) -> int | None:
        number = spelling.read_number(value)
        if number is None or number.denominator != 1:
            return None
        return int(number) if low <= number <= high or (or_zero and number == 0) else None

    allowed = Phrase("a whole number from {low} to {high}", low=str(low), high=str(high))  # as typed
    return Key(read, Phrase("0, or {others}", others=allowed) if or_zero else allowed)


def _choice(*words: str) -> Key:
    def read(value: object) -> str | None:
        word = spelling.read_word(value) if isinstance(value, str) else None
        return word if word in words else None

    return Key(read, Phrase("one of {words}", words=", ".join(f'"{word}"' for word in words)))


def _name(value: object) -> str | None:
    if isinstance(value, bool) or not isinstance(value, str | int):
        return None
    if isinstance(value, int) and abs(value) >= 10**MAX_NAME:  # `str` refuses thousands of digits
        return None
    name = spelling.printable(str(value))
    return name if 0 < len(name) <= MAX_NAME else None


def _penetration(value: object) -> float | None:
    share = spelling.read_number(value)
    return float(share) if share is not None and Fraction(1, 4) <= share <= Fraction(9, 10) else None


def _ratio(value: object) -> Fraction | None:
    ratio = spelling.read_ratio(value)
    return ratio if ratio is not None and 1 <= ratio <= 10 and (ratio * 100).denominator == 1 else None


_FLAG = Key(spelling.read_flag, Phrase("true or false"))
_RATIO = Key(_ratio, Phrase('a ratio from "1:1" to "10:1" that is exact in hundredths'))

KEYS = {
    "name": Key(_name, Phrase("text of 1 to {most} characters", most=MAX_NAME)),
    "decks": _whole(1, 8),
    "shuffle": _choice("cut-card", "every-round", "every-card"),
    "penetration": Key(_penetration, Phrase("a share from 0.25 to 0.9")),
    "card_values": _choice("standard", "pips"),
    "hole_card": _choice("face-down", "face-up", "none"),
    "dealer_hits_soft_17": _FLAG,
    "blackjack": _choice("both", "player", "none"),
    "blackjack_pays": _RATIO,
    "dealer_blackjack_takes": _RATIO,
    "double_on": _choice("any", "9-11", "10-11", "none"),
    "double_after_split": _FLAG,
    "max_hands": _whole(1, 4),
    "resplit_aces": _FLAG,
    "hit_split_aces": _FLAG,
    "surrender": _FLAG,
    "insurance": _FLAG,
    "charlie": _whole(5, 8, or_zero=True),
    "max_cards": _whole(5, 21, or_zero=True),
    "side_bets": _FLAG,
    "spots": _whole(1, 3),
    "min_bet": _whole(1, MAX_CHIPS),
    "max_bet": _whole(1, MAX_CHIPS),
    "bankroll": _whole(1, MAX_CHIPS),
    "goal": _whole(1, 1000 * MAX_CHIPS, or_zero=True),
}

# The key that can give way, its value when it does, the key it clashes with, and when.
_CLASHES: tuple[tuple[str, object, str, Callable[[Rules], bool]], ...] = (
    ("blackjack", "none", "card_values", lambda r: r.card_values == "pips" and r.blackjack != "none"),
    ("surrender", False, "hole_card", lambda r: r.surrender and r.hole_card == "none"),
    ("insurance", False, "card_values", lambda r: r.insurance and r.card_values == "pips"),
    ("insurance", False, "blackjack", lambda r: r.insurance and r.blackjack != "both"),
    ("insurance", False, "hole_card", lambda r: r.insurance and r.hole_card == "face-up"),
)


def make_rules(keys: Mapping[str, object], base: Rules | None = None, *, new_game: bool = True) -> Rules:
    """`base`, or the defaults, with `keys` laid over it.

    With `new_game` off, the starting bankroll need not suit the limits or the goal, as nobody starts on it.
    """
    asked = _read(keys)
    rules = replace(base or Rules(), **asked)
    for key, off, other, clashes in _CLASHES:
        if clashes(rules):
            if key in asked:
                raise _clash(rules, key, other)
            change: dict[str, Any] = {key: off}
            rules = replace(rules, **change)
    rules = _meet_limits(rules, asked)
    if new_game and rules.bankroll < rules.min_bet:
        raise _clash(rules, "bankroll", "min_bet")
    if new_game and 0 < rules.goal <= rules.bankroll:
        raise _clash(rules, "goal", "bankroll")
    return rules


def _read(keys: Mapping[str, object]) -> dict[str, Any]:
    asked: dict[str, Any] = {}
    for key, value in (pair for typed in keys.items() for pair in abbreviations.expand(*typed)):
        if key not in KEYS:
            raise spelling.unknown_key(key, abbreviations.known_names(KEYS))
        if key in asked:
            raise RulesError("{key} is given twice", key=key)
        asked[key] = KEYS[key].read(value)
        if asked[key] is None:
            raise RulesError(
                "{key} cannot be {value}; allowed: {allowed}",
                key=key,
                value=quote(value),
                allowed=KEYS[key].allowed,
            )
    return asked


def _meet_limits(rules: Rules, asked: Mapping[str, object]) -> Rules:
    if rules.min_bet <= rules.max_bet:
        return rules
    if "max_bet" not in asked:
        return replace(rules, max_bet=rules.min_bet)
    if "min_bet" not in asked:
        return replace(rules, min_bet=rules.max_bet)
    raise _clash(rules, "min_bet", "max_bet")


def _clash(rules: Rules, first: str, second: str) -> RulesError:
    spelled = rules.as_dict()
    one, other = (f"{key} = {str(spelled[key]).lower()}" for key in (first, second))
    return RulesError("{one} contradicts {other}", one=one, other=other)
