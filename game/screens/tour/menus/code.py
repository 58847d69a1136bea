"""Entering a run's code, by typing or on the screen's own keys."""

from collections.abc import Callable
from functools import partial

from game.device.intents import Intent, Press
from game.modes.tour import Tour, load_plan, start
from game.rules import InputError
from game.rules.tour.setup import CODE_GROUP, CODE_LENGTH, CODE_LETTERS, FIRST_CODE_LENGTH, read_code
from game.screens.navigator import Navigator
from game.screens.page import ANYWHERE, Page
from game.view.drawing import styles, theme
from game.view.drawing.bake import Plate
from game.view.drawing.containers import REST, Grid, columns, pad, rows
from game.view.widgets.buttons import Button
from game.view.widgets.lists import placed
from game.view.widgets.page import PAGE, body_of
from game.words import _, explain

_TYPED, _LINE, _KEYS = rows(pad(body_of(PAGE), bottom=14), 80, 84, REST, gap=8)
_SLOTS = [
    slot
    for group in columns(_TYPED, *[REST] * (CODE_LENGTH // CODE_GROUP), gap=26)
    for slot in columns(group, *[REST] * CODE_GROUP, gap=5)
]
_KEY_GRID = Grid(width=84, height=72, least_height=44, columns=8, gap=10)
_SLOT, _NEXT_SLOT = Plate(theme.NIGHT, theme.BRASS), Plate(theme.NIGHT, theme.CYAN, line=4)
_LETTER, _KEY_SIZE = styles.BIG_FIGURE.sized(44), 30


class CodePage(Page):
    def __init__(self, navigator: Navigator, begin: Callable[[Callable[[], Tour]], None]) -> None:
        super().__init__(navigator, lambda: _("Enter a code"))
        self.typed = ""
        self._begin = begin
        self._why_not = ""  # This is the reason why the typed code was refused.

    def takes_letters(self) -> bool:
        return True

    def buttons(self) -> list[Button]:
        keys = [
            Button(f"key {letter}", letter, ANYWHERE, partial(self._type, letter), sound="", size=_KEY_SIZE)
            for letter in CODE_LETTERS
        ]
        whole = len(self.typed) in (FIRST_CODE_LENGTH, CODE_LENGTH)
        short = "" if whole else _("A code has {count} letters and digits.").format(count=CODE_LENGTH)
        footer = self.footer(
            Button("erase", _("Erase"), ANYWHERE, self._erase, sound="back"),
            Button("start", _("Start"), ANYWHERE, self._start, refusal=short, fill=theme.CYAN),
            self.back_button(),
        )
        return [*placed(zip(keys, _KEY_GRID.cells(_KEYS, len(keys)), strict=True)), *footer]

    def handle(self, press: Press) -> bool:
        if press.letter:
            self._type(press.letter)
            self.focus = "start"
        elif Intent.UNDO in press.intents and self.typed:
            self._erase()
        else:
            return super().handle(press)
        return True

    def _type(self, letter: str) -> None:
        self.stage.sound("tick" if len(self.typed) < CODE_LENGTH else "deny")
        self.typed, self._why_not = (self.typed + letter)[:CODE_LENGTH], ""
        if len(self.typed) == CODE_LENGTH:
            self.focus = "start"

    def _erase(self) -> None:
        self.typed, self._why_not = self.typed[:-1], ""

    def _start(self) -> None:
        try:
            read_code(load_plan(), self.typed)
        except InputError as error:
            self._why_not = explain(error)
            self.stage.sound("deny")
        else:
            self._begin(partial(start.coded_run, self.navigator.store, self.navigator.coach, self.typed))

    def draw_content(self) -> None:
        for index, slot in enumerate(_SLOTS):
            self.canvas.plate(slot, _NEXT_SLOT if index == len(self.typed) else _SLOT)
            letter = self.typed[index : index + 1]
            _LETTER.draw(self.canvas, letter, pad(slot, 4), theme.CORAL if self._why_not else None)
        if self._why_not:
            styles.LARGE.wrap(self.canvas, self._why_not, _LINE, theme.CORAL)
        else:
            text = _("A replayed run earns no high score and unlocks nothing.")
            styles.HINT.wrap(self.canvas, text, _LINE)
