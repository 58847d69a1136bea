"""The errors that the rules raise, each with a message that can be translated."""

from typing import ClassVar, Self

from game.rules.reading.characters import shortened


class Phrase(str):
    """An English string that keeps its template and values, so that a front end can translate it."""

    template: str
    values: dict[str, object]

    def __new__(cls, template: str, /, **values: object) -> Self:
        phrase = super().__new__(cls, template.format(**values) if values else template)
        phrase.template, phrase.values = template, values
        return phrase


class InputError(ValueError):
    """Something a person supplied cannot be used.

    The template is kept apart from its values so that a front end can translate it.
    """

    kind: ClassVar[str] = "bad-input"

    def __init__(self, template: str, /, **values: object) -> None:
        super().__init__(template.format(**values) if values else template)
        self.template = template
        self.values = values


class RulesError(InputError):
    """A table's keys are unknown, out of range or contradict each other."""

    kind = "bad-rules"


class BetError(InputError):
    """A bet is fractional, out of range or unaffordable."""

    kind = "bad-bet"


class IllegalMoveError(InputError):
    """The move is not allowed now. The round is unchanged."""

    kind = "illegal-action"


class IncompleteError(InputError):
    """A recorded round ran out of cards or of actions."""

    kind = "incomplete"


def quote(value: object, limit: int = 40) -> str:
    """Quote a user's value for a one-line message: shortened, and with control characters escaped."""
    try:
        text = repr(value).replace("\\u200d", "\u200d")  # A joined emoji stays whole.
    except (ValueError, RecursionError):  # thousands of digits, or of brackets
        return "…"
    return text if len(text) <= limit else shortened(text[: 2 * limit], limit - 1) + "…"
