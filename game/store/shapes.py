"""Whether saved JSON has the type that the code expects. A right checksum does not promise that."""

import math
from functools import cache
from types import UnionType
from typing import Any, get_args, get_origin, get_type_hints

_hints_of = cache(get_type_hints)


def fits(value: Any, hint: Any) -> bool:
    kind, parts = get_origin(hint) or hint, get_args(hint)
    if kind is UnionType:
        return any(fits(value, part) for part in parts)
    if kind is float:
        return type(value) is int or (type(value) is float and math.isfinite(value))
    if kind is dict:
        return type(value) is dict and all(fits(item, parts[1]) for item in value.values())
    if kind is list:
        return type(value) is list and all(fits(item, parts[0]) for item in value)
    if kind is tuple:
        return type(value) is list and len(value) == len(parts) and all(map(fits, value, parts))
    return kind is Any or type(value) is kind


def fitting_fields(cls: type, saved: object) -> dict[str, Any]:
    """The saved values that are fields of the class, and have their field's type."""
    if not isinstance(saved, dict):
        return {}
    hints = _hints_of(cls)
    return {name: value for name, value in saved.items() if name in hints and fits(value, hints[name])}
