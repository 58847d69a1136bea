"""Reads the table key `shoe`, as data or as typed text.

A value of the wrong shape reads as None, and a fault within it raises `RulesError`.
"""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from game.rules.cards import RANKS
from game.rules.errors import Phrase, RulesError, quote
from game.rules.reading import spelling
from game.rules.reading.readers import Reader, whole

MAX_OF_A_RANK = 64

_OF_A_RANK = whole(0, MAX_OF_A_RANK)
_RANK_NAMES = {"10": "T", "TEN": "T", "ACE": "A", "JACK": "J", "QUEEN": "Q", "KING": "K"}
_SHOE_ENTRY = re.compile(r"([^\s,;=:]{1,20}) ?[=:] ?([^\s,;=:]{1,20})[ ,;]*")


def _read_shoe(value: object) -> tuple[tuple[str, int], ...] | None:
    entries = _shoe_entries(value)
    if entries is None:
        return None
    counts: dict[str, Any] = {}
    for typed, count in entries:
        word = spelling.plain(typed).upper() if isinstance(typed, str) else quote(typed)
        rank = _RANK_NAMES.get(word.removesuffix("S"), word)
        if rank not in set(RANKS):
            raise RulesError(
                "shoe: no such rank: {rank} (the ranks are A, 2 to 10, J, Q and K)", rank=quote(typed)
            )
        if rank in counts:
            raise RulesError("{key} is given twice", key=f"shoe.{rank}")
        counts[rank] = _OF_A_RANK.checked(f"shoe.{rank}", count)
    return tuple((rank, counts[rank]) for rank in RANKS if rank in counts)


def _shoe_entries(value: object) -> Sequence[tuple[object, object]] | None:
    """Return the pairs of rank and count in a mapping, or in text such as `A=8 5=0` or `{"A": 8}`."""
    if isinstance(value, Mapping):
        return list(value.items())
    if not isinstance(value, str):
        return None
    text = " ".join(spelling.plain(value).removeprefix("{").removesuffix("}").split())
    if text == "none":
        return []
    return None if _SHOE_ENTRY.sub("", text) else _SHOE_ENTRY.findall(text)


SHOE = Reader(_read_shoe, Phrase("ranks and their counts, such as {example}", example="{ A = 8, 5 = 0 }"))
