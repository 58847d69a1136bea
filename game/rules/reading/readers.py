"""The kinds of value that a key can take, each with its reader and what it allows."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from game.rules.errors import Phrase
from game.rules.reading import spelling

MAX_NAME = 60
MAX_CHIPS = 1_000_000_000


class Reader(NamedTuple):
    read: Callable[[object], object]  # gives None for a value that is not allowed
    allowed: Phrase
    steps: Sequence[Any] = ()  # The editor steps through these values.
    names: Mapping[Any, str] = {}  # The editor shows these values as words.

    def checked(self, key: str, value: object) -> object:
        """Read the value, and raise `RulesError` if it is not allowed."""
        read = self.read(value)
        if read is None:
            raise spelling.bad_value(key, value, self.allowed)
        return read


def whole(low: int, high: int, *, or_zero: bool = False, names: Mapping[int, str] | None = None) -> Reader:
    def read(value: object) -> int | None:
        number = spelling.read_number(value)
        if number is None or number.denominator != 1:
            return None
        return int(number) if low <= number <= high or (or_zero and number == 0) else None

    allowed = Phrase("a whole number from {low} to {high}", low=str(low), high=str(high))  # as typed
    steps = list(range(low, high + 1)) if high < 100 else _round_numbers(high)
    if or_zero:
        allowed, steps = Phrase("0, or {others}", others=allowed), [0, *steps]
    return Reader(read, allowed, steps, {0: Phrase("Off"), **(names or {})})


def _round_numbers(most: int) -> list[int]:
    found = {times * 10**power // 10 for power in range(1, 14) for times in (10, 20, 25, 50)}
    return sorted(each for each in found | {3, 15, 30, 75, 300} if each <= most)


def choice(names: Mapping[str, str]) -> Reader:
    def read(value: object) -> str | None:
        word = spelling.read_word(value) if isinstance(value, str) else None
        return word if word in names else None

    allowed = Phrase("one of {words}", words=", ".join(f'"{word}"' for word in names))
    return Reader(read, allowed, list(names), names)


def _share(value: object) -> float | None:
    share = spelling.read_number(value)
    return float(share) if share is not None and Fraction(1, 4) <= share <= Fraction(9, 10) else None


def _ratio(value: object) -> Fraction | None:
    ratio = spelling.read_ratio(value)
    return ratio if ratio is not None and 1 <= ratio <= 10 and (ratio * 100).denominator == 1 else None


def _name(value: object) -> str | None:
    if isinstance(value, bool) or not isinstance(value, str | int):
        return None
    if isinstance(value, int) and abs(value) >= 10**MAX_NAME:  # `str` refuses thousands of digits
        return None
    name = spelling.printable(str(value))
    return name if 0 < len(name) <= MAX_NAME else None


FLAG = Reader(
    spelling.read_flag, Phrase("true or false"), (False, True), {False: Phrase("Off"), True: Phrase("On")}
)
NAME = Reader(_name, Phrase("text of 1 to {most} characters", most=MAX_NAME))
CHIPS = whole(1, MAX_CHIPS)
PENETRATION = Reader(_share, Phrase("a share from 0.25 to 0.9"), [share / 100 for share in range(25, 91, 5)])
_RATIOS = [Fraction(ratio) for ratio in ("1", "6/5", "5/4", "7/5", "3/2", "2", "3", "4", "5", "10")]
RATIO = Reader(_ratio, Phrase('a ratio from "1:1" to "10:1" that is exact in hundredths'), _RATIOS)
