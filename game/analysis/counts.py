"""The counts in `assets/counts.toml`."""

import re
import tomllib
from functools import cache

from game.paths import ASSETS
from game.rules import InputError
from game.rules.counting import Count
from game.rules.errors import quote
from game.rules.reading.spelling import plain


@cache
def counts() -> dict[str, Count]:
    """Return the counts by key, with the default first."""
    lines = tomllib.loads((ASSETS / "counts.toml").read_text(encoding="utf-8"))
    return {key: Count.of(line["name"], line["tags"]) for key, line in lines.items()}


def find_count(typed: str | None = None) -> Count:
    """Find a count by its key or its name. With no argument, return the default."""
    for key, count in counts().items():
        if typed is None or _bare(typed) in (_bare(key), _bare(count.name)):
            return count
    raise InputError("no such count: {name}; there are {keys}", name=quote(typed), keys=", ".join(counts()))


def _bare(name: str) -> str:
    return re.sub(r"[\W_]", "", plain(name))
