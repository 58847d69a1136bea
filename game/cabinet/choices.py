"""What the operator's settings may be, in the menu and in a settings file alike."""

from game.rules import InputError
from game.rules.errors import Phrase
from game.rules.reading.spelling import bad_value, read_number, refuse_ambiguous

PRICES = range(11)
GAMES = "both", "tour", "casino", "versus"
ROUNDS = 10, 15, 20, 30, 50, 100
FLOORS = 1, 2, 3, 4, 5
DEBOUNCE_MS = 0, 30, 60, 90, 150, 250
WALK_AWAY_SECONDS = 15, 30, 45, 60, 90, 120, 300
INITIALS_SECONDS = 15, 30, 45, 60
MENU_SECONDS = 30, 60, 120, 300
LAYOUTS = "cabinet", "desktop"
MOST_BLOCKED = 48
_DEAREST_COIN = 10_000


def read_coin_value(key: str, typed: object) -> int:
    """Read the value of a coin as it was typed, and return it in hundredths."""
    refuse_ambiguous(key, typed, InputError)
    value = None if str(typed).strip().endswith("%") else read_number(typed)
    if value is None or not 0 <= value <= _DEAREST_COIN or (value * 100).denominator != 1:
        allowed = Phrase("0 to {most}, with two decimals at most and no currency sign", most=_DEAREST_COIN)
        raise bad_value(key, typed, allowed, InputError)
    return int(value * 100)
