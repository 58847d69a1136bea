"""A PIN, entered with the stick, a finger or the number pad."""

from collections.abc import Callable
from functools import partial

from game.cabinet.pin import LONGEST
from game.device.intents import Intent, Press
from game.screens.navigator import Navigator
from game.screens.page import Page
from game.view import theme
from game.view.buttons import Button
from game.view.canvas import box_at
from game.view.page import INSET
from game.words import _


class Keypad(Page):
    """`entered` gives what to tell the operator, if anything."""

    box = box_at(0, 360, 560, 620)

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
                str(n),
                label,
                box_at((n % 3 - 1) * 130, 288 + n // 3 * 80, 118, 68),
                act,
                size=28 if label.isdigit() else 22,
                sound="tick",
            )
            for n, (label, act) in enumerate(keys)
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
        self.canvas.plate(box_at(0, 160, 378, 60), INSET)
        for n in range(len(self.digits)):
            self.canvas.art("suits/D", (n - (len(self.digits) - 1) / 2) * 38, 160, 24, theme.GOLD)
        text = self.said or _("Use the stick, the screen or the number pad.")
        self.canvas.text(text, 0, 220, 20, theme.CORAL if self.said else theme.MIST, room=510)
