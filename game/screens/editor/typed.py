"""Turns a field's value into text for the entry page, and back. Numbers are read in the player's language."""

import re
from fractions import Fraction
from typing import Any

from game.rules import RulesError
from game.rules.money import spell_ratio
from game.rules.pays import Pay, Span
from game.rules.reading.pays_key import ROW_KEYS
from game.rules.reading.readers import whole
from game.rules.reading.shoe_key import MAX_OF_A_RANK
from game.rules.reading.spelling import read_number
from game.rules.table_rules import KEYS
from game.words import ungrouped


def spell(key: str, value: Any) -> str:
    if key == "penetration":
        return f"{value * 100:.10g}"
    if key in ("adds", "times"):
        return str(Pay(adds=value).as_dict()["adds"])
    if isinstance(value, Span):
        return str(value.spell())
    if isinstance(value, tuple):
        return ", ".join("A" if card == 1 else str(card) for card in value)
    return spell_ratio(value) if isinstance(value, Fraction) else "" if value is None else str(value)


def read(key: str, text: str, *, in_row: bool = False) -> Any:
    """Parse text, or raise `RulesError` with what is allowed. In a bonus, empty text gives the default."""
    if key != "name":
        text = ungrouped(text)
    if in_row and not text and key != "name":
        return getattr(Pay, key)
    if key == "penetration" and re.fullmatch(r"[\d.,]+", text) and (read_number(text) or 0) > 1:
        text += "%"
    reader = ROW_KEYS[key] if in_row else whole(0, MAX_OF_A_RANK) if key == "shoe" else KEYS[key].reader
    value = reader.read(text)
    if value is None:
        raise RulesError("That will not do. Allowed: {allowed}.", allowed=reader.allowed)
    return value
