"""Reads the table key `pays`, as data or as typed text.

A value of the wrong shape reads as None, and a fault within it raises `RulesError`.
"""

import json
import re
import tomllib
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Any

from game.rules.cards import RANKS, parse_ranks, read_suit
from game.rules.errors import InputError, Phrase, RulesError, quote
from game.rules.pays import DEALER_BUST, NO_LIMIT, Pay, Span, raised
from game.rules.reading import spelling
from game.rules.reading.readers import FLAG, NAME, Reader, whole

MAX_ROWS = 64
MAX_FACTOR = 1_000_000  # of one row's `adds` or `times`
_MAX_WIN_DIGITS = 100  # This limits all the rows together, so that the odds fit in a float.
_MAX_DOTS = 1000  # TOML's dotted keys take quadratic time


def read_span(value: object, low: int, high: int) -> Span | None:
    """Read a number or a range, such as 21, "12-16" or "5+"."""
    word = spelling.read_word(value) if isinstance(value, str) else ""
    if match := re.fullmatch(r"(\d\d?)(?:-(\d\d?)|-?\+|-or-more)", word):
        first, last = int(match[1]), int(match[2] or high)
        return Span(first, last if match[2] else NO_LIMIT) if low <= first <= last <= high else None
    number = whole(low, high).read(value)
    return Span(number, number) if isinstance(number, int) else None


def _dealer(value: object) -> Span | None:
    if isinstance(value, str) and spelling.plain(value) in ("bust", "busts"):
        return Span(DEALER_BUST, DEALER_BUST)
    span = read_span(value, 17, 21)
    return span and Span(span.low, min(span.high, 21))


def _cards(arrange: Callable[[list[int]], Sequence[int] | set[int]]) -> Reader:
    def read(value: object) -> tuple[int, ...] | None:
        words = value if isinstance(value, list | tuple) else [value]
        if not all(isinstance(word, str) or word in range(2, 11) for word in words):
            return None
        try:
            ranks = parse_ranks(" ".join(map(str, words)))
        except InputError:
            return None
        values = [min(RANKS.index(rank) + 1, 10) for rank in ranks]
        return tuple(sorted(arrange(values))) if 0 < len(values) <= 21 else None

    return Reader(read, Phrase('1 to 21 cards, such as "A 7 T"'))


def _adds(value: object) -> Fraction | None:
    number = spelling.read_ratio(value)
    # Such as 0.1 + 0.2, or a third as a decimal, becomes the fraction that was meant.
    return number.limit_denominator(10**9) if number is not None and 0 <= number <= MAX_FACTOR else None


def _times(value: object) -> Fraction | None:
    return (
        _adds(re.sub("^[x×]|[x×]$", "", spelling.plain(value)) if isinstance(value, str) else value) or None
    )


_SPAN = Reader(
    lambda value: read_span(value, 1, 21),
    Phrase('a number up to 21, a range such as "12-16", or a least number such as "5+"'),
)
ROW_KEYS = {
    "name": NAME,
    "total": _SPAN,
    "cards": _SPAN,
    "holds": _cards(list),
    "lacks": _cards(set),
    "each": _cards(set),
    "soft": FLAG,
    "doubled": FLAG,
    "split": FLAG,
    "blackjack": FLAG,
    "suited": FLAG,
    "suit": Reader(read_suit, Phrase("one of {words}", words='"S", "H", "D", "C"')),
    "dealer": Reader(_dealer, Phrase('"bust", or a total or a range within 17 to 21')),
    "adds": Reader(_adds, Phrase("a number from 0 to {most}", most=str(MAX_FACTOR))),
    "times": Reader(_times, Phrase("a number over 0, up to {most}", most=str(MAX_FACTOR))),
}


def _read_pays(value: object) -> tuple[Pay, ...] | None:
    rows = _parse_rows(value) if isinstance(value, str) else value
    rows = [rows] if isinstance(rows, Mapping) else rows
    if not isinstance(rows, list | tuple) or not all(isinstance(row, Mapping) for row in rows):
        return None
    if len(rows) > MAX_ROWS:
        raise RulesError("pays has {count} rows, and may have {most}", count=len(rows), most=MAX_ROWS)
    pays = []
    for number, row in enumerate(rows, 1):
        try:
            pays.append(read_row(row))
        except RulesError as error:
            raise RulesError("pays, row {row}: {cause}", row=number, cause=error) from None
    check_largest_win(pays)
    return tuple(pays)


def _parse_rows(text: str) -> object:
    """Parse rows typed as JSON or as inline TOML. A single row may go without its brackets."""
    if spelling.plain(text) in ("", "none"):
        return []
    text = re.sub("[“”„]", '"', text.strip())
    if text.count(".") > _MAX_DOTS:
        return None
    try:
        try:
            return json.loads(text)
        except ValueError:
            parsed = tomllib.loads("rows = " + (text if text[0] in "[{" else f"{{{text}}}"))
            return parsed["rows"] if len(parsed) == 1 else None
    except (ValueError, RecursionError):
        return None


def read_row(row: Mapping[Any, object]) -> Pay:
    asked: dict[str, Any] = {}
    for typed, value in row.items():
        name = typed if isinstance(typed, str) else quote(typed)
        key = spelling.read_key(name)
        if key not in ROW_KEYS:
            raise spelling.unknown_key(name, ROW_KEYS)
        if key in asked:
            raise RulesError("{key} is given twice", key=key)
        asked[key] = ROW_KEYS[key].checked(key, value)
    if "adds" not in asked and "times" not in asked:
        raise RulesError("a row needs adds, times or both")
    if "suit" in asked and asked.get("suited") is False:
        raise RulesError("{one} contradicts {other}", one=f"suit = {asked['suit']}", other="suited = false")
    return Pay(**asked)


def check_largest_win(pays: Sequence[Pay]) -> None:
    """Refuse rows that could pay too much if each applied as often as its lowest card fits in 21."""
    applied = [(pay.adds, max(pay.times, 1), 21 // min(pay.each, default=21)) for pay in pays]
    if raised(1, applied) > 10**_MAX_WIN_DIGITS:
        raise RulesError(
            "the rows of pays together could multiply a win by more than 1e{digits}", digits=_MAX_WIN_DIGITS
        )


PAYS = Reader(_read_pays, Phrase("a list of rows, such as {example}", example='[{ each = "7", adds = 1 }]'))
