"""The counts in `assets/counts.toml`."""

import re
import tomllib
from collections.abc import Sequence
from functools import cache

from game.analysis.systems.count_file import count_of
from game.paths import ASSETS
from game.rules import InputError
from game.rules.cards import RANKS
from game.rules.counting import Count
from game.rules.counting.count import LARGEST_TAG
from game.rules.errors import quote
from game.rules.reading.spelling import plain, printable
from game.store.shapes import convert


@cache
def counts() -> dict[str, Count]:
    """Return the counts by key, with the default first."""
    lines = tomllib.loads((ASSETS / "counts.toml").read_text(encoding="utf-8"))
    return {key: count_of(line) for key, line in lines.items()}


def find_count(typed: str | None = None) -> Count:
    """Find a count by its key or its name. With no argument, return the default."""
    return next(iter(counts().values())) if typed is None else counts()[key_of_count(typed)]


def key_of_count(typed: str, others: Sequence[str] = ()) -> str:
    """Find a built-in count's key. The message for an unknown one lists the `others` too."""
    for key, count in counts().items():
        if _bare(typed) in (_bare(key), _bare(count.name)):
            return key
    keys = ", ".join([*counts(), *map(printable, others)])
    raise InputError("no such count: {name}; there are {keys}", name=quote(typed), keys=keys)


def _bare(name: str) -> str:
    return re.sub(r"[\W_]", "", plain(name))


def read_count(saved: object) -> Count:
    """Read a count that was saved as a list. Raise `ValueError` if it is not usable."""
    count: Count = convert(saved, Count)
    numbers = (*count.tags, *count.red_extras, count.ends_at / 10, count.spare_ace)
    sizes_fit = len(count.tags) == len(RANKS) and len(count.red_extras) in (0, len(RANKS))
    if not (sizes_fit and all(abs(number) <= LARGEST_TAG for number in numbers)):
        raise ValueError("not a count")
    return count
