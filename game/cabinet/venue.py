"""What an operator types about the venue, in the menu or in a settings file."""

from game.rules import InputError
from game.rules.errors import Phrase
from game.rules.readers import MAX_NAME
from game.rules.spelling import bad_value, read_number, refuse_ambiguous

_DEAREST_COIN = 10_000
LONGEST_TEXT = MAX_NAME


def read_coin_value(key: str, typed: object) -> int:
    """In hundredths."""
    refuse_ambiguous(key, typed, InputError)
    value = None if str(typed).strip().endswith("%") else read_number(typed)
    if value is None or not 0 <= value <= _DEAREST_COIN or (value * 100).denominator != 1:
        allowed = Phrase("0 to {most}, with two decimals at most and no currency sign", most=_DEAREST_COIN)
        raise bad_value(key, typed, allowed, InputError)
    return int(value * 100)
