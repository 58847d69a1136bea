"""The parts of a table key's declaration. The keys themselves are the attributes of `Rules`.

`tools.translations` extracts each `about`, each `label` and the names of a key's values.
"""

import dataclasses
from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple

from game.rules.errors import Phrase
from game.rules.reading.readers import Reader

Tab = Literal["table", "shoe", "dealer", "moves", "twists", "payouts"]


class Field(NamedTuple):
    """A key's field in the table editor. The fields of a tab are sorted by `place`."""

    tab: Tab
    place: int
    label: str
    about: str


class Line(NamedTuple):
    """A key's line on the rule card. The lines are sorted by `place`."""

    place: int
    text: Callable[[Any], Phrase | None]  # It takes the `Rules`, and gives None if there is nothing to say.


class Key(NamedTuple):
    default: object
    reader: Reader
    about: str  # It is printed above the key in a table file.
    in_odds: bool = True  # The chart and the house edge depend on it.
    field: Field | None = None
    line: Line | None = None
    needs: Mapping[str, tuple[object, ...]] = {}  # While this key is on, these keys need one of these values.
    gives_way: bool = True  # In a clash, it goes off unless it was asked for.

    def unmet_needs(self, value: object, rules: object) -> dict[str, object]:
        """Return each other key that clashes with this value, and a value for it that would not."""
        needs = self.needs if value and value != "none" else {}
        return {other: values[0] for other, values in needs.items() if getattr(rules, other) not in values}


def declare(key: Key, field: Field | None = None, line: Line | None = None, **more: Any) -> Any:
    """Make the attribute of `Rules` that holds a key. `more` may give its `needs` and `gives_way`."""
    whole_key = key._replace(field=field, line=line, **more)
    return dataclasses.field(default=key.default, metadata={"key": whole_key})
