"""The bar that takes an answer: a row of choices, or a keypad for any number."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.device.intents import Intent, Press
from game.rules import Move
from game.rules.course.questions import Choice, Kind, Question
from game.screens.page import ANYWHERE
from game.view.drawing import theme
from game.view.drawing.containers import REST, Grid, columns
from game.view.widgets.buttons import Button
from game.view.widgets.lists import placed
from game.words import _
from game.words.course import choice_text

_CHOICES = Grid(width=170, least_width=20, columns=None, gap=6)
_KEYS, _ENTER_WIDTH, _KEY_SIZE = Grid(least_width=20, columns=None, gap=6), 130, 26
_SIGNS = {"-": "-", "[-]": "-", ".": ".", ",": ".", "[.]": "."}  # by the key's name
_ARROWS: dict[Choice, Intent] = {-1: Intent.LEFT, 0: Intent.DOWN, 1: Intent.RIGHT}
_LABELS = {"-": "+/−", ".": "½"}
_MOST_DIGITS = 3


def _spelled(choice: Choice) -> str:
    """Return the keys that type this choice. A move has none."""
    return "" if isinstance(choice, Move) else f"{choice:g}"


class AnswerBar:
    def __init__(
        self, question: Question, box: FRect, give: Callable[[Choice], None], *, halves: bool = False
    ) -> None:
        """With `halves`, the keypad has a key that adds a half."""
        self._halves = halves
        self._question, self._box, self._give = question, box, give
        self._typed = ""
        self._stepped = False  # An arrow set the number, perhaps by accident, so a digit replaces it.

    @property
    def shown(self) -> str:
        """Return what has been typed so far, formatted for display."""
        if self._question.choices or self._number is None:
            return self._typed.replace("-", "−")
        return choice_text(self._question.kind, self._number)

    @property
    def _number(self) -> float | None:
        return float(self._typed) if self._typed.lstrip("-") and not self._question.choices else None

    @property
    def _begun(self) -> list[Choice]:
        """Return the choices that start with what has been typed."""
        return [each for each in self._question.choices if _spelled(each).startswith(self._typed)]

    @property
    def pointed_at(self) -> str | None:
        """Return the name of the first button that matches what has been typed."""
        return str(self._begun[0]) if self._typed and self._begun else None

    def buttons(self) -> list[Button]:
        if not self._question.choices:
            return self._keypad()
        buttons = [self._choice(choice) for choice in self._question.choices]
        return placed(zip(buttons, _CHOICES.cells(self._box, len(buttons)), strict=True))

    def _choice(self, choice: Choice) -> Button:
        kind = self._question.kind
        button = Button(
            str(choice), choice_text(kind, choice), ANYWHERE, partial(self._give, choice), sound=""
        )
        if isinstance(choice, Move):
            button.intent = Intent(choice)
        elif kind is Kind.TAG and self._question.choices == tuple(_ARROWS):
            button.intent, button.focusable = _ARROWS[choice], False
        return button

    def _keypad(self) -> list[Button]:
        keys = [
            Button(f"key{key}", _LABELS.get(key, key), ANYWHERE, partial(self._type, key), size=_KEY_SIZE)
            for key in "-1234567890" + "." * self._halves
        ]
        keys.append(Button("erase", "", ANYWHERE, self._erase, Intent.UNDO, icon="left"))
        row, last = columns(self._box, REST, _ENTER_WIDTH, gap=_KEYS.gap)
        enter = Button("enter", _("Answer"), last, self._enter, Intent.CONFIRM, fill=theme.CYAN)
        buttons = [*placed(zip(keys, _KEYS.cells(row, len(keys)), strict=True)), enter]
        for button in buttons:
            button.focusable, button.sound = False, "tick"
        return buttons

    def handle(self, press: Press) -> bool:
        """Handle a typed digit or sign. On the keypad, the arrows also step the number up and down."""
        key = press.letter if press.letter.isdigit() else _SIGNS.get(press.control.removeprefix("key:"))
        if key:
            self._type(key)
        elif press.direction and not self._question.choices:
            step = (press.direction[0] - press.direction[1]) / (1 + self._halves)
            self._typed = "0" if self._number is None else _spelled(self._number + step)
            self._stepped = True
        elif Intent.UNDO in press.intents and self._typed:
            self._erase()
        else:
            if press.direction:
                self._typed = ""
            return False
        return True

    def _type(self, key: str) -> None:
        choices = self._question.choices
        if self._stepped:
            self._typed, self._stepped = "", False
        if self._question.kind is Kind.PLAY:
            if key.isdigit() and 1 <= int(key) <= len(choices):
                self._give(choices[int(key) - 1])
        elif choices:
            self._type_choice(key)
        elif key == "-":
            self._typed = self._typed[1:] if self._typed.startswith("-") else "-" + self._typed
        elif "." in self._typed:  # The half is the last part, so the 5 of a typed ".5" adds nothing.
            return
        elif key == "." and self._halves:
            self._typed += ".5"
        elif key.isdigit() and len(self._typed.lstrip("-")) < _MOST_DIGITS:
            self._typed += key

    def _type_choice(self, key: str) -> None:
        """Add a key, and answer once the text spells the only match. A key that fits none starts afresh."""
        tries = self._typed + key, self._typed + key.replace(".", "0."), key.replace(".", "0."), ""
        spellings = list(map(_spelled, self._question.choices))
        self._typed = next(text for text in tries if any(each.startswith(text) for each in spellings))
        if list(map(_spelled, self._begun)) == [self._typed]:
            self._give(self._begun[0])

    def _erase(self) -> None:
        self._typed = self._typed[: -2 if self._typed.endswith(".5") else -1]

    def _enter(self) -> None:
        """Answer with the typed number, if any. This key also turns cards, so it may come once too often."""
        if self._number is not None:
            self._give(self._number)
