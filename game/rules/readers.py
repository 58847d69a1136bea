"""The kinds of value that a key can take, each with its reader and what it allows."""

from collections.abc import Callable
from typing import NamedTuple

from game.rules import spelling
from game.rules.errors import Phrase

MAX_NAME = 60


class Key(NamedTuple):
    read: Callable[[object], object]  # gives None for a value that is not allowed
    allowed: Phrase

    def checked(self, key: str, value: object) -> object:
        """The value as read. Raises `RulesError` if it is not allowed."""
        read = self.read(value)
        if read is None:
            raise spelling.bad_value(key, value, self.allowed)
        return read


def whole(low: int, high: int, *, or_zero: bool = False) -> Key:
    def read(value: object) -> int | None:
        number = spelling.read_number(value)
        if number is None or number.denominator != 1:
            return None
        return int(number) if low <= number <= high or (or_zero and number == 0) else None

    allowed = Phrase("a whole number from {low} to {high}", low=str(low), high=str(high))  # as typed
    return Key(read, Phrase("0, or {others}", others=allowed) if or_zero else allowed)


def choice(*words: str) -> Key:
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


FLAG = Key(spelling.read_flag, Phrase("true or false"))
NAME = Key(_name, Phrase("text of 1 to {most} characters", most=MAX_NAME))
