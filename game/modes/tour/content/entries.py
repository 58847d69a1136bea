"""Reads one table of the Tour's files into a dataclass or a named tuple."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from fractions import Fraction
from functools import cache
from typing import Any, TypeVar, get_type_hints

from game.rules.errors import InputError
from game.rules.reading.spelling import unknown_key
from game.store.shapes import convert

T = TypeVar("T")
Entry = Mapping[str, Any]
keys_of: Callable[[type], dict[str, Any]] = cache(get_type_hints)


class ContentError(Exception):
    """A fault in `assets/tour`. Its message says where, from the outside in."""


@contextmanager
def within(place: object) -> Iterator[None]:
    """Turn any fault of reading into a `ContentError` that names this place."""
    try:
        yield
    except KeyError as error:
        raise ContentError(f"{place}: {error} is missing") from None
    except (ContentError, InputError, TypeError, ValueError, AttributeError, ZeroDivisionError) as error:
        raise ContentError(f"{place}: {error}") from None


def require(holds: object, fault: str) -> None:
    if not holds:
        raise ContentError(fault)


def made(cls: type[T], entry: Entry, **given: object) -> T:
    """Build `cls` from the entry's keys, each checked against its field's type, and the `given` fields."""
    known, read = {key: hint for key, hint in keys_of(cls).items() if key not in given}, {}
    for key, value in entry.items():
        if key not in known:
            raise unknown_key(key, known)
        with within(key):
            read[key] = exact(value) if known[key] is Fraction else convert(value, known[key])
    return cls(**read, **given)


def exact(number: object) -> Fraction:
    """Read a decimal as it is written, or a fraction such as "1/3"."""
    return Fraction(str(number))


def without(entry: Entry, *keys: str) -> Entry:
    return {key: value for key, value in entry.items() if key not in keys}
