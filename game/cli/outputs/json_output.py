"""JSON in which a huge amount keeps its hundredths."""

import json
from decimal import Decimal


def exact_json(value: object) -> str:
    """Encode like `json.dumps`, but write a `Decimal` as a number with all its digits."""
    try:
        return json.dumps(value)
    except TypeError:
        if isinstance(value, Decimal):
            return str(value)
        if isinstance(value, dict):
            return "{" + ", ".join(f"{json.dumps(k)}: {exact_json(v)}" for k, v in value.items()) + "}"
        if isinstance(value, list):
            return "[" + ", ".join(map(exact_json, value)) + "]"
        raise
