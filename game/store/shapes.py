"""Reads JSON values as the types that the code expects. A right checksum does not promise those types."""

import json
from collections import Counter
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar, get_type_hints

T = TypeVar("T")
_hints_of: Callable[[type], dict[str, Any]] = cache(get_type_hints)


def convert(saved: object, kind: Any) -> Any:
    """Build a `kind` from JSON values, or raise `ValueError`. A named tuple is read from a list."""
    import msgspec

    return msgspec.convert(saved, kind, dec_hook=_read_counter)


def _read_counter(_kind: type, saved: object) -> Counter[str]:
    """Read a `Counter`, which is the only saved type that msgspec does not know."""
    return Counter(convert(saved, dict[str, int]))


def convert_fields(cls: type[T], saved: dict[str, Any], **given: object) -> T:
    """Build a dataclass or a named tuple from a JSON object, which must have each field that is not given."""
    read = {name: convert(saved[name], hint) for name, hint in _hints_of(cls).items() if name not in given}
    return cls(**read, **given)


def fits(value: object, kind: Any) -> bool:
    """Tell whether the value can be read as a `kind`, and holds no infinity or NaN."""
    try:
        convert(value, kind)
        json.dumps(value, allow_nan=False, default=str)
    except (ValueError, RecursionError):
        return False
    return True


def fitting_fields(cls: type, saved: object) -> dict[str, Any]:
    """Give the saved values that are fields of the class, and have their field's type."""
    if not isinstance(saved, dict):
        return {}
    hints = _hints_of(cls)
    return {name: value for name, value in saved.items() if name in hints and fits(value, hints[name])}
