"""A page for typing one value: on the keyboard, or on keys that a mouse or a pad can press."""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.device.intents import Intent, Press
from game.rules import InputError
from game.rules.reading.characters import characters, shortened
from game.rules.reading.readers import MAX_NAME
from game.rules.reading.spelling import printable
from game.screens.navigator import Navigator
from game.screens.page import ANYWHERE, Page
from game.view.drawing import styles, theme
from game.view.drawing.bake import Plate
from game.view.drawing.canvas import box_at
from game.view.drawing.containers import MIDDLE, REST, Grid, pad, place, rows
from game.view.widgets.buttons import Button
from game.view.widgets.lists import placed
from game.words import _, explain


class Keypad(NamedTuple):
    keys: tuple[str, ...]
    across: int
    separator: str = ""  # typed between keys that are whole items, such as cards
    letters: bool = False


LETTERS = Keypad(tuple("1234567890-+qwertyuiopå!asdfghjklöä'zxcvbnmüé,.:"), 12, letters=True)
WHOLE = Keypad((*"1234567890", "00", "000"), 3)
DECIMAL = Keypad((*"1234567890", ".", ":"), 3)
RANGE = Keypad((*"1234567890", "-", "+"), 3)
DEALER = Keypad(("17", "18", "19", "20", "21", "-", "bust"), 4)
CARDS = Keypad(("A", *"23456789", "10"), 5, separator=", ")

_WIDE, _NARROW = box_at(0, 360, 860, 620), box_at(0, 360, 700, 620)
_FIELD = Plate(theme.NIGHT, theme.CYAN, cut=8, line=2)
_FIELD_HEIGHT, _HINT_HEIGHT, _TOOLS_HEIGHT, _KEY_WIDTH, _KEY_HEIGHT, _GAP = 58, 62, 46, 110, 58, 8
_TALL_KEY_HEIGHT = 120
_TOOLS = Grid(width=170, least_width=100, columns=None, gap=_GAP)
_TEXT = styles.LARGE_STRONG.sized(30)
_LONGEST = 84  # 21 cards and their commas
_CARET_WIDTH, _CARET_HEIGHT = 2.5, 32


class Entry(Page):
    """Passes the typed text to `accept`, which may raise `InputError`. The first key replaces old text."""

    starts_on_done = True  # With a keyboard or a mouse, the focus starts on Done.

    def __init__(
        self,
        navigator: Navigator,
        title: str,
        hint: str,
        text: str,
        keypad: Keypad,
        accept: Callable[[str], object],
    ) -> None:
        super().__init__(navigator, partial(str, title))
        self.box = _WIDE if keypad.letters else _NARROW
        self.text = text
        self.focus = "done" if self.starts_on_done and not self.stage.controls.device.few_buttons else None
        self._hint, self._problem = hint, ""
        self._keypad = keypad
        self._accept = accept
        self._selected = bool(text)
        self._shifted = False
        self._field, self._hint_box, self._keys, self._tools = rows(
            self.body, _FIELD_HEIGHT, _HINT_HEIGHT, REST, _TOOLS_HEIGHT, gap=_GAP
        )

    @property
    def _begun(self) -> bool:
        return bool(self.text) and not self._selected

    @property
    def _capitals(self) -> bool:
        """Tell whether the next letter is a capital. The first one is, and Shift reverses that."""
        return self._keypad.letters and self._shifted == self._begun

    def buttons(self) -> list[Button]:
        keypad = self._keypad
        height = self.canvas.pick(_KEY_HEIGHT, _TALL_KEY_HEIGHT)
        grid = Grid(_KEY_WIDTH, height, 30, 30, columns=keypad.across, gap=_GAP, y=MIDDLE)
        keys = [self._key(key) for key in keypad.keys]
        tools = [
            Button("erase", _("Erase"), ANYWHERE, self._erase, sound="tick"),
            Button("clear", _("Clear"), ANYWHERE, self._clear, sound="tick"),
        ]
        if keypad.letters:
            shift = Button("shift", "abc" if self._capitals else "ABC", ANYWHERE, self._shift, sound="tick")
            tools = [shift, Button("space", _("Space"), ANYWHERE, self._space, sound="tick"), *tools]
        cancel = self.back_button(label=_("Cancel"))
        return [
            *placed(zip(keys, grid.cells(self._keys, len(keys)), strict=True)),
            *placed(zip(tools, _TOOLS.cells(self._tools, len(tools)), strict=True)),
            *self.footer(cancel, Button("done", _("Done"), ANYWHERE, self._done, fill=theme.CYAN, sound="")),
        ]

    def _key(self, key: str) -> Button:
        typed = key.upper() if self._capitals else key
        label = _("Bust") if key == "bust" else typed
        press = partial(self.type, self._keypad.separator * self._begun + typed)
        return Button(f"key {key}", label, ANYWHERE, press, sound="tick", size=26)

    def type(self, text: str) -> None:
        kept = "" if self._selected else self.text
        self._show(" ".join(map(printable, (kept + text).split(" "))))

    def _show(self, text: str) -> None:
        self.text, self._problem = shortened(text, MAX_NAME if self._keypad.letters else _LONGEST), ""
        self._selected = self._shifted = False

    def _erase(self) -> None:
        if self._keypad.separator:
            self._show(re.sub(r"[, ]*(10|.)$", "", self.text))
        elif self._keypad is DEALER:
            self._show(re.sub(r"(bust|.)$", "", self.text))
        else:
            self._show("".join(characters(self.text)[:-1]))

    def _clear(self) -> None:
        self._show("")

    def _space(self) -> None:
        self._show(self.text + " ")

    def _shift(self) -> None:
        self._shifted = not self._shifted

    def _done(self) -> None:
        try:
            self._accept(self.text.strip())
        except InputError as error:
            self._problem = explain(error)
            self.stage.sound("deny")
        else:
            self.stage.sound("select")
            self.back()

    def update(self, dt: float) -> None:
        self.stage.controls.keep_typing()

    def handle(self, press: Press) -> bool:
        if press.text:
            self.type(press.text)
            self.focus = "done"
        elif press.control == "key:backspace" or (
            press.device.few_buttons and Intent.DOUBLE in press.intents
        ):
            self._erase()
        elif press.control == "key:delete":
            self._clear()
        elif press.device.few_buttons and Intent.MENU in press.intents:
            self._done()
        else:
            return super().handle(press)
        return True

    def point_at(self, button: Button, press: Press) -> None:
        """Ignore hovering, so that a nudged mouse does not take the focus, and Enter, away from Done."""
        if Intent.CLICK in press.intents:
            self.focus = "done"

    def draw_content(self) -> None:
        canvas, inside = self.canvas, pad(self._field, 16, 6)
        canvas.plate(self._field, _FIELD)
        if self._selected:
            marked = canvas.measure(self.text, _TEXT.size, _TEXT.face) + 2 * _GAP
            canvas.fill(place(inside, marked), theme.SLATE)
        width = _TEXT.draw(canvas, self.text, inside)
        if not self._selected:
            caret = place(inside, _CARET_WIDTH, _CARET_HEIGHT)
            canvas.fill(caret.move(width / 2 + _CARET_WIDTH, 0), theme.CYAN)
        colour = theme.CORAL if self._problem else None
        styles.HINT.wrap(canvas, self._problem or self._hint, self._hint_box, colour)
