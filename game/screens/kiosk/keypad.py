"""The page for entering a PIN with the stick, a finger or the number pad."""

from collections.abc import Callable
from functools import partial

from game.cabinet.pin import LONGEST, SHORTEST
from game.device.intents import Intent, Press
from game.screens.navigator import Navigator
from game.screens.page import Page
from game.view.drawing import styles, theme
from game.view.drawing.canvas import box_at
from game.view.drawing.containers import REST, Grid, pad, place, rows
from game.view.widgets.buttons import Button
from game.view.widgets.page import INSET, body_of, draw_icon
from game.words import _

_PAGE = box_at(0, 360, 560, 620)
_ABOVE_DIGITS, _PROMPT, _KEYS = rows(pad(body_of(_PAGE), top=-6), 60, 52, REST, gap=6)
_DIGITS = place(_ABOVE_DIGITS, 378)
_KEY_GRID = Grid(width=118, height=68, columns=3, gap=12)
_DIGIT_SIZE, _WORD_SIZE = 28, 22
# These are the layout and the size of the diamonds that stand in for the typed digits.
_MARKS, _MARK = Grid(width=38, least_width=24, columns=None), 24


class Keypad(Page):
    """Passes the typed digits to `entered`, which returns a complaint to show, or an empty string."""

    box = _PAGE

    def __init__(self, navigator: Navigator, title: str, entered: Callable[[str], str]) -> None:
        super().__init__(navigator, partial(str, title))
        self.digits = ""
        self.said = ""
        self._entered = entered

    def takes_letters(self) -> bool:
        return True

    def buttons(self) -> list[Button]:
        keys: list[tuple[str, Callable[[], None]]] = [
            (digit, partial(self._type, digit)) for digit in "1234567890"
        ]
        keys.insert(9, (_("Clear"), self._clear))
        keys.append((_("Done"), self._enter))
        buttons = [
            Button(
                str(n), label, cell, act, size=_DIGIT_SIZE if label.isdigit() else _WORD_SIZE, sound="tick"
            )
            for n, ((label, act), cell) in enumerate(
                zip(keys, _KEY_GRID.cells(_KEYS, len(keys)), strict=True)
            )
        ]
        buttons[-1].fill = theme.CYAN
        return [*buttons, self.back_button()]

    def handle(self, press: Press) -> bool:
        if press.letter.isdigit():
            self._type(press.letter)
            self.focus = "11"  # Done
            return True
        if Intent.UNDO in press.intents and self.digits:
            self.digits = self.digits[:-1]
            return True
        return super().handle(press)

    def note_coin(self) -> None:
        self.said = _("That key is a coin slot, and counted a coin. Use the number pad.")

    def _type(self, digit: str) -> None:
        self.digits, self.said = (self.digits + digit)[:LONGEST], ""

    def _clear(self) -> None:
        self.digits = ""

    def _enter(self) -> None:
        digits, self.digits = self.digits, ""
        self.said = self._entered(digits)
        if self.said:
            self.stage.sound("deny")

    def draw_content(self) -> None:
        self.canvas.plate(_DIGITS, INSET)
        for index, cell in enumerate(_MARKS.cells(_DIGITS, max(SHORTEST, len(self.digits)))):
            if index < len(self.digits):
                draw_icon(self.canvas, "suits/D", cell, _MARK, theme.GOLD)
            else:
                styles.HINT.draw(self.canvas, "–", cell)
        text = self.said or _("Use the stick, the screen or the number pad.")
        styles.HINT.draw(self.canvas, text, _PROMPT, theme.CORAL if self.said else None)
